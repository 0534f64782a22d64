"""Quitting at an awkward moment."""

import asyncio
from functools import partial

import pytest

from showdown.app.dialogs import Choose, Confirm
from showdown.app.duel.screen import DuelScreen
from showdown.app.home import HomeScreen
from showdown.app.library import LibraryScreen
from showdown.app.practice.setup import PracticeSetup
from showdown.app.settings import SettingsDialog
from showdown.app.setup.match import MatchSetup
from showdown.app.stats import StatsScreen
from showdown.session import Session
from showdown.web.server import PhoneServer
from showdown_rules import Mode, moves
from tests.app.driving import on_screen, running, settle, until
from tests.app.positions import open_record
from tests.live.scripted_unit import ScriptedUnit
from tests.rules.tables import match
from tests.storage.games import table_of
from tests.web.serving import LOOPBACK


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


OPENERS = {
    "phones": lambda app: app.open_phones(),
    "help": lambda app: app.action_help(),
    "set-up": lambda app: app.push_screen(MatchSetup(Mode.SCREEN)),
    "practice": lambda app: app.push_screen(PracticeSetup()),
    "saved games": lambda app: app.push_screen(LibraryScreen()),
    "statistics": lambda app: app.push_screen(StatsScreen()),
    "settings": lambda app: app.push_screen(SettingsDialog()),
    **{
        mode.value: lambda app, mode=mode: app.open_game(Session.new(table_of(mode=mode)))
        for mode in Mode
    },
}


@pytest.mark.parametrize("turns", [0, 2, 6])
@pytest.mark.parametrize("screen", OPENERS)
async def test_quitting_as_a_screen_opens(screen, turns):
    async with running(phones=partial(PhoneServer, listen=LOOPBACK)) as pilot:
        app = pilot.app
        OPENERS[screen](app)
        for _ in range(turns):
            await asyncio.sleep(0)
        await app.run_action("quit")
    assert (app.return_code, app.room.running, app.phones) == (0, None, None)


@pytest.mark.parametrize("turns", [0, 1, 2, 5])
@pytest.mark.parametrize("question", ["first", "second"])
async def test_a_screen_that_closes_as_it_asks_leaves_no_question_and_a_running_app(
    question, turns
):
    async with running() as pilot:
        app = pilot.app
        page = await open_record(pilot, match("scores", 2, "round"))

        async def ask_twice():
            await app.push_screen_wait(Confirm("First?"))
            await app.push_screen_wait(Confirm("Second?"))

        page.ask(ask_twice)
        if question == "second":
            (await on_screen(pilot, Confirm)).dismiss(True)
        for _ in range(turns):
            await asyncio.sleep(0)
        app.go_home()
        await until(pilot, lambda: not page.is_attached, "the screen to go")
        await settle(pilot)
        assert app.is_running
        assert [type(screen) for screen in app.screen_stack] == [HomeScreen]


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
