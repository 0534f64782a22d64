"""The question about an unknown bridge, and the notice of newer firmware."""

import pytest

from showdown.session import Session
from showdown.unit.api import BridgeFound, UpdateOffered
from showdown.unit.client_words import update_offer
from showdown_rules import Mode
from tests.app.driving import check_layout, running, screen_text, see, until
from tests.live.scripted_unit import ScriptedUnit
from tests.storage.games import table_of


@pytest.mark.parametrize(
    ("key", "given"), [("y", [True]), ("n", [False]), ("enter", []), ("escape", [])]
)
async def test_each_bridge_is_asked_about_in_turn_and_only_y_or_n_decides(key, given):
    board, answers = ScriptedUnit(connected=False), []
    async with running(board=board) as pilot:
        await until(pilot, lambda: board.listener, "the search to begin")
        board.listener(BridgeFound("[COM3]", answers.append))
        board.listener(BridgeFound("COM4", answers.append))
        await see(pilot, "Is the device on [COM3] your duel unit?")
        await check_layout(pilot)
        await pilot.press(key)
        await see(pilot, "Is the device on COM4 your duel unit?")
    assert answers == given


async def test_the_question_waits_until_the_game_is_left():
    board = ScriptedUnit(connected=False)
    async with running(board=board) as pilot:
        await until(pilot, lambda: board.listener, "the search to begin")
        pilot.app.open_game(Session.new(table_of(mode=Mode.SCORES)))
        board.listener(BridgeFound("COM3", lambda is_unit: None))
        await see(pilot, "There is a new device on COM3")
        assert "your duel unit?" not in screen_text(pilot.app)
        pilot.app.go_home()
        await see(pilot, "Is the device on COM3 your duel unit?")


async def test_an_update_is_told_of():
    board = ScriptedUnit()
    async with running(board=board) as pilot:
        await see(pilot, "Unit ready")
        board.listener(UpdateOffered(update_offer()))
        await see(pilot, "This unit works, but there is")
