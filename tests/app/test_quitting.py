"""Quitting at an awkward moment."""

import asyncio

import pytest

from showdown.app.duel.screen import DuelScreen
from showdown.unit.api import Side
from tests.app.driving import on_screen, running, until
from tests.app.positions import open_record
from tests.live.scripted_unit import ScriptedUnit
from tests.rules.tables import match


@pytest.mark.parametrize("turns", [-1, 0, 1, 2, 3, 5, 8])
@pytest.mark.parametrize("way", ["quit", "exit"])
async def test_quitting_as_a_duel_closes(way, turns):
    """`turns` of the event loop pass between the two. Below 0, the duel closes second."""
    keys = ScriptedUnit()
    async with running(keys=keys, pace=10_000) as pilot:
        app = pilot.app
        screen = await open_record(pilot, match("scores", 2, "round"))
        await pilot.press("1", "1")
        duel = (await on_screen(pilot, DuelScreen)).duel
        keys.verdict(Side.A)
        await until(pilot, lambda: duel.result)
        if turns >= 0:
            duel.close()
        for _ in range(turns):
            await asyncio.sleep(0)
        await app.run_action("quit") if way == "quit" else app.exit()
        duel.close()
    assert (app.return_code, screen.live.closed, keys.closed) == (0, True, True)
