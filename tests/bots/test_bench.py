"""The benchmarks count what they say they count. No test here looks at a clock."""

from random import Random

import pytest

from bench import engine
from bench.opponents import RandomPlay, RuleAgent
from showdown_rules import Colour, Game
from showdown_rules.effects import Drew, Why
from showdown_rules.moves import Play
from tests.bots.positions import view_of


@pytest.mark.parametrize("seed", range(5))
def test_a_draw_and_what_follows_it_count_as_one_move(seed):
    game = Game(engine.SETUP)
    counted = engine.showdown_round(game, Random(seed))
    history = game.round.history
    draws = [isinstance(entry, Drew) and entry.why is Why.CHOICE for entry in history]
    from_hand = [isinstance(e, Play) and not draws[n - 1] for n, e in enumerate(history)]
    assert game.round.winner is not None
    assert counted == sum(draws) + sum(from_hand)


def test_the_yardsticks_play_as_described():
    def choices(kind, hands):
        bot, view = kind(Random(1)), view_of(hands)
        return [bot.choose(view) for _ in range(300)]

    cards = [play.card.name for play in choices(RandomPlay, "r3 ws g4 / b1")]
    assert cards.count("r3") + cards.count("ws") == 300
    assert 120 < cards.count("ws") < 180
    assert {play.card.name for play in choices(RuleAgent, "r3 g5 w / b1")} == {"r3", "g5"}
    assert {play.colour for play in choices(RuleAgent, "w g3 g4 b1 / b1")} == {Colour.GREEN}
