import pytest

from showdown.app.dialogs import AskText, Choice, Choose, Confirm, ask_number
from showdown.app.help.screen import HelpScreen
from showdown.app.home import HomeScreen
from showdown.app.widgets.menu import Menu
from tests.app.driving import (
    AWKWARD_NAMES,
    check_snapshot,
    on_screen,
    running,
    screen_text,
    see,
    type_text,
    until,
)


async def ask(pilot, dialog):
    answers = []
    pilot.app.push_screen(dialog, answers.append)
    await on_screen(pilot, type(dialog))
    return answers


def who():
    return Choose("Against [b]whom[/b]?", [Choice(name, name) for name in AWKWARD_NAMES])


@pytest.mark.parametrize(
    ("keys", "answer"),
    [(["2"], "李明"), (["0"], "[/]"), (["up", "up", "enter"], "李" * 20), (["escape"], None)],
)
async def test_choosing_by_keys(keys, answer):
    async with running() as pilot:
        answers = await ask(pilot, who())
        await pilot.press(*keys)
        assert await until(pilot, lambda: answers) == [answer]


async def test_choosing_by_a_click_among_names_that_stay_text(snapshot):
    async with running() as pilot:
        answers = await ask(pilot, who())
        await check_snapshot(pilot, snapshot)
        await pilot.click(Menu, offset=(8, 3))
        assert await until(pilot, lambda: answers) == ["Zoë"]


async def test_a_long_list_scrolls_to_the_marked_line():
    async with running() as pilot:
        await ask(pilot, Choose("Which?", [Choice(n, f"deck {n}") for n in range(40)]))
        assert "↓" in screen_text(pilot.app).split("deck 13")[0].splitlines()[-1]
        await pilot.press("up")
        await see(pilot, "deck 39")


async def test_only_a_yes_confirms():
    async with running() as pilot:
        for key, answer in ("Y", True), ("n", False), ("enter", False), ("escape", False):
            answers = await ask(pilot, Confirm("Sure?"))
            await pilot.press(key)
            assert await until(pilot, answers.copy) == [answer]


async def test_a_bad_number_is_refused_with_the_range_and_can_be_put_right():
    async with running() as pilot:
        dialog = ask_number("How many?", 1, 3)
        answers = await ask(pilot, dialog)
        for text in "", "4", "²", "-", "1.5":
            await type_text(pilot, text)
            await pilot.press("enter", "ctrl+u")
            assert pilot.app.screen is dialog
        await see(pilot, "Type a whole number from 1 to 3.")
        await pilot.press("3", "enter")
        assert await until(pilot, lambda: answers) == [3]


async def test_a_text_box_takes_a_question_mark_but_no_escape_bytes():
    async with running() as pilot:
        answers = await ask(pilot, AskText("Name?", str))
        await type_text(pilot, "a\x1b[2J")
        await pilot.press("?", "enter")
        assert await until(pilot, lambda: answers) == [r"a\x1b[2J?"]


async def test_a_line_longer_than_its_box_scrolls_with_the_cursor():
    async with running() as pilot:
        await ask(pilot, AskText("Name?", str))
        await type_text(pilot, "start " + "x" * 100)
        await pilot.press(*"end")
        await see(pilot, "xxend")
        assert "start" not in screen_text(pilot.app)
        await pilot.press("home")
        await see(pilot, "start xx")
        await pilot.press("ctrl+k", *"new")
        await see(pilot, "│ new ")


async def test_a_dialog_closes_itself_only_and_once():
    async with running() as pilot:
        dialog = who()
        answers = await ask(pilot, dialog)
        await pilot.press("f1")
        await on_screen(pilot, HelpScreen)
        dialog.dismiss("first")
        dialog.dismiss("second")
        await pilot.pause()
        assert isinstance(pilot.app.screen, HelpScreen)
        await pilot.press("escape")
        await on_screen(pilot, HomeScreen)
        assert await until(pilot, lambda: answers) == ["first"]
