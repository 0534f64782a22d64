"""The printed files and the bought parts, put together in the guide's order."""

from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

from hardware.assembly import bought
from hardware.assembly.meshes import overlap, rod, times, union
from hardware.assembly.pieces import Piece
from hardware.assembly.steps import Unit, steps
from hardware.design import dimensions as d
from hardware.design import mechanisms as m
from hardware.design import parts
from hardware.design.printed import PRINTED

TOUCH = 0.05  # mm³: faces that lie on each other share less than this
SKIN = 1.5  # mm³: the layer of plastic that each hatch screw breaks through

UNITS = [Unit(*way) for way in product(("roller", "solenoids"), ("carrier", "breadboard"))]
STEPS = steps(Unit("solenoids", "breadboard")) | steps(Unit())
STEPS |= {f"{name}, solenoids": steps(Unit("solenoids"))[name] for name in ("guide", "deck")}
EACH_STEP = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)


def clashes(pairs):
    return [
        f"{one.name} and {other.name}: {volume:.2f} mm³"
        for one, other in pairs
        if (volume := overlap(one.shape, other.shape)) > TOUCH
        and not ({one.name, other.name} == {"base", "screw"} and volume < SKIN)
    ]


def clashes_of_what_moved(unit):
    rest, now = Unit(unit.ejector).pieces(), unit.pieces()
    moved = [
        piece
        for piece, before in zip(now, rest, strict=True)
        if piece.shape.bounding_box() != before.shape.bounding_box()
    ]
    assert moved
    return clashes((one, other) for one in moved for other in now if one is not other)


def in_order(step):
    """Each group, with the pieces that are there before it."""
    there = list(step.onto)
    for group in step.groups:
        yield group, [piece for piece in there if not piece.is_room]
        there += group.pieces


@pytest.mark.parametrize("unit", UNITS, ids=lambda unit: f"{unit.ejector}, {unit.board}")
def test_nothing_clashes_at_rest(unit):
    assert clashes(combinations(unit.pieces(), 2)) == []


@pytest.mark.parametrize("lid", [0.5, 1, 2, 3, 5, 7, *range(10, int(d.LID_OPEN), 5), d.LID_OPEN])
def test_nothing_clashes_as_the_lid_opens(lid):
    # The idler's spring pushes it down as soon as it leaves the wheel.
    assert clashes_of_what_moved(Unit(lid=lid, idler=-min(lid, 2))) == []


@pytest.mark.parametrize("share", np.linspace(0, 1, 9)[1:])
def test_nothing_clashes_as_the_paddles_the_levers_and_the_idler_move(share):
    levers = m.LEVER_REST + share * (d.LEVER_FIRED - m.LEVER_REST)
    lift = np.degrees((d.ROOF_HEIGHT - d.WHEEL_PROUD) / -d.IDLER_PIVOT_X)
    assert clashes_of_what_moved(Unit(paddles=share * m.PADDLE_SWING, idler=share * lift)) == []
    assert clashes_of_what_moved(Unit("solenoids", levers=levers)) == []


@pytest.mark.parametrize(
    ("unit", "stop"),
    [
        (Unit(paddles=m.PADDLE_SWING + 0.1), "paddle and paddle-housing"),
        (Unit(paddles=-0.5), "paddle and screw"),
        (Unit(lid=-0.2), "lid and guide"),
        (Unit(lid=d.LID_OPEN + 3), "lid and guide"),
        (Unit(lid=90, idler=-4), "idler-arm and lid"),
        (Unit("solenoids", levers=d.LEVER_FIRED + 0.5), "lever and solenoid-body"),
        (Unit("solenoids", levers=m.LEVER_REST - 0.7), "lever and solenoid-body"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_stop_ends_each_travel(unit, stop):
    assert stop in [clash.split(":")[0] for clash in clashes_of_what_moved(unit)]


@EACH_STEP
def test_each_piece_slides_in_from_where_its_picture_shows_it(step):
    for group, there in in_order(step):
        for share in (0.02, 0.05, *np.linspace(0.1, 1, 10)):
            coming = [piece.placed(times(group.start, share)) for piece in group.pieces]
            assert clashes(product(coming, there)) == [], group.label


def screwdriver(fixing):
    """80 mm of shaft, and a handle that is 25 mm thick."""
    head = -fixing.screw.size[2]
    shaft = rod(d.SCREWDRIVER, (head - 80, head), fixing.seat, fixing.toward)
    handle = rod(25, (head - 170, head - 80), fixing.seat, fixing.toward)
    return Piece("screwdriver", shaft + handle, (0, 0, 0))


def screws_in_order(step):
    for group, there in in_order(step):
        if len(group.pieces) == 1 and group.pieces[0].fixing:
            yield group.pieces[0].fixing, there


@EACH_STEP
def test_a_screwdriver_reaches_each_screw_when_its_turn_comes(step):
    for fixing, there in screws_in_order(step):
        assert clashes(product([screwdriver(fixing)], there)) == [], fixing


def test_a_screwdriver_would_not_reach_the_board_in_a_closed_unit():
    fixing, _ = next(screws_in_order(STEPS["carrier"]))
    assert clashes(product([screwdriver(fixing)], Unit().pieces()))


@EACH_STEP
def test_each_screw_cuts_a_thread_and_its_head_comes_to_rest(step):
    for fixing, there in screws_in_order(step):
        around = union(*(piece.shape for piece in there))
        diameter = fixing.screw.diameter
        thread = np.pi / 4 * (diameter**2 - (d.PILOT_HOLE - 3 + diameter) ** 2)
        assert overlap(bought.screw(fixing, threads=True), around) / thread > 2.5, fixing
        assert overlap(bought.screw(fixing).translate(times(fixing.toward, 0.2)), around) > 0.5


@pytest.mark.parametrize("ejector", ["roller", "solenoids"])
def test_the_lists_name_every_piece_that_is_used(ejector):
    pieces = Unit(ejector).pieces()
    listed = Counter(parts.mechanical(None)) + Counter(parts.mechanical(ejector))
    for undrawn in (parts.CABLE_TIE, parts.TAPE, parts.GLUE, parts.FILAMENT):
        del listed[undrawn]
    assert Counter(piece.part for piece in pieces if piece.part) == listed
    names = {part.name for part in PRINTED}
    to_print = {
        part.name: part.count for part in PRINTED if part.use in ("unit", "carrier", ejector)
    }
    assert Counter(piece.name for piece in pieces if piece.name in names) == to_print
