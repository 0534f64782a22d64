"""How quick and how watchful each level is, and the chance of winning a duel."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, hypot
from random import Random
from statistics import NormalDist

from showdown_rules import Player


@dataclass(frozen=True)
class Reflexes:
    median_ms: float
    presses_early: float  # this and the rest are chances
    forgets_uno: float
    notices: float  # a forgotten UNO, its own too, or a card to jump in with


REFLEXES = {
    "easy": Reflexes(460, presses_early=0.08, forgets_uno=0.25, notices=0.25),
    "normal": Reflexes(340, presses_early=0.04, forgets_uno=0.08, notices=0.6),
    "hard": Reflexes(260, presses_early=0.02, forgets_uno=0.01, notices=0.95),
}
_STRANGER = REFLEXES["normal"]  # what a person is taken to be, until they have duelled
_SPREAD = 0.2  # of the logarithm: people are now and then very slow, and never very quick
_EARLY_MS = (20, 250)
_LAPSE_MS = 1000  # a slower press says that someone looked away, and counts as this
# The first guess counts as so many duels seen. Early presses are rare, so they teach slowly.
_GUESS_DUELS, _GUESS_DUELS_EARLY = 2, 10
_BELL = NormalDist()


def reaction_ms(level: str, rng: Random) -> float:
    """When a bot presses its paddle, after green. Negative for an early press."""
    reflexes = REFLEXES[level]
    if rng.random() < reflexes.presses_early:
        return -round(rng.uniform(*_EARLY_MS), 1)
    return round(reflexes.median_ms * exp(rng.gauss(0, _SPREAD)), 1)


def duel_chance(
    player: Player, times: Sequence[float], rival: Player, rival_times: Sequence[float]
) -> float:
    """The chance that `player` wins, given the times that each has shown (negative: early)."""
    usual, early = _usual_reaction(player, times)
    rival_usual, rival_early = _usual_reaction(rival, rival_times)
    lead = rival_usual - usual + player.head_start_ms - rival.head_start_ms
    quicker = _BELL.cdf(lead / (_SPREAD * hypot(usual, rival_usual)))
    return (1 - early) * (1 - rival_early) * quicker + rival_early * (1 - early / 2)


def _usual_reaction(player: Player, times: Sequence[float]) -> tuple[float, float]:
    """A player's usual time, and how often they press early."""
    guess = REFLEXES[player.bot] if player.bot else _STRANGER
    fair = [min(time, _LAPSE_MS) for time in times if time >= 0]
    usual = (guess.median_ms * _GUESS_DUELS + sum(fair)) / (_GUESS_DUELS + len(fair))
    early = guess.presses_early * _GUESS_DUELS_EARLY + len(times) - len(fair)
    return usual, early / (_GUESS_DUELS_EARLY + len(times))
