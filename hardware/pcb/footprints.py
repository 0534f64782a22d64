"""The holes and printed marks of each part, in millimetres from its middle. Y runs down.

Pads are larger than usual, so that a beginner's iron can heat them.
"""

from dataclasses import dataclass
from typing import Literal

from hardware.design import parts
from hardware.design.headers import HEADERS
from hardware.design.nets import Component

Point = tuple[float, float]

PITCH = 2.54
SCREW_PITCH = 5.0


@dataclass(frozen=True)
class Pad:
    leg: str
    at: Point
    size: float = 1.8
    drill: float = 0.9


@dataclass(frozen=True)
class Outline:
    shape: Literal["box", "circle", "bar"]  # a bar is a filled box
    at: Point
    size: Point


@dataclass(frozen=True)
class Text:
    text: str
    at: Point
    height: float = 1.0


@dataclass(frozen=True)
class Footprint:
    name: str
    pads: tuple[Pad, ...]
    outlines: tuple[Outline, ...]
    texts: tuple[Text, ...]
    courtyards: tuple[Outline, ...]  # the floor that no other part may stand on


def printed_value(part: parts.Part) -> str:
    """In the letters that KiCad's font and every factory can print."""
    value = part.value.replace(" ", "").replace("µ", "u").removesuffix("Ω")
    return f"{value} 1W" if part is parts.DRAIN_RESISTOR else value


def footprint(component: Component) -> Footprint:
    part = component.part
    if part.kind == "terminal":
        return _terminal(component)
    by_part = {parts.PICO: _pico, parts.DRIVER: _driver, parts.REGULATOR: _regulator}
    by_kind = {
        "resistor": _lying,
        "diode": _lying,
        "electrolytic": _electrolytic,
        "buzzer": _buzzer,
        "fuse": _fuse,
    }
    return (by_part.get(part) or by_kind[part.kind])(part)


def _box(width: float, height: float, at: Point = (0, 0)) -> Outline:
    return Outline("box", at, (width, height))


def _pair(part: parts.Part, span: float, size: float = 1.8, drill: float = 0.9) -> tuple[Pad, ...]:
    first, second = part.legs
    return Pad(first, (-span / 2, 0), size, drill), Pad(second, (span / 2, 0), size, drill)


def _lying(part: parts.Part) -> Footprint:
    value = printed_value(part)
    if part.kind == "diode":
        marks = _box(7.4, 2.8), Outline("bar", (3.2, 0), (1, 2.8))
        pads, text = _pair(part, 4 * PITCH, 2.1, 1.1), Text(value, (-0.5, 0), 0.9)
        return Footprint("Diode", pads, marks, (text,), (_box(12.5, 3.2),))
    if part is parts.DRAIN_RESISTOR:
        pads, body = _pair(part, 6 * PITCH, 2.1, 1.1), _box(12, 4)
        return Footprint("Resistor_1W", pads, (body,), (Text(value, (0, 0)),), (_box(17.6, 4.2),))
    pads, body = _pair(part, 4 * PITCH), _box(7, 2.5)
    return Footprint("Resistor", pads, (body,), (Text(value, (0, 0)),), (_box(12.2, 3),))


def _electrolytic(part: parts.Part) -> Footprint:
    across = part.size[0] + 0.3
    span = 5.0 if across > 8 else 2.5
    texts = (
        Text("+", (-span / 2, -1.9), 1.2),
        Text("-", (span / 2, -1.9), 1.2),
        Text(printed_value(part), (0, across / 2 + 1), 0.9),
    )
    body = (Outline("circle", (0, 0), (across, across)),)
    return Footprint(f"Capacitor_{part.size[0]:g}mm", _pair(part, span, 1.7), body, texts, body)


def _buzzer(part: parts.Part) -> Footprint:
    body = (Outline("circle", (0, 0), part.size[:2]),)
    return Footprint("Buzzer", _pair(part, 5, 2, 1), body, (Text("BUZZER", (0, -2.6)),), body)


def _fuse(part: parts.Part) -> Footprint:
    texts = Text(part.value, (0, 3.2)), Text("FUSE: HOT", (0, -3.2))
    return Footprint("Fuse", _pair(part, 5.1, 2), (_box(8, 3.4),), texts, (_box(10, 7),))


def _regulator(part: parts.Part) -> Footprint:
    pads = tuple(Pad(leg, (PITCH * (n - 1), 0), 1.9, 1.2) for n, leg in enumerate(part.legs))
    body = _box(10.4, 4.8, (0, -0.8))
    tab = Outline("bar", (0, -2.6), (10.4, 1.2))
    return Footprint("TO-220", pads, (body, tab), (Text(part.value, (0, 2.7), 0.9),), (body,))


def _socket(legs: list[str], first: Point, step: Point) -> tuple[list[Pad], Outline]:
    pads = [
        Pad(leg, (first[0] + n * step[0], first[1] + n * step[1]), 1.7, 1.0)
        for n, leg in enumerate(legs)
    ]
    (x, y), (far_x, far_y) = pads[0].at, pads[-1].at
    return pads, _box(far_x - x + PITCH, far_y - y + PITCH, ((x + far_x) / 2, (y + far_y) / 2))


def _pico(part: parts.Part) -> Footprint:
    """USB to the left. Low parts fit between the two sockets."""
    header = HEADERS["rp2040"]
    left, lower = _socket(header.names("left"), (-9.5 * PITCH, 3.5 * PITCH), (PITCH, 0))
    right, upper = _socket(header.names("right"), (-9.5 * PITCH, -3.5 * PITCH), (PITCH, 0))
    texts = Text("< USB", (-22, 0)), Text("PICO", (-22, -2))
    return Footprint("Pico", (*left, *right), (lower, upper), texts, (lower, upper))


def _driver(part: parts.Part) -> Footprint:
    """Measured in Adafruit's published board file: eight pins face six, five pitches apart."""
    left, long = _socket(list(part.legs[:8]), (-2.5 * PITCH, -3.5 * PITCH), (0, PITCH))
    right, short = _socket(list(part.legs[8:]), (2.5 * PITCH, -2.5 * PITCH), (0, PITCH))
    texts = Text("VM", (-3.4, -8.9)), Text("AIN1", (-2.8, 8.9)), Text(part.value, (0, 11.3))
    outlines = long, short, _box(part.size[1], part.size[0])
    return Footprint("DRV8833", (*left, *right), outlines, texts, (long, short))


def _terminal(component: Component) -> Footprint:
    """As on the top edge, with the wires coming from above."""
    labels = list(component.nets)
    places = [SCREW_PITCH * (n - (len(labels) - 1) / 2) for n in range(len(labels))]
    pads = tuple(Pad(label, (x, 0), 2.8, 1.4) for label, x in zip(labels, places, strict=True))
    texts = (
        *(Text(pad.leg, (pad.at[0], 6), 1.1) for pad in pads),
        Text(component.job.upper().removesuffix(" BUTTON"), (0, 7.9), 1.1),
    )
    body = (_box(SCREW_PITCH * len(labels), 9),)
    return Footprint(f"Terminal_{len(labels)}", pads, body, texts, body)
