"""What the two screens for real cards share: duels that are fought outside the app."""

from showdown.app.game.page import NOBODY
from showdown.app.game.screen import GameScreen
from showdown.live.room import Pause
from showdown.live.verdicts import lone_duel_move
from showdown.text.duels import lone_duel
from showdown_rules.messages import say


class RealCardsScreen(GameScreen):
    def switch_toy(self) -> None:
        """From duels in the app to duels on the boxed toy, or back. The choice is remembered."""
        self.app.settings.boxed_toy = not self.app.settings.boxed_toy
        self.app.apply_settings()
        self.app.save_settings()
        self.live.plan()

    def changed(self) -> None:
        super().changed()
        if Pause.LONE_DUEL in self.view.pauses:
            self.ask(self._ask_if_fought_already)

    async def _ask_if_fought_already(self) -> None:
        """The table may have been quicker than the game master."""
        duel, verdict = self.view.duel, self.live.take_lone_duel()
        assert duel
        loser = await self.who(
            say("Was this duel fought already? Who lost it?"),
            duel.seats,
            detail=lone_duel(verdict),
            nobody=say("Nobody: it is still to be fought"),
        )
        if loser is not None and loser != NOBODY:
            self.do(lone_duel_move(duel, verdict, loser))
