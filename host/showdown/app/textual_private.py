"""Every private name of Textual that the app needs. A test of each shows if an update breaks it."""

from collections.abc import Iterable
from io import TextIOBase
from typing import Any

from textual._xterm_parser import XTermParser
from textual.app import App
from textual.binding import Binding, BindingsMap
from textual.css.query import NoMatches
from textual.dom import DOMNode
from textual.driver import Driver
from textual.geometry import Region
from textual.keys import _character_to_key
from textual.notifications import Notification
from textual.widget import MountError, Widget
from textual.widgets._toast import ToastHolder, ToastRack
from textual.worker import WorkerFailed

# The layer that Textual keeps above all of a screen's own, for its loading indicator.
TOP_LAYER = "_loading"


class QuittableApp(App[None]):
    """An app that can be quit while a screen is opening.

    After `exit`, Textual mounts no widgets, so such a screen can neither find nor add any.
    """

    def _handle_exception(self, error: Exception) -> None:
        cause = error.error if isinstance(error, WorkerFailed) else error
        if not (self._exit and isinstance(cause, NoMatches | MountError)):
            super()._handle_exception(error)


def notices(app: App[Any]) -> list[Notification]:
    """The notices that are on show."""
    return list(app._notifications)


def withdraw(app: App[Any], notice: Notification, *, refresh: bool = True) -> None:
    """Take down one notice. Textual offers only to clear them all, and leaves their rows blank."""
    for screen in app.screen_stack:
        for holder in screen.query(ToastHolder):
            if holder.id == ToastRack._toast_id(notice):
                holder.remove()
    app._unnotify(notice, refresh=refresh)


def repaint(widget: Widget, regions: Iterable[Region]) -> None:
    """Like `refresh`, without the three messages that each widget takes to tell its screen."""
    widget._set_dirty(*regions)
    screen = widget.screen
    screen._dirty_widgets.add(widget)
    screen.check_idle()


def own_bindings(node: DOMNode, key: str) -> list[Binding]:
    """What a key does in this very widget, leaving out its parents."""
    return list(node._bindings.key_to_bindings.get(key, ()))


def all_own_bindings(node: DOMNode) -> list[Binding]:
    """One for each key of each binding of this very widget."""
    return [binding for _, binding in node._bindings]


def set_own_bindings(node: DOMNode, bindings: Iterable[Binding]) -> None:
    """Textual's keymap would delete whatever else a key did."""
    node._bindings = BindingsMap(bindings)


def key_name(character: str) -> str:
    """Such as `question_mark`."""
    return _character_to_key(character)


def input_parser() -> XTermParser:
    """Its `feed` turns a terminal's characters into events, and its `tick` ends a lone Esc."""
    return XTermParser()


def driver(app: App[Any]) -> Driver | None:
    return app._driver


def set_output(driver: Driver, output: TextIOBase) -> None:
    """Where a driver that has not started yet will draw."""
    driver._file = output  # type: ignore[attr-defined]
