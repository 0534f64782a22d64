"""The whole unit on a breadboard. The guide's table names every hole."""

import math

from hardware.design import breadboard, nets, parts
from hardware.drawings.sheet import AMBER, BLUE, GREEN, GREY, INK, RED, Point, Sheet

_PITCH = 0.58
_FIRST, _LAST = 22, 63
_COLUMNS = dict(zip("=abcdefghij−+", (-3, 0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 14, 15.5), strict=True))
_FILLS = {"resistor": "#ecd9b0", "diode": "#b9bec4", "fuse": "#ffd54f"}
_ROUND = {"electrolytic": "#b7cdf0", "buzzer": "#cfcfcf"}
_GROUPS = (("Switches", 27), ("Lights", 33.5), ("Buzzer", 39), ("Driver", 48), ("Power", 59.5))


def _at(hole: str) -> Point:
    return 2.4 + (float(hole[1:]) - _FIRST) * _PITCH, 5 + _COLUMNS[hole[0]] * _PITCH


def breadboard_unit() -> Sheet:
    sheet = Sheet("The whole unit on a breadboard: rows 22 to 63", 28, 17.6)
    _empty_board(sheet)
    _driver(sheet)
    for first, second in breadboard.LINKS:
        _link(sheet, _at(first), _at(second))
    for component in breadboard.circuit("roller"):
        holes = [_at(hole) for hole in breadboard.HOLES[component.ref]]
        if component.terminal:
            for place in holes:
                sheet.circle(place, 0.18, "#ffb74d", AMBER)
        elif component.part is not parts.DRIVER:
            _part(sheet, component, *holes)
    for hole in (*breadboard.PIN_WIRES.values(), *breadboard.SUPPLY_WIRES.values()):
        sheet.circle(_at(hole), 0.18, BLUE, BLUE)
    for name, row in _GROUPS:
        sheet.text((_at(f"a{row}")[0], 15.6), name, size=13)
    key = (
        ("Blue: a wire from a pin of your board, which sits to the left, from row 1 on.", BLUE),
        ("Orange: a wire from a part in the case. Green: a short wire from dot to dot.", AMBER),
    )
    for row, (text, colour) in enumerate(key):
        sheet.text((0.6, 1.5 - 0.55 * row), text, "left", colour=colour)
    return sheet


def _empty_board(sheet: Sheet) -> None:
    (left, bottom), (right, top) = _at(f"={_FIRST}"), _at(f"+{_LAST}")
    sheet.box((left - 0.5, bottom - 0.6), (right + 0.5, top + 0.4), "#fafafa", GREY)
    for rail, colour in (("=", BLUE), ("−", BLUE), ("+", RED)):
        sheet.line(_at(f"{rail}{_FIRST}"), _at(f"{rail}{_LAST}"), colour=colour, weight=1.2)
    for row in range(_FIRST, _LAST + 1):
        for first, last in ("ae", "fj"):
            sheet.line(_at(f"{first}{row}"), _at(f"{last}{row}"), colour="#e4e4e4", weight=3)
        for letter in "abcdefghij":
            sheet.line(_at(f"{letter}{row}"), _at(f"{letter}{row}"), colour="#999999", weight=4)
        sheet.text((_at(f"a{row}")[0], top + 0.75), str(row), size=10, colour=GREY)
    for letter in _COLUMNS:
        sheet.text((left - 0.9, _at(f"{letter}0")[1]), letter.replace("=", "−"), colour=GREY)


def _link(sheet: Sheet, start: Point, end: Point) -> None:
    """A wire that would cross the driver goes round it."""
    beside, below = _at("a51")[0], _at("a51")[1] - _PITCH
    goes_round = end[0] < beside < start[0]
    bends = [(beside, start[1]), (beside, below), (end[0], below)] if goes_round else []
    sheet.line(start, *bends, end, colour=GREEN, weight=2.6)
    sheet.joint(start, end, colour=GREEN)


def _driver(sheet: Sheet) -> None:
    (left, bottom), (right, top) = _at("c40.5"), _at("h50.5")
    sheet.box((left, bottom), (right, top), "#cfe0f7")
    sheet.text(((left + right) / 2, (bottom + top) / 2 + 0.3), "U2 DRV8833")
    for leg, hole in zip(parts.DRIVER.legs, breadboard.DRIVER_PINS, strict=True):
        x, y = _at(hole)
        sheet.circle((x, y), 0.14, "#e6c04a")
        if leg in ("VM", "AIN1"):
            sheet.text((x, y + 0.45), leg, size=11)


def _part(sheet: Sheet, component: nets.Component, first: Point, second: Point) -> None:
    kind = component.part.kind
    sheet.line(first, second, weight=1.4)
    sheet.joint(first, second)
    length = math.dist(first, second)
    along = (second[0] - first[0]) / length, (second[1] - first[1]) / length
    x, y = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2

    def body(start: float, end: float, fill: str) -> None:
        a = x + along[0] * start - along[1] * 0.25, y + along[1] * start - along[0] * 0.25
        b = x + along[0] * end + along[1] * 0.25, y + along[1] * end + along[0] * 0.25
        sheet.box(a, b, fill)

    if kind in _ROUND:
        sheet.circle((x, y), 0.55, _ROUND[kind])
    else:
        body(-0.45, 0.45, _FILLS[kind])
    if kind == "diode":
        body(0.3, 0.45, INK)
    if kind == "electrolytic":
        sheet.text((first[0] + 0.55, first[1] + 0.35), "long leg in j", "left", 11, RED)
    sheet.text((x, y), component.ref, size=8)
