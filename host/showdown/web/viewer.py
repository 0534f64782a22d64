"""Whom a page is made for."""

from dataclasses import dataclass

from showdown.live.views import GameView
from showdown.web.phone import Phone


@dataclass(frozen=True)
class Viewer:
    """A phone, and all that it may know."""

    phone: Phone
    seat: int | None
    name: str  # empty with no seat
    view: GameView | None  # None unless a game is running

    @property
    def joined(self) -> bool:
        """Whether it has taken a seat, or has chosen to watch."""
        return self.seat is not None or self.phone.watching
