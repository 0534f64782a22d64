"""The wiring diagram of a board, with its pins in the order they have on the real thing."""

from itertools import accumulate

from hardware.design.headers import HEADERS, Edge, Header
from hardware.design.pins import LED_RESISTOR, NAMES, PULL, pin_name
from hardware.drawings.sheet import BLUE, GREEN, GREY, INK, RED, Point, Sheet
from showdown_unit.boards import ARROWS, BAR, INPUTS, JUMPERS, Board, roles_in_use

_WIDTH = 25
_MIDDLE = _WIDTH / 2
_PIN = 2.4  # distances from the middle
_RAIL = 8.6
_LEDS = (*BAR, *ARROWS, "green")
_EDGES: tuple[Edge, ...] = ("left", "right")


def wiring(board: Board) -> Sheet:
    header = HEADERS[board.chip]
    roles = {
        header.place(pin_name(board, role)): role
        for role in roles_in_use(board.lights, "solenoids") + JUMPERS
    }
    pitches = [
        max(_pitch(roles.get((edge, row))) for edge in _EDGES)
        for row in range(1, len(header.names("left")) + 1)
    ]
    bottom = 3.7
    top = bottom + sum(pitches) + 0.6
    heights = [top - drop for drop in accumulate(pitches)]
    sheet = Sheet(f"Wiring: {board.title}", _WIDTH, round(top + 3, 2))
    sheet.text(
        (0.6, top + 1.45),
        f"The {header.product} from above, USB socket at the {header.usb}."
        " Rows are numbered down the middle.",
        "left",
    )
    _body(sheet, header, top, bottom, heights)
    for edge in _EDGES:
        sign = -1 if edge == "left" else 1
        grounded = []
        for row, y in enumerate(heights, 1):
            role = roles.get((edge, row))
            if role and _connect(sheet, role, edge, y):
                grounded.append(y)
        if grounded:
            y = heights[header.names(edge).index("GND")]
            rail = _MIDDLE + sign * _RAIL
            sheet.wire((_MIDDLE + sign * _PIN, y), (rail, y), weight=2.6)
            sheet.wire((rail, min(y, *grounded)), (rail, max(y, *grounded)), weight=2.6)
            sheet.joint(*((rail, height) for height in (y, *grounded)))
            _beyond_rail(sheet, "Ground rail (−)", edge, y, GREY)
    supplies = {"3V3": "3V3"} | ({header.five_volts: "5V"} if "strip" in roles.values() else {})
    for name, net in supplies.items():
        edge, row = header.place(name)
        _lead(sheet, net, edge, heights[row - 1], RED)
    _legend(sheet)
    return sheet


def _pitch(role: str | None) -> float:
    """The room above a row. A pull-up or an LED's arrows need more."""
    if role in INPUTS:
        return 1.4
    return 1.2 if role in _LEDS else 0.66


def _body(sheet: Sheet, header: Header, top: float, bottom: float, heights: list[float]) -> None:
    sheet.box((_MIDDLE - _PIN, bottom), (_MIDDLE + _PIN, top), "#e3f1e5")
    usb = top + 0.25 if header.usb == "top" else bottom - 0.25
    sheet.box((_MIDDLE - 0.8, usb - 0.4), (_MIDDLE + 0.8, usb + 0.4), "#c9ced4")
    sheet.text((_MIDDLE, usb), "USB")
    for edge in _EDGES:
        sign = -1 if edge == "left" else 1
        for name, y in zip(header.names(edge), heights, strict=True):
            pin = _MIDDLE + sign * _PIN, y
            sheet.circle(pin, 0.13, "#e6c04a")
            sheet.terminal(name, pin)
            sheet.text((pin[0] - sign * 0.3, y), name, edge)
    for row, y in enumerate(heights, 1):
        sheet.text((_MIDDLE, y), str(row), size=10, colour=GREY)


def _connect(sheet: Sheet, role: str, edge: Edge, y: float) -> bool:
    """Draw what hangs on one pin, and say whether it ends on the ground rail."""

    def at(distance: float, rise: float = 0) -> Point:
        return _MIDDLE + (-distance if edge == "left" else distance), y + rise

    name = NAMES[role]
    colour = INK
    if role in INPUTS:
        sheet.wire(at(_PIN), at(6.6))
        sheet.part("button", name, at(6.6), at(_RAIL))
        sheet.wire(at(3), at(3, 0.68))
        sheet.joint(at(3))
        _resistor(sheet, PULL, at(3, 0.68), at(5.2, 0.68), INK)
        sheet.tag("3V3", at(5.2, 0.68), edge, RED)
    elif role == "buzzer":
        colour = BLUE
        _resistor(sheet, LED_RESISTOR, at(_PIN), at(5.8), colour)
        sheet.part("buzzer", name, at(5.8), at(_RAIL), colour)
    elif role in _LEDS:
        _resistor(sheet, LED_RESISTOR, at(_PIN), at(5.8), colour)
        sheet.part("led", name, at(5.8), at(_RAIL), GREEN if role == "green" else INK)
    else:
        _lead(sheet, name, edge, y, GREY if role in JUMPERS else BLUE)
        return False
    _beyond_rail(sheet, name, edge, y, colour)
    return True


def _resistor(sheet: Sheet, value: str, a: Point, b: Point, colour: str) -> None:
    sheet.part("resistor", value, a, b, colour)
    inside = value.replace(" ", "").removesuffix("Ω")
    sheet.text(((a[0] + b[0]) / 2, a[1]), inside, size=11, colour=colour)


def _lead(sheet: Sheet, name: str, edge: Edge, y: float, colour: str) -> None:
    sign = -1 if edge == "left" else 1
    end = _MIDDLE + sign * 3.8, y
    sheet.wire((_MIDDLE + sign * _PIN, y), end, colour=colour)
    sheet.tag(name, end, edge, colour)


def _beyond_rail(sheet: Sheet, text: str, edge: Edge, y: float, colour: str) -> None:
    if edge == "left":
        sheet.text((_MIDDLE - _RAIL - 0.3, y), text, "right", 13, colour)
    else:
        sheet.text((_MIDDLE + _RAIL + 0.3, y), text, "left", 13, colour)


def _legend(sheet: Sheet) -> None:
    lines = (
        ("Black and green: stage 1. An LED's long leg faces its resistor (values in ohms).", INK),
        ("Red: join all points with the same name.", RED),
        ("Blue: optional. A named wire continues in the drawing of the driver or the strip.", BLUE),
        ("Grey: only for the test jumpers.", GREY),
    )
    for row, (text, colour) in enumerate(lines):
        sheet.text((0.6, 2.2 - 0.52 * row), text, "left", colour=colour)
