"""The house rule that a card identical to the top card may be played out of turn."""

from showdown_rules.cards import ALL_CARDS, Card
from showdown_rules.errors import Refusal
from showdown_rules.house.rule import HouseRule
from showdown_rules.messages import say, say_as
from showdown_rules.moves import Move, Play
from showdown_rules.rounds.base import MOVE
from showdown_rules.rounds.turns import TurnRound
from showdown_rules.terms import Mode


class JumpIn(TurnRound):
    def _jumps(self, card: Card) -> bool:
        """Symbols aside it is the top card, and if a stack waits, it may be stacked."""
        top = self.discards[-1]
        identical = card.rank is top.rank and card.colour is top.colour
        return identical and (not self.stack or card in self.fits)

    def interruptions(self, seat: int) -> list[Move]:
        moves = super().interruptions(seat)
        if self.waiting is MOVE and seat != self.turn and seat in self.seats:
            held = ALL_CARDS if self.mode is Mode.TABLE else dict.fromkeys(self.hands[seat])
            for card in held:
                if self._jumps(card) and self.identify(seat, card) is card:
                    moves += self.ways_to_play(seat, card)
        return moves

    def _check_play(self, move: Play) -> None:
        if self.waiting is not MOVE or self.turn in (move.seat, None):
            super()._check_play(move)
            return
        if not self._jumps(move.card):
            assert self.turn is not None
            raise Refusal(
                say(
                    "It is {turn}'s turn, and a {card} cannot jump in on this {top}",
                    turn=self.names[self.turn],
                    card=move.card.words,
                    top=self.discards[-1].words,
                ),
                code="cannot-jump-in",
            )
        self._check_held(move.seat, move.card)
        self._check_choices(move)


JUMP_IN = HouseRule(
    "jump-in",
    say_as("house rule", "Jump in"),
    say("Play a twin of the top card out of turn; play goes on from you"),
    "off",
    {"on": JumpIn},
)
