"""Every private name of Textual that the app needs. A test of each shows if an update breaks it."""

from typing import Any

from textual.app import App
from textual.binding import Binding
from textual.dom import DOMNode
from textual.notifications import Notification

# The layer that Textual keeps above all of a screen's own, for its loading indicator.
TOP_LAYER = "_loading"


def notices(app: App[Any]) -> list[Notification]:
    """The notices that are on show."""
    return list(app._notifications)


def withdraw(app: App[Any], notice: Notification, *, refresh: bool = True) -> None:
    """Take down one notice. Textual offers only to clear them all."""
    app._unnotify(notice, refresh=refresh)


def own_bindings(node: DOMNode, key: str) -> list[Binding]:
    """What a key does in this very widget, leaving out its parents."""
    return list(node._bindings.key_to_bindings.get(key, ()))
