"""Asks whether an unknown USB serial bridge is the unit, and tells of newer firmware."""

from functools import partial

from showdown.app.core import CoreApp
from showdown.unit.api import BridgeFound, UpdateOffered
from showdown_rules.messages import say

_NOTICE_SECONDS = 12
_NEW_DEVICE = say("Is this the unit?")


class UnitNews:
    """The question waits for the home screen, where no key meant for a game can answer it."""

    def __init__(self, app: CoreApp) -> None:
        self._app = app
        self._waiting: dict[str, BridgeFound] = {}  # by port
        app.room.units.news.add(self._hear)
        app.screen_change_signal.subscribe(app, lambda _: self._ask())

    @property
    def _at_home(self) -> bool:
        return len(self._app.screen_stack) == 1

    def _hear(self, news: BridgeFound | UpdateOffered) -> None:
        if isinstance(news, UpdateOffered):
            self._app.notify(news.detail, timeout=_NOTICE_SECONDS)
            return
        self._waiting[news.port] = news
        if self._app.room.running:
            notice = say(
                "There is a new device on {port}. The home screen will ask about it.",
                port=news.port,
            )
            self._app.notify(notice, title=_NEW_DEVICE, timeout=_NOTICE_SECONDS)
        self._ask()

    def _ask(self) -> None:
        if not (self._waiting and self._at_home) or self._app.room.units.connected:
            return
        from showdown.app.dialogs import Choice, Choose

        bridge = self._waiting.pop(next(iter(self._waiting)))
        choices: list[Choice[bool | None]] = [
            Choice(True, say("Yes, it is the unit"), "y"),
            Choice(False, say("No, leave it alone"), "n"),
            Choice(None, say("Ask me next time"), "l"),
        ]
        question = Choose(
            say("Is the device on {port} your duel unit?", port=bridge.port),
            choices,
            detail=say(
                "It may also be an Arduino or a 3D printer, which would restart if the app "
                "spoke to it. If you are not sure, start again with only the unit plugged in."
            ),
            cursor=2,  # so that a hasty Enter decides nothing
        )
        self._app.withdraw_notices(_NEW_DEVICE)
        self._app.push_screen(question, partial(_answer, bridge))


def _answer(bridge: BridgeFound, is_unit: bool | None) -> None:
    if is_unit is not None:
        bridge.answer(is_unit)
