"""Scale drawings in millimetres: a view on a sheet, with dimension lines and call-outs."""

from dataclasses import dataclass

from hardware.drawings.sheet import BLUE, GREY, INK, RED, Align, Point, Sheet

WOOD = "#f0dfbd"
METAL = "#c9ced4"
CLEAR = "#dcf0fb"
MOVING = "#ffb74d"
RUBBER = "#555555"
CARD_FACE = "#ffd9d9"


def unbuilt_sheet(title: str, width: float, height: float) -> Sheet:
    sheet = Sheet(title, width, height)
    warning = "NOT YET BUILT: a design on paper. Try it in cardboard first. Sizes in mm."
    sheet.text((0.6, height - 1.55), warning, "left", size=13, colour=RED)
    return sheet


@dataclass(frozen=True)
class View:
    """Every figure on a dimension line is measured from the points it spans."""

    sheet: Sheet
    origin: Point
    scale: float  # sheet units to the millimetre

    def at(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def box(self, a: Point, b: Point, fill: str | None = None, dashed: bool = False) -> None:
        self.sheet.box(self.at(a), self.at(b), fill, GREY if dashed else INK, dashed)

    def shape(self, points: list[Point], fill: str | None = None, dashed: bool = False) -> None:
        colour = GREY if dashed else INK
        self.sheet.shape(*map(self.at, points), fill=fill, colour=colour, dashed=dashed)

    def circle(self, centre: Point, diameter: float, fill: str | None = None) -> None:
        self.sheet.circle(self.at(centre), diameter / 2 * self.scale, fill)

    def text(self, point: Point, text: str, align: Align = "center", size: float = 12) -> None:
        self.sheet.text(self.at(point), text, align, size)

    def call_out(self, target: Point, point: Point, text: str, align: Align = "left") -> None:
        x, y = self.at(point)
        self.sheet.arrow((x, y), self.at(target), GREY, 0.8)
        self.sheet.text((x + (0.12 if align == "left" else -0.12), y), text, align)

    def throw(self, start: Point, end: Point, text: str) -> None:
        self.sheet.arrow(self.at(start), self.at(end), RED, 2.5)
        x, y = self.at(((start[0] + end[0]) / 2, start[1]))
        self.sheet.text((x, y + 0.45), text, colour=RED)

    def width(self, a: Point, b: Point, y: float) -> None:
        """Dimension the horizontal distance from a to b, on a line at height y."""
        start, end = self._dimension(a, b, (a[0], y), (b[0], y))
        middle = (start[0] + end[0]) / 2, start[1] + 0.24
        self.sheet.text(middle, f"{abs(b[0] - a[0]):g}", colour=BLUE)

    def height(self, a: Point, b: Point, x: float) -> None:
        """Dimension the vertical distance from a to b, on a line at x."""
        start, end = self._dimension(a, b, (x, a[1]), (x, b[1]))
        align: Align = "right" if x < a[0] else "left"
        middle = start[0] + (-0.12 if x < a[0] else 0.12), (start[1] + end[1]) / 2
        self.sheet.text(middle, f"{abs(b[1] - a[1]):g}", align, colour=BLUE)

    def _dimension(self, a: Point, b: Point, start: Point, end: Point) -> tuple[Point, Point]:
        for point, foot in ((a, start), (b, end)):
            self.sheet.line(self.at(point), self.at(foot), colour=BLUE, weight=0.4)
        self.sheet.arrow(self.at(start), self.at(end), BLUE, 0.7, "<->")
        return self.at(start), self.at(end)
