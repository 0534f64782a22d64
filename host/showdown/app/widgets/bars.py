"""The top and bottom lines of a screen."""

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
        self.keys: list[Binding] = []

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._follow)
        self.screen.refresh_bindings()

    def _follow(self, screen: Screen[Any]) -> None:
        firsts: dict[str, Binding] = {}
        for active in screen.active_bindings.values():
            if active.binding.show:
                firsts.setdefault(active.binding.action, active.binding)
        self.keys = list(firsts.values())
        self.redraw()

    def _label(self, key: Binding) -> Content:
        cap = self.app.get_key_display(key), "bold $footer-key-foreground"
        return Content.assemble(" ", cap, f" {shown(key.description)} ")

    def draw(self) -> list[list[Content]]:
        return [[self._label(key) for key in self.keys]]

    def _key_at(self, x: int) -> Binding | None:
        ends = accumulate(self._label(key).cell_length for key in self.keys)
        return next((key for key, end in zip(self.keys, ends, strict=True) if x < end), None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        key = self._key_at(event.x)
        self.tooltip = Content(shown(key.tooltip)) if key else None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if key := self._key_at(event.x):
            self.app.simulate_key(key.key)
