"""Duels in virtual time: on the real firmware, and on a scripted board for its faults."""

from showdown.live.duel import Duellist, LiveDuel, Stage
from showdown.live.practice import Practice
from showdown.live.room import Pause
from showdown.live.verdicts import DuelResult, judged_move
from showdown.unit.api import LinkState, Outcome, Side, Verdict, VerdictLost
from showdown_rules import Duel, Player, moves
from tests.live.playing import fight, new_room, saved, start, wait_for
from tests.live.scripted_unit import ScriptedUnit
from tests.rules.tables import match, position

AT_A_TABLE = match("scores", 2, "round", "duel Ann Bo 2")


def test_an_early_press_is_saved_with_its_time():
    live = start(position("r1*1 b1 / g9", "Ann: r1*1"))
    wait_for(live, lambda: live.duel)
    live.duel.start()
    wait_for(live, lambda: live.duel.stage is Stage.COUNTDOWN)
    live.room.clock.advance(0.5)
    live.duel.press(Side.B, live.room.clock.now())
    wait_for(live, lambda: live.duel.result)
    verdict = live.session.record.moves[-1]
    assert (verdict.seat, verdict.result) == (1, moves.Result.EARLY)
    assert verdict.own_ms < 0


def test_simulated_duels_keep_an_early_press_too():
    assert judged_move(Duel(0, 1, 2), (250, -40), (0, 0)) == moves.Verdict(
        1, moves.Result.EARLY, -40, 250
    )


def test_a_verdict_is_on_show_for_a_while_and_then_play_goes_on():
    live = start(position("r1*1 b1 / g9", "Ann: r1*1"))
    duel = fight(live, Side.A)
    assert (live.duel, live.view().player(1).cards) == (duel, 2)
    live.room.clock.advance(4)
    assert live.duel is None


def test_two_bots_duel_off_the_board_with_fresh_times_after_a_tie():
    board, ties = ScriptedUnit(), []
    room = new_room(board=board)
    first, second = iter([200, 200]), iter([200, 300])
    bots = Duellist("Robo", 0, first.__next__), Duellist("Cog", 0, second.__next__)
    duel = LiveDuel(room, bots, 1, on_tie=ties.append)
    duel.open()
    assert room.clock.run_until(lambda: duel.closed)
    assert duel.result == DuelResult(1, times_ms=(200, 300))
    assert (ties, board.requests) == ([(200, 200)], [])


def test_a_verdict_that_crosses_a_swap_blames_who_really_had_the_paddle():
    board = ScriptedUnit()
    live = start(AT_A_TABLE, board=board)
    wait_for(live, lambda: live.duel)
    live.duel.swap()
    board.listener(Verdict(1, Outcome.WIN, Side.A, (300.0, 200.0), 2, True))
    live.room.clock.advance()
    assert saved(live)[-1] == "Bo: wins 200 300"
    assert board.cancels == 1  # the swapped duel must not stay armed


def test_a_lost_link_pauses_the_duel_and_a_lost_verdict_is_fought_again():
    board = ScriptedUnit()
    live = start(AT_A_TABLE, board=board)
    wait_for(live, lambda: live.duel)
    board.link(LinkState.LOST)
    live.room.clock.advance(60)
    assert live.view().pauses == {Pause.UNIT_LOST}
    board.link(LinkState.CONNECTED)
    board.listener(VerdictLost(board.ticket, "The unit restarted."))
    live.room.clock.advance()
    assert (live.duel.stage, saved(live)[-1]) == (Stage.LOST, "duel Ann Bo 2")
    live.duel.arm()
    board.verdict(Side.B)
    live.room.clock.advance()
    assert saved(live)[-1] == "Ann: wins 212.4 260.1"


def test_the_table_replaces_a_verdict_while_it_is_on_show():
    board = ScriptedUnit()
    live = start(AT_A_TABLE, board=board)
    wait_for(live, lambda: live.duel)
    board.verdict(Side.B)
    live.room.clock.advance()
    live.duel.decide_by_hand(0)
    assert saved(live)[-2:] == ["duel Ann Bo 2", "Bo: wins"]


def test_closing_the_game_disarms_the_unit():
    board = ScriptedUnit()
    live = start(AT_A_TABLE, board=board)
    wait_for(live, lambda: live.duel)
    assert (board.requests[-1].fire, board.cancels) == (True, 0)
    live.room.close()
    assert (board.cancels, board.closed) == (1, True)


def test_duels_on_the_unit_alone_are_kept_in_order_for_a_real_table_only():
    board, not_counted = ScriptedUnit(), []
    room = new_room(board=board)
    room.units.not_counted.add(lambda verdict: not_counted.append(verdict.cards))
    board.duel_alone(Side.B, cards=3)
    room.clock.advance()
    live = start(match("scores", 2, "round"), room)
    with room.paused(Pause.MENU):
        board.duel_alone(Side.A, cards=1)
        board.duel_alone(None, outcome=Outcome.TIE)
        board.duel_alone(Side.B, cards=2)
        room.clock.advance()
    assert (not_counted, [verdict.cards for verdict in live.lone_duels]) == ([3], [1, 2])


def test_a_knock_out_of_bots_runs_by_itself():
    room = new_room()
    practice = Practice([Player(level, level) for level in ("easy", "normal", "hard")], 3, room)
    assert room.clock.run_until(lambda: practice.contest.champion is not None)
    assert 4 <= len(practice.fought) <= 6
