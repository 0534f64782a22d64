"""Every size of the reference unit, in millimetres.

The printed parts, the circuit board and the physics model all read their sizes here.
"""

# The carrier board. Its USB socket is at the middle of a short edge.
BOARD_LENGTH = 100.0
BOARD_WIDTH = 60.0
BOARD_THICKNESS = 1.6
BOARD_HOLE = 3.2
BOARD_HOLE_INSET = 4.0  # from each edge to the centre of a corner hole
BOARD_ROOM_ABOVE = 22.0
BOARD_ROOM_BELOW = 3.0
