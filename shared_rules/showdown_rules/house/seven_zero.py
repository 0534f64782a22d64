"""The house rule that a 7 swaps two hands and a 0 passes all hands on.

Hands move before the card's duel, so its loser keeps the cards. A last card moves no hands.
"""

from dataclasses import replace

from showdown_rules.cards import Card, Rank
from showdown_rules.effects import HandsPassed, Swapped
from showdown_rules.errors import Refusal
from showdown_rules.house.rule import HouseRule
from showdown_rules.messages import say, say_as
from showdown_rules.moves import Move, Play
from showdown_rules.rounds.turns import TurnRound


class SevenZero(TurnRound):
    def _swaps(self, seat: int, card: Card) -> bool:
        return card.rank is Rank.SEVEN and len(self.hands[seat]) > 1

    def ways_to_play(self, seat: int, card: Card) -> tuple[Play, ...]:
        if self._swaps(seat, card):
            return tuple(Play(seat, card, opponent=other) for other in self.seats if other != seat)
        return super().ways_to_play(seat, card)

    def legal_moves(self) -> list[Move]:
        moves: list[Move] = []
        for move in super().legal_moves():
            if isinstance(move, Play) and self._swaps(move.seat, move.card):
                moves += self.ways_to_play(move.seat, move.card)
            else:
                moves.append(move)
        return moves

    def _check_choices(self, move: Play) -> None:
        if move.card.rank is not Rank.SEVEN:
            super()._check_choices(move)
        elif not self._swaps(move.seat, move.card):
            super()._check_choices(replace(move, opponent=None))  # naming one does no harm
        elif move not in self.ways_to_play(move.seat, move.card):
            raise Refusal(
                say(
                    "A 7 names another player to swap hands with, as in `{typed} Bo`",
                    typed=move.card.name,
                ),
                code="swap-choices",
            )

    def _act(self, move: Play) -> None:
        seat, other = move.seat, move.opponent
        if self._was_last:
            pass
        elif move.card.rank is Rank.SEVEN and other is not None:
            self._move_hands({seat: other, other: seat})
            self.history.append(Swapped(seat, other))
        elif move.card.rank is Rank.ZERO:
            self._move_hands({giver: self.after[giver] for giver in self.seats})
            self.history.append(HandsPassed(self.direction))
        super()._act(move)

    def _move_hands(self, receivers: dict[int, int]) -> None:
        before = list(self.hands)
        for giver, receiver in receivers.items():
            self.hands[receiver] = before[giver]
            self._forget_uno(receiver)


SEVEN_ZERO = HouseRule(
    "seven-zero",
    say_as("house rule", "Seven-zero"),
    say("A 7 swaps hands with a player; a 0 passes all hands on"),
    "off",
    {"on": SevenZero},
)
