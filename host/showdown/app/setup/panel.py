"""One framed list of the set-up screen."""

from typing import TYPE_CHECKING

from textual import events
from textual.content import Content
from textual.message import Message

from showdown.app.base import key
from showdown.app.widgets.menu import Choice, Menu
from showdown.text import shown

if TYPE_CHECKING:
    from showdown.app.core import CoreApp


class Panel(Menu[str]):
    """Enter or a click changes the marked line. Subclasses say what the lines are and mean."""

    DEFAULT_CSS = """
    Panel {
        width: 1fr;
        height: 1fr;
        border: round $faint;
        border-title-color: $foreground;
        border-title-style: bold;
        background: $surface;
        &:focus { border: round $accent; border-title-color: $accent; }
    }
    """
    NUMBERED = False
    BINDINGS = [
        key("left,right", "across", "Across", "Go to the other list", show=False),
        key("up", "move(-1)", "Up", "Move up", show=False),
        key("down", "move(1)", "Down", "Move down, and on to Start", show=False),
        key("enter,space", "choose", "Edit", "Change the marked line", display="enter"),
    ]

    if TYPE_CHECKING:

        @property
        def app(self) -> CoreApp: ...  # type: ignore[override]

    class Changed(Message):
        """A value, or the marked line."""

    def __init__(self, title: str) -> None:
        super().__init__([])
        self.border_title = Content(shown(title))

    def lines(self) -> list[Choice[str]]:
        raise NotImplementedError

    def explain(self) -> str:
        """One line about the marked line."""
        raise NotImplementedError

    async def change(self, line: str) -> None:
        """Runs in a worker, so it may wait for dialogs."""
        raise NotImplementedError

    @property
    def marked(self) -> str:
        return self.choices[self.cursor].value

    def show(self, cursor: int | None = None) -> None:
        lines = self.lines()
        self.replace(lines, min(self.cursor if cursor is None else cursor, len(lines) - 1))
        self.post_message(self.Changed())

    def start_change(self, line: str) -> None:
        async def change() -> None:
            if self.screen.is_active:  # not the second half of a double click
                await self.change(line)
                self.show()

        self.run_worker(change())

    def on_mount(self) -> None:
        self.show()

    def watch_cursor(self, old: int, new: int) -> None:
        super().watch_cursor(old, new)
        self.post_message(self.Changed())

    def on_mouse_move(self, event: events.MouseMove) -> None:
        # A pointer that merely lies here must not take Enter away from the Start button.
        if not self.has_focus:
            event.prevent_default()

    def action_choose(self) -> None:
        self.start_change(self.marked)

    def action_move(self, step: int) -> None:
        if self.cursor + step < len(self.choices):
            self.cursor = max(0, self.cursor + step)
        else:
            self.screen.query_one("#start").focus()

    def action_across(self) -> None:
        next(panel for panel in self.screen.query(Panel) if panel is not self).focus()
