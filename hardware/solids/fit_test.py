"""Two small parts that try every kind of fit, before the long prints."""

import build123d as cad

from hardware.design import dimensions as d
from hardware.design import places as at
from hardware.solids.shapes import Solid, both, box, cut, dovetail, join, loose, peg, pilot

_HEIGHT = 12.0


def fit_test() -> Solid:
    """A frame like the guide's throat, with a dovetail's socket and three holes at one end."""
    x, y, frame = d.THROAT_LENGTH / 2, d.LANE_WIDTH / 2, (0, 2.0)
    block = box((x, x + 10), both(y + 3), (0, _HEIGHT))
    return cut(
        join(box(both(x + 3), both(y + 3), frame), block),
        box(both(x), both(y), frame),
        cad.Pos(x + 10, 18) * dovetail(0, _HEIGHT, d.CLEARANCE),
        pilot(at.Fixing((x + 5, -24, _HEIGHT + 2), at.DOWN)),
        loose(at.Fixing((x + 5, -14, _HEIGHT), at.DOWN), depth=_HEIGHT),
        peg((x + 5, -2), d.LED_HOLE + d.CLEARANCE, (0, _HEIGHT)),
    )


def fit_key() -> Solid:
    return join(box((0, 8), both(8), (0, _HEIGHT)), dovetail(0, _HEIGHT))
