"""A deck: the 108 classic cards, some with a symbol, and up to 4 Wild Showdowns."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from showdown_rules.cards import COLOURED_RANKS, Card, Colour, Rank
from showdown_rules.errors import Refusal
from showdown_rules.messages import Message, say, say_as, say_count

SYMBOL_OF_RANK = {Rank.ONE: 1, Rank.TWO: 2, Rank.ZERO: 3}
_WILD_SHOWDOWN = Card.of(None, Rank.WILD_SHOWDOWN)
_CLASSIC = Counter(
    {
        Card.of(colour, rank): 1 if rank is Rank.ZERO else 2
        for colour in Colour
        for rank in COLOURED_RANKS
    }
    | {Card.of(None, Rank.WILD): 4, Card.of(None, Rank.WILD_DRAW_FOUR): 4}
)
_MOST = _CLASSIC + Counter({_WILD_SHOWDOWN: 4})


@dataclass(frozen=True)
class Deck:
    """Described by its duel cards: each card with a symbol, and each Wild Showdown."""

    duel_cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        for card in self.duel_cards:
            if not card.symbol and card is not _WILD_SHOWDOWN:
                raise Refusal(
                    say(
                        "{card} starts no duel: list only cards with a symbol, such as r5*2, and "
                        "a ws for each Wild Showdown",
                        card=card.name,
                    ),
                    code="not-a-duel-card",
                )
        for card, count in Counter(card.plain for card in self.duel_cards).items():
            if count > _MOST[card]:
                raise Refusal(
                    say_count(
                        "A deck has {count} {card} card, "
                        "and this one lists {listed}: take {extra} out",
                        "A deck has {count} {card} cards, "
                        "and this one lists {listed}: take {extra} out",
                        _MOST[card],
                        card=card.words,
                        listed=count,
                        extra=count - _MOST[card],
                    ),
                    code="too-many-in-deck",
                )
        in_order = tuple(sorted(self.duel_cards, key=lambda card: card.name))
        object.__setattr__(self, "duel_cards", in_order)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        others = _CLASSIC - Counter(card.plain for card in self.duel_cards)
        return (*self.duel_cards, *others.elements())


def with_rank_symbol(card: Card) -> Card:
    """The card as the standard deck has it: 1s load 1, 2s load 2, 0s load 3."""
    return Card.of(card.colour, card.rank, card.symbol or SYMBOL_OF_RANK.get(card.rank, 0))


STANDARD_DECK = Deck(
    (
        *(with_rank_symbol(card) for card in _CLASSIC.elements() if card.rank in SYMBOL_OF_RANK),
        *[_WILD_SHOWDOWN] * 4,
    )
)


class BuiltInDeck(NamedTuple):
    title: Message
    summary: Message
    deck: Deck


# By the name that settings and `showdown simulate --deck` use.
BUILT_IN_DECKS = {
    "standard": BuiltInDeck(
        say_as("deck", "Standard"), say("1s duel for 1 card, 2s for 2, 0s for 3"), STANDARD_DECK
    ),
    "few-duels": BuiltInDeck(
        say_as("deck", "Few duels"),
        say("Only the 0s and two Wild Showdowns duel"),
        Deck((*(Card.of(colour, Rank.ZERO, 2) for colour in Colour), *[_WILD_SHOWDOWN] * 2)),
    ),
    "no-duels": BuiltInDeck(say_as("deck", "No duels"), say("The classic 108 cards"), Deck(())),
}
