"""What every mode shares: the menu, corrections, results, and trouble with the disk."""

import pytest

from showdown.app.dialogs import AskText, Choose
from showdown.app.game.results import ResultsScreen
from showdown.app.game.sheet import SheetScreen
from showdown.app.home import HomeScreen
from showdown.app.screen_mode.screen import ScreenModeScreen
from showdown.storage import settings as settings_file
from tests.app.driving import (
    AWKWARD_NAMES,
    LARGE,
    SMALL,
    check_snapshot,
    on_screen,
    running,
    screen_text,
    see,
    type_text,
    until,
)
from tests.app.positions import open_record, saved_lines
from tests.rules.tables import position

BETWEEN_ROUNDS = position("r3 / g9 / b4", "Ann: r3")


async def answer(pilot, *answers):
    """A single character is a key in a menu; anything longer is typed into a box."""
    for text in answers:
        asked = await on_screen(pilot, Choose if len(text) == 1 else AskText)
        if len(text) > 1:
            await type_text(pilot, text)
        await pilot.press(text if len(text) == 1 else "enter")
        await until(pilot, lambda asked=asked: pilot.app.screen is not asked, "the next question")


async def menu(pilot, *answers):
    await pilot.press("escape")
    await answer(pilot, *answers)
    await pilot.pause()


async def test_players_join_move_and_get_new_names_between_rounds():
    async with running() as pilot:
        screen = await open_record(pilot, BETWEEN_ROUNDS)
        await on_screen(pilot, ResultsScreen)
        await menu(pilot, "a", "[bold]x", "4", "1", "25")
        await menu(pilot, "n", "1", "李明")
        await menu(pilot, "m", "4", "1")
        await menu(pilot, "t", "1", "80")
        assert saved_lines(screen)[-6:] == [
            "join [bold]x bot hard",
            "[bold]x: sits after Ann",
            "score [bold]x = 25 at start",
            "Ann: renamed 李明",
            "Cy: sits after 李明",
            "head-start 李明 = 80",
        ]
        await see(pilot, "[bold]x")
        await pilot.press("z", "z", "z", "z")
        assert screen.game.names == ["Ann", "Bo", "Cy"]


async def test_in_mid_round_a_player_may_leave_but_not_join():
    async with running() as pilot:
        screen = await open_record(pilot, position("r3 / g9 / b4"))
        await menu(pilot, "a")
        await see(pilot, "between rounds")
        await menu(pilot, "l", "1", "y")
        await see(pilot, "Pass the keyboard to Bo")
        await menu(pilot, "l", "1", "y")
        await see(pilot, "The match goes to Cy")
        await pilot.press("z")
        await on_screen(pilot, ScreenModeScreen)
        assert screen.game.seats == [1, 2]


async def test_a_leaver_joins_again():
    async with running() as pilot:
        screen = await open_record(pilot, BETWEEN_ROUNDS + "Ann: leaves\n")
        await on_screen(pilot, ResultsScreen)
        await menu(pilot, "a", "ann")
        assert (screen.game.seats, screen.game.scores) == ([0, 1, 2], [13, 0, 0])


async def test_a_corrected_score_ends_the_match():
    async with running() as pilot:
        screen = await open_record(pilot, BETWEEN_ROUNDS)
        await on_screen(pilot, ResultsScreen)
        await pilot.press("s")
        await on_screen(pilot, SheetScreen)
        await pilot.press("down", "enter")
        await answer(pilot, "500")
        await pilot.press("escape")
        await see(pilot, "The match goes to Bo")
        assert saved_lines(screen)[-1] == "score Bo = 500 in round 1"
        await pilot.press("h")
        await on_screen(pilot, HomeScreen)


async def test_play_goes_on_when_the_disk_fails_and_leaving_asks_first(monkeypatch):
    async with running() as pilot:
        screen = await open_record(pilot, position("r3 r4 / r9 g9"))
        with monkeypatch.context() as patch:
            patch.setattr(screen.live.session.file, "save", lambda *_: "The disk is full.")
            await pilot.press("space", "enter")
            await see(pilot, "NOT SAVED")
            await menu(pilot, "h", "n")
            await pilot.press("ctrl+q")
            await see(pilot, "without saving")
            await pilot.press("n")
        await pilot.press("space", "enter")
        await until(pilot, lambda: "NOT SAVED" not in screen_text(pilot.app), "a good save")
        assert saved_lines(screen)[-2:] == ["Ann: r3", "Bo: r9"]


def long_match(target):
    lines = ["showdown 1", "mode screen", *(f"player {name}" for name in AWKWARD_NAMES)]
    lines.append(f"rule target {target}")
    for number in range(3):
        lines += ["round", *(f"hand {name} = r{n}" for n, name in enumerate(AWKWARD_NAMES))]
        lines += ["pile r5", f"{AWKWARD_NAMES[number]}: r{number}"]
    return "\n".join([*lines, "score [/] = 99 in round 2", ""])


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "120x40"])
@pytest.mark.parametrize("target", [500, 90], ids=["round", "match"])
async def test_results(size, target, snapshot):
    async with running(size=size) as pilot:
        await open_record(pilot, long_match(target))
        await on_screen(pilot, ResultsScreen)
        await check_snapshot(pilot, snapshot)


async def test_the_score_sheet(snapshot):
    async with running() as pilot:
        await open_record(pilot, long_match(500))
        await on_screen(pilot, ResultsScreen)
        await pilot.press("s")
        await on_screen(pilot, SheetScreen)
        await check_snapshot(pilot, snapshot)


async def test_the_menu_turns_the_sound_off_and_on_and_names_the_key_for_it():
    async with running() as pilot:
        await open_record(pilot, position("r3 b3 / g9"))
        for label, sound in (("Turn the sound off  F2", False), ("Turn the sound on ", True)):
            await pilot.press("escape")
            await see(pilot, label)
            await pilot.press("u")
            await see(pilot, "Sound is on" if sound else "Sound is off")
            assert settings_file.load()[0].sound is sound
