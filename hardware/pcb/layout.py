"""Where each part stands on the board, seen from above with USB on the left. Y runs down."""

from dataclasses import dataclass, replace

from hardware.design import dimensions
from hardware.design.nets import Circuit, Component
from hardware.pcb.footprints import Footprint, Outline, Point, Text, footprint

LENGTH, WIDTH = dimensions.BOARD_LENGTH, dimensions.BOARD_WIDTH
_INSET = dimensions.BOARD_HOLE_INSET
HOLES = tuple((x, y) for x in (_INSET, LENGTH - _INSET) for y in (_INSET, WIDTH - _INSET))
SCREW_HEAD = 7.0  # kept free of copper and parts
TITLE = Text("SHOWDOWN CARRIER 1", (26, 43), 1.5)

_TOP, _MIDDLE, _BOTTOM = 5.2, WIDTH / 2, WIDTH - 5.2
_ROW = 16.8  # between the top terminals and the Pico

# fmt: off
PLACES: dict[str, Point] = {
    "J1": (13.5, _TOP), "F1": (24.5, 8), "J2": (35.5, _TOP), "J3": (50.5, _TOP),
    "J4": (65.5, _TOP), "J5": (83, _TOP),
    # Well apart: a bridge of solder could put the battery on the Pico, or bypass the lid switch.
    "D5": (7.5, _ROW), "D4": (23, _ROW), "D1": (37, _ROW), "R14": (57, _ROW),
    "D2": (76, _ROW), "D3": (90, _ROW),
    "U1": (26.035, _MIDDLE),  # on the router's grid, so that a track can pass between two pins
    **{f"R{n}": (5.6 + 3.6 * n, _MIDDLE) for n in (1, 2, 3)},
    **{f"R{n}": (7.4 + 3.5 * n, _MIDDLE) for n in range(4, 13)},
    "U3": (59.5, 23), "C2": (56, 30), "C3": (63.2, 30), "C1": (72.8, 24.6),
    "R16": (72.6, 43.4), "R17": (72.6, 40.2), "R18": (72.6, 37), "R19": (72.6, 33.8),
    "U2": (88.9, 32), "R15": (87, 32), "R13": (90.8, 32), "BZ1": (59.2, 41.5),
    "J6": (13.5, _BOTTOM), "J7": (25.5, _BOTTOM), "J8": (37.5, _BOTTOM), "J9": (68.5, _BOTTOM),
}
# fmt: on
_UPRIGHT = {*(f"R{n}" for n in range(1, 14)), "R15"}
_PULL_UPS = {"R1", "R2", "R3"}  # these have their first leg at the top, near 3V3


@dataclass(frozen=True)
class Placed:
    component: Component
    at: Point
    footprint: Footprint  # turned as it stands
    upright: bool

    def on_board(self, point: Point) -> Point:
        return round(self.at[0] + point[0], 4), round(self.at[1] + point[1], 4)


def place(circuit: Circuit) -> list[Placed]:
    return [_place(component) for component in circuit]


def _place(component: Component) -> Placed:
    at, upright = PLACES[component.ref], component.ref in _UPRIGHT

    def turn(point: Point) -> Point:
        x, y = point
        if upright:
            return y, x if component.ref in _PULL_UPS else -x
        return x, -y if at[1] == _BOTTOM else y  # a bottom terminal has its labels above it

    def outline(old: Outline) -> Outline:
        return replace(old, at=turn(old.at), size=old.size[::-1] if upright else old.size)

    shape = footprint(component)
    turned = Footprint(
        shape.name,
        tuple(replace(pad, at=turn(pad.at)) for pad in shape.pads),
        tuple(map(outline, shape.outlines)),
        tuple(replace(text, at=turn(text.at)) for text in shape.texts),
        tuple(map(outline, shape.courtyards)),
    )
    return Placed(component, at, turned, upright)
