"""What a running game does by itself, and when it waits."""

import pytest

from showdown.live.room import Pause
from showdown.live.views import Scene
from showdown.unit.api import Side
from showdown_rules import Refusal, moves, parse_card
from tests.app.positions import with_bots
from tests.live.playing import fight, resumed, saved, start, wait_for
from tests.rules.tables import match, position

AGAINST_A_BOT = with_bots(position("r3 r4 r6 / r9 g8 g7"), "Bo")


def play(seat, card):
    return moves.Play(seat, parse_card(card))


def test_a_bot_answers_after_a_moment_and_its_move_is_saved_before_it_is_told():
    live, seen = start(AGAINST_A_BOT), []
    live.submit(play(0, "r3"))
    live.changed.add(lambda: seen.append(saved(live)[-1]))
    live.room.clock.advance(0.9)
    assert seen == []
    live.room.clock.advance(0.3)
    assert seen == ["Bo: r9"]


@pytest.mark.parametrize("reason", [Pause.MENU, Pause.HELP, Pause.QUESTION])
def test_a_pause_holds_the_bots_and_names_its_reason(reason):
    live = start(AGAINST_A_BOT)
    live.submit(play(0, "r3"))
    with live.room.paused(reason):
        live.room.clock.advance(60)
        assert (saved(live)[-1], live.view().pauses) == ("Ann: r3", {reason})
    wait_for(live, lambda: saved(live)[-1] == "Bo: r9")


def test_a_drawn_card_that_does_not_fit_is_shown_and_then_passed():
    live = start(position("g3 b4 / g9", pile="r5 y8 y9"))
    live.submit(moves.Draw(0))
    live.room.clock.advance(1)
    hand = live.view(0).hand
    assert (hand.drawn, hand.must_pass) == (parse_card("y8"), True)
    live.room.clock.advance(1)
    assert saved(live)[-2:] == ["Ann: draw", "Ann: pass"]


def test_undo_goes_back_past_the_bots_to_the_persons_move():
    live = start(AGAINST_A_BOT)
    before = saved(live)
    live.submit(play(0, "r3"))
    wait_for(live, lambda: saved(live)[-1] == "Bo: r9")
    after = saved(live)
    live.undo()
    assert saved(live) == before
    live.redo()
    assert saved(live) == after


@pytest.mark.parametrize("after_a_resume", [False, True])
def test_undo_after_a_duel_takes_back_the_verdict_and_then_the_card(after_a_resume):
    live = start(position("r1*1 b1 b2 / g9 g8"))
    live.submit(play(0, "r1*1"))
    fight(live, Side.A)
    assert saved(live)[-1].startswith("Ann: wins")
    live = resumed(live) if after_a_resume else live
    live.undo()
    live.room.clock.advance(60)
    assert (saved(live)[-1], live.duel, live.waits_for_go_on) == ("Ann: r1*1", None, True)
    live.undo()
    assert saved(live)[-1].startswith("pile")


def test_a_duel_that_is_put_off_waits_until_it_is_asked_for():
    live = start(position("r1*1 b1 / g9", "Ann: r1*1"))
    wait_for(live, lambda: live.duel)
    live.duel.put_off()
    live.room.clock.advance(60)
    assert (live.duel, live.view().pauses) == (None, {Pause.DUEL_PUT_OFF})
    live.go_on()
    wait_for(live, lambda: live.scene is Scene.DUEL)


def test_the_last_card_stays_in_view_before_the_results():
    live = start(position("r3 / g9"))
    live.submit(play(0, "r3"))
    assert live.scene is Scene.TABLE
    live.room.clock.advance(2)
    assert live.scene is Scene.RESULTS


def test_a_real_table_counts_its_hands_before_the_results():
    live = start(match("scores", 3, "round", "Ann: out"))
    assert (live.scene, live.view().uncounted) == (Scene.COUNTING, (1, 2))
    live.submit(moves.Leftover(1, 20))
    live.submit(moves.Leftover(2, 5))
    assert (live.scene, live.view().player(0).points) == (Scene.RESULTS, 25)


def test_a_refused_move_changes_nothing():
    live = start(AGAINST_A_BOT)
    before = saved(live), live.view(0)
    with pytest.raises(Refusal):
        live.submit(moves.Draw(0), play(0, "g8"))
    assert (saved(live), live.view(0)) == before


def test_a_second_game_in_the_room_ends_the_first():
    first = start(AGAINST_A_BOT)
    first.submit(play(0, "r3"))
    second = start(position("r3 / g9"), first.room)
    first.room.clock.advance(60)
    assert (first.closed, first.room.running) == (True, second)
    assert first.session.record.lines[-1] == "Ann: r3"
