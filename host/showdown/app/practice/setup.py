"""Setting up a practice."""

from showdown.app.dialogs import AskText, Choice, whole_number
from showdown.app.practice.screen import PracticeScreen
from showdown.app.setup.panel import Panel
from showdown.app.setup.screen import SetupScreen
from showdown.live.practice import Practice
from showdown.storage.settings_text import MOST_DUELS
from showdown_rules import Refusal


class LengthPanel(Panel):
    def __init__(self) -> None:
        super().__init__("Rules")
        self.best_of = self.app.settings.best_of

    def lines(self) -> list[Choice[str]]:
        return [Choice("best of", "Best of", note=str(self.best_of))]

    def explain(self) -> str:
        return "How many duels two players fight at most. Whoever wins more than half goes on."

    async def change(self, line: str) -> None:
        question = AskText("Best of how many duels?", _odd_number, value=str(self.best_of))
        answer = await self.app.push_screen_wait(question)
        self.best_of = answer or self.best_of


def _odd_number(text: str) -> int:
    number = whole_number(1, MOST_DUELS)(text)
    if number % 2 == 0:
        raise ValueError(f"Best of {number} could end level: try {number - 1} or {number + 1}.")
    return number


class PracticeSetup(SetupScreen[LengthPanel]):
    def __init__(self) -> None:
        super().__init__("Practice: duels with no cards", "Players", LengthPanel(), bots=True)

    def check(self) -> str:
        players, best_of = len(self.roster.players), self.options.best_of
        if players < 2:
            raise Refusal("A duel needs 2 players: add a person or a bot")
        if players == 2:
            return f"Best of {best_of}. Add more players for a knock-out."
        return f"A knock-out for {players}, each pairing the best of {best_of}."

    def remember(self) -> None:
        super().remember()
        self.app.settings.best_of = self.options.best_of

    def begin(self) -> None:
        practice = Practice(tuple(self.roster.players), self.options.best_of, self.app.room)
        self.app.push_screen(PracticeScreen(practice))
