"""A round with real cards, of which only the duels and the end are logged."""

from showdown_rules.cards import MAX_DUEL_CARDS
from showdown_rules.errors import Refusal
from showdown_rules.messages import say
from showdown_rules.moves import CallDuel, GoOut
from showdown_rules.rounds.base import MOVE, Round
from showdown_rules.terms import Duel, Mode


class ScoresRound(Round):
    mode = Mode.SCORES

    def __init__(self, names: list[str], seats: list[int], dealer: int, hand_size: int) -> None:
        super().__init__(names, seats, dealer, hand_size)
        self.waiting = MOVE

    def on_call_duel(self, move: CallDuel) -> None:
        if self.duel:
            self._refuse_now()
        if move.opponent == move.seat or move.opponent not in self.seats:
            raise Refusal(say("A duel needs two different players"), code="duel-needs-two")
        if not 1 <= move.cards <= MAX_DUEL_CARDS:
            raise Refusal(
                say("A duel is for 1 to {most} cards", most=MAX_DUEL_CARDS), code="wrong-duel-size"
            )
        self._call_duel(Duel(move.seat, move.opponent, move.cards))

    def on_go_out(self, move: GoOut) -> None:
        if self.duel:
            self._refuse_now()
        self.stop(move.seat)
