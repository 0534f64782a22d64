"""A knock-out in which each pairing is the best of some duels. Two players make one pairing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from showdown_rules.messages import say

_STAGES = (say("Final"), say("Semi-final"), say("Quarter-final"), say("First round"))


@dataclass(eq=False)
class Pairing:
    """Each entrant is a player's number, or the pairing whose winner they will be."""

    entrants: "tuple[int | Pairing, int | Pairing]"
    depth: int  # 0 for the final
    needed: int
    wins: list[int] = field(default_factory=lambda: [0, 0])

    @property
    def players(self) -> list[int | None]:
        return [e.winner if isinstance(e, Pairing) else e for e in self.entrants]

    @property
    def winner(self) -> int | None:
        return self.players[self.wins.index(self.needed)] if self.needed in self.wins else None

    @property
    def stage(self) -> str:
        return _STAGES[min(self.depth, len(_STAGES) - 1)]

    @property
    def duellists(self) -> tuple[int, int]:
        """The two players, once both are known."""
        first, second = (player for player in self.players if player is not None)
        return first, second


class Contest:
    def __init__(self, draw: Sequence[int], best_of: int) -> None:
        """`draw` lists the players from the top of the bracket to the bottom."""
        self.best_of = best_of
        self.final = self._pair(draw, 0)
        self.pairings = sorted(self._walk(self.final), key=lambda pairing: -pairing.depth)
        self._fought: list[tuple[Pairing, int]] = []

    def _pair(self, draw: Sequence[int], depth: int) -> Pairing:
        # Halving keeps every player within one round of every other: the fewest byes there are.
        middle = (len(draw) + 1) // 2
        upper, lower = (
            half[0] if len(half) == 1 else self._pair(half, depth + 1)
            for half in (draw[:middle], draw[middle:])
        )
        return Pairing((upper, lower), depth, self.best_of // 2 + 1)

    def _walk(self, pairing: Pairing) -> Iterator[Pairing]:
        for entrant in pairing.entrants:
            if isinstance(entrant, Pairing):
                yield from self._walk(entrant)
        yield pairing

    @property
    def current(self) -> Pairing | None:
        """The pairing to fight now, or None once there is a champion."""
        return next((pairing for pairing in self.pairings if pairing.winner is None), None)

    @property
    def champion(self) -> int | None:
        return self.final.winner

    def win(self, entrant: int) -> None:
        """Count a duel of the current pairing for its entrant 0 or 1."""
        pairing = self.current
        if pairing is None:
            raise ValueError("The contest is over.")
        pairing.wins[entrant] += 1
        self._fought.append((pairing, entrant))

    def undo(self) -> None:
        pairing, entrant = self._fought.pop()
        pairing.wins[entrant] -= 1
