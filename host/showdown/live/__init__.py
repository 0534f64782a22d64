"""The one owner of a running game. Screens and phones submit moves to it, and draw its views.

A `Room` holds the clock and the units. A `LiveGame` or a `Practice` runs in it.
"""
