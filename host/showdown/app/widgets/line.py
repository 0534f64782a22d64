"""A line of text that takes a second row only when its words need one."""

from textual.content import Content
from textual.widgets import Static


class Line(Static):
    """Its usual height comes from CSS. Words that fit change no layout, so they are quick."""

    DEFAULT_CSS = """
    Line { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    """

    _length = 0
    _doubled = False

    def show(self, words: Content) -> None:
        self._length = words.cell_length
        self.update(words, layout=False)
        self._fit()

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        doubled = 0 < self.size.width < self._length
        if doubled != self._doubled:
            self._doubled = doubled
            self.styles.height = 2 if doubled else None
            self.styles.set_rule("text_wrap", "wrap" if doubled else None)
