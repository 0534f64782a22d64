"""The carrier board: laid out and routed from the nets, then filled and checked by KiCad."""
