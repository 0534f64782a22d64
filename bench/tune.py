"""Tune the weights of `hard` by playing, and write them to host/showdown/bots/weights.py.

    python -m bench.tune HEAD_TO_HEAD --steps 30

Each step plays rounds with some randomness in the choice of plan, estimates what each choice did
to the chance of winning, and moves the weights that way (a natural policy gradient). Its seeds
are its own: the benchmark never plays them.
"""

import argparse
import re
from math import exp
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bench.opponents import CoinMatch, RandomPlay, RuleAgent
from showdown.bots import View, make_bot, weights
from showdown.bots.hard import Hard, plans_for, urgency, weights_for, worth
from showdown.simulation.bot_match import BotMatch
from showdown_rules import PRESETS, Game, Mode, Move, Player, Rank, Rules, Setup

Array = NDArray[np.floating[Any]]
TRAITS = list(weights.HEAD_TO_HEAD)
FORESIGHT = 0.7  # how far later luck counts towards a choice: the lambda of the advantage
CAUTION = 30.0  # ridge: a trait that is seldom met moves little


class Learner(Hard):
    """Chooses plans in proportion to exp(worth), and notes each decision."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.standings: list[list[float]] = []
        self.surprises: list[Array] = []  # the chosen plan's traits less the expected ones

    def choose(self, view: View) -> Move:
        self.standings.append(standing(view))
        if len(view.moves) == 1:
            self.surprises.append(np.zeros(4 * len(TRAITS)))
            return view.moves[0]
        plans, now = plans_for(view, view.moves), weights_for(view)
        worths = [worth(plan.traits, now) for plan in plans]
        best = max(worths)
        odds = [exp(value - best) for value in worths]
        chosen = self.rng.choices(range(len(plans)), odds)[0]
        traits = np.array([[plan.traits.get(name, 0) for name in TRAITS] for plan in plans], float)
        surprise = traits[chosen] - np.dot(odds, traits) / sum(odds)
        self.surprises.append(np.outer(surprise, urgency(view)).ravel())
        return plans[chosen].move


def standing(view: View) -> list[float]:
    """What the chance of winning is estimated from."""
    hand = view.hand
    fitting = {play.card for play in view.plays}
    ranks = [card.rank for card in hand]
    return [
        1 / len(hand),
        1 / min(view.counts[seat] for seat in view.others),
        1,
        *(ranks.count(rank) for rank in (Rank.WILD, Rank.WILD_DRAW_FOUR, Rank.WILD_SHOWDOWN)),
        ranks.count(Rank.DRAW_TWO),
        ranks.count(Rank.SKIP) + ranks.count(Rank.REVERSE),
        sum(card.symbol > 0 for card in hand),
        len({card.colour for card in hand if card.colour}),
        any(card.colour for card in fitting),
        bool(fitting),
        view.drawn is not None,
        view.stack,
        view.duel_chance(view.others[0]) - 0.5,
        1 / len(view.others),
        np.log(len(hand) / view.counts[view.others[0]]),
    ]


def expected_wins(standings: Array, won: Array) -> Array:
    """A logistic fit, in which everything may matter more as either hand gets short."""
    ours, theirs = standings[:, :1], standings[:, 1:2]
    terms = np.hstack([standings * scale for scale in (1, ours, theirs, ours * theirs, ours**2)])
    fit = np.zeros(terms.shape[1])
    for _ in range(5):
        chance = 1 / (1 + np.exp(-terms @ fit))
        curve = (terms.T * (chance * (1 - chance))) @ terms + np.eye(len(fit))
        fit += np.linalg.solve(curve, terms.T @ (won - chance) - fit)
    return np.asarray(1 / (1 + np.exp(-terms @ fit)))


def play(crowd: bool, rng: Random) -> tuple[Learner, bool]:
    """One round: mostly by the printed rules with even duels, sometimes not."""
    size = rng.choice((3, 4, 4, 6)) if crowd else 2
    rules = PRESETS["Mayhem"] if rng.random() < 0.08 else Rules()
    uneven = rng.random() < 0.15
    players = [Player(f"P{n}", None, rng.randrange(150) * uneven) for n in range(size)]
    learner, seat = Learner(rng), rng.randrange(size)
    learner.level = "normal" if uneven else "hard"
    kinds = RandomPlay(rng), RuleAgent(rng), make_bot("normal", rng)
    bots = rng.choices(kinds, (1, 4, 5), k=size)
    bots[seat] = learner
    game = Game(Setup(Mode.SCREEN, tuple(players), rules))
    return learner, (BotMatch if uneven else CoinMatch)(game, bots, rng).play_round() == seat


def step(crowd: bool, rounds: int, rng: Random) -> tuple[Array, float]:
    """The direction in which the weights should go, and the share of rounds won."""
    played = [play(crowd, rng) for _ in range(rounds)]
    standings = np.array([row for learner, _ in played for row in learner.standings])
    won = np.array([float(win) for learner, win in played for _ in learner.standings])
    chances, gains, end = expected_wins(standings, won), np.zeros(len(won)), 0
    for learner, win in played:
        start, end, later = end, end + len(learner.standings), float(win)
        for n in reversed(range(start, end)):
            gains[n] = later - chances[n]
            later = chances[n] + FORESIGHT * gains[n]
    surprises = np.array([row for learner, _ in played for row in learner.surprises])
    spread = surprises.T @ surprises + CAUTION * np.eye(surprises.shape[1])
    return np.linalg.solve(spread, surprises.T @ gains), sum(win for _, win in played) / rounds


def write(name: str, table: weights.Weights) -> None:
    path = Path(weights.__file__)
    rows = "".join(f'    "{trait}": {row},\n' for trait, row in table.items())
    text = re.sub(rf"({name}: Weights = {{\n)[^}}]*", rf"\g<1>{rows}", path.read_text("utf-8"))
    path.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the weights of the hard bot.")
    parser.add_argument("table", choices=("HEAD_TO_HEAD", "CROWD"))
    parser.add_argument("--steps", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=4000, help="in each step")
    parser.add_argument("--rate", type=float, default=40)
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    table, rng = getattr(weights, args.table), Random(f"tune {args.seed}")
    for number in range(1, args.steps + 1):
        direction, share = step(args.table == "CROWD", args.rounds, rng)
        for trait, change in zip(TRAITS, args.rate * direction.reshape(-1, 4), strict=True):
            table[trait] = tuple(round(float(value), 2) for value in table[trait] + change)
        write(args.table, table)
        print(f"step {number}: won {share:.1%} while exploring", flush=True)


if __name__ == "__main__":
    main()
