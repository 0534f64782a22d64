"""The house rule that nobody goes out on an action card or a wild."""

from showdown_rules.cards import Card
from showdown_rules.errors import Refusal
from showdown_rules.house.rule import HouseRule
from showdown_rules.messages import say, say_as
from showdown_rules.moves import Move, Play
from showdown_rules.rounds.turns import TurnRound


class OutOnNumber(TurnRound):
    """`fits` stays as it is, because a card that is drawn next is no longer the last one."""

    def _is_barred(self, seat: int, card: Card) -> bool:
        return not card.number and len(self.hands[seat]) == 1

    def playable(self, seat: int) -> list[Card]:
        return [card for card in super().playable(seat) if not self._is_barred(seat, card)]

    _plays = TurnRound._plays  # by way of `playable`

    def interruptions(self, seat: int) -> list[Move]:
        return [
            move
            for move in super().interruptions(seat)
            if not (isinstance(move, Play) and self._is_barred(seat, move.card))
        ]

    def _check_play(self, move: Play) -> None:
        super()._check_play(move)
        if self._is_barred(move.seat, move.card):
            raise Refusal(
                say(
                    "{name} cannot go out on a {card}: the last card has to be a number",
                    name=self.names[move.seat],
                    card=move.card.words,
                ),
                code="last-card-not-number",
            )


LAST_CARD = HouseRule(
    "last-card",
    say_as("house rule", "Last card"),
    say("Number: nobody goes out on an action card or a wild"),
    "any",
    {"number": OutOnNumber},
)
