"""How each player did in the duels of one match."""

from typing import NamedTuple

from showdown.stats.tally import Tally, add_duels
from showdown_rules import Game


class DuelFigures(NamedTuple):
    won: int
    fought: int  # a tie is run again, and is not counted
    fastest_ms: float | None  # as pressed, without a head start; None if no press was timed


def duel_figures(game: Game) -> list[DuelFigures]:
    """By seat, leavers too."""
    tallies = [Tally(name) for name in game.names]
    add_duels(game.duels, tallies)
    return [DuelFigures(tally.duels_won, tally.duels, tally.best_ms) for tally in tallies]
