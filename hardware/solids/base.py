"""The base, and the flat parts that go in it and on it."""

import build123d as cad

from hardware.design import dimensions as d
from hardware.design import parts
from hardware.design import places as at
from hardware.solids.shapes import (
    Solid,
    about,
    bore,
    both,
    box,
    cut,
    dovetail,
    half_turn,
    join,
    loose,
    pilot,
)

_X, _Y = d.BASE_LENGTH / 2, d.BASE_WIDTH / 2
_HEIGHT = 0, d.BASE_HEIGHT
_SEAT_POST = 7.0
_BREADBOARD_WIDTH = parts.BREADBOARD.size[1]
_SKIN = 0.3  # closes a pilot hole that starts in a bridge; the screw breaks through it


def base() -> Solid:
    inside = box(both(_X - d.WALL), both(_Y - d.WALL), (d.WALL, d.BASE_HEIGHT))
    posts = [
        box(about(screw.seat[0], d.POST), about(screw.seat[1], d.POST), _HEIGHT)
        for screw in at.DECK_SCREWS
    ]
    hatch_posts = [
        box(about(d.BATTERY_X, 16), (side * (d.HATCH_LENGTH / 2 + d.CLEARANCE), side * 70), (0, 11))
        for side in at.SIDES
    ]
    sockets = _on_both_sides(
        [box((-d.DOVETAIL_DEPTH - 2.3, 0), about(y, 17), _HEIGHT) for y in at.DOVETAILS_Y]
    )
    # Open at the top, so that the wires come down with the housing.
    for_wires = at.PADDLE_WIRES_Z - d.WIRE_SLOT / 2, d.BASE_HEIGHT
    for_paddles = _on_both_sides(
        [
            *(dovetail(y, d.BASE_HEIGHT, d.CLEARANCE) for y in at.DOVETAILS_Y),
            box((-d.WALL, 0), both(d.WIRE_SLOT / 2), for_wires),
        ]
    )
    return cut(
        box(both(_X), both(_Y), _HEIGHT, 4),
        cut(inside, *posts, *hatch_posts, *sockets, *_seat_rails()),
        _hatch_plate(d.CLEARANCE),
        *for_paddles,
        *_back_openings(),
        *map(pilot, at.DECK_SCREWS),
        *(pilot(screw, start=d.WALL + _SKIN) for screw in at.HATCH_SCREWS),
    )


def _on_both_sides(solids: list[Solid]) -> list[Solid]:
    """From a paddle housing's origin to the base's."""
    toward_b = [cad.Pos(_X, d.PADDLE_Y) * solid for solid in solids]
    return toward_b + [cad.Pos(-_X, d.PADDLE_Y) * half_turn(solid) for solid in solids]


def _seat_rails() -> list[Solid]:
    """A breadboard lies between these. So does the carrier's seat, whose posts meet their ends."""
    near = _BREADBOARD_WIDTH / 2 + d.CLEARANCE
    between_posts = d.BOARD_LENGTH - 2 * d.BOARD_HOLE_INSET - _SEAT_POST - 2 * d.CLEARANCE
    return [
        box((d.BOARD_X + side * near, d.BOARD_X + side * (near + d.WALL)), y, (0, d.WALL + 1.6))
        for side in at.SIDES
        for y in (about(d.BOARD_Y, between_posts), (-_Y + 14, -_Y + 44))
    ]


def _back_openings() -> list[Solid]:
    """The USB plug's notch, two holes for the tie that holds its cable, and the buzzer's holes."""
    width, bottom = d.USB_NOTCH
    holes = [(10, 13), (10, 23), *((x, 18) for x in range(32, 57, 6))]
    return [
        box(about(d.BOARD_X, width), (_Y - d.WALL, _Y), (bottom, d.BASE_HEIGHT)),
        *(bore((x, _Y, z), at.FORWARD, 3.4, (0, d.WALL)) for x, z in holes),
    ]


def _hatch_plate(grown: float = 0) -> Solid:
    def plate(width: float, length: float) -> Solid:
        return box(about(d.BATTERY_X, width + 2 * grown), both(length / 2 + grown), (0, d.WALL))

    return join(
        plate(d.HATCH_WIDTH, d.HATCH_LENGTH), plate(d.HATCH_EAR, d.HATCH_LENGTH + 2 * d.HATCH_EAR)
    )


def hatch() -> Solid:
    """The holder is taped inside a rim, which has gaps for its leads."""
    length, width, _ = parts.BATTERY_HOLDER.size
    above = d.WALL, d.WALL + 5
    rim = cut(
        box(about(d.BATTERY_X, d.HATCH_WIDTH), both(d.HATCH_LENGTH / 2), above),
        box(about(d.BATTERY_X, width + 2 * d.CLEARANCE), both(length / 2 + d.CLEARANCE), above),
        box(about(d.BATTERY_X, width - 8), both(d.HATCH_LENGTH), above),
    )
    return cut(join(_hatch_plate(), rim), *map(loose, at.HATCH_SCREWS))


def deck() -> Solid:
    height = d.BASE_HEIGHT, d.DECK_TOP
    under_console = box(
        both(d.CONSOLE_LENGTH / 2 - 11), about(d.CONSOLE_Y, d.CONSOLE_WIDTH - 7), height, 2
    )
    wire_slot = box(both(20), about(d.LANE_Y + at.EJECTOR_FRONT + 7, d.WIRE_SLOT), height, 1.5)
    screws = at.DECK_SCREWS + at.CONSOLE_SCREWS + at.EJECTOR_SCREWS
    return cut(box(both(_X), both(_Y), height, 4), under_console, wire_slot, *map(loose, screws))


def board_seat() -> Solid:
    plate = d.WALL, d.WALL + 1.2
    frame = cut(
        box(about(d.BOARD_X, _BREADBOARD_WIDTH), about(d.BOARD_Y, d.BOARD_LENGTH), plate),
        box(about(d.BOARD_X, 27), about(d.BOARD_Y, d.BOARD_LENGTH - 28), plate),
    )
    posts = [
        box(about(x, _SEAT_POST), about(y, _SEAT_POST), (d.WALL, d.BOARD_Z))
        for x, y, _ in (screw.seat for screw in at.BOARD_SCREWS)
    ]
    return cut(join(frame, *posts), *map(pilot, at.BOARD_SCREWS))
