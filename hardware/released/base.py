"""The parts that every unit shares: a paddle, and the base that carries everything."""

from hardware.drawings.sheet import Sheet
from hardware.released import trays
from hardware.released.plan import METAL, MOVING, RUBBER, WOOD, View, unbuilt_sheet

BASE = (420, 280)
BASE_THICKNESS = 12
PADDLE = 90
PADDLE_HEIGHT = 22  # base to the underside of the paddle
PADDLE_TRAVEL = 3
FOOT = 20


def paddle() -> Sheet:
    sheet = unbuilt_sheet("A paddle that bears a resting hand (make two alike)", 22, 13.5)
    view = View(sheet, (4.6, 5.6), 0.13)
    under = PADDLE_HEIGHT
    view.box((-14, -BASE_THICKNESS), (PADDLE + 20, 0), WOOD)
    view.box((PADDLE - 2, -BASE_THICKNESS - 4), (PADDLE + 18, -BASE_THICKNESS), RUBBER)
    view.box((-14, 0), (-1, under + 6), WOOD)
    view.box((0, under), (PADDLE, under + 6), MOVING)
    view.box((-12, under + 6), (12, under + 7), METAL)
    view.circle((-0.5, under + 7), 2.5, METAL)
    view.box((22, 0), (44, under), "#fff59d")
    view.box((50, 0), (72, 6), WOOD)
    view.box((51, 6), (71, 16), METAL)
    view.shape([(53, 16), (72, under - 0.6), (72, under), (53, 16.6)], METAL)
    view.box((78, 0), (PADDLE, under - PADDLE_TRAVEL), WOOD)
    view.width((0, under + 6), (PADDLE, under + 6), under + 13)
    view.height((-14, 0), (0, under), -20)
    view.height((PADDLE, 0), (PADDLE, under - PADDLE_TRAVEL), PADDLE + 6)
    view.call_out((-8, under + 7), (-14, under + 13), "Hinge", "right")
    view.call_out(
        (PADDLE - 2, under - 1.5), (PADDLE + 8, under + 5), f"{PADDLE_TRAVEL} mm of travel"
    )
    view.call_out((30, 6), (18, -22), "Sponge: bears the hand", "right")
    view.call_out((58, 10), (48, -22), "Microswitch", "right")
    view.call_out((84, 6), (88, -22), "Stop: takes the slap", "right")
    view.call_out((PADDLE + 6, -16), (PADDLE + 12, -22), "Rubber foot")
    sheet.text(
        (0.6, 1.1),
        f"The paddle is {PADDLE} × {PADDLE}, of 6 mm ply. The stop is at the player's end.\n"
        "Trim the sponge until 500 g on the middle does not click the switch, and 1 kg does.",
        "left",
    )
    return sheet


def base() -> Sheet:
    sheet = unbuilt_sheet("The base, from above", 26, 20)
    view = View(sheet, (3, 3), 0.05)
    width, depth = BASE
    middle = width / 2
    view.box((0, 0), BASE, WOOD)
    for x in (12, width - 12):
        for y in (12, depth - 12):
            view.circle((x, y), FOOT, RUBBER)
    half, lane = trays.SOLENOID_TRAY / 2, trays.LANE + 2 * trays.PLY
    view.box((middle - half, 190), (middle + half, 190 + lane), "white")
    view.text((middle, 231), "Tray\n(the solenoid tray is the longest)")
    view.throw((middle - half - 8, 222), (20, 222), "to A")
    view.throw((middle + half + 8, 222), (width - 20, 222), "to B")
    for x, name in ((20, "A"), (width - 20 - PADDLE, "B")):
        view.box((x, 55), (x + PADDLE, 55 + PADDLE), MOVING)
        view.text((x + PADDLE / 2, 100), f"Paddle {name}", size=14)
    _control_box(view, middle)
    view.width((0, 0), (20, 55), -16)
    view.width((20, 55), (20 + PADDLE, 55), -16)
    view.width((0, 0), (width, 0), -32)
    view.height((0, 0), (0, depth), -26)
    view.height((0, 0), (20, 55), -8)
    view.height((width, 0), (middle + half, 190), width + 14)
    view.call_out((width - 12, depth - 8), (width - 34, depth + 14), "Rubber feet, below", "right")
    notes = f"{BASE_THICKNESS} mm ply. The feet are outside the paddles, so a slap cannot tip it."
    sheet.text((0.6, 0.6), notes, "left")
    return sheet


def _control_box(view: View, middle: float) -> None:
    view.box((middle - 86, 10), (middle + 86, 180), "white")
    for step in range(-2, 3):
        view.circle((middle + 16 * step, 165), 7, "#ffe082")
    view.text((middle, 152), "Bar")
    view.circle((middle, 125), 12, "#43a047")
    view.text((middle, 110), "Green")
    for sign, name in ((-1, "A"), (1, "B")):
        x = middle + sign * 54
        view.shape([(x + sign * 9, 125), (x - sign * 7, 133), (x - sign * 7, 117)], "#e53935")
        view.text((x, 110), f"Arrow {name}")
    view.circle((middle - 40, 76), 24, METAL)
    view.text((middle - 40, 56), "Start")
    view.box((middle + 28, 69), (middle + 52, 83), METAL)
    view.text((middle + 40, 56), "Ejector switch")
    view.text((middle, 32), "Box, 172 × 170 × 45, screwed shut:\nboard, driver and batteries")
