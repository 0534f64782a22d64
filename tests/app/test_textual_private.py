"""Each private name of Textual that the app relies on still does what the app needs."""

import re
from pathlib import Path

from textual.widgets import Static

import showdown.app
from showdown.app import textual_private
from tests.app.driving import running, screen_text, see


async def test_notices_lists_them_and_withdraw_takes_down_just_one():
    async with running() as pilot:
        pilot.app.notify("First")
        pilot.app.notify("Second")
        await see(pilot, "Second")
        first, second = textual_private.notices(pilot.app)
        textual_private.withdraw(pilot.app, first)
        assert textual_private.notices(pilot.app) == [second]


async def test_the_top_layer_covers_a_screens_own_layers():
    async with running() as pilot:
        cover = Static("Covered")
        cover.styles.layer = textual_private.TOP_LAYER
        cover.styles.width = cover.styles.height = "100%"
        await pilot.app.screen.mount(cover)
        await see(pilot, "Covered")
        assert "Play on screen" not in screen_text(pilot.app)


async def test_own_bindings_leaves_out_those_of_the_parents():
    async with running() as pilot:
        app = pilot.app
        assert [key.action for key in textual_private.own_bindings(app, "ctrl+q")] == ["quit"]
        assert textual_private.own_bindings(app.screen, "ctrl+q") == []


def test_no_other_module_imports_a_private_part_of_textual():
    private = re.compile(r"^(from|import) textual[\w.]*(\._| import .*\b_)", re.MULTILINE)
    sources = Path(showdown.app.__file__).parent.rglob("*.py")
    users = {path.name for path in sources if private.search(path.read_text(encoding="utf-8"))}
    assert users <= {"textual_private.py"}
