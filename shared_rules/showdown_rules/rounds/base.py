"""What a round has in every mode: seats, a duel that may wait, and a winner."""

from collections.abc import Mapping
from typing import NoReturn, Self

from showdown_rules.cards import Card, Colour
from showdown_rules.effects import DuelCalled, DuelFought, Effect, WentOut
from showdown_rules.errors import Refusal
from showdown_rules.messages import say, say_count
from showdown_rules.moves import Leave, Move, Result, Verdict
from showdown_rules.terms import MAX_SEATS, Direction, Duel, Mode, Waiting

# Reaching an enum's member through its class is slow in Python 3.11, and these are on every move.
MOVE, DUEL, PILE, OVER = Waiting.MOVE, Waiting.DUEL, Waiting.PILE, Waiting.ROUND
_WINS, _EARLY = Result.WINS, Result.EARLY
_VERDICTS = [[Verdict(seat, result) for result in Result] for seat in range(MAX_SEATS)]


class Round:
    """Each `on_...` method checks its move in full before it changes anything.

    A subclass that adds a list, a set or a dict and changes it in place also extends `copy`.
    """

    mode: Mode
    head_starts_ms: tuple[int, ...] = ()  # by seat; empty if nobody has one

    def __init__(self, names: list[str], seats: list[int], dealer: int, hand_size: int) -> None:
        self.names = names  # by seat
        self.seats = list(seats)  # still playing, clockwise
        self.dealer = dealer
        self.hand_size = hand_size
        self.waiting = Waiting.DEAL
        self.turn: int | None = None
        self.direction = Direction.LEFT
        self.colour: Colour | None = None
        self.discards: list[Card] = []
        self.duel: Duel | None = None
        self.winner: int | None = None
        self.history: list[Move | Effect] = []
        self.duels: list[DuelFought] = []  # those of the history

    def read_numbers(self, rules: Mapping[str, str]) -> None:
        """Called once on a new round, for house rules that need their number."""

    @property
    def top(self) -> Card | None:
        return self.discards[-1] if self.discards else None

    def count(self, seat: int) -> int | None:
        """How many cards a player holds, if the mode knows."""
        return None

    def history_seen_by(self, seat: int | None) -> tuple[Move | Effect, ...]:
        """The history without what is hidden from this player, or from an onlooker."""
        return tuple(self.history)

    def identify(self, seat: int | None, typed: Card) -> Card:
        """The card that someone means, who may have left out its symbol."""
        return typed

    def legal_moves(self) -> list[Move]:
        """What the player on turn may do, or the verdicts of a waiting duel."""
        if self.duel and self.waiting is DUEL:
            return [*_VERDICTS[self.duel.seat], *_VERDICTS[self.duel.opponent]]
        return []

    def interruptions(self, seat: int) -> list[Move]:
        """What a player may do without taking a turn: call UNO, catch, jump in."""
        return []

    def copy(self) -> Self:
        """An independent round in the same state. Entries of the history are shared."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.names = self.names.copy()
        twin.seats = self.seats.copy()
        twin.discards = self.discards.copy()
        twin.history = self.history.copy()
        twin.duels = self.duels.copy()
        return twin

    # Duels

    def on_verdict(self, move: Verdict) -> None:
        duel = self.duel
        if self.waiting is PILE:
            self._refuse_now()
        if duel is None:
            raise Refusal(say("No duel is waiting for a verdict"), code="no-duel")
        if move.seat != duel.seat and move.seat != duel.opponent:
            raise Refusal(
                say_count(
                    "{name} is not in this duel: {first} and {second} duel for {count} card",
                    "{name} is not in this duel: {first} and {second} duel for {count} cards",
                    duel.cards,
                    name=self.names[move.seat],
                    **self._duellists(duel),
                ),
                code="not-in-duel",
            )
        early = move.result is _EARLY
        loser = move.seat if early else duel.other(move.seat) if move.result is _WINS else None
        times = move.own_ms, move.other_ms
        if move.seat != duel.seat:
            times = move.other_ms, move.own_ms
        fought = DuelFought(duel, loser, early, times)
        if ahead := self.head_starts_ms:
            fought.head_starts_ms = ahead[duel.seat], ahead[duel.opponent]
        self.history.append(fought)
        self.duels.append(fought)
        if loser is not None:
            self.duel = None
            self._lose_duel(loser, duel)

    def call_off_duel(self) -> None:
        """Go on as if the waiting duel had no loser."""
        duel, self.duel = self.duel, None
        if duel:
            self._after_duel(duel.seat)

    def _call_duel(self, duel: Duel) -> None:
        self.duel = duel
        self.waiting = DUEL
        self.turn = None
        self.history.append(DuelCalled(duel))

    def _lose_duel(self, loser: int, duel: Duel) -> None:
        self._after_duel(duel.seat)

    def _after_duel(self, seat: int) -> None:
        self.waiting = MOVE

    # Leaving and ending

    def on_leave(self, move: Leave) -> None:
        if self.waiting is PILE:
            self._refuse_now()
        self.history.append(move)
        self.seats.remove(move.seat)
        self._clear_seat(move.seat)
        if self.duel and move.seat in self.duel.seats:
            self.call_off_duel()

    def _clear_seat(self, seat: int) -> None:
        """Tidy up after a player who has left."""

    def stop(self, winner: int | None) -> None:
        """End the round, with no winner if it cannot be played to its end."""
        self.winner = winner
        self.waiting = OVER
        self.turn = self.duel = None
        if winner is not None:
            self.history.append(WentOut(winner))

    # Refusals

    def _duellists(self, duel: Duel) -> dict[str, str]:
        return {"first": self.names[duel.seat], "second": self.names[duel.opponent]}

    def _refuse_now(self) -> NoReturn:
        """Refuse a move because the round needs something else first."""
        if self.waiting is PILE:
            raise Refusal(
                say("The pile has run out: a `pile` line with the shuffled discards comes first"),
                code="shuffle-first",
            )
        if self.duel:
            raise Refusal(
                say_count(
                    "{first} and {second} duel for {count} card first: give the verdict",
                    "{first} and {second} duel for {count} cards first: give the verdict",
                    self.duel.cards,
                    **self._duellists(self.duel),
                ),
                code="duel-first",
            )
        if self.waiting is Waiting.DEAL and self.mode is Mode.TABLE:
            raise Refusal(
                say("The cards are not dealt yet: the round starts with a `top` line"),
                code="top-card-first",
            )
        if self.waiting is Waiting.DEAL:
            raise Refusal(
                say(
                    "The cards are not dealt yet: "
                    "the round starts with `hand` lines and a `pile` line"
                ),
                code="deal-first",
            )
        if self.waiting is Waiting.COLOUR and self.turn is not None:
            raise Refusal(
                say("{name} has to name the colour of the first card", name=self.names[self.turn]),
                code="colour-first",
            )
        raise Refusal(say("The round is under way: that belongs to the deal"), code="deal-over")
