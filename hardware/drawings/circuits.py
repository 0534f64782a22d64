"""Schematics of what is wired beside the board: ejector drivers, the strip and test jumpers."""

from hardware.design import nets, parts
from hardware.design.pins import LED_RESISTOR, NAMES, PULL, Boards, families, pin_name
from hardware.drawings.schematic import schematic
from hardware.drawings.sheet import BLUE, GREY, INK, RED, Point, Sheet
from showdown_unit.boards import INPUTS, JUMPERS, Board

JUMPER_RESISTOR = parts.JUMPER_RESISTOR.value

_GROUND = 5.0  # the height of the strip's ground rail


def pico_side(board: Board) -> Sheet:
    circuit = (nets.controller(board), *nets.controls(), *nets.pico_supply())
    return schematic("The Pico with its switches, lights and supply", circuit)


def solenoid_driver(boards: Boards) -> Sheet:
    circuit = nets.driver() + nets.ejector("solenoids")
    return _driver("The driver with two solenoids", circuit, boards, "eject_a", "eject_b")


def motor_driver(boards: Boards) -> Sheet:
    circuit = nets.driver() + nets.ejector("roller")
    return _driver("The driver with the roller's motor", circuit, boards, "eject_a", "eject_b")


def servo_driver(boards: Boards) -> Sheet:
    return _driver("A servo on its own battery", nets.servo(), boards, "servo")


def _driver(title: str, circuit: nets.Circuit, boards: Boards, *roles: str) -> Sheet:
    sheet = schematic(title, circuit, footer=3.4)
    _pin_key(sheet, boards, *roles)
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
