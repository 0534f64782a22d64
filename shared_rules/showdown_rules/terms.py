"""The enums and limits that the whole package shares."""

from dataclasses import dataclass
from enum import StrEnum

from showdown_rules.messages import Message, say_as

MIN_PLAYERS = 2
MAX_PLAYERS = 10
MAX_SEATS = 100  # everyone who ever sat down in one match
MAX_HAND = 200  # for a typed count or a typed hand
MAX_POINTS = 999_999_999
MAX_HEAD_START_MS = 1000
BOT_LEVELS = ("easy", "normal", "hard")
LEVEL_WORDS = {
    "easy": say_as("bot level", "easy"),
    "normal": say_as("bot level", "normal"),
    "hard": say_as("bot level", "hard"),
}


class Mode(StrEnum):
    SCREEN = "screen"  # the game holds every card
    TABLE = "table"  # real cards, and each one played is typed
    SCORES = "scores"  # real cards, and only duels and leftovers are typed


class Waiting(StrEnum):
    """What the game needs next."""

    ROUND = "round"
    DEAL = "deal"
    PILE = "pile"
    COLOUR = "colour"
    MOVE = "move"
    DUEL = "duel"
    LEFT = "left"
    NOTHING = "nothing"


class Direction(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def words(self) -> Message:
        if self is Direction.LEFT:
            return say_as("direction", "left")
        return say_as("direction", "right")


@dataclass(frozen=True, slots=True)
class Duel:
    """A duel that waits for its verdict. `seat` played the card."""

    seat: int
    opponent: int
    cards: int

    @property
    def seats(self) -> tuple[int, int]:
        return self.seat, self.opponent

    def other(self, seat: int) -> int:
        return self.opponent if seat == self.seat else self.seat
