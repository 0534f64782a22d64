"""The first stage on a Pico, hole by hole, for someone who has never read a schematic."""

from hardware.design.headers import HEADERS, Edge
from hardware.design.pins import LED_RESISTOR, NAMES, PULL, pin_name
from hardware.drawings.sheet import AMBER, BLUE, GREEN, GREY, INK, RED, Align, Part, Point, Sheet
from showdown_unit.boards import ARROWS, BAR, INPUTS, Board

_PITCH = 0.4
_ROWS = 62
_LETTERS = dict(zip("abcdefghij−+", (0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 14, 15.5), strict=True))
_EDGES: dict[Edge, tuple[str, str]] = {"left": ("c", "a"), "right": ("h", "j")}  # pin, free hole
_WIRES = (BLUE, AMBER, GREEN, "#7b1fa2")
# The row of each part. The paddles are as far apart as they can be, each with its arrow beside it.
_PLACES = {
    "paddle_a": 23,
    "arrow_a": 28,
    **{role: 32 + 3 * number for number, role in enumerate(BAR)},
    "green": 47,
    "start": 51,
    "arrow_b": 57,
    "paddle_b": 60,
}


def _hole(letter: str, row: float) -> Point:
    return 1.2 + row * _PITCH, 7.4 + _LETTERS[letter] * _PITCH


def first_stage(board: Board) -> Sheet:
    sheet = Sheet(f"Stage 1 on a breadboard: {board.title}", 27.4, 18.2)
    header = HEADERS[board.chip]
    _empty_board(sheet)
    _pico(sheet, board)
    for name, rail, colour in (("GND", "−", INK), ("3V3", "+", RED)):
        row = header.names("right").index(name) + 1
        _jumper(sheet, colour, _hole("j", row), _hole(rail, row))

    places = {role: header.place(pin_name(board, role)) for role in _PLACES}
    # The last pin takes the nearest lane, so that few wires cross.
    for lane, role in enumerate(sorted(places, key=lambda role: -places[role][1])):
        (edge, pin_row), row = places[role], _PLACES[role]
        start, end = _hole(_EDGES[edge][1], pin_row), _hole("a", row)
        bend, colour = end[1] - 1.3 - 0.3 * lane, _WIRES[lane % len(_WIRES)]
        _jumper(sheet, colour, start, (start[0], bend), (end[0], bend), end)
        is_button = role in INPUTS
        (_button if is_button else _led)(sheet, role, row)
        x, y = _hole("+", row + is_button)
        sheet.text((x, y + 1.8), NAMES[role].replace(" ", "\n"), size=11)
        sheet.text((x, y + 0.8), f"row {row}", size=10, colour=GREY)
        sheet.text((end[0] + 0.12, end[1] - 0.5), f"{_EDGES[edge][1]}{pin_row}", "left", 11, colour)
    for side, row, heading in (("A", 25, -1), ("B", 60, 1)):
        x, y = _hole("a", row)[0], 16.2
        sheet.arrow((x - heading * 0.6, y), (x + heading * 0.6, y), RED, 2)
        align: Align = "left" if heading < 0 else "right"
        sheet.text((x - heading * 0.9, y), f"Player {side} sits at this end", align, colour=RED)
    sheet.text(
        (0.6, 2.15),
        "The label beside a coloured wire names the hole at its other end.\n"
        "The five holes on each short grey line are joined inside, as is each long rail.\n"
        f"Each LED has its long leg in hole j, its short leg in the − rail, and a {LED_RESISTOR}"
        " resistor across the gap.\n"
        f"Each button straddles the gap, with a {PULL} resistor to the + rail and a wire to the"
        " − rail.",
        "left",
        13,
    )
    return sheet


def _empty_board(sheet: Sheet) -> None:
    left, bottom = _hole("a", -0.7)
    right, top = _hole("+", _ROWS + 1.2)
    sheet.box((left, bottom - 0.9), (right, top + 0.4), "#fafafa", GREY)
    for rail, colour in (("−", BLUE), ("+", RED)):
        sheet.wire(_hole(rail, 1), _hole(rail, _ROWS), colour=colour, weight=1.2)
    for row in range(1, _ROWS + 1):
        for first, last in ("ae", "fj"):
            sheet.wire(_hole(first, row), _hole(last, row), colour="#dddddd", weight=3)
        for letter in "abcdefghij":
            sheet.line(_hole(letter, row), _hole(letter, row), colour="#999999", weight=4)
    for row in (1, 10, 15, 20):
        x, y = _hole("j", row)
        sheet.text((x, y + 0.45), str(row), size=10, colour=GREY)
    for letter in _LETTERS:
        sheet.text(_hole(letter, _ROWS + 0.65), letter, size=10, colour=GREY)


def _pico(sheet: Sheet, board: Board) -> None:
    header = HEADERS[board.chip]
    (left, bottom), (right, top) = _hole("c", 0.4), _hole("h", 20.6)
    middle = (bottom + top) / 2
    sheet.box((left, bottom - 0.2), (right, top + 0.2), "#bfe3c4")
    sheet.box((left - 0.5, middle - 0.55), (left + 0.7, middle + 0.55), "#c9ced4")
    sheet.text((left + 0.1, middle), "USB", size=11)
    sheet.text(((left + right) / 2 + 0.4, middle), "Pins in c1 to c20 and h1 to h20")
    for edge, (letter, _) in _EDGES.items():
        for row, name in enumerate(header.names(edge), 1):
            sheet.circle(_hole(letter, row), 0.11, "#e6c04a")
            sheet.terminal(name, _hole(letter, row))


def _jumper(sheet: Sheet, colour: str, *points: Point) -> None:
    sheet.wire(*points, colour=colour, weight=2.6)
    sheet.joint(points[0], points[-1], colour=colour)


def _legs(sheet: Sheet, kind: str, value: str, first: Point, second: Point) -> Point:
    """Draw the bare legs of an upright part, and return its middle."""
    sheet.parts.append(Part(kind, value, (first, second)))
    sheet.line(first, second, weight=1.4)
    sheet.joint(first, second)
    return first[0], (first[1] + second[1]) / 2


def _resistor(sheet: Sheet, value: str, first: Point, second: Point, fill: str) -> None:
    x, _ = _legs(sheet, "resistor", value, first, second)
    y = first[1] + 0.6
    sheet.box((x - 0.13, y - 0.36), (x + 0.13, y + 0.36), fill)


def _led(sheet: Sheet, role: str, row: int) -> None:
    _resistor(sheet, LED_RESISTOR, _hole("e", row), _hole("f", row), "#e8cf9f")
    middle = _legs(sheet, "led", NAMES[role], _hole("j", row), _hole("−", row))
    colour = "#43a047" if role == "green" else "#e53935" if role in ARROWS else "#ffd54f"
    sheet.circle(middle, 0.3, colour)


def _button(sheet: Sheet, role: str, row: int) -> None:
    (left, bottom), (right, top) = _hole("e", row), _hole("f", row + 2)
    for x in (left, right):
        sheet.wire((x, bottom), (x, top))  # the legs that face each other are one piece of metal
        sheet.joint((x, bottom), (x, top))
    sheet.parts.append(Part("button", NAMES[role], ((left, bottom), (right, top))))
    sheet.box((left - 0.1, bottom + 0.15), (right + 0.1, top - 0.15), "#c9ced4")
    sheet.circle(((left + right) / 2, (bottom + top) / 2), 0.28, "#444444")
    _resistor(sheet, PULL, _hole("j", row), _hole("+", row), "#9fc9e8")
    _jumper(sheet, INK, _hole("j", row + 2), _hole("−", row + 2))
