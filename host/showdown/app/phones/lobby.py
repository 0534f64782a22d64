"""Lets phones see the set-up screen's players, and add their own names."""

from collections.abc import Collection, Sequence

from showdown.app.setup.players import PlayersPanel
from showdown_rules import Player


class SetupLobby:
    """The first name that is added takes the placeholder's place, unless a phone holds that."""

    def __init__(self, roster: PlayersPanel) -> None:
        self._roster = roster

    @property
    def players(self) -> Sequence[Player]:
        return self._roster.players

    def add(self, name: str, held: Collection[str]) -> str:
        return self._roster.seat(name, held).name

    def remove(self, name: str) -> None:
        self._roster.players[:] = [one for one in self.players if one.name != name]
        self._roster.show()
