"""Schematics of what is wired beside the board: ejector drivers, the strip and test jumpers."""

from hardware.design import supplies
from hardware.design.pins import LED_RESISTOR, NAMES, PULL, Boards, families, pin_name
from hardware.drawings.sheet import BLUE, GREY, INK, RED, Point, Sheet
from showdown_unit.boards import INPUTS, JUMPERS

SIGNAL_RESISTOR = "220 Ω"
JUMPER_RESISTOR = "470 Ω"
CAPACITOR = "1000 µF"
BLEEDER = "2.2 kΩ"
MOSFET = "AO3400A"
FLYBACK = "1N4001"

_PLUS = 14.5  # heights of the ejector's two rails
_GROUND = 5.0


def solenoid_driver(boards: Boards) -> Sheet:
    sheet = Sheet("Driver for two solenoids", 28, 18)
    _supply(sheet, supplies.SOLENOID, 25.4, 23.4)
    for role, x in (("eject_a", 14.6), ("eject_b", 23.4)):
        drain = x, 10.0
        sheet.part("coil", NAMES[role], (x, _PLUS), (x, 11))
        sheet.text((x - 0.6, 13), f"Solenoid\ntoward {role[-1].upper()}\n6 V, 1 A", "right")
        sheet.wire(drain, (x, 11), (x + 2, 11))
        sheet.part("diode", FLYBACK, (x + 2, 11), (x + 2, _PLUS))
        sheet.text((x + 2.45, 13), f"{FLYBACK}\nstripe\nat the top", "left")
        gate, source = sheet.mosfet(MOSFET, drain)
        sheet.wire(source, (x, _GROUND))
        sheet.text((x + 0.45, gate[1]), MOSFET, "left")
        for leg, at in (("D", (x + 0.3, 10.1)), ("S", (x + 0.3, 8.4)), ("G", (x - 1, 9.6))):
            sheet.text(at, leg, size=11, colour=GREY)
        node = x - 1.8, gate[1]
        sheet.wire(gate, node)
        _pull_down(sheet, node)
        _from_pin(sheet, role, (x - 4.4, gate[1]), node)
        sheet.joint((x, 11), (x, _PLUS), (x + 2, _PLUS), (x, _GROUND))
    _pin_key(sheet, boards, "eject_a", "eject_b")
    return sheet


def motor_driver(boards: Boards) -> Sheet:
    sheet = Sheet("Driver for a motor: an H-bridge", 28, 18)
    _supply(sheet, supplies.MOTOR, 20, 20)
    left, right = 17.8, 22.2
    sheet.box((left, 7), (right, 13.4), "#f2f2f2")
    sheet.text((20, 10.1), "DRV8833\nmodule", size=13)
    for role, leg, y, x in (("eject_a", "AIN1", 10.9, 16.4), ("eject_b", "AIN2", 8.6, 14.2)):
        _leg(sheet, leg, (left, y), "left")
        _from_pin(sheet, role, (11.6, y), (14.2, y))
        sheet.wire((14.2, y), (left, y))
        sheet.wire((x, y), (x, 8))
        sheet.joint((x, y))
        _pull_down(sheet, (x, 8), joint=False)
    _leg(sheet, "SLEEP", (left, 12.6), "left")
    sheet.wire((left, 12.6), (16.4, 12.6), colour=RED)
    sheet.tag("3V3", (16.4, 12.6), "left", RED)
    _rail_leg(sheet, "VM", (20, 13.4), _PLUS)
    _rail_leg(sheet, "Gnd", (20, 7), _GROUND)
    for leg, y in (("AOUT1", 12), ("AOUT2", 8.2)):
        _leg(sheet, leg, (right, y), "right")
        sheet.wire((right, y), (25.6, y))
        sheet.joint((23.2, y))
    sheet.part("capacitor", "100 nF", (23.2, 12), (23.2, 8.2))
    sheet.text((23.35, 11.2), "100 nF", "left")
    sheet.part("motor", "Motor", (25.6, 12), (25.6, 8.2))
    sheet.text((26.25, 10.3), "Motor\n6 V", "left")
    sheet.text((23, 7.2), "Wrong way round? Swap\nthe motor's two wires.", "left", colour=GREY)
    _pin_key(sheet, boards, "eject_a", "eject_b")
    return sheet


def servo_driver(boards: Boards) -> Sheet:
    sheet = Sheet("Driver for a servo", 28, 18)
    _supply(sheet, supplies.SERVO, 18, 18)
    sheet.box((20, 8), (26.4, 12), "#f2f2f2")
    sheet.text((25.2, 10.2), "SG90\nservo", size=13)
    for leg, y in (("Red", 11.2), ("Orange or yellow", 10), ("Brown or black", 8.8)):
        _leg(sheet, leg, (20, y), "left")
    sheet.wire((18, _PLUS), (18, 11.2), (20, 11.2), colour=RED)
    sheet.wire((18, _GROUND), (18, 8.8), (20, 8.8))
    _from_pin(sheet, "servo", (12, 10), (15.4, 10))
    sheet.wire((15.4, 10), (20, 10))
    _pull_down(sheet, (15.4, 10))
    _pin_key(sheet, boards, "servo")
    return sheet


def strip(boards: Boards) -> Sheet:
    sheet = Sheet("A NeoPixel strip, through a level shifter", 28, 16.5)
    plus, data = 13.6, 9.8
    sheet.wire((4, plus), (20.4, plus), (20.4, 11), (21.6, 11), colour=RED)
    sheet.tag("5V", (4, plus), "left", RED)
    sheet.text((4.3, plus + 0.5), "From the board: VBUS on a Pico, 5V on the others", "left")
    sheet.wire((4, _GROUND), (20.4, _GROUND), (20.4, 8.6), (21.6, 8.6))
    sheet.tag("GND", (4, _GROUND), "left", INK)
    for kind, value, x in (("electrolytic", "100 µF", 5), ("capacitor", "100 nF", 7.2)):
        sheet.part(kind, value, (x, plus), (x, _GROUND))
        sheet.text((x + 0.15, 8.7), value, "left")
        sheet.joint((x, plus), (x, _GROUND))
    sheet.box((11.4, 7.4), (17.4, 12.2), "#f2f2f2")
    sheet.text((14.4, 11), "74AHCT125", size=13)
    _leg(sheet, "Pin 2", (11.4, data), "left")
    _leg(sheet, "Pin 3", (17.4, data), "right")
    sheet.wire((10.4, data), (11.4, data), colour=BLUE)
    sheet.tag(NAMES["strip"], (10.4, data), "left")
    _rail_leg(sheet, "Pin 14", (14.4, 12.2), plus)
    _rail_leg(sheet, "Pins 1, 4, 5, 7, 9, 10, 12, 13", (14.4, 7.4), _GROUND)
    sheet.joint((14.4, plus), (14.4, _GROUND))
    sheet.part("resistor", LED_RESISTOR, (17.4, data), (21.6, data))
    sheet.text((19.5, data + 0.55), LED_RESISTOR)
    sheet.box((21.6, 8), (27.4, 11.6), "#f2f2f2")
    for leg, y in (("+5V", 11), ("DIN", data), ("Gnd", 8.6)):
        _leg(sheet, leg, (21.6, y), "left")
    sheet.text((25, 10.6), "WS2812B, 7 pixels\n1: arrow A\n2 to 6: the bar\n7: arrow B")
    sheet.text(
        (4, 4.2),
        "With the notch at the top, pin 1 is top left and the numbers run anticlockwise."
        " Leave pins 6, 8 and 11 free.",
        "left",
    )
    _pin_key(sheet, boards, "strip")
    return sheet


def jumpers(boards: Boards) -> Sheet:
    sheet = Sheet("Test jumpers: the board presses its own paddles", 28, 10.2)
    for row, (jumper, target) in enumerate(zip(JUMPERS, INPUTS, strict=True)):
        y = 7.6 - 1.5 * row
        sheet.part("resistor", JUMPER_RESISTOR, (5, y), (11, y))
        sheet.text((8, y + 0.55), JUMPER_RESISTOR)
        sheet.tag(NAMES[jumper], (5, y), "left")
        sheet.tag(NAMES[target], (11, y), "right")
    sheet.text(
        (15.5, 6.6),
        "Each resistor goes from pin to pin.\n"
        f"The switches and their {PULL} pull-ups stay in place.\n"
        "A test pin only pulls low, or lets go.",
        "left",
    )
    _pin_key(sheet, boards, *(role for pair in zip(JUMPERS, INPUTS, strict=True) for role in pair))
    return sheet


def _supply(sheet: Sheet, supply: supplies.Supply, plus_end: float, ground_end: float) -> None:
    """The battery, fuse, switch, warning light and capacitor, and the rails they feed."""
    x = 1.2
    sheet.part("battery", supply.battery, (x, 12), (x, 8))
    sheet.text((x - 0.35, 11), "+", size=15, colour=RED)
    sheet.text((x + 0.95, 10.2), supply.battery.replace("AA ", "AA\n"), "left")
    sheet.wire((x, 12), (x, _PLUS), colour=RED)
    sheet.part("fuse", supply.fuse.name, (x, _PLUS), (3.6, _PLUS), RED)
    sheet.text((2.4, _PLUS + 1.25), f"PTC fuse\n{supply.fuse.name}")
    sheet.part("switch", "Ejector switch", (3.6, _PLUS), (5.6, _PLUS), RED)
    sheet.text((4.7, _PLUS + 1.25), "Ejector\nswitch")
    sheet.wire((5.6, _PLUS), (plus_end, _PLUS), colour=RED)
    sheet.wire((x, 8), (x, _GROUND), (ground_end, _GROUND))

    sheet.part("resistor", BLEEDER, (5.8, _PLUS), (5.8, 10))
    sheet.text((5.4, 12.25), BLEEDER, "right")
    sheet.part("led", "Live", (5.8, 10), (5.8, _GROUND))
    sheet.text((5.3, 7.7), "Red LED:\nejector live", "right")
    sheet.part("electrolytic", CAPACITOR, (7.6, _PLUS), (7.6, 10.5))
    sheet.wire((7.6, 10.5), (7.6, _GROUND))
    sheet.text((8.25, 12.9), f"{CAPACITOR}, 16 V\nstripe at\nthe bottom", "left")
    sheet.joint((5.8, _PLUS), (7.6, _PLUS), (5.8, _GROUND), (7.6, _GROUND), (3, _GROUND))

    sheet.wire((3, _GROUND), (3, 4.1), (3.6, 4.1))
    sheet.tag("GND", (3.6, 4.1), "right", INK)
    note = "on the board. Battery + never touches the board. Wires join only at a dot."
    sheet.text((4.8, 4.1), note, "left")


def _from_pin(sheet: Sheet, role: str, start: Point, end: Point) -> None:
    sheet.part("resistor", SIGNAL_RESISTOR, start, end)
    sheet.text(((start[0] + end[0]) / 2, start[1] + 0.55), SIGNAL_RESISTOR)
    sheet.terminal(NAMES[role], start)
    sheet.circle(start, 0.1, "white", BLUE)
    name = NAMES[role].replace(" ", "\n", 1)
    sheet.text((start[0] - 0.25, start[1] + 0.2), name, "right", colour=BLUE)


def _pull_down(sheet: Sheet, node: Point, joint: bool = True) -> None:
    sheet.part("resistor", PULL, node, (node[0], _GROUND))
    sheet.text((node[0] - 0.4, (node[1] + _GROUND) / 2), PULL, "right")
    sheet.joint((node[0], _GROUND), *([node] if joint else []))


def _leg(sheet: Sheet, name: str, at: Point, edge: str) -> None:
    """A leg of a module, named inside its box."""
    sheet.terminal(name, at)
    if edge == "left":
        sheet.text((at[0] + 0.15, at[1]), name, "left")
    else:
        sheet.text((at[0] - 0.15, at[1]), name, "right")


def _rail_leg(sheet: Sheet, name: str, at: Point, rail: float) -> None:
    """A leg on the top or bottom of a module, and its wire to the rail at that height."""
    is_plus = rail > at[1]
    sheet.terminal(name, at)
    sheet.text((at[0], at[1] + (-0.35 if is_plus else 0.35)), name)
    sheet.wire(at, (at[0], rail), colour=RED if is_plus else INK)


def _pin_key(sheet: Sheet, boards: Boards, *roles: str) -> None:
    """Which pin of each board the named wires come from."""
    rows = families(boards)
    top = 0.7 + 0.52 * len(rows)
    sheet.line((0.6, top + 0.45), (sheet.width - 0.6, top + 0.45), colour=GREY, weight=0.6)
    sheet.text((0.6, top), "Pins on your board", "left", colour=GREY)
    for column, role in enumerate(roles):
        sheet.text((6 + 3.6 * column, top), NAMES[role], "left", colour=BLUE)
    for row, (title, board) in enumerate(rows.items(), 1):
        sheet.text((0.6, top - 0.52 * row), title, "left")
        for column, role in enumerate(roles):
            sheet.text((6 + 3.6 * column, top - 0.52 * row), pin_name(board, role), "left")
