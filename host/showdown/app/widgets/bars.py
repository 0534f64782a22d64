"""The top and bottom lines of a screen."""

import asyncio
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from showdown.app.widgets.drawn import Drawn
from showdown.text import shown

EXTRA = Binding.Group("extra")
_KEPT_KEYS = ("escape", "question_mark", "f1")  # the way out, and the list of all the other keys


class TitleBar(Horizontal):
    """The screen's name on the left, and any widgets (such as the link light) on the right."""

    DEFAULT_CSS = """
    TitleBar {
        dock: top;
        height: 1;
        padding: 0 1;
        background: $panel;
        & > .title { width: 1fr; text-style: bold; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    BLANK = True  # it draws only its background

    def __init__(self, title: str, *right: Widget) -> None:
        super().__init__()
        self._title = Static(Content(shown(title)), classes="title")
        self._right = right

    def compose(self) -> ComposeResult:
        yield self._title
        yield from self._right

    def update(self, title: str) -> None:
        title = shown(title)
        if self._title.content != Content(title):
            self._title.update(Content(title), layout=False)


def fitting(keys: Sequence[Binding], cells: Callable[[Binding], int], width: int) -> list[Binding]:
    """As many whole keys as fit: Esc and Help, then the others from the first, and extras last."""
    chosen = set()
    for key in sorted(keys, key=lambda key: (key.key not in _KEPT_KEYS, key.group == EXTRA)):
        if cells(key) <= width:
            chosen.add(id(key))
            width -= cells(key)
    return [key for key in keys if id(key) in chosen]


@lru_cache(maxsize=256)
def _key_label(cap: str, words: str, gap: str) -> Content:
    return Content.assemble(" ", (cap, "bold $footer-key-foreground"), f" {words}{gap}")


class KeyBar(Drawn):
    """The footer. Every key in it can be clicked, and explains itself when pointed at.

    Textual's own footer mounts a widget for each key, which takes several frames and flickers
    each time that the keys change, as they do on every turn.
    """

    DEFAULT_CSS = """
    KeyBar { dock: bottom; height: 1; background: $footer-background; pointer: pointer; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.keys: list[Binding] = []  # on offer
        self.drawn_keys: list[Binding] = []  # those that there is room for
        self._gap = " "

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._follow_soon, immediate=True)
        self.screen.refresh_bindings()

    def _follow_soon(self, screen: Screen[Any]) -> None:
        """Once the change is complete, and without the cost of a message."""
        asyncio.get_running_loop().call_soon(self._follow, screen)

    def _follow(self, screen: Screen[Any]) -> None:
        if not self.is_attached:
            return
        firsts: dict[str, Binding] = {}
        for active in screen.active_bindings.values():
            if active.binding.show:
                firsts.setdefault(active.binding.action, active.binding)
        keys = list(firsts.values())
        if keys != self.keys:
            self.keys = keys
            self.redraw()

    def _texts(self, key: Binding) -> tuple[str, str]:
        return self.app.get_key_display(key), shown(key.description)

    def draw(self) -> list[list[Content]]:
        texts = {id(key): self._texts(key) for key in self.keys}
        lengths = {key: _key_label(*words, "").cell_length for key, words in texts.items()}
        for gap in (" ", ""):  # keys move closer before any but an extra is left out
            self._gap, room = gap, self.size.width + len(gap)
            self.drawn_keys = fitting(
                self.keys, lambda key: lengths[id(key)] + len(self._gap), room
            )
            drawn = set(map(id, self.drawn_keys))
            if all(id(key) in drawn or key.group == EXTRA for key in self.keys):
                break
        return [[_key_label(*texts[id(key)], self._gap) for key in self.drawn_keys]]

    def _key_at(self, x: int) -> Binding | None:
        labels = (_key_label(*self._texts(key), self._gap) for key in self.drawn_keys)
        ends = accumulate(label.cell_length for label in labels)
        return next((key for key, end in zip(self.drawn_keys, ends, strict=True) if x < end), None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        key = self._key_at(event.x)
        self.tooltip = Content(shown(key.tooltip)) if key else None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if key := self._key_at(event.x):
            self.app.simulate_key(key.key)
