"""House rules on duels: one for every last card, and a lost turn for the loser."""

from showdown_rules.cards import Card
from showdown_rules.house.rule import HouseRule
from showdown_rules.messages import say, say_as
from showdown_rules.rounds.turns import TurnRound
from showdown_rules.terms import Duel


class LastCardDuel(TurnRound):
    def _duel_size(self, card: Card) -> int:
        return super()._duel_size(card) or int(self._was_last)


class DuelLoserSkips(TurnRound):
    """A turn that the loser loses to a Skip or a draw card counts as the missed one."""

    missing: frozenset[int] = frozenset()

    def _lose_duel(self, loser: int, duel: Duel) -> None:
        self.missing |= {loser}
        super()._lose_duel(loser, duel)

    def _begin_turn(self, seat: int) -> None:
        if seat in self.missing:
            self._skip(seat, for_duel=True)
        else:
            super()._begin_turn(seat)

    def _pass_over(self, seat: int) -> None:
        self.missing -= {seat}
        super()._pass_over(seat)


LAST_CARD_DUEL = HouseRule(
    "last-card-duel",
    say_as("house rule", "Last card duels"),
    say("Every last card starts a duel: win it to go out"),
    "off",
    {"on": LastCardDuel},
)
DUEL_LOSER_SKIPS = HouseRule(
    "duel-loser-skips",
    say_as("house rule", "Duel loser skips"),
    say("Whoever loses a duel misses their next turn"),
    "off",
    {"on": DuelLoserSkips},
)
