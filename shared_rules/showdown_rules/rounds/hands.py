"""Who sits where, who holds how much, and the UNO calls that go with it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Self

from showdown_rules.cards import Card
from showdown_rules.effects import Drew, Reversed, Why
from showdown_rules.errors import Refusal
from showdown_rules.messages import say, say_count
from showdown_rules.moves import Catch, LateCatch, Move, Uno
from showdown_rules.rounds.base import DUEL, MOVE, Round
from showdown_rules.terms import Direction, Waiting

CATCH_CARDS = 2
IN_PLAY = (MOVE, DUEL, Waiting.COLOUR)
_OPPOSITE = {Direction.LEFT: Direction.RIGHT, Direction.RIGHT: Direction.LEFT}

# The step that follows a draw. It takes a seat. A shuffle may come in between.
Step = Callable[[int], None]


@lru_cache(maxsize=64)
def _order_of_play(
    clockwise: tuple[int, ...], playing: tuple[int, ...], direction: Direction
) -> Mapping[int, int]:
    circle = clockwise if direction is Direction.LEFT else clockwise[::-1]
    after = {}
    following = next(seat for seat in circle if seat in playing)
    for seat in reversed(circle):
        after[seat] = following
        if seat in playing:
            following = seat
    return after


class HandsRound(Round):
    uno_penalty = CATCH_CARDS

    def __init__(self, names: list[str], seats: list[int], dealer: int, hand_size: int) -> None:
        super().__init__(names, seats, dealer, hand_size)
        self.hands: list[list[Card]] = [[] for _ in names]
        self.called: set[int] = set()  # who has called UNO
        self.exposed: int | None = None  # who can be caught
        self._clockwise = tuple(seats)
        self._interrupted: tuple[Waiting, int | None] = (MOVE, None)
        self._link_seats()

    def count(self, seat: int) -> int:
        return len(self.hands[seat]) if seat < len(self.hands) else 0

    def copy(self) -> Self:
        twin = super().copy()
        twin.hands = [hand.copy() for hand in self.hands]
        twin.called = self.called.copy()
        return twin

    # The order of play

    def _link_seats(self) -> None:
        """`after[seat]` plays next. A leaver's seat still points on, so the order holds."""
        self.after = _order_of_play(self._clockwise, tuple(self.seats), self.direction)

    def _reverse(self) -> None:
        self.direction = _OPPOSITE[self.direction]
        self._link_seats()
        self.history.append(Reversed(self.direction))

    def _clear_seat(self, seat: int) -> None:
        self.hands[seat].clear()
        self._forget_uno(seat)
        self._link_seats()

    # Taking cards

    def _give(self, seat: int, count: int, why: Why, then: Step, then_seat: int) -> None:
        """Give a player cards from the pile, and go on with `then(then_seat)`."""
        raise NotImplementedError

    def _receive(self, seat: int, cards: list[Card], why: Why, unfinished: bool = False) -> None:
        self.history.append(Drew(seat, len(cards), why, self.colour, unfinished))
        if cards:
            self.hands[seat] += cards
            if self.called or self.exposed == seat:
                self._forget_uno(seat)

    # UNO

    def _forget_uno(self, seat: int) -> None:
        self.called.discard(seat)
        if self.exposed == seat:
            self.exposed = None

    def _may_call(self, seat: int) -> bool:
        count = len(self.hands[seat])
        return count == 1 or (count == 2 and seat == self.turn)

    def interruptions(self, seat: int) -> list[Move]:
        moves: list[Move] = []
        if self.waiting in IN_PLAY and seat in self.seats:
            if seat not in self.called and self._may_call(seat):
                moves.append(Uno(seat))
            if self.exposed is not None and self.exposed != seat:
                moves.append(Catch(seat, self.exposed))
        return moves

    def on_uno(self, move: Uno) -> None:
        if self.waiting not in IN_PLAY:
            self._refuse_now()
        if not self._may_call(move.seat):
            raise Refusal(
                say_count(
                    "{name} holds {count} card: "
                    "call UNO with one card, or with two on your own turn",
                    "{name} holds {count} cards: "
                    "call UNO with one card, or with two on your own turn",
                    self.count(move.seat),
                    name=self.names[move.seat],
                ),
                code="uno-too-early",
            )
        self._forget_uno(move.seat)
        self.called.add(move.seat)
        self.history.append(move)

    def on_catch(self, move: Catch) -> None:
        self._check_catch(move)
        if move.caught == self.exposed:
            self.history.append(move)
            self.exposed = None
            self._give_out_of_turn(move.caught, self.uno_penalty, Why.CAUGHT)
        else:
            self._catch_wrongly(move)

    def _check_catch(self, move: Catch | LateCatch) -> None:
        if self.waiting not in IN_PLAY:
            self._refuse_now()
        if move.caught == move.seat:
            raise Refusal(say("You cannot catch yourself: call UNO"), code="catch-yourself")
        if move.caught not in self.seats:
            raise Refusal(say("Only a player in this round can be caught"), code="not-in-round")

    def _catch_wrongly(self, move: Catch) -> None:
        raise self._why_not_caught(move.caught)

    def _give_out_of_turn(self, seat: int, count: int, why: Why) -> None:
        """Give a player cards, and go on from where the round was."""
        self._interrupted = self.waiting, self.turn
        self._give(seat, count, why, self._resume, seat)

    def _resume(self, _seat: int) -> None:
        self.waiting, self.turn = self._interrupted

    def _why_not_caught(self, seat: int) -> Refusal:
        name, count = self.names[seat], self.count(seat)
        if count != 1:
            return Refusal(
                say_count(
                    "{name} holds {count} card, and only a player with one can be caught",
                    "{name} holds {count} cards, and only a player with one can be caught",
                    count,
                    name=name,
                ),
                code="catch-too-early",
            )
        if seat in self.called:
            return Refusal(say("{name} has called UNO", name=name), code="has-called-uno")
        return Refusal(
            say(
                "{name} cannot be caught now: a catch comes after a play down to one "
                "card, before anyone plays or draws again",
                name=name,
            ),
            code="catch-too-late",
        )
