"""A card tray for each kind of ejector. Side A is on the left, and x = 0 is the middle."""

import math

from hardware.drawings.sheet import Point, Sheet
from hardware.released.plan import (
    CARD_FACE,
    CLEAR,
    METAL,
    MOVING,
    RUBBER,
    WOOD,
    View,
    unbuilt_sheet,
)

# The longest and widest that must fit: UNO cards are 56 × 88 mm, poker cards 63.5 × 89 mm.
CARD_LENGTH = 89
CARD_WIDTH = 56
THREE_CARDS = 1
LANE = 66
PLY = 3
MOUTH = 10  # floor to lid, which keeps the throw flat

SOLENOID_TRAY = 220
SOLENOID_FLOOR = 51
PIVOT = (22, 10)
LEVER_REACH = 50
LEVER_TAIL = 5
LEVER_WIDTH = 8
LEVER_REST = 42  # degrees from upright
LEVER_FIRED = 15
SLOT = (28, 60)
SLOT_WIDTH = 5
PLUNGER_HEIGHT = 26
STROKE = 10

MOTOR_TRAY = 100
MOTOR_FLOOR = 30
ROLLER = 24
ROLLER_PROUD = 1.5
ROLLER_SLOT = 22
MOTOR_THICKNESS = 15

PLATE = 96
SERVO_AXLE = 62
SERVO_TILT = 60

_WALL = LANE / 2 + PLY


def turned(points: list[Point], centre: Point, degrees: float) -> list[Point]:
    """Turn clockwise about the origin, then move the origin to `centre`."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return [(centre[0] + x * cos + y * sin, centre[1] - x * sin + y * cos) for x, y in points]


def lever(degrees: float) -> list[Point]:
    """The corners of the right-hand lever. The first two are the edge that meets the cards."""
    half = LEVER_WIDTH / 2
    tail, tip = -LEVER_TAIL, LEVER_REACH
    upright: list[Point] = [(-half, tail), (-half, tip), (half, tip), (half, tail)]
    return turned(upright, PIVOT, degrees)


def crossing(edge: list[Point], height: float) -> float:
    """The x at which the line through two corners has this height."""
    a, b = edge
    return a[0] + (b[0] - a[0]) * (height - a[1]) / (b[1] - a[1])


def solenoid_tray() -> Sheet:
    sheet = unbuilt_sheet("Tray for two solenoids", 26, 22)
    end, floor = SOLENOID_TRAY / 2, SOLENOID_FLOOR
    side = View(sheet, (13, 11.9), 0.08)
    _lane_from_the_side(side, end, floor, floor)
    nose = crossing(lever(LEVER_REST)[2:], PLUNGER_HEIGHT)
    for sign in (1, -1):
        side.box((sign * SLOT[0], floor - PLY), (sign * SLOT[1], floor), "white")
        side.box((sign * 54, 0), (sign * 84, PLUNGER_HEIGHT - 8), WOOD)
        side.box((sign * nose, PLUNGER_HEIGHT - 1.5), (sign * 104, PLUNGER_HEIGHT + 1.5), METAL)
        side.box((sign * 54, PLUNGER_HEIGHT - 8), (sign * 84, PLUNGER_HEIGHT + 8), METAL)
        side.text((sign * 69, PLUNGER_HEIGHT), "Toward A" if sign > 0 else "Toward B")
        side.shape([(sign * x, y) for x, y in lever(LEVER_REST)], MOVING)
        side.circle((sign * PIVOT[0], PIVOT[1]), 3, "white")
    side.shape(lever(LEVER_FIRED), dashed=True)
    side.call_out((35, 56), (46, 79), "Lever when fired: it strikes the cards' edge")
    side.call_out((-10, floor + 1), (-4, 79), "Cards")
    side.call_out((-60, floor + MOUTH + 2), (-66, 72), "Clear lid", "right")
    side.call_out((-21, 9), (-30, -15), "M3 bolt through both walls", "right")
    side.call_out((70, 8), (62, -15), "Block under the solenoid")
    side.height((PIVOT[0], 0), PIVOT, 8)
    side.height((end, 0), (104, PLUNGER_HEIGHT), end + 8)
    side.width((-PIVOT[0], PIVOT[1]), PIVOT, -13)

    top = View(sheet, (13, 5.8), 0.08)
    _lane_from_above(top, end)
    for sign in (1, -1):
        top.box((sign * SLOT[0], -SLOT_WIDTH / 2), (sign * SLOT[1], SLOT_WIDTH / 2), "white")
    top.width((-SLOT[0], 0), (SLOT[0], 0), -14)
    top.call_out((58, 1), (66, 14), f"Slot, {SLOT[1] - SLOT[0]} × {SLOT_WIDTH}")
    _notes(
        sheet,
        f"Levers: {PLY} mm ply, {LEVER_WIDTH} × {LEVER_REACH + LEVER_TAIL}, hole {LEVER_TAIL} from"
        " one end, sandpaper on the edge that meets the cards.\n"
        f"Fix each solenoid ({STROKE} mm stroke) so that its lever rests on the plunger with its"
        " tip just below the floor.",
    )
    return sheet


def motor_tray() -> Sheet:
    sheet = unbuilt_sheet("Tray for a motor", 22, 22)
    end, floor = MOTOR_TRAY / 2, MOTOR_FLOOR
    axle = floor + ROLLER_PROUD - ROLLER / 2
    slot = ROLLER_SLOT / 2
    side = View(sheet, (11, 13.3), 0.095)
    _lane_from_the_side(side, end, floor, floor + ROLLER_PROUD)
    side.box((-slot, floor - PLY), (slot, floor), "white")
    side.box((-10, 0), (10, axle - MOTOR_THICKNESS / 2), WOOD)
    side.circle((0, axle), ROLLER, RUBBER)
    side.circle((0, axle), 3, "white")
    side.call_out((30, floor + 2.5), (36, 51), "Cards")
    side.call_out((-35, floor + MOUTH + 2), (-29, 51), "Clear lid")
    side.call_out((-9, 13), (-20, -10), f"Rubber roller, {ROLLER} across", "right")
    side.call_out((5, 3), (14, -10), "Block under the motor")
    side.height((end, 0), (0, axle), end + 8)

    top = View(sheet, (11, 6.3), 0.095)
    _lane_from_above(top, end)
    top.box((-slot, -5), (slot, 5), "white")
    top.box((-8, -3), (8, 3), RUBBER)
    top.box((-10, -33), (10, -6), dashed=True)
    top.width((-slot, 5), (slot, 5), 9)
    top.height((slot, -5), (slot, 5), 17)
    top.text((-12, -17), "Motor, below", "right")
    _notes(
        sheet,
        f"The roller stands {ROLLER_PROUD} above the floor and throws the bottom card first,"
        " then the next.",
    )
    return sheet


def servo_tray() -> Sheet:
    sheet = unbuilt_sheet("Tray for a servo", 22, 25)
    end, axle = PLATE / 2, (0, SERVO_AXLE)
    side = View(sheet, (11, 13.7), 0.08)
    side.text((-130, 102), "From the side", "left", 14)
    side.box((-70, -4), (70, 0), WOOD)
    side.box((-20, 0), (20, SERVO_AXLE + 14), WOOD)
    side.box((-6, SERVO_AXLE - 17), (6, SERVO_AXLE + 6), METAL)
    plate: list[Point] = [(-end, 0), (end, 0), (end, PLY), (-end, PLY)]
    side.shape(turned(plate, axle, -SERVO_TILT), dashed=True)
    side.shape(turned(plate, axle, 0), MOVING)
    _cards_from_the_side(side, SERVO_AXLE + PLY)
    side.circle(axle, 3, "white")
    side.throw((-29, 15), (-62, 5), "")
    side.text((-48, 18), "Cards slide to A", "right")
    side.call_out((21, 98), (42, 98), "Tipped toward A")
    side.call_out((-35, SERVO_AXLE + 4), (-46, 82), "Cards", "right")
    side.call_out((4, 50), (28, 38), "Servo")
    side.call_out((14, 14), (28, 20), "Post")
    side.height((70, 0), (end, SERVO_AXLE), 78)
    side.width((-20, 0), (20, 0), -13)

    top = View(sheet, (11, 5.4), 0.08)
    _lane_from_above(top, end, MOVING)
    top.box((-20, _WALL + 12), (20, _WALL + 12 + PLY), WOOD)
    top.box((-6, _WALL + 2), (6, _WALL + 32), METAL)
    top.box((-16, _WALL), (16, _WALL + 2), "white")
    top.height((20, _WALL), (20, _WALL + 12), 28)
    top.call_out((4, _WALL + 25), (16, _WALL + 28), "Servo, through the post")
    top.call_out((-13, _WALL + 1), (-28, _WALL + 14), "Horn, screwed to the rim", "right")
    _notes(sheet, "The plate is stiff card or foam board, with a rim 8 high on each long side.")
    return sheet


def _lane_from_the_side(view: View, end: float, floor: float, cards: float) -> None:
    lid = floor + MOUTH
    heading = view.at((0, lid))[1] + 2.1
    view.sheet.text((0.6, heading), "From the side, near wall removed", "left", 14)
    view.box((-end, -4), (end, 0), WOOD)
    for sign in (1, -1):
        view.box((sign * end, 0), (sign * (end - PLY), floor - PLY), WOOD)
    view.box((-end, floor - PLY), (end, floor), WOOD)
    view.box((-end, lid), (end, lid + 2), CLEAR)
    _cards_from_the_side(view, cards)
    view.height((-end, 0), (-end, floor), -end - 8)
    view.height((-end, floor), (-end, lid), -end - 8)
    view.throw((end + 4, floor + 4), (end + 30, floor + 4), "to B")
    view.throw((-end - 20, floor + 4), (-end - 44, floor + 4), "to A")


def _cards_from_the_side(view: View, height: float) -> None:
    view.box((-CARD_LENGTH / 2, height), (CARD_LENGTH / 2, height + THREE_CARDS), "#e53935")


def _lane_from_above(view: View, end: float, fill: str = WOOD) -> None:
    view.sheet.text((0.6, view.at((0, _WALL))[1] + 0.7), "From above", "left", 14)
    view.box((-end, -_WALL), (end, _WALL), fill)
    view.box((-end, -LANE / 2), (end, LANE / 2), fill)
    view.box((-CARD_LENGTH / 2, -CARD_WIDTH / 2), (CARD_LENGTH / 2, CARD_WIDTH / 2), CARD_FACE)
    view.width((-end, -_WALL), (end, -_WALL), -_WALL - 9)
    view.height((-end, -LANE / 2), (-end, LANE / 2), -end - 8)
    view.height((end, -_WALL), (end, _WALL), end + 8)
    view.text((0, 21), f"Cards, {CARD_LENGTH} × {CARD_WIDTH}, in the middle")


def _notes(sheet: Sheet, text: str) -> None:
    sheet.text((0.6, 0.6 + 0.45 * text.count("\n")), text, "left")
