"""House rules on the cards and the deal."""

from showdown_rules.cards import Card
from showdown_rules.deck import with_rank_symbol
from showdown_rules.house.rule import HouseRule
from showdown_rules.messages import say, say_as
from showdown_rules.rounds.turns import TurnRound
from showdown_rules.terms import Mode


class StartOnNumber(TurnRound):
    def _may_start(self, card: Card) -> bool:
        return card.number


class SymbolsByRank(TurnRound):
    def identify(self, seat: int | None, typed: Card) -> Card:
        return with_rank_symbol(typed)


HAND_SIZE = HouseRule(
    "hand-size",
    say_as("house rule", "Hand size"),
    say("The cards dealt to each player"),
    "7",
    numbers=range(1, 11),
)
FIRST_CARD = HouseRule(
    "first-card",
    say_as("house rule", "First card"),
    say("Number: turn up cards until a number shows"),
    "acts",
    {"number": StartOnNumber},
)
SYMBOLS = HouseRule(
    "symbols",
    say_as("house rule", "Symbols"),
    say("Ranks: with an ordinary deck, 1s, 2s and 0s start duels"),
    "printed",
    {"ranks": SymbolsByRank},
    modes=frozenset({Mode.TABLE}),
)
