"""Views of hand-written positions, and of positions that come up in play."""

from random import Random

from showdown.bots import View, make_bot
from showdown.simulation.bot_match import BotMatch
from showdown_rules import BOT_LEVELS, Game, Mode, Player, Record, Setup
from tests.rules.tables import position


def view_of(hands, *lines, seat=0, **options):
    """Ann is seat 0 and moves first. Unless `pile` says otherwise, the top card is a red 5."""
    return View.of(Record.read(position(hands, *lines, **options)).game, seat)


def mixed_table(players, rules, seed, kind=BotMatch):
    levels = [BOT_LEVELS[(seed + seat) % 3] for seat in range(players)]
    seated = tuple(Player(f"P{seat}", level) for seat, level in enumerate(levels))
    rng = Random(seed)
    game = Game(Setup(Mode.SCREEN, seated, rules))
    return kind(game, [make_bot(level, rng) for level in levels], rng)
