"""A widget that is quick to change, because it repaints only the rows that differ."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest
from typing import Any, Self

from textual.content import Content, Span
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from showdown.app import textual_private

Row = Content | Sequence[Content]
_Piece = tuple[str, tuple[Span, ...]]  # Content itself compares by its text alone
_MOST_PIECES = 4000


class _Line(Strip):
    """Textual's own strip remembers its parts, even itself, and so waits for a garbage sweep."""

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


class Drawn(Widget):
    """Subclasses give `draw`, and call `redraw` when it may give something new.

    A row may come in pieces, such as one for each card. A piece is styled once and then reused.
    So are the border and the padding, which Textual would style again for every changed row.
    """

    DEFAULT_CSS = """
    Drawn { text-wrap: nowrap; }
    """

    _rows_are_stale = True
    _frame: Sequence[Strip | tuple[Strip, Strip]] | None = None  # whole lines, or a row's two ends

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._rows: list[tuple[_Piece, ...]] = []
        self._pieces: dict[_Piece, Strip] = {}
        self._lines: dict[int, Strip] = {}  # the rows that have not changed since their last paint
        self._drawn_for = Size(), Style()

    def draw(self) -> Iterable[Row]:
        raise NotImplementedError

    @property
    def size(self) -> Size:
        """Textual would search the screen for this each time. A hidden widget keeps its last."""
        (width, height), (top, right, bottom, left) = self.outer_size, self.styles.gutter
        return Size(max(0, width - left - right), max(0, height - top - bottom))

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Our themes have no ANSI colours, so no row has to be searched for them."""
        return [one for one in super().get_line_filters() if not isinstance(one, ANSIToTruecolor)]

    def refresh(self, *regions: Region, **options: Any) -> Self:
        """Textual calls this when a style or a border's title changes."""
        self._rows_are_stale, self._frame = True, None
        return super().refresh(*regions, **options)

    def redraw(self) -> None:
        if not self.size.area or not self.is_attached:
            self._rows_are_stale = True  # they are drawn when the widget first shows
            return
        regions, top, width = [], 0, self._drawn_for[0].width
        for changed, run in groupby(self._draw_rows()):
            height = len(list(run))
            if changed:
                regions.append(Region(0, top, width, height))
            top += height
        if regions:
            textual_private.repaint(self, regions)

    def _draw_rows(self) -> list[bool]:
        """Returns whether each row has changed."""
        setting = self.size, self.visual_style
        if setting != self._drawn_for or len(self._pieces) > _MOST_PIECES:
            self._drawn_for, self._pieces, self._lines, self._frame = setting, {}, {}, None
        before, self._rows_are_stale = self._rows, False
        self._rows = [
            tuple([(text, tuple(part.spans)) for part in parts if (text := part.plain)])
            for parts in ([row] if isinstance(row, Content) else row for row in self.draw())
        ]
        changed = [old != new for old, new in zip_longest(before, self._rows)]
        for y, differs in enumerate(changed):
            if differs:
                self._lines.pop(y, None)
        return changed

    # Painting

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self.is_attached:  # just removed, from a screen that still shows under a dialog
            return [Strip.blank(crop.width)] * crop.height
        if self._rows_are_stale or (self.size, self.visual_style) != self._drawn_for:
            self._draw_rows()
        outer = self.outer_size.region
        if not self.size.area or self.get_line_filters() or not outer.contains_region(crop):
            return super().render_lines(crop)
        if self._frame is None:
            self._frame, self._lines = self._cut_frame(), {}
        top = self.styles.gutter.top
        lines = [self._in_frame(self._frame[y], y - top) for y in crop.line_range]
        if crop.width < outer.width:
            return [line.crop(crop.x, crop.right) for line in lines]
        return lines

    def render_line(self, y: int) -> Strip:
        return Strip.join(self._strips(y))

    def _cut_frame(self) -> list[Strip | tuple[Strip, Strip]]:
        """Have Textual paint the widget once, and keep what it puts round the rows."""
        outer = self.outer_size.region
        inner = outer.shrink(self.styles.gutter)
        if inner == outer:
            return [(Strip([], 0), Strip([], 0))] * outer.height
        return [
            (self._coded(line.crop(0, inner.x)), self._coded(line.crop(inner.right)))
            if y in inner.line_range
            else line
            for y, line in enumerate(super().render_lines(outer))
        ]

    def _in_frame(self, frame: Strip | tuple[Strip, Strip], y: int) -> Strip:
        if isinstance(frame, Strip):
            return frame
        if y not in self._lines:
            self._lines[y] = _Line.join([frame[0], *self._strips(y), frame[1]])
        return self._lines[y]

    def _strips(self, y: int) -> list[Strip]:
        """The pieces of a row, filled up or cut to the widget's width."""
        row, width = self._rows[y] if y < len(self._rows) else (), self._drawn_for[0].width
        strips = [self._pieces.get(piece) or self._style(piece) for piece in row]
        spare = width - sum([strip.cell_length for strip in strips])
        if spare < 0:
            return [Strip.join(strips).adjust_cell_length(width)]
        filler = " " * spare, ()
        return [*strips, self._pieces.get(filler) or self._style(filler)] if spare else strips

    def _style(self, piece: _Piece) -> Strip:
        content = Content(piece[0], list(piece[1]))
        strip = Strip(content.render_segments(self._drawn_for[1]), content.cell_length)
        self._pieces[piece] = self._coded(strip.simplify())
        return self._pieces[piece]

    def _coded(self, strip: Strip) -> Strip:
        """A strip keeps its escape codes, and one that is joined from such strips has them too."""
        strip.render(self.app.console)
        return strip
