"""Whether a unit is plugged in, in a corner of the screen."""

from typing import cast

from textual.content import Content
from textual.widgets import Static

from showdown.app.core import CoreApp
from showdown.text import shown
from showdown.unit.api import LinkChanged, LinkState
from showdown_rules.messages import say

_LOOKS = {
    LinkState.SEARCHING: (say("○ No unit"), "$quiet"),
    LinkState.CONNECTED: (say("● Unit ready"), "$success"),
    LinkState.LOST: (say("◌ Unit lost, reconnecting"), "bold $warning"),
    LinkState.TROUBLE: (say("✗ Unit trouble"), "bold $error"),
}
_NO_UNIT = say("Keys are the paddles. Plug a unit in at any time to use its paddles instead.")
_NOT_LOOKING = say("Keys are the paddles. This run does not look for a unit.")


class LinkLight(Static):
    """Keeps itself up to date. Pointing at it, or a click, gives the port or the fix."""

    DEFAULT_CSS = """
    LinkLight { width: auto; height: 1; margin-left: 2; }
    """
    ALLOW_SELECT = False

    def on_mount(self) -> None:
        units = cast(CoreApp, self.app).room.units
        self._fallback = _NOT_LOOKING if units.board is None else _NO_UNIT
        units.link_changed.add(self._show)
        self._show(units.link)

    def on_unmount(self) -> None:
        cast(CoreApp, self.app).room.units.link_changed.remove(self._show)

    def _show(self, link: LinkChanged) -> None:
        self._detail = link.detail or self._fallback
        words, style = _LOOKS[link.state]
        self.update(Content.styled(shown(words), style))
        self.tooltip = Content(shown(self._detail))

    def on_click(self) -> None:
        self.notify(self._detail)
