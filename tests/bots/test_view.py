"""A bot sees what its player sees, and can change nothing."""

from dataclasses import fields
from random import Random

import pytest

from showdown.bots import View, advise, make_bot
from showdown.simulation.bot_match import BotMatch
from showdown_rules import BOT_LEVELS, PRESETS, Record, Rules, parse_card
from showdown_rules.effects import Effect
from showdown_rules.moves import DealHand, NewRound, Pile
from tests.bots.positions import mixed_table, view_of
from tests.rules.tables import match, position


def with_hidden_cards_shuffled(game, seat, rng):
    twin = game.copy()
    places = [twin.round.pile, *(twin.round.hands[other] for other in game.seats if other != seat)]
    hidden = [card for place in places for card in place]
    rng.shuffle(hidden)
    for place in places:
        place[:] = [hidden.pop() for _ in place]
    return twin


class PeekingMatch(BotMatch):
    compared = 0

    def take_turn(self, view):
        twin = with_hidden_cards_shuffled(self.game, view.seat, self.rng)
        assert twin.round.pile != self.game.round.pile or len(twin.round.pile) < 5
        other = View.of(twin, view.seat)
        assert other == view
        assert not any(isinstance(entry, DealHand | Pile) for entry in view.history)
        for level in BOT_LEVELS:
            first, second = (make_bot(level, Random(1)).take_turn(seen) for seen in (view, other))
            assert first == second
        self.compared += 1
        return super().take_turn(view)


@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, Rules()), (2, PRESETS["Mayhem"]), (4, Rules({"teams": "on", "challenge": "on"}))],
)
def test_hidden_cards_change_neither_the_view_nor_the_choice(players, rules):
    table = mixed_table(players, rules, 5, PeekingMatch)
    while table.compared < 80:
        table.play_round()


def test_a_challenger_cannot_see_whether_the_player_was_guilty():
    guilty, innocent = (
        view_of(f"w+4 {card} g3 / y1 y2", "Ann: w+4 blue", seat=1, rules="challenge on")
        for card in ("r3", "b3")
    )
    assert guilty == innocent
    assert advise(guilty) == advise(innocent)


def test_a_challenged_hand_is_in_the_challengers_view_only():
    lines, rules = ("Ann: w+4 blue", "Bo: challenge"), "challenge on"
    bo, cy = (view_of("w+4 r3 g3 / y1 / y2", *lines, seat=seat, rules=rules) for seat in (1, 2))
    assert [len(view._history[-2].hand) for view in (bo, cy)] == [2, 0]


def test_only_the_player_on_turn_sees_moves_and_the_drawn_card():
    ann, bo = (view_of("g3 g4 / b1 b2", "Ann: draw", seat=seat) for seat in (0, 1))
    assert ann.drawn is parse_card("y8")
    assert ann.moves
    assert (bo.drawn, bo.moves, bo.counts) == (None, (), (3, 2))


def test_a_view_is_a_snapshot_that_hands_out_nothing_of_the_game():
    table = mixed_table(3, Rules(), 1)
    table.play_round()
    game = table.game
    view = View.of(game, 0)
    before = repr(game.round.history)
    for entry in view.history:
        if isinstance(entry, Effect):
            for name in entry.__slots__:
                setattr(entry, name, None)
    assert repr(game.round.history) == before
    assert not any(isinstance(getattr(view, f.name), list | dict | set) for f in fields(view))
    shown = repr(view), view.reaction_times(1)
    table.play_round()
    assert (repr(view), view.reaction_times(1)) == shown


def test_the_order_of_play_follows_reverses_and_leavers():
    hands = "rr g3 / b1 b2 / y1 y2 / g1 g2"
    assert view_of(hands).others == (1, 2, 3)
    assert view_of(hands, "Ann: rr", "Cy: leaves").others == (3, 1)
    teams = view_of(hands, rules="teams on")
    assert (teams.partner, teams.rivals) == (2, [1, 3])


def test_reaction_times_outlast_a_round():
    lines = "Ann: r1*1", "Bo: tie 300 300", "Bo: early", "Bo: draw", "Bo: pass", "Ann: r2*2"
    record = Record.read(position("r1*1 r2*2 / g4 g6", *lines, "Ann: wins 210 480"))
    record.push(NewRound())
    view = View.of(record.game, 0)
    assert view.reaction_times(0) == [300, 210]
    assert view.reaction_times(1) == [300, -1, 480]
    assert view.duel_chance(1) > 0.7


def test_real_cards_have_no_view():
    with pytest.raises(ValueError, match="on screen"):
        View.of(Record.read(match("table", 2, "round")).game, 0)
