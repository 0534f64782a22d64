"""The game master's side of the phones: the link to scan, and who has which seat."""
