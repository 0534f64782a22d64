"""A widget that is quick to change, because it repaints only the rows that differ."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest

from textual.content import Content, Span
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import NULL_SPACING, Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.visual import Visual
from textual.widget import Widget

Row = Content | Sequence[Content]
_Piece = tuple[str, tuple[Span, ...]]  # Content itself compares by its text alone
_MOST_PIECES = 4000


class Drawn(Widget):
    """Subclasses give `draw`, and call `redraw` when it may give something new.

    A row may come in pieces, such as one for each card. A piece is styled once and then reused.
    """

    DEFAULT_CSS = """
    Drawn { text-wrap: nowrap; }
    """

    _size_in_draw: Size | None = None

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._rows: list[tuple[_Piece, ...]] = []
        self._pieces: dict[_Piece, Strip] = {}
        self._lines: dict[int, tuple[tuple[_Piece, ...], Strip]] = {}  # as last rendered
        self._bare = False  # with no border, padding or filter, Textual has nothing to add
        self._drawn_for: tuple[Size, Style] | None = None

    def draw(self) -> Iterable[Row]:
        raise NotImplementedError

    @property
    def size(self) -> Size:
        """Textual searches the screen for this each time, and `draw` may ask for every row."""
        return self._size_in_draw or super().size

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Our themes have no ANSI colours, so no row has to be searched for them."""
        return [one for one in super().get_line_filters() if not isinstance(one, ANSIToTruecolor)]

    def redraw(self) -> None:
        size = self.size
        if not size.area:
            self._drawn_for = None  # hidden, or not laid out yet: drawn when it first shows
            return
        before = self._rows
        self._draw_rows(size)
        differs = (old != new for old, new in zip_longest(before, self._rows))
        regions, top = [], 0
        for changed, run in groupby(differs):
            height = len(list(run))
            if changed:
                regions.append(Region(0, top, size.width, height))
            top += height
        if regions:
            self.refresh(*regions)

    def _draw_rows(self, size: Size) -> None:
        setting = size, self.visual_style
        if setting != self._drawn_for or len(self._pieces) > _MOST_PIECES:
            self._drawn_for, self._pieces, self._lines = setting, {}, {}
            self._bare = self.styles.gutter == NULL_SPACING and not self.get_line_filters()
        self._size_in_draw = size
        try:
            rows = [[row] if isinstance(row, Content) else row for row in self.draw()]
        finally:
            self._size_in_draw = None
        self._rows = [
            tuple([(text, tuple(part.spans)) for part in row if (text := part.plain)])
            for row in rows
        ]

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self.is_attached:  # just removed, from a screen that still shows under a dialog
            return [Strip.blank(crop.width)] * crop.height
        size = self.size
        if (size, self.visual_style) != self._drawn_for:
            self._draw_rows(size)
        if self._bare and crop.column_span == (0, size.width):
            return [self.render_line(y) for y in crop.line_range]
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else ()
        if (last := self._lines.get(y)) and last[0] == row:
            return last[1]
        line = Strip.join([self._pieces.get(piece) or self._style(piece) for piece in row])
        assert self._drawn_for, "render_lines has drawn the rows"
        size, style = self._drawn_for
        self._lines[y] = row, line.adjust_cell_length(size.width, style.rich_style)
        return self._lines[y][1]

    def _style(self, piece: _Piece) -> Strip:
        content = Content(piece[0], list(piece[1]))
        strips = Visual.to_strips(self, content, content.cell_length, 1, self.visual_style)
        self._pieces[piece] = strips[0].simplify()
        return self._pieces[piece]
