"""A line of text that takes a second row only when its words need one."""

from textual.content import Content

from showdown.app.widgets.drawn import Drawn


class Line(Drawn):
    """Its usual height comes from CSS. Words that fit change no layout, so they are quick."""

    DEFAULT_CSS = """
    Line { height: 1; }
    """

    _words = Content()
    _doubled = False

    def show(self, words: Content) -> None:
        self._words = words
        self._fit()
        self.redraw()

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        doubled = 0 < self.size.width < self._words.cell_length
        if doubled != self._doubled:
            self._doubled = doubled
            self.styles.height = 2 if doubled else None

    def draw(self) -> list[list[Content]]:
        width, words = self.size.width, self._words
        rows = words.wrap(width, overflow="ellipsis") if 0 < width < words.cell_length else [words]
        if self.styles.text_align != "center":
            return [[row] for row in rows]
        return [[Content(" " * ((width - row.cell_length) // 2)), row] for row in rows]
