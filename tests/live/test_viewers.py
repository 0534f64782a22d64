"""Several viewers of one game: what each may know, and moves chosen from an old view."""

import pytest

from showdown.live.versions import Stale
from showdown_rules import moves, parse_card
from tests.live.playing import saved, start
from tests.rules.tables import position


def play(seat, card):
    return moves.Play(seat, parse_card(card))


@pytest.mark.parametrize("seat", [0, None])
def test_a_view_does_not_depend_on_any_hidden_card(seat):
    views = []
    for others, pile in ("g9 g8", "r5 y8 y7 b1"), ("w b2", "r5 w+4 g1 y7"):
        live = start(position(f"r3 r4 / {others}", "Ann: r3", "Bo: draw", pile=pile))
        views.append(live.view(seat))
    assert views[0] == views[1]
    assert (views[0].hand is None) == (seat is None)


def test_a_move_that_is_sent_twice_is_made_once():
    live = start(position("g3 b4 / g9", rules="draw-until-playable on"))
    version = live.view(0).version
    live.submit(moves.Draw(0), version=version)
    with pytest.raises(Stale):
        live.submit(moves.Draw(0), version=version)
    assert saved(live).count("Ann: draw") == 1


def test_a_move_from_before_an_undo_is_refused():
    live = start(position("r3 r4 r6 / r9 g8"))
    live.submit(play(0, "r3"))
    version = live.version
    live.undo()
    live.submit(play(0, "r4"))
    with pytest.raises(Stale):
        live.submit(play(1, "r9"), version=version)


def test_an_uno_call_does_not_spoil_the_next_players_move():
    live = start(position("r3 r4 / r9 g8", "Ann: r3"))
    version = live.version
    live.submit(moves.Uno(0), version=version)
    live.submit(play(1, "r9"), version=version)
    assert saved(live)[-2:] == ["Ann: uno", "Bo: r9"]


def test_a_race_is_judged_by_the_game_as_it_is_now():
    live = start(position("r3 r4 / r9 g8 / y1 y2"))
    version = live.version
    live.submit(play(0, "r3"), version=version)
    live.submit(moves.Catch(1, 0), version=version)
    with pytest.raises(Stale):
        live.submit(moves.Catch(2, 0), version=version)
    assert live.view().player(0).cards == 3


def test_a_repeated_play_does_not_jump_in_with_the_cards_twin():
    live = start(position("r3 r3 b1 / g9 g8", rules="jump-in on"))
    version = live.version
    live.submit(play(0, "r3"), version=version)
    with pytest.raises(Stale):
        live.submit(play(0, "r3"), version=version)
    live.submit(play(0, "r3"), version=live.version)
    assert live.view().player(0).cards == 1
