"""The reference unit as data: its parts, nets and dimensions. Everything else is made from it."""
