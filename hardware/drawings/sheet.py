"""One page of a drawing: schemdraw's symbols at explicit places, saved as a repeatable SVG."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal
from xml.etree import ElementTree

import schemdraw
from schemdraw import elements
from schemdraw.backends import svg as svg_backend
from schemdraw.segments import Segment, SegmentCircle, SegmentPoly, SegmentText

Point = tuple[float, float]
Align = Literal["left", "center", "right"]

INK = "#1a1a1a"
GREY = "#666666"
RED = "#c62828"
BLUE = "#1558b0"
GREEN = "#1b7a2f"
AMBER = "#a85a00"

POINTS_PER_UNIT = 36
LINE_HEIGHT = 1.3
_FONT = "Arial, Helvetica, sans-serif"
_SVG = "{http://www.w3.org/2000/svg}"

# Text stays text even where ziamath is installed, and only `_steady` rounds numbers.
svg_backend.config.text = "text"
svg_backend.precision = 9


@dataclass(frozen=True)
class Part:
    """A part and the places of its legs. Anode or plus comes first."""

    kind: str
    value: str
    legs: tuple[Point, ...]
    ref: str = ""  # its name in the nets


@dataclass(frozen=True)
class Label:
    text: str
    at: Point
    align: Align
    size: float


def _symbol(kind: str) -> elements.Element2Term:
    symbols: dict[str, type[elements.Element2Term]] = {
        "battery": elements.Battery,
        "button": elements.Button,
        "buzzer": elements.Crystal,
        "capacitor": elements.Capacitor,
        "coil": elements.Inductor2,  # Inductor has half circles, whose SVG flags depend on rounding
        "diode": elements.Diode,
        "electrolytic": elements.Capacitor,
        "fuse": elements.Thermistor,
        "led": elements.LED,
        "motor": elements.Motor,
        "resistor": elements.ResistorIEC,
        "switch": elements.Switch,
    }
    return symbols[kind]()


class Sheet:
    """The origin is at the bottom left.

    A sheet remembers its wires, parts and labels, so that tests can trace the circuit as drawn.
    """

    def __init__(self, title: str, width: float, height: float) -> None:
        self.title = title
        self.width = width
        self.height = height
        self.wires: list[tuple[Point, Point]] = []
        self.parts: list[Part] = []
        self.terminals: list[tuple[str, Point]] = []
        self.labels: list[Label] = []
        self._drawing = schemdraw.Drawing(canvas="svg", show=False, color=INK, lw=1.6, font=_FONT)
        self.text((0.6, height - 0.8), title, "left", size=19)

    def text(
        self, at: Point, text: str, align: Align = "center", size: float = 12, colour: str = INK
    ) -> None:
        """Write lines downward, the first one level with `at`."""
        height = size / POINTS_PER_UNIT
        for row, line in enumerate(text.splitlines()):
            x, y = at[0], at[1] - row * height * LINE_HEIGHT
            self.labels.append(Label(line, (x, y), align, size))
            # Viewers agree on where a baseline is, and on no other vertical alignment.
            baseline = (x, y - 0.35 * height)
            self._add(
                SegmentText(baseline, line, align=(align, "base"), fontsize=size, color=colour)
            )

    def line(
        self, *points: Point, colour: str = INK, weight: float = 1.0, dashed: bool = False
    ) -> None:
        self._add(Segment(points, color=colour, lw=weight, ls="--" if dashed else "-"))

    def arrow(
        self, start: Point, end: Point, colour: str = INK, weight: float = 1.0, heads: str = "->"
    ) -> None:
        size = 0.16 + 0.06 * weight
        self._add(
            Segment(
                [start, end],
                color=colour,
                lw=weight,
                arrow=heads,
                arrowlength=size,
                arrowwidth=size * 0.6,
            )
        )

    def shape(
        self, *points: Point, fill: str | None = None, colour: str = INK, dashed: bool = False
    ) -> None:
        self._add(SegmentPoly(points, fill=fill, color=colour, lw=1.1, ls="--" if dashed else "-"))

    def box(
        self, a: Point, b: Point, fill: str | None = None, colour: str = INK, dashed: bool = False
    ) -> None:
        self.shape(a, (b[0], a[1]), b, (a[0], b[1]), fill=fill, colour=colour, dashed=dashed)

    def circle(self, at: Point, radius: float, fill: str | None = None, colour: str = INK) -> None:
        self._add(SegmentCircle(at, radius, fill=fill, color=colour, lw=1.1))

    def wire(self, *points: Point, colour: str = INK, weight: float = 1.6) -> None:
        self.wires.extend(pairwise(points))
        self.line(*points, colour=colour, weight=weight)

    def joint(self, *points: Point, colour: str = INK) -> None:
        for point in points:
            self.circle(point, 0.08, colour, colour)

    def part(
        self, kind: str, value: str, first: Point, second: Point, colour: str = INK, ref: str = ""
    ) -> None:
        self.parts.append(Part(kind, value, (first, second), ref))
        symbol = _symbol(kind).endpoints(first, second).color(colour)
        if second[0] < first[0]:
            symbol.flip()  # keeps a button's cap and an LED's arrows on top
        if kind == "electrolytic" and first[0] == second[0]:
            self.text(
                (first[0] - 0.35, (first[1] + second[1]) / 2 + 0.45), "+", size=14, colour=RED
            )
        self._drawing.add(symbol)

    def module(self, ref: str, value: str, *legs: Point) -> None:
        """Remember the legs of a part that is drawn as a box."""
        self.parts.append(Part("module", value, legs, ref))

    def mosfet(self, value: str, drain: Point) -> tuple[Point, Point]:
        """Draw an N-channel MOSFET below its drain, and return its gate and source."""
        symbol = elements.NFet(bulk=True).right().reverse().at(drain).anchor("drain")
        self._drawing.add(symbol)
        gate, source = (
            (round(symbol.absanchors[leg][0], 6), round(symbol.absanchors[leg][1], 6))
            for leg in ("gate", "source")
        )
        self.parts.append(Part("mosfet", value, (gate, drain, source)))
        return gate, source

    def terminal(self, name: str, at: Point) -> None:
        """Name a place. Places with one name are joined, though no wire is drawn between them."""
        self.terminals.append((name, at))

    def tag(self, name: str, at: Point, side: Literal["left", "right"], colour: str = BLUE) -> None:
        """A terminal, with its name written on one side of it."""
        self.terminal(name, at)
        self.circle(at, 0.1, "white", colour)
        if side == "left":
            self.text((at[0] - 0.25, at[1]), name, "right", colour=colour)
        else:
            self.text((at[0] + 0.25, at[1]), name, "left", colour=colour)

    def svg(self) -> str:
        root = ElementTree.fromstring(self._drawing.get_imagedata("svg"))
        width, height = self.width * POINTS_PER_UNIT, self.height * POINTS_PER_UNIT
        frame = {"x": "0", "y": str(-height), "width": str(width), "height": str(height)}
        root.attrib = {
            "width": f"{width}pt",
            "height": f"{height}pt",
            "viewBox": " ".join(frame.values()),
        }
        # A real rectangle, since some viewers ignore a background style.
        root.insert(0, ElementTree.Element(_SVG + "rect", {**frame, "fill": "white"}))
        root.insert(0, ElementTree.Element(_SVG + "title"))
        root[0].text = self.title
        for node in root.iter():
            node.attrib = {name: _steady(value) for name, value in node.attrib.items()}
        root.text = "\n"
        for node in root:
            node.tail = "\n"
        # The prefix is shared by the whole process, and build123d's libraries set their own.
        ElementTree.register_namespace("", _SVG.strip("{}"))
        return ElementTree.tostring(root, encoding="unicode") + "\n"

    def _add(self, segment: Segment | SegmentText | SegmentPoly | SegmentCircle) -> None:
        # One layer for everything: what is drawn later covers what was drawn before.
        segment.zorder = 2
        element = elements.Element()
        element.segments.append(segment)
        self._drawing.add(element.at((0, 0)).theta(0))


def _steady(attribute: str) -> str:
    """Round away the last digits of sines and cosines, which differ between machines."""

    def rounded(number: re.Match[str]) -> str:
        # The first rounding keeps 1.1249999999 and 1.125 on the same side of the second.
        return f"{round(round(float(number[0]), 5), 2) + 0.0:g}"

    return re.sub(r"(?<![#\w.])-?\d+(?:\.\d+)?(?:e-\d+)?(?=pt|\b)", rounded, attribute)
