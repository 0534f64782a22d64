"""Cards, their names in a record, and what matches what."""

from enum import StrEnum
from typing import Any

from showdown_rules.errors import Refusal, quote
from showdown_rules.messages import Message, say, say_as

MAX_DUEL_CARDS = 3


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    YELLOW = "yellow"

    @property
    def letter(self) -> str:
        return self.value[0]

    @property
    def words(self) -> Message:
        """`red`, for the middle of a sentence."""
        return _COLOUR_WORDS[self][0]

    @property
    def label(self) -> Message:
        """`Red`, for a button or the start of a sentence."""
        return _COLOUR_WORDS[self][1]


_COLOUR_WORDS = {
    Colour.RED: (say_as("colour", "red"), say_as("colour", "Red")),
    Colour.GREEN: (say_as("colour", "green"), say_as("colour", "Green")),
    Colour.BLUE: (say_as("colour", "blue"), say_as("colour", "Blue")),
    Colour.YELLOW: (say_as("colour", "yellow"), say_as("colour", "Yellow")),
}


class Rank(StrEnum):
    """What a card shows. The value is how a record spells it."""

    ZERO = "0"
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    SKIP = "s"
    REVERSE = "r"
    DRAW_TWO = "+2"
    WILD = "w"
    WILD_DRAW_FOUR = "w+4"
    WILD_SHOWDOWN = "ws"

    @property
    def words(self) -> Message:
        """`7`, `Draw Two`."""
        return _RANK_WORDS.get(self) or say_as("rank", "{number}", number=int(self.value))

    @property
    def caption(self) -> Message:
        """The same, short enough for a card's face: `Draw Four` for `Wild Draw Four`."""
        return _CAPTIONS.get(self) or self.words

    @property
    def points(self) -> int:
        if self.value.isdigit():
            return int(self.value)
        if self is Rank.WILD_SHOWDOWN:
            return 40
        return 50 if self in WILD_RANKS else 20


_RANK_WORDS = {
    Rank.SKIP: say_as("rank", "Skip"),
    Rank.REVERSE: say_as("rank", "Reverse"),
    Rank.DRAW_TWO: say_as("rank", "Draw Two"),
    Rank.WILD: say_as("rank", "Wild"),
    Rank.WILD_DRAW_FOUR: say_as("rank", "Wild Draw Four"),
    Rank.WILD_SHOWDOWN: say_as("rank", "Wild Showdown"),
}
_CAPTIONS = {
    Rank.WILD_DRAW_FOUR: say_as("rank", "Draw Four"),
    Rank.WILD_SHOWDOWN: say_as("rank", "Showdown"),
}
WILD_RANKS = (Rank.WILD, Rank.WILD_DRAW_FOUR, Rank.WILD_SHOWDOWN)
COLOURED_RANKS = tuple(rank for rank in Rank if rank not in WILD_RANKS)


class Card:
    """One kind of card. Each exists once, so get them from `parse_card` or `Card.of`."""

    __slots__ = ("colour", "draws", "name", "number", "points", "rank", "reverses", "symbol")

    def __init__(self, colour: Colour | None, rank: Rank, symbol: int) -> None:
        self.colour = colour
        self.rank = rank
        self.symbol = symbol  # cards in the duel that it starts, or 0
        self.name = _name(colour, rank, symbol)
        self.points = rank.points
        self.number = rank.isdigit()
        self.reverses = rank is Rank.REVERSE
        self.draws = {Rank.DRAW_TWO: 2, Rank.WILD_DRAW_FOUR: 4}.get(rank, 0)

    @staticmethod
    def of(colour: Colour | None, rank: Rank, symbol: int = 0) -> "Card":
        return parse_card(_name(colour, rank, symbol))

    @property
    def wild(self) -> bool:
        return self.colour is None

    @property
    def plain(self) -> "Card":
        """The same card with no symbol."""
        return Card.of(self.colour, self.rank)

    @property
    def words(self) -> Message:
        """`red 7`, `Wild Draw Four`."""
        if self.colour is None:
            return self.rank.words
        return say_as("card", "{colour} {rank}", colour=self.colour.words, rank=self.rank.words)

    @property
    def label(self) -> Message:
        """`Red 7`, for a button or the start of a sentence."""
        if self.colour is None:
            return self.rank.words
        colour, rank = self.colour.label, self.rank.words
        return say_as("card, with a capital", "{colour} {rank}", colour=colour, rank=rank)

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return parse_card, (self.name,)


def _name(colour: Colour | None, rank: Rank, symbol: int) -> str:
    return f"{colour.letter if colour else ''}{rank}{f'*{symbol}' if symbol else ''}"


ALL_CARDS = (
    *(
        Card(colour, rank, symbol)
        for colour in Colour
        for rank in COLOURED_RANKS
        for symbol in range(MAX_DUEL_CARDS + 1)
    ),
    *(Card(None, rank, 0) for rank in WILD_RANKS),
)
_BY_NAME = {card.name: card for card in ALL_CARDS}
_COLOURS = {word: colour for colour in Colour for word in (colour.value, colour.letter)}
_WILDS = frozenset(card for card in ALL_CARDS if card.wild)
_OF_COLOUR = {colour: {card for card in ALL_CARDS if card.colour is colour} for colour in Colour}
_OF_RANK = {rank: {card for card in ALL_CARDS if card.rank is rank} for rank in Rank}

# MATCHING[colour in force][rank of the top card]: every card that may be played on it.
MATCHING = {
    colour: {rank: _WILDS.union(_OF_COLOUR[colour], _OF_RANK[rank]) for rank in Rank}
    for colour in Colour
}
NO_CARDS: frozenset[Card] = frozenset()


def parse_card(text: str) -> Card:
    """`r7`, `g+2`, `b1*1`, `w+4`, in any letter case."""
    card = _BY_NAME.get(text.lower())
    if card:
        return card
    face, star, _ = text.lower().partition("*")
    if not star or face not in _BY_NAME:
        message = say(
            "{text} is not a card: write a colour (r g b y), then 0-9, s, r or +2, as in r7; "
            "wilds are w, w+4 and ws",
            text=quote(text),
        )
    elif _BY_NAME[face].wild:
        message = say("{text} is not a card: a wild has no symbol", text=quote(text))
    else:
        message = say("{text} is not a card: a symbol is *1, *2 or *3", text=quote(text))
    raise Refusal(message, code="not-a-card")


def parse_cards(text: str) -> tuple[Card, ...]:
    """Cards with spaces or commas between them."""
    return tuple(parse_card(word) for word in text.replace(",", " ").split())


def parse_colour(text: str) -> Colour:
    """A colour's word or letter."""
    colour = _COLOURS.get(text.lower())
    if colour is None:
        raise Refusal(
            say("{text} is not a colour: choose red, green, blue or yellow", text=quote(text)),
            code="not-a-colour",
        )
    return colour
