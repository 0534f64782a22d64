"""What the game master and the phones agree on. Neither imports the other."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from showdown.live.listeners import Listeners
from showdown.unit.api import Side, Unit
from showdown_rules import Player

People = Mapping[Side, str]  # the names of a duel's duellists who are not bots


class Lobby(Protocol):
    """The players of a game that is being set up. Tell `Room.changed` when they change."""

    @property
    def players(self) -> Sequence[Player]: ...

    def add(self, name: str, held: Collection[str]) -> str:
        """Add a person and return the name tidied, or raise `Refusal`. `held` have phones."""

    def remove(self, name: str) -> None: ...


class Holder(Enum):
    """Who has a person's seat."""

    OPEN = auto()  # the keyboard, until a phone takes it
    PHONE = auto()
    FREED = auto()  # nobody: it waits for a phone, and its hand stays hidden
    KEYBOARD = auto()  # and no phone may take it


class SeatView(NamedTuple):
    seat: int
    name: str
    holder: Holder
    connected: bool
    stand_in: str | None  # the level of the bot that plays for this person


class PaddleLayout(NamedTuple):
    """How phones serve as the paddles of one duel."""

    shared: bool  # one phone lies between the duellists
    owner: str  # of that phone; empty if it has no seat
    away: frozenset[Side]  # its phone is not connected, or its page is hidden
    ready: frozenset[Side]


class PhonePaddles(Protocol):
    """Call `LiveDuel.follow_phones` when a layout may have changed."""

    @property
    def unit(self) -> Unit: ...

    def layout(self, people: People) -> PaddleLayout | None:
        """None if no phone is there for these duellists."""


class Link(NamedTuple):
    url: str
    adapter: str  # the name of the network that it leads to, if that is known


class Phones(Protocol):
    """The server that phones join. The two methods that listen raise `UserError` if they cannot."""

    changed: Listeners[[]]  # the link, a seat, or who is connected
    taken: Listeners[[str]]  # a phone has taken the seat of the player with this name

    async def start(self) -> None: ...

    async def next_address(self) -> None:
        """Put another of this computer's addresses in the link."""

    async def close(self) -> None:
        """Stop listening, and give every seat back to the keyboard."""

    @property
    def link(self) -> Link | None: ...

    def qr_lines(self, most_lines: int) -> list[str]:
        """The link's QR code, to be drawn black on white. Empty if it cannot fit."""

    def new_link(self) -> None:
        """Shut every phone out and free its seat."""

    @property
    def seats(self) -> list[SeatView]:
        """Those of the people, not the bots."""

    @property
    def without_seat(self) -> int:
        """How many phones are watching, or still choosing."""

    def hand_to(self, name: str, holder: Holder) -> None:
        """Take a seat from its phone or its bot: `FREED` or `KEYBOARD`."""

    def let_bot_play(self, name: str, level: str) -> None:
        """Until the person takes over again on a phone, or the seat is handed on."""
