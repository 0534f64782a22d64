"""Setting up a practice."""

from showdown.app.dialogs import AskText, Choice, whole_number
from showdown.app.practice.screen import PracticeScreen
from showdown.app.setup.panel import Panel
from showdown.app.setup.screen import SetupScreen
from showdown.live.practice import Practice
from showdown.storage.settings_text import MOST_DUELS
from showdown_rules import Refusal
from showdown_rules.messages import say


class LengthPanel(Panel):
    def __init__(self) -> None:
        super().__init__(say("Rules"))
        self.best_of = self.app.settings.best_of

    def lines(self) -> list[Choice[str]]:
        return [Choice("best of", say("Best of"), note=str(self.best_of))]

    def explain(self) -> str:
        return say("How many duels two players fight at most. Whoever wins more than half goes on.")

    async def change(self, line: str) -> None:
        question = AskText(say("Best of how many duels?"), _odd_number, value=str(self.best_of))
        answer = await self.app.push_screen_wait(question)
        self.best_of = answer or self.best_of


def _odd_number(text: str) -> int:
    number = whole_number(1, MOST_DUELS)(text)
    if number % 2 == 0:
        raise ValueError(
            say(
                "Best of {number} could end level: try {less} or {more}.",
                number=number,
                less=number - 1,
                more=number + 1,
            )
        )
    return number


class PracticeSetup(SetupScreen[LengthPanel]):
    def __init__(self) -> None:
        super().__init__(
            say("Practice: duels with no cards"), say("Players"), LengthPanel(), bots=True
        )

    def check(self) -> str:
        players, best_of = len(self.roster.players), self.options.best_of
        if players < 2:
            raise Refusal(say("A duel needs 2 players: add a person or a bot"))
        if players == 2:
            return say("Best of {duels}. Add more players for a knock-out.", duels=best_of)
        return say(
            "A knock-out for {players}, each pairing the best of {duels}.",
            players=players,
            duels=best_of,
        )

    def remember(self) -> None:
        super().remember()
        self.app.settings.best_of = self.options.best_of

    def begin(self) -> None:
        practice = Practice(tuple(self.roster.players), self.options.best_of, self.app.room)
        self.app.push_screen(PracticeScreen(practice))
