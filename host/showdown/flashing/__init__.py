"""Turns a board in any state into a working unit. `flash.py` runs the steps in order."""
