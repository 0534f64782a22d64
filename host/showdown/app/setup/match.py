"""Setting up a match in any of the three modes."""

from showdown.app.setup.house_rules import RulesPanel
from showdown.app.setup.screen import SetupScreen
from showdown.errors import UserError
from showdown.session import Session
from showdown.storage import decks
from showdown_rules import STANDARD_DECK, Mode, Rules, Setup
from showdown_rules.errors import plural

_TITLES = {
    Mode.SCREEN: "New game on screen",
    Mode.SCORES: "New game: duels and scores for real cards",
    Mode.TABLE: "New game: follow every real card",
}


class MatchSetup(SetupScreen[RulesPanel]):
    def __init__(self, mode: Mode) -> None:
        settings = self.app.settings
        rules = RulesPanel(mode, settings.rules.get(mode, {}), settings.decks.get(mode))
        super().__init__(_TITLES[mode], "Players, clockwise", rules, bots=mode is Mode.SCREEN)
        self._mode = mode

    @property
    def rules_in_force(self) -> Rules:
        return self.options.rules

    def _setup(self) -> Setup:
        deck = decks.load(self.options.deck_name) if self.options.deck_name else STANDARD_DECK
        return Setup(self._mode, tuple(self.roster.players), self.options.rules, deck)

    def check(self) -> str:
        setup = self._setup()
        house = len(setup.rules.changed.keys() - {"target"})
        rules = plural(house, "house rule") if house else "printed rules"
        return f"{len(setup.players)} players, {rules}, to {plural(setup.rules.target, 'point')}."

    def remember(self) -> None:
        super().remember()
        settings = self.app.settings
        settings.rules[self._mode] = self.options.rules.changed
        settings.decks.pop(self._mode, None)
        if self.options.deck_name:
            settings.decks[self._mode] = self.options.deck_name

    def begin(self) -> None:
        try:
            session = Session.new(self._setup(), self.app.rng)
        except UserError as error:
            self.notify(str(error), severity="error", timeout=12)
            return
        self.dismiss()
        self.app.open_game(session)
