"""The house rule that number cards of one number may be played together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from showdown_rules.cards import Card, Rank
from showdown_rules.errors import Refusal
from showdown_rules.house.rule import HouseRule
from showdown_rules.messages import say, say_as, say_count
from showdown_rules.moves import Move, Play
from showdown_rules.rounds.base import MOVE
from showdown_rules.rounds.choices import wrong_choices
from showdown_rules.rounds.turns import TurnRound
from showdown_rules.terms import Mode

_MOST_LISTED = 8  # a deck has no more cards of one number; a hand-written hand may


class Multiples(TurnRound):
    def may_add(self, seat: int, chosen: Sequence[Card]) -> list[Card]:
        if not chosen or not chosen[0].number or self.has_drawn or seat != self.turn:
            return []
        rest = Counter(self.hands[seat]) - Counter(chosen)
        return [card for card in rest if card.rank is chosen[0].rank]

    def plays_of(self, seat: int, cards: Sequence[Card]) -> tuple[Play, ...]:
        last, under = cards[-1], tuple(cards[:-1])
        if under and len(cards) == len(self.hands[seat]):
            return (Play(seat, last, under=under),)  # a last 7 swaps with nobody
        return tuple(replace(way, under=under) for way in self.ways_to_play(seat, last))

    def legal_moves(self) -> list[Move]:
        """Each choice of cards is listed once for each top card. Other orders are legal too."""
        moves, seat = super().legal_moves(), self.turn
        if seat is not None and self.waiting is MOVE and not self.has_drawn:
            singles = sum(isinstance(move, Play) for move in moves)
            moves[singles:singles] = [
                play for cards in self._sets(seat) for play in self.plays_of(seat, cards)
            ]
        return moves

    def _sets(self, seat: int) -> Iterator[tuple[Card, ...]]:
        """Two or more cards of one number with a first that fits, the smaller sets first."""
        by_number: dict[Rank, list[Card]] = {}
        for card in self.hands[seat]:
            if card.number:
                by_number.setdefault(card.rank, []).append(card)
        for cards in by_number.values():
            cards = sorted(cards, key=lambda card: (card not in self.fits, card.name))
            del cards[_MOST_LISTED:]
            for size in range(2, len(cards) + 1):
                for chosen in dict.fromkeys(combinations(cards, size)):
                    for last in dict.fromkeys(chosen):
                        under = list(chosen)
                        under.remove(last)
                        if under[0] in self.fits:
                            yield *under, last

    def _may_call(self, seat: int) -> bool:
        """UNO may also be called before a play of several cards that leaves one."""
        if super()._may_call(seat):
            return True
        if seat != self.turn or self.has_drawn or self.waiting is not MOVE:
            return False
        held = len(self.hands[seat])
        return any(len(cards) == held - 1 for cards in self._sets(seat))

    def _check_play(self, move: Play) -> None:
        if not move.under:
            super()._check_play(move)
            return
        self._check_turn(move.seat)
        self._check_choices(move)
        if self.has_drawn:
            raise Refusal(
                say("After a draw, only the drawn card may be played"), code="only-drawn-card"
            )
        for card, count in Counter(move.all_cards).items():
            self._check_held(move.seat, card)
            held = self.hands[move.seat].count(card)
            if self.mode is Mode.SCREEN and held < count:
                raise Refusal(
                    say_count(
                        "{name} holds only {count} {card}",
                        "{name} holds only {count} of {card}",
                        held,
                        name=self.names[move.seat],
                        card=card.words,
                    ),
                    code="not-held",
                )
        if move.under[0] not in self.fits:
            raise self._why_not(move.under[0])

    def _check_choices(self, move: Play) -> None:
        if not move.under:
            super()._check_choices(move)
            return
        if not move.card.number or any(card.rank is not move.card.rank for card in move.under):
            raise Refusal(
                say("Only number cards of one number can be played together"), code="not-one-number"
            )
        held, single = len(self.hands[move.seat]), replace(move, under=())
        if len(move.all_cards) > held:
            raise Refusal(
                say_count(
                    "{name} holds only {count} card",
                    "{name} holds only {count} cards",
                    held,
                    name=self.names[move.seat],
                ),
                code="too-few-cards",
            )
        if len(move.all_cards) < held:
            super()._check_choices(single)
        elif move.colour or move.cards:
            raise wrong_choices(single)

    def _lay(self, move: Play) -> None:
        hand = self.hands[move.seat]
        for card in move.under:
            del hand[hand.index(card) if self.mode is Mode.SCREEN else -1]
        self.discards += move.under
        if len(hand) > 2:
            self.called.discard(move.seat)  # a call counts only for a play down to one card
        super()._lay(move)


MULTIPLES = HouseRule(
    "multiples",
    say_as("house rule", "Several at once"),
    say("Play cards of one number together; the last is the top card"),
    "off",
    {"on": Multiples},
)
