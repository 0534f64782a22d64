"""What every screen and dialog of the app is built on."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from textual import events
from textual.await_complete import AwaitComplete
from textual.binding import ActiveBinding, Binding
from textual.screen import ModalScreen, Screen

from showdown.app.core import CoreApp
from showdown.app.widgets.bars import EXTRA
from showdown_rules.messages import say

Result = TypeVar("Result")


def key(
    keys: str,
    action: str,
    label: str,
    tooltip: str,
    *,
    show: bool = True,
    display: str | None = None,
    priority: bool = False,
    extra: bool = False,
) -> Binding:
    """A binding with an id and a tooltip, which is also its line on the help screen.

    `label` and `tooltip` are English templates, which are translated where they are drawn.
    An `extra` key is the first to leave a footer that is full.
    """
    return Binding(
        keys,
        action,
        say(label),
        show=show,
        key_display=display,
        priority=priority,
        tooltip=say(tooltip),
        id=action,
        group=EXTRA if extra else None,
    )


_HELP = key("question_mark", "app.help", "Help", "Show the keys and the rules")
# Two bindings, so that the footer offers F1 where a text box takes the question mark.
HELP_KEYS = [_HELP, replace(_HELP, key="f1", key_display="F1", id="help-f1")]
SOUND_KEY = key(
    "f2,ctrl+o",
    "app.mute",
    "Sound",
    "Turn the sound off or on, and the unit's buzzer with it",
    show=False,
    display="F2",
    priority=True,
    extra=True,
)
_LAST_KEYS = {"escape": 2, "question_mark": 3, "f1": 3, "ctrl+q": 4, "ctrl+c": 4}
_LATE_ACTIONS = ("undo", "redo")


class Page(Screen[Result]):
    """A whole screen.

    To learn whether it is on top, ask `is_active`: `app.screen` raises once the app has ended.
    """

    if TYPE_CHECKING:

        @property
        def app(self) -> CoreApp: ...  # type: ignore[override]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.leaving = False
        self._closing_with: tuple[Result | None] | None = None

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """In the footer's order: undo, Esc and help end it on every screen."""
        active = super().active_bindings
        place: dict[str, int] = {}
        for name, one in active.items():
            action = one.binding.action
            place.setdefault(action, _LAST_KEYS.get(name, action in _LATE_ACTIONS))
        return dict(sorted(active.items(), key=lambda item: place[item[1].binding.action]))

    async def on_event(self, event: events.Event) -> None:
        # Textual answers each new size with another event, so two of them would take turns forever.
        if not isinstance(event, events.Resize) or event.size == self.app.size:
            await super().on_event(event)

    async def language_changed(self) -> None:
        """Draw everything again. Only the settings, and the screen under them, have to."""

    def typed_above(self, text: str, latin: str, at: float) -> None:
        """A key or a paste is about to go to the screen over this one.

        To take it, close that screen. `latin` is the key on a QWERTY keyboard, or "" for a paste.
        """

    def dismiss(self, result: Result | None = None) -> AwaitComplete:
        """Close this screen, once, and only when it is on top.

        Textual pops whichever screen is on top, so a double click, or a timer that fires under
        the help screen, would otherwise close the wrong one.
        """
        if self.leaving:
            return AwaitComplete()
        self.leaving = True
        if not self.is_active:
            self._closing_with = (result,)
            return AwaitComplete()
        return super().dismiss(result)

    def on_screen_resume(self) -> None:
        if self._closing_with is not None and self.is_active:
            (result,), self._closing_with = self._closing_with, None
            super().dismiss(result)


class Dialog(Page[Result], ModalScreen[Result]):
    """A box over the screen beneath. Put its parts in a container with the class `box`."""

    DEFAULT_CSS = """
    Dialog {
        align: center middle;
        background: $background 55%;
        & > .box {
            width: 60;
            max-width: 100%;
            height: auto;
            max-height: 100%;
            padding: 1 2;
            background: $surface;
            border: round $accent;
            border-title-color: $accent;
            border-title-style: bold;
        }
        &.wide > .box { width: 78; }
    }
    """
    BINDINGS = [*HELP_KEYS]
