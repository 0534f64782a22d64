"""Copies and pickles of a game play on like the game, and leave it alone."""

import pickle
from random import Random

import pytest

from showdown_rules import HOUSE_RULES, PRESETS, Game, Mode, Rules, moves, summarise, tell
from tests.rules.tables import new_record, next_moves, random_rules

EACH_RULE = [
    Rules({name: value}) for name, rule in HOUSE_RULES.items() for value in rule.values[1:]
] + [Rules({name: 3}) for name, rule in HOUSE_RULES.items() if rule.numbers]


def play_on(game, seed, steps):
    rng = Random(seed)
    for _ in range(steps):
        if not game.winners:
            for move in next_moves(game, rng):
                game.apply(move)
    story = list(tell(game.round.history, game.names))
    return summarise(game), story, [row.copy() for row in game.sheet.rows], len(game.past_duels)


@pytest.mark.parametrize("mode", [Mode.SCREEN, Mode.TABLE])
@pytest.mark.parametrize("rules", [*EACH_RULE, *PRESETS.values()], ids=repr)
def test_a_pickled_game_plays_on_the_same(rules, mode):
    game = new_record(4, rules, mode).game
    play_on(game, 1, 30)
    again = pickle.loads(pickle.dumps(game))
    assert type(again.round) is type(game.round)
    assert play_on(again, 2, 100) == play_on(game, 2, 100)


@pytest.mark.parametrize("mode", [Mode.SCREEN, Mode.TABLE])
@pytest.mark.parametrize("seed", range(10))
def test_a_copy_plays_on_the_same_and_leaves_the_game_alone(seed, mode):
    game = new_record(4, random_rules(Random(seed), 4), mode).game
    play_on(game, seed, 1)
    for step in range(15):
        before, twin = pickle.dumps(game.sheet), game.copy()
        state = play_on(game, 0, 0), repr(vars(game.round) | {"_ways": None})
        reached = play_on(twin, step, 23)
        twin.apply(moves.SetScore(0, 7, 0))
        twin.apply(moves.Rename(0, "Eve"))
        assert twin.round.names[0] == "Eve"
        assert (play_on(game, 0, 0), repr(vars(game.round) | {"_ways": None})) == state
        assert pickle.dumps(game.sheet) == before
        assert play_on(game, step, 23) == reached


def test_a_copy_while_hands_are_counted_scores_on_its_own():
    game = Game(new_record(3, mode=Mode.SCORES).game.setup)
    for move in moves.NewRound(), moves.GoOut(0), moves.Leftover(1, 10):
        game.apply(move)
    twin = game.copy()
    twin.apply(moves.Leftover(2, 5))
    assert (twin.scores, twin.copy().uncounted) == ([15, 0, 0], [])
    assert (game.scores, game.uncounted) == ([0, 0, 0], [2])
