"""What an attentive player works out from the cards played and from who drew on which colour."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat

from showdown.bots.view import View
from showdown_rules import Card, Colour, Direction, Rank
from showdown_rules.cards import MATCHING, NO_CARDS
from showdown_rules.effects import Drew, HandsPassed, Swapped, TurnedUp, Why
from showdown_rules.moves import NameColour, Pass, Play

# A hidden card is known only by what it cannot be: whatever fitted when its holder had to draw.
Hidden = frozenset[Card]

_either = lru_cache(maxsize=1024)(frozenset.union)


class Memory:
    """Worked out afresh from one view, so an undo or a resumed game cannot mislead it."""

    def __init__(self, view: View) -> None:
        self.unseen = Counter(view.deck.cards) - Counter(view.hand + view.discards)
        seats = (view.seat, *view.others)
        self._clockwise = seats if view.direction is Direction.LEFT else seats[::-1]
        self._hands = [[NO_CARDS] * view.rules.hand_size for _ in view.counts]  # oldest card first
        self._pools: dict[Hidden, int] = {}
        self.named: dict[int, Colour] = {}  # the colour that each last chose with a wild
        self.left: dict[int, Colour] = {}  # the colour that each last turned away from
        self.colour_before: Colour | None = None  # in force before the top card
        self._follow(view)
        for hand, count in zip(self._hands, view.counts, strict=True):
            # A hand-written deal need not have the usual size.
            hand[:] = (hand + [NO_CARDS] * count)[:count]

    def chance_holds(self, seat: int, cards: Iterable[Card]) -> float:
        """The chance that a player holds at least one of these cards."""
        unseen = self.unseen
        wanted = unseen.keys() & cards
        none = 1.0
        for ruled_out, count in Counter(self._hands[seat]).items():
            if pool := self._pool(ruled_out):
                none *= (1 - sum(map(unseen.__getitem__, wanted - ruled_out)) / pool) ** count
        return 1 - none

    def _pool(self, ruled_out: Hidden) -> int:
        """How many of the unseen cards such a hidden card could be."""
        if ruled_out not in self._pools:
            possible = self.unseen.keys() - ruled_out
            self._pools[ruled_out] = sum(map(self.unseen.__getitem__, possible))
        return self._pools[ruled_out]

    def _follow(self, view: View) -> None:
        colour, rank = None, Rank.WILD
        drawer = None  # who has just drawn by choice
        for entry in view._history:  # only read, so it need not be copied
            if isinstance(entry, Play):
                self._played(entry, colour, was_drawn=entry.seat == drawer)
                self.colour_before, drawer = colour, None
                colour, rank = entry.card.colour or entry.colour, entry.card.rank
            elif isinstance(entry, Drew):
                self._hands[entry.seat] += [NO_CARDS] * entry.count
                if entry.why is Why.CHOICE and colour:
                    drawer = entry.seat
                    self._lacks(drawer, colour, rank, but_newest=True)
            elif isinstance(entry, Pass) and colour:
                self._lacks(entry.seat, colour, rank, but_newest=False)
                drawer = None
            elif isinstance(entry, TurnedUp):
                colour, rank = entry.card.colour, entry.card.rank
            elif isinstance(entry, NameColour):
                colour = self.named[entry.seat] = entry.colour
            elif isinstance(entry, Swapped):
                self._move_hands({entry.seat: entry.other, entry.other: entry.seat})
            elif isinstance(entry, HandsPassed):
                givers = self._clockwise[:: 1 if entry.direction is Direction.LEFT else -1]
                self._move_hands(dict(zip(givers, givers[1:] + givers[:1], strict=True)))

    def _played(self, play: Play, colour: Colour | None, was_drawn: bool) -> None:
        seat, hand = play.seat, self._hands[play.seat]
        if play.colour:
            self.named[seat] = play.colour
        elif self.named.get(seat) is play.card.colour and not was_drawn:
            del self.named[seat]
        if colour and colour is not (play.card.colour or play.colour) and not was_drawn:
            self.left[seat] = colour
        if was_drawn:
            del hand[-1:]
            return
        for card in play.all_cards:
            for place, ruled_out in enumerate(hand):
                if card not in ruled_out:
                    del hand[place]
                    break
            else:
                hand[:] = [NO_CARDS] * (len(hand) - 1)  # they drew although they could play

    def _lacks(self, seat: int, colour: Colour, rank: Rank, but_newest: bool) -> None:
        hand, fits = self._hands[seat], MATCHING[colour][rank]
        known = len(hand) - but_newest
        hand[:known] = map(_either, hand[:known], repeat(fits))
        if self.named.get(seat) is colour:
            del self.named[seat]

    def _move_hands(self, receivers: dict[int, int]) -> None:
        before = list(self._hands)
        for giver, receiver in receivers.items():
            self._hands[receiver] = before[giver]
            self.named.pop(receiver, None)
            self.left.pop(receiver, None)
