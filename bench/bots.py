"""How often `hard` wins a round, and how long it thinks.

    python -m bench.bots

Two players, printed rules, duels as coin flips, seats alternated. The bot is the one that the app
gets from `make_bot`, forgotten UNO calls included. `bench.tune` never plays these seeds.
"""

import argparse
from random import Random
from time import process_time

from bench.opponents import CoinMatch, RandomPlay, RuleAgent
from showdown.bots import View, make_bot
from showdown.simulation.figures import rate
from showdown.simulation.pool import cores, in_order
from showdown_rules import BOT_LEVELS, Game, Mode, Move, Player, Setup

OPPONENTS = {"random legal play": (RandomPlay, 0.62), "rlcard's rule policy": (RuleAgent, 0.57)}
MOST_MS = 200
SETUP = Setup(Mode.SCREEN, (Player("Ann"), Player("Bo")))


class TimedMatch(CoinMatch):
    slowest = 0.0

    def take_turn(self, view: View) -> list[Move]:
        start = process_time()
        moves = super().take_turn(view)
        self.slowest = max(self.slowest, process_time() - start)
        return moves


def play(task: tuple[str, str, int]) -> tuple[bool, float]:
    """Whether the bot won this round, and the slowest decision in it."""
    level, opponent, number = task
    rng, seat = Random(f"bench {opponent} {number}"), number % 2
    bots = [make_bot(level, rng), OPPONENTS[opponent][0](rng)]
    table = TimedMatch(Game(SETUP), bots[::-1] if seat else bots, rng)
    return table.play_round() == seat, table.slowest


def main() -> int:
    parser = argparse.ArgumentParser(description="The strength of a bot.")
    parser.add_argument("--rounds", type=int, default=10_000, help="against each opponent")
    parser.add_argument("--level", choices=BOT_LEVELS, default="hard", help="the goals are hard's")
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    print(f"{args.level}, 2 players, coin-flip duels, {args.rounds:,} rounds against each")
    met, slowest = [], 0.0
    for opponent, (_, goal) in OPPONENTS.items():
        tasks = ((args.level, opponent, number) for number in range(args.rounds))
        wins, times = zip(*in_order(play, tasks, args.jobs), strict=True)
        share, low, high = rate(sum(wins), args.rounds)
        slowest = max(slowest, *times)
        met.append(share >= goal)
        print(
            f"  {opponent:22}wins {share:.1%} (95% interval {low:.1%} to {high:.1%}); "
            f"goal {goal:.0%}: {'met' if met[-1] else 'MISSED'}",
            flush=True,
        )
    met.append(slowest * 1000 <= MOST_MS)
    print(
        f"  Slowest decision {slowest * 1000:.0f} ms of CPU time; "
        f"goal {MOST_MS} ms: {'met' if met[-1] else 'MISSED'}"
    )
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
