"""Who has which paddle. A person keeps their side from duel to duel, whoever played the card."""

from collections.abc import Collection, Sequence

from showdown.unit.api import Side
from showdown_rules import Player

Swap = tuple[str, str]  # the names at A and at B


class Sides:
    """The first half of the people, as they are seated, are at A, and the others at B.

    A swap gives both duellists their new side for good. Of two people who want the same side, the
    one who swapped to it last keeps it, or else seating decides. A bot takes the side left over.
    """

    def __init__(self) -> None:
        self._swaps: list[Swap] = []  # the latest last

    def paddles(self, pair: tuple[Player, Player], seating: Sequence[Player]) -> tuple[int, int]:
        """Which of the pair, 0 or 1, is at paddle A, and which at paddle B."""
        first, second = pair
        return (0, 1) if self._side_of(first, second, seating) is Side.A else (1, 0)

    def swapped(self, at_a: str, at_b: str) -> None:
        self._swaps = [swap for swap in self._swaps if set(swap) != {at_a, at_b}]
        self._swaps.append((at_a, at_b))

    def swaps_of(self, names: Collection[str]) -> list[Swap]:
        """Those that any of these players took part in, the latest last."""
        return [(a, b) for a, b in self._swaps if a in names or b in names]

    def recall(self, earlier: Sequence[Swap]) -> None:
        """Add the swaps of another day. Any that were made since then count for more."""
        pairs = [set(swap) for swap in self._swaps]
        self._swaps[:0] = [swap for swap in earlier if set(swap) not in pairs]

    def rename(self, old: str, new: str) -> None:
        self._swaps = [(new if a == old else a, new if b == old else b) for a, b in self._swaps]

    def _side_of(self, player: Player, rival: Player, seating: Sequence[Player]) -> Side:
        latest_first = self._swaps[::-1]
        for swap in latest_first:
            if set(swap) == {player.name, rival.name}:
                return Side(swap.index(player.name))
        for swap in latest_first:
            if not player.bot and player.name in swap:
                return Side(swap.index(player.name))
            if not rival.bot and rival.name in swap:
                return Side(swap.index(rival.name)).other
        if bool(player.bot) == bool(rival.bot):
            return Side(seating.index(player) > seating.index(rival))
        people = [one for one in seating if not one.bot]
        side = Side(2 * people.index(rival if player.bot else player) >= len(people))
        return side.other if player.bot else side
