"""What is settled before a match: the mode, the players, the rules and the deck."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from showdown_rules.deck import STANDARD_DECK, Deck
from showdown_rules.errors import Refusal, quote
from showdown_rules.messages import one_of, say
from showdown_rules.names import check_name
from showdown_rules.rules import Rules
from showdown_rules.terms import BOT_LEVELS, MAX_HEAD_START_MS, MAX_PLAYERS, MIN_PLAYERS, Mode


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None  # one of BOT_LEVELS
    head_start_ms: int = 0

    def __post_init__(self) -> None:
        if self.bot is not None and self.bot not in BOT_LEVELS:
            levels = one_of(BOT_LEVELS)
            raise Refusal(
                say(
                    "{text} is not a bot's level: choose {levels}",
                    text=quote(self.bot),
                    levels=levels,
                ),
                code="no-such-level",
            )
        if not 0 <= self.head_start_ms <= MAX_HEAD_START_MS:
            raise Refusal(
                say("A head start is from 0 to {most} ms", most=MAX_HEAD_START_MS),
                code="wrong-head-start",
            )

    def beside(self, others: Iterable["Player"], *, stored: bool = False) -> "Player":
        """This player with a tidy name, unless the name cannot be used at that table."""
        names = (other.name for other in others)
        return replace(self, name=check_name(self.name, names, stored=stored))


def check_room(players: int) -> None:
    """Refuse one more player at a full table."""
    if players >= MAX_PLAYERS:
        raise Refusal(
            say("The table is full: a game has {most} players at most", most=MAX_PLAYERS),
            code="table-full",
        )


@dataclass(frozen=True)
class Setup:
    """Making one checks it, and raises `Refusal` with the reason if it cannot be played."""

    mode: Mode
    players: tuple[Player, ...]  # clockwise; the last deals first
    rules: Rules = field(default_factory=Rules)
    deck: Deck = STANDARD_DECK

    def __post_init__(self) -> None:
        seated: list[Player] = []
        for player in self.players:
            check_room(len(seated))
            seated.append(player.beside(seated, stored=True))
        if len(seated) < MIN_PLAYERS:
            raise Refusal(
                say("A game needs at least {least} players: add one", least=MIN_PLAYERS),
                code="too-few-players",
            )
        self.rules.check_players(len(seated))
        object.__setattr__(self, "players", tuple(seated))
        object.__setattr__(self, "mode", Mode(self.mode))
