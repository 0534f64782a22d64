"""Quitting at an awkward moment."""

import asyncio

import pytest

from showdown.app.dialogs import Choose
from showdown.app.duel.screen import DuelScreen
from showdown_rules import moves
from tests.app.driving import on_screen, running
from tests.app.positions import open_record
from tests.live.scripted_unit import ScriptedUnit
from tests.rules.tables import match


@pytest.mark.parametrize("turns", [0, 1, 3])
@pytest.mark.parametrize("moment", ["opens", "closes", "closes under a question"])
@pytest.mark.parametrize("way", ["quit", "exit"])
async def test_quitting_as_a_duel(way, moment, turns):
    """`turns` of the event loop pass before the app ends. A crash ends it as `exit` does."""
    async with running(keys=ScriptedUnit(), pace=10_000) as pilot:
        app = pilot.app
        live = (await open_record(pilot, match("scores", 2, "round"))).live
        live.submit(moves.CallDuel(0, 1, 1))
        if moment != "opens":
            screen = await on_screen(pilot, DuelScreen)
            if moment == "closes under a question":
                screen.action_manual()
                await on_screen(pilot, Choose)
            live.duel.close()
        for _ in range(turns):
            await asyncio.sleep(0)
        await app.run_action("quit") if way == "quit" else app.exit()
    assert (app.return_code, live.closed, live.duel) == (0, True, None)


async def test_a_screen_that_closes_after_the_app_has_ended_raises_nothing():
    async with running(keys=ScriptedUnit(), pace=10_000) as pilot:
        game = await open_record(pilot, match("scores", 2, "round"))
        game.live.submit(moves.CallDuel(0, 1, 1))
        screen = await on_screen(pilot, DuelScreen)
    with pilot.app._context():
        screen.dismiss()
        screen.on_screen_resume()
        game.action_menu()
    assert pilot.app.screen_stack == []
