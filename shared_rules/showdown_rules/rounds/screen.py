"""A round in which the game holds every card."""

from collections import Counter
from typing import NamedTuple, Self

from showdown_rules.cards import NO_CARDS, Card
from showdown_rules.effects import Shuffled, TurnedUp, Why
from showdown_rules.errors import Refusal, listed
from showdown_rules.moves import DealHand, Pile
from showdown_rules.rounds.base import PILE
from showdown_rules.rounds.hands import Step
from showdown_rules.rounds.turns import TurnRound
from showdown_rules.terms import Mode, Waiting

_CHOICE = Why.CHOICE


class _Owed(NamedTuple):
    """A draw that waits for a shuffle. The step is kept by name, so a copy runs its own."""

    seat: int
    cards: int
    why: Why
    step: str
    step_seat: int


class ScreenRound(TurnRound):
    # CPython 3.11 looks attributes up about 15% more slowly from the 30th on: see `make bench`.
    mode = Mode.SCREEN

    def __init__(self, names: list[str], seats: list[int], dealer: int, hand_size: int) -> None:
        super().__init__(names, seats, dealer, hand_size)
        self.pile: list[Card] = []  # the top is last
        self.drawn: Card | None = None  # means something only while `has_drawn`
        self._owed: _Owed | None = None

    def copy(self) -> Self:
        twin = super().copy()
        twin.pile = self.pile.copy()
        return twin

    # The hand

    def playable(self, seat: int) -> list[Card]:
        fits = self.fits
        cards: list[Card] = []
        for card in self.hands[seat]:
            if card in fits and card not in cards:
                cards.append(card)
        return cards

    def identify(self, seat: int | None, typed: Card) -> Card:
        if seat is None or typed.symbol or typed in self.hands[seat]:
            return typed
        alike = sorted({card for card in self.hands[seat] if card.plain is typed}, key=repr)
        if len(alike) > 1:
            raise Refusal(
                f"{self.names[seat]} holds {listed([card.name for card in alike])}: "
                "write the symbol to say which"
            )
        return alike[0] if alike else typed

    def _check_held(self, seat: int, card: Card) -> None:
        if card not in self.hands[seat]:
            symbol = f" with a symbol for {card.symbol}" if card.symbol else ""
            raise Refusal(f"{self.names[seat]} holds no {card.words}{symbol}")

    def _why_not(self, card: Card) -> str:
        if self.has_drawn and card is not self.drawn:
            return "After a draw, only the drawn card may be played"
        return super()._why_not(card)

    def _clear_seat(self, seat: int) -> None:
        self.pile[:0] = reversed(self.hands[seat])
        super()._clear_seat(seat)

    # The deal

    def on_deal_hand(self, move: DealHand) -> None:
        if self.waiting is not Waiting.DEAL:
            self._refuse_now()
        if self.hands[move.seat]:
            raise Refusal(f"{self.names[move.seat]} has a hand already")
        if not move.cards:
            raise Refusal("A hand needs at least one card")
        self.hands[move.seat] += move.cards

    def on_pile(self, move: Pile) -> None:
        if self._owed:
            self._reshuffle(move.cards, self._owed)
        elif self.waiting is Waiting.DEAL:
            self._lay_pile(move.cards)
        else:
            raise Refusal("No shuffle is due: a `pile` line follows only a draw that ran out")

    def can_start_from(self, cards: tuple[Card, ...]) -> bool:
        """Whether such a pile holds a card that a round may start with."""
        return any(map(self._may_start, cards))

    def _lay_pile(self, cards: tuple[Card, ...]) -> None:
        if missing := [self.names[seat] for seat in self.seats if not self.hands[seat]]:
            raise Refusal(f"The pile comes after the hands: deal {listed(missing)} a hand first")
        if not self.can_start_from(cards):
            raise Refusal("The pile has no card that can start the round: add a number card")
        self.pile += reversed(cards)
        while not self._may_start(card := self.pile.pop()):
            self.history.append(TurnedUp(card, starts=False))
            self.pile.insert(0, card)
        self._start_with(card)

    # The pile

    def _give(self, seat: int, count: int, why: Why, then: Step, then_seat: int) -> None:
        pile, cards = self.pile, []
        while count and pile:
            cards.append(pile.pop())
            count -= 1
        if count and len(self.discards) > 1:
            if cards:
                self._receive(seat, cards, why)
            self._owed = _Owed(seat, count, why, then.__name__, then_seat)
            self.waiting, self.turn = PILE, None
            return
        self._receive(seat, cards, why)
        if why is _CHOICE:
            self.drawn = drawn = cards[-1] if cards else None
            self.fits = frozenset((drawn,)) if drawn and drawn in self.fits else NO_CARDS
        then(then_seat)

    def _reshuffle(self, cards: tuple[Card, ...], owed: _Owed) -> None:
        given, wanted = Counter(cards), Counter(self.discards[:-1])
        if given.items() != wanted.items():
            faults = [
                f"{word} {' '.join(card.name for card in list(wrong.elements())[:8])}"
                for word, wrong in (("add", wanted - given), ("take out", given - wanted))
                if wrong
            ]
            raise Refusal(f"The new pile is the discards less the top card: {listed(faults)}")
        self.history.append(Shuffled())
        self.pile = list(reversed(cards))
        del self.discards[:-1]
        self._owed = None
        count = self._draw_size() if owed.why is _CHOICE else owed.cards
        self._give(owed.seat, count, owed.why, getattr(self, owed.step), owed.step_seat)
