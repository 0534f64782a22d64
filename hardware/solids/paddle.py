"""A paddle and its housing. The paddle sinks in a close well, so no gap opens or shuts."""

import build123d as cad

from hardware.design import dimensions as d
from hardware.design import mechanisms as m
from hardware.design import parts
from hardware.design import places as at
from hardware.solids.shapes import (
    FAR,
    Solid,
    about,
    bore,
    both,
    box,
    cut,
    dovetail,
    join,
    loose,
    peg,
    pilot,
    sunk,
)

_HALF = d.PADDLE_WIDTH / 2
_SKIRT = 3.0
_SPRING = d.PADDLE_SPRING, 0.0
_SPRING_PEG = parts.PADDLE_SPRING.size[0] - 2 * parts.PADDLE_SPRING.wire - 2 * d.CLEARANCE
_SPRING_TOP = d.WALL + d.PADDLE_SPRING_LENGTH


def paddle() -> Solid:
    height = d.PADDLE_UNDERSIDE, d.PADDLE_TOP
    body = box((d.PADDLE_START, d.PADDLE_END), both(_HALF), height, 3)
    body = cad.chamfer(body.edges().group_by(cad.Axis.Z)[-1], 1.5)
    hollow = cut(
        box(
            (d.PADDLE_START + _SKIRT, d.PADDLE_END - _SKIRT),
            both(_HALF - _SKIRT),
            (d.PADDLE_UNDERSIDE, d.PADDLE_TOP - 4),
        ),
        *(box(about(d.PADDLE_HINGE, 10), about(side * _HALF, 16), height) for side in at.SIDES),
        box(about(d.PADDLE_END, 17), both(7), height),
        box(both(FAR), both(1), height),
    )
    pad = box(about(d.PADDLE_SWITCH, 5), both(2), (d.PADDLE_PAD, d.PADDLE_UNDERSIDE))
    # The stop screw's tip rides in this slot, and keeps the spring from lifting the paddle out.
    x, _, z = at.PADDLE_STOP_SCREW.seat
    radius = at.PADDLE_STOP_SCREW.screw.diameter / 2
    slot = box(
        (x - at.PADDLE_STOP_SCREW.screw.length - 0.7, d.PADDLE_END),
        both(radius + 0.8),
        (z - radius, z + radius + d.PADDLE_SWITCH_TRAVEL + 0.8),
    )
    return cut(
        join(
            cut(body, hollow),
            pad,
            peg(_SPRING, 13, (_SPRING_TOP, d.PADDLE_TOP - 1)),
            cad.Pos(*_SPRING, _SPRING_TOP - 3)
            * cad.Cone(_SPRING_PEG / 2 - 1, _SPRING_PEG / 2 - 0.2, 6),
        ),
        slot,
        *(loose(screw, at.DOWN) for screw in at.PADDLE_HINGE_SCREWS),
    )


def paddle_housing() -> Solid:
    body = box((0, d.PADDLE_HOUSING_LENGTH), both(d.PADDLE_HOUSING_WIDTH / 2), (0, d.BASE_HEIGHT))
    body = cad.fillet(body.edges().filter_by(cad.Axis.Z).group_by(cad.Axis.X)[-1], 6)
    rim = body.edges().group_by(cad.Axis.Z)[-1].filter_by(lambda edge: edge.center().X > 1)
    body = join(cad.chamfer(rim, 1.5), *(dovetail(y, d.BASE_HEIGHT) for y in at.DOVETAILS_Y))
    paddle_screws = (*at.PADDLE_HINGE_SCREWS, at.PADDLE_STOP_SCREW)
    return cut(
        body,
        _well(),
        _cellar(),
        bore((0, 0, at.PADDLE_WIRES_Z), at.TO_B, d.WIRE_SLOT, (0, d.PADDLE_START)),
        *map(pilot, paddle_screws),
        *(sunk(screw, 3) for screw in paddle_screws),
        *map(pilot, at.PADDLE_SWITCH_SCREWS),
        *(sunk(screw, 10) for screw in at.PADDLE_SWITCH_SCREWS),
    )


def _well() -> Solid:
    """Its floor slopes like a pressed paddle, so a slap lands on ledges and not on the switch."""
    gap = d.PADDLE_GAP
    shaft = box((d.PADDLE_START - gap, d.PADDLE_END + gap), both(_HALF + gap), (0, FAR), 3 + gap)
    below = d.PADDLE_UNDERSIDE - d.PADDLE_HINGE_Z
    above_ledges = box(both(FAR), both(FAR), (below, FAR))
    hinge = cad.Pos(d.PADDLE_HINGE, 0, d.PADDLE_HINGE_Z)
    well = shaft & (hinge * cad.Rot(0, m.PADDLE_SWING, 0) * above_ledges)
    # Behind the hinge the paddle is lowest at rest.
    heel = box((0, d.PADDLE_HINGE + 2), both(FAR), (d.PADDLE_UNDERSIDE - 0.6, FAR))
    return join(well, shaft & heel)


def _cellar() -> Solid:
    x, y, z = at.PADDLE_SWITCH
    near, far = about(x, at.SWITCH_THICKNESS + d.CLEARANCE)
    room = box((d.PADDLE_START - 0.5, far), both(_HALF - _SKIRT - 0.5), (d.WALL, d.BASE_HEIGHT))
    switch_wall = box((near - 6, near), about(y, 17), (0, z + 4))
    return cut(room, switch_wall, peg(_SPRING, _SPRING_PEG, (0, d.WALL + 7)))
