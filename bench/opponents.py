"""The yardsticks for `hard`, and a table at which every duel is the flip of a coin."""

from collections import Counter

from showdown.bots import Bot, View
from showdown.simulation.bot_match import BotMatch
from showdown_rules import Duel, Move
from showdown_rules.moves import Catch, NameColour, Play, Result, Uno, Verdict


class Yardstick(Bot):
    """It never forgets UNO and never misses a catch, so that nothing is won from it that way."""

    def take_turn(self, view: View) -> list[Move]:
        move = self.choose(view)
        due = isinstance(move, Play) and len(view.hand) == 2
        return [Uno(view.seat), move] if due else [move]

    def interrupt(self, view: View) -> Move | None:
        return next((move for move in view.interruptions if isinstance(move, Catch)), None)

    def any_way(self, plays: list[Play]) -> Play:
        """Every card is as likely as any other, however many ways there are to play it."""
        card = self.rng.choice(list(dict.fromkeys(play.card for play in plays)))
        return self.rng.choice([play for play in plays if play.card is card])


class RandomPlay(Yardstick):
    """Plays whenever it can."""

    def choose(self, view: View) -> Move:
        return self.any_way(view.plays) if view.plays else self.rng.choice(view.moves)


class RuleAgent(Yardstick):
    """Any fitting coloured card, a wild only when forced, and its most-held colour."""

    def choose(self, view: View) -> Move:
        if coloured := [play for play in view.plays if not play.card.wild]:
            return self.any_way(coloured)
        held = Counter(card.colour for card in view.hand)
        naming = [move for move in view.moves if isinstance(move, Play | NameColour)]
        if not naming:
            return view.moves[-1]
        most = max(held[move.colour] for move in naming)
        best = [move for move in naming if held[move.colour] == most]
        plays = [move for move in best if isinstance(move, Play)]
        return self.any_way(plays) if plays else self.rng.choice(best)


class CoinMatch(BotMatch):
    def fight(self, duel: Duel) -> Verdict:
        return Verdict(self.rng.choice(duel.seats), Result.WINS)
