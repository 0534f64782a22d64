"""Lets phones see the set-up screen's players, and add their own names."""

from collections.abc import Collection, Sequence

from showdown.app.setup.players import PLACEHOLDER, PlayersPanel
from showdown_rules import Player
from showdown_rules.setup import check_room


class SetupLobby:
    """The first name that is added takes the placeholder's place, unless a phone holds that."""

    def __init__(self, roster: PlayersPanel) -> None:
        self._roster = roster

    @property
    def players(self) -> Sequence[Player]:
        return self._roster.players

    def add(self, name: str, held: Collection[str]) -> str:
        players, spare = self._roster.players, PLACEHOLDER
        replaces = spare in players and spare.name not in held
        check_room(len(players) - replaces)
        self._roster.seat(name)
        added = players[-1]
        if replaces:
            players.pop()
            players[players.index(spare)] = added
            self._roster.show()
        return added.name

    def remove(self, name: str) -> None:
        self._roster.players[:] = [one for one in self.players if one.name != name]
        self._roster.show()
