"""A short list of choices, each with a key of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive

from showdown.app.base import key
from showdown.app.widgets.drawn import Drawn
from showdown.app.widgets.text import pad
from showdown.text import shown

Value = TypeVar("Value")
_DIGITS = "1234567890"
_MOST_NOTE_ROWS = 3
_MARK = "▶ "
_CURSOR = "bold $block-cursor-foreground on $block-cursor-background"


@dataclass(frozen=True)
class Choice(Generic[Value]):
    """One line of a menu. A `str` label is plain text; with no key it gets its number."""

    value: Value
    label: str | Content
    key: str | None = None
    note: str = ""

    @property
    def drawn_label(self) -> Content:
        return Content(shown(self.label)) if isinstance(self.label, str) else self.label


class Menu(Drawn, Generic[Value], can_focus=True):
    """Pick by hot key, by arrows and Enter, or by a click. Posts `Menu.Chosen`.

    A note that does not fit beside its choice is shown under the list, while that choice is marked.
    """

    DEFAULT_CSS = """
    Menu { height: auto; max-height: 100%; pointer: pointer; }
    """
    ALLOW_SELECT = False
    BINDINGS = [
        key("up,left", "move(-1)", "Up", "Move to the choice above", show=False),
        key("down,right", "move(1)", "Move", "Move to the choice below", display="↑↓"),
        key("enter", "choose", "Choose", "Take the marked choice", display="enter"),
    ]

    NUMBERED: ClassVar[bool] = True  # whether a choice with no key gets its number for one

    cursor = reactive(0, repaint=False, init=False)

    class Chosen(Message):
        def __init__(self, value: object) -> None:
            super().__init__()
            self.value = value

    def __init__(
        self, choices: Sequence[Choice[Value]], *, cursor: int = 0, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self.choices = list(choices)
        self.set_reactive(Menu.cursor, cursor)
        self._scrolled = 0
        self._drawn: dict[tuple[int, str, int], Content] = {}  # by index, margin and width
        self._note_rows: dict[int, int] = {}  # by width

    def replace(self, choices: Sequence[Choice[Value]], cursor: int = 0) -> None:
        self.choices = list(choices)
        self._drawn.clear()
        self._note_rows.clear()
        self.cursor = cursor
        self.refresh(layout=True)

    def _key_of(self, index: int) -> str:
        return self.choices[index].key or (_DIGITS[index : index + 1] if self.NUMBERED else "")

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.choices) + self._rows_for_notes(width)

    @property
    def wanted_width(self) -> int:
        """At which every note fits beside its choice."""
        return max(map(self._width_of, self.choices), default=0)

    def _note_column(self) -> int:
        noted = (choice.drawn_label.cell_length for choice in self.choices if choice.note)
        return max(noted, default=0) + 2

    def _width_of(self, choice: Choice[Value]) -> int:
        margin = 2 + (3 if self.NUMBERED else 0)
        if not choice.note:
            return margin + choice.drawn_label.cell_length
        return margin + self._note_column() + cell_len(shown(choice.note))

    def _note_below(self, choice: Choice[Value], width: int) -> list[Content]:
        if not choice.note or self._width_of(choice) <= width:
            return []
        return Content.styled(shown(choice.note), "$quiet").wrap(max(1, width - 2))

    def _rows_for_notes(self, width: int) -> int:
        if width not in self._note_rows:
            rows = (len(self._note_below(choice, width)) for choice in self.choices)
            self._note_rows[width] = min(max(rows, default=0), _MOST_NOTE_ROWS)
        return self._note_rows[width]

    @property
    def _list_height(self) -> int:
        width, height = self.size
        return height - self._rows_for_notes(width)

    @property
    def _top(self) -> int:
        """The first choice in view. The list scrolls only as far as the marked line needs."""
        height = self._list_height
        top = max(min(self._scrolled, self.cursor), self.cursor - height + 1)
        self._scrolled = max(0, min(top, len(self.choices) - height))
        return self._scrolled

    def draw(self) -> list[Content]:
        top, height, width = self._top, self._list_height, self.size.width
        in_view = range(top, min(top + height, len(self.choices)))
        rows = []
        for index in in_view:
            look = index, self._margin(index, in_view), width
            if look not in self._drawn:
                self._drawn[look] = self._line(*look)
            rows.append(self._drawn[look])
        rows += [Content()] * (height - len(rows))
        note = self._note_below(self.choices[self.cursor], width) if self.choices else []
        return rows + [Content("  ") + row for row in note]

    def _margin(self, index: int, in_view: range) -> str:
        """The mark, or an arrow beside the first or last line if the list goes on beyond it."""
        if index == self.cursor and self.screen.focused is self:
            return _MARK
        if index == in_view[0] > 0:
            return "↑ "
        return "↓ " if index == in_view[-1] < len(self.choices) - 1 else "  "

    def _line(self, index: int, margin: str, width: int) -> Content:
        marked = margin == _MARK
        choice = self.choices[index]
        label = choice.drawn_label
        note = "" if self._note_below(choice, width) else shown(choice.note)
        line = Content.assemble(
            margin,
            (pad(self._key_of(index), 3 if self.NUMBERED else 0), "" if marked else "bold $accent"),
            label,
            " " * (self._note_column() - label.cell_length) if note else "",
            (note, "not bold" if marked else "$quiet"),
        )
        if line.cell_length > width:
            line = line.truncate(width, ellipsis=True)
        line += " " * (width - line.cell_length)
        return line.stylize_before(_CURSOR) if marked else line

    def watch_cursor(self, old: int, new: int) -> None:
        self.redraw()

    def action_move(self, step: int) -> None:
        if self.choices:
            self.cursor = (self.cursor + step) % len(self.choices)

    def action_choose(self) -> None:
        if self.choices:
            self.post_message(self.Chosen(self.choices[self.cursor].value))

    def on_focus(self) -> None:
        self.refresh()

    on_blur = on_focus

    def on_key(self, event: events.Key) -> None:
        typed = (event.character or event.key).lower()
        for index in range(len(self.choices)):
            if typed == self._key_of(index).lower():
                event.stop()
                self.cursor = index
                self.action_choose()
                return

    def _point_at(self, event: events.MouseEvent) -> bool:
        offset = event.get_content_offset(self)
        if offset is None or offset.y >= min(self._list_height, len(self.choices) - self._top):
            return False
        self.cursor = self._top + offset.y
        self.focus()
        return True

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(event)

    def on_click(self, event: events.Click) -> None:
        if self._point_at(event):
            self.action_choose()

    def on_mouse_scroll_down(self) -> None:
        self.cursor = min(self.cursor + 1, max(0, len(self.choices) - 1))

    def on_mouse_scroll_up(self) -> None:
        self.cursor = max(self.cursor - 1, 0)
