"""Each private name of Textual that the app relies on still does what the app needs."""

import asyncio
import io
import re
from pathlib import Path

import pytest
from textual.binding import Binding
from textual.css.query import NoMatches
from textual.geometry import Region
from textual.widget import MountError
from textual.widgets import Static

import showdown.app
from showdown.app import textual_private
from showdown.app.terminal import TerminalDriver
from tests.app.driving import running, screen_text, see, settle, until


async def test_notices_lists_them_and_withdraw_takes_down_just_one():
    async with running() as pilot:
        pilot.app.notify("First")
        pilot.app.notify("Second")
        await see(pilot, "Second")
        first, second = textual_private.notices(pilot.app)
        textual_private.withdraw(pilot.app, first)
        assert textual_private.notices(pilot.app) == [second]


@pytest.mark.parametrize("fault", [NoMatches, MountError])
async def test_a_missing_widget_is_a_crash_except_while_quitting(fault):
    def fail():
        raise fault

    async def run(quitting):
        async with running() as pilot:
            pilot.app.screen.call_next(fail)
            if quitting:
                pilot.app.exit()
            await asyncio.sleep(0.1)
        return pilot.app.return_code

    assert await run(quitting=True) == 0
    with pytest.raises(fault):
        await run(quitting=False)


async def test_the_top_layer_covers_a_screens_own_layers():
    async with running() as pilot:
        cover = Static("Covered")
        cover.styles.layer = textual_private.TOP_LAYER
        cover.styles.width = cover.styles.height = "100%"
        await pilot.app.screen.mount(cover)
        await see(pilot, "Covered")
        assert "Play on screen" not in screen_text(pilot.app)


async def test_repaint_has_the_screen_paint_those_regions_and_no_more():
    async with running() as pilot:
        await settle(pilot)
        frames, menu = [], pilot.app.screen.query_one("Menu")
        pilot.app._display = lambda _, frame: frames.append(frame)
        textual_private.repaint(menu, [Region(0, 1, 4, 1)])
        await until(pilot, lambda: frames)
        x, y = menu.content_region.offset
        assert frames[0].spans == [(y + 1, x, x + 4)]


async def test_own_bindings_leaves_out_those_of_the_parents():
    async with running() as pilot:
        app = pilot.app
        assert [key.action for key in textual_private.own_bindings(app, "ctrl+q")] == ["quit"]
        assert textual_private.own_bindings(app.screen, "ctrl+q") == []


async def test_a_screens_own_bindings_can_be_listed_and_replaced():
    async with running() as pilot:
        screen = pilot.app.screen
        assert "q" in [key.key for key in textual_private.all_own_bindings(screen)]
        textual_private.set_own_bindings(screen, [Binding("x", "app.help")])
        assert "q" not in screen.active_bindings
        await pilot.press("x")
        await see(pilot, "As printed")


def test_key_name_is_the_one_that_the_input_parser_gives():
    parser = textual_private.input_parser()
    names = [event.key for event in parser.feed("a? ,")]
    assert names == ["a", "question_mark", "space", "comma"]
    assert names == [textual_private.key_name(character) for character in "a? ,"]


async def test_driver_is_the_one_that_runs_the_app():
    async with running() as pilot:
        assert textual_private.driver(pilot.app).is_headless


async def test_set_output_replaces_the_file_that_a_driver_draws_on(monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    driver, output = TerminalDriver(None), io.StringIO()
    names = set(vars(driver))
    textual_private.set_output(driver, output)
    assert set(vars(driver)) == names
    assert output in vars(driver).values()


def test_no_other_module_imports_a_private_part_of_textual():
    private = re.compile(r"^(from|import) textual[\w.]*(\._| import .*\b_)", re.MULTILINE)
    sources = Path(showdown.app.__file__).parent.rglob("*.py")
    users = {path.name for path in sources if private.search(path.read_text(encoding="utf-8"))}
    assert users <= {"textual_private.py"}
