"""`Game.copy()` beside `copy.deepcopy`, on the same positions.

python -m bench.copying
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from random import Random
from time import process_time

from showdown_rules import PRESETS, Game, Mode, Player, Rules, Setup, Waiting, chance_moves
from showdown_rules.moves import NewRound, Play

GOAL = 100
CASES = ((2, "Printed rules"), (4, "Mayhem"), (10, "Printed rules"))
POSITIONS = 20


def positions(players: int, rules: Rules) -> Iterator[Game]:
    """The game after each move of one random match."""
    rng = Random(1)
    game = Game(Setup(Mode.SCREEN, tuple(Player(f"P{n}") for n in range(players)), rules))
    while not game.winners:
        if game.waiting_for is Waiting.ROUND:
            game.apply(NewRound())
        elif chance := chance_moves(game, rng):
            for move in chance:
                game.apply(move)
        else:
            legal = game.legal_moves()
            game.apply(rng.choice([move for move in legal if isinstance(move, Play)] or legal))
        yield game.copy()


def microseconds(copy: Callable[[Game], Game], games: list[Game], repeats: int) -> float:
    start = process_time()
    for game in games * repeats:
        copy(game)
    return (process_time() - start) / len(games) / repeats * 1e6


def main() -> int:
    print(f"Copying a game: mean CPU time over {POSITIONS} positions spread through a match")
    ratios = []
    for players, preset in CASES:
        match = list(positions(players, PRESETS[preset]))
        games = match[:: len(match) // POSITIONS][:POSITIONS]
        slow, quick = microseconds(deepcopy, games, 1), microseconds(Game.copy, games, 500)
        ratios.append(slow / quick)
        print(
            f"  {players:2} players, {preset:14} Game.copy {quick:5.1f} µs, "
            f"deepcopy {slow:7,.0f} µs: {ratios[-1]:,.0f} times"
        )
    print(f"  Goal {GOAL} times: {'met' if min(ratios) >= GOAL else 'MISSED'}")
    return min(ratios) < GOAL


if __name__ == "__main__":
    raise SystemExit(main())
