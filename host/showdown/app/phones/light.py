"""How many players are on phones, in a corner of the screen."""

from typing import cast

from textual.content import Content
from textual.widgets import Static

from showdown.app.core import CoreApp
from showdown.live.phones import Holder
from showdown.text import tr, tr_count


class PhoneLight(Static):
    """Takes no room while phones are off. A click opens the join screen."""

    DEFAULT_CSS = """
    PhoneLight { width: auto; height: 1; pointer: pointer; }
    """
    ALLOW_SELECT = False

    def on_mount(self) -> None:
        cast(CoreApp, self.app).phones_changed.add(self._show)
        self._show()

    def on_unmount(self) -> None:
        cast(CoreApp, self.app).phones_changed.remove(self._show)

    def _show(self) -> None:
        phones = cast(CoreApp, self.app).phones
        self.display = phones is not None
        if phones is None:
            return
        seats = [s for s in phones.seats if s.holder in (Holder.PHONE, Holder.FREED)]
        away = sum(not seat.connected and not seat.stand_in for seat in seats)
        here = sum(seat.connected for seat in seats) + phones.without_seat
        if away:
            words = tr_count("{count} phone away", "{count} phones away", away)
            look = f"  ◌ {words}", "bold $warning"
        elif here:
            look = f"  ● {tr_count('{count} phone', '{count} phones', here)}", "$success"
        else:
            look = f"  ○ {tr('No phones')}", "$quiet"
        self.update(Content.assemble(look))
        self.tooltip = Content(tr("Ctrl+P shows the link, and who is connected"))

    async def on_click(self) -> None:
        await self.app.run_action("phones")
