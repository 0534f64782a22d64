"""Ending, extending and changing a match, and the house rules that need keys of their own."""

import pytest

from showdown.app.dialogs import Choose
from showdown.app.game.changing_rules import RulesDialog
from showdown.app.game.results import ResultsScreen
from tests.app.driving import check_snapshot, on_screen, running, screen_text, see, until
from tests.app.positions import open_record, saved_lines, with_bots
from tests.app.test_game_menu import answer, menu
from tests.rules.tables import match, position

ROUND_TO_ANN = "round", "Ann: out", "left Bo = 60"


async def saved(pilot, screen, *last):
    await until(pilot, lambda: saved_lines(screen)[-len(last) :] == list(last), last)


@pytest.mark.parametrize(
    "text",
    [
        position("r3 g3 / g9", "score Bo = 5 at start"),
        match("table", 2, "round", "top r5", "score Bo = 5 at start"),
        match("scores", 2, "round", "score Bo = 5 at start"),
        match("scores", 2, "round", "Ann: out", "score Bo = 5 at start"),
    ],
    ids=["screen", "table", "scores", "counting"],
)
async def test_a_match_is_ended_in_the_middle_of_a_round_and_undo_brings_it_back(text):
    async with running() as pilot:
        screen = await open_record(pilot, text)
        await menu(pilot, "e")
        await see(pilot, "This round would not count. Bo would win.")
        await answer(pilot, "y")
        await on_screen(pilot, ResultsScreen)
        await see(pilot, "The match goes to Bo")
        assert not pilot.app.screen.check_action("play_on", ())
        await pilot.press("ctrl+z")
        await saved(pilot, screen, "score Bo = 5 at start")


async def test_rules_change_between_rounds_as_one_step_of_undo(snapshot):
    async with running() as pilot:
        screen = await open_record(pilot, match("table", 2, "round", "top r5", *ROUND_TO_ANN[1:]))
        await on_screen(pilot, ResultsScreen)
        await menu(pilot, "c")
        await on_screen(pilot, RulesDialog)
        await pilot.press("down", "enter")
        await answer(pilot, " 3")
        await on_screen(pilot, RulesDialog)
        await pilot.press("up", "up", "up", "up", "enter")
        await check_snapshot(pilot, snapshot)
        await pilot.press("s")
        await saved(pilot, screen, "rule rounds 3", "rule false-catch 1")
        await see(pilot, "Round 1 of 3")
        await pilot.press("z")
        await saved(pilot, screen, "left Bo = 60")


async def test_a_target_that_would_end_the_match_is_asked_about():
    async with running() as pilot:
        screen = await open_record(pilot, match("scores", 2, *ROUND_TO_ANN))
        await on_screen(pilot, ResultsScreen)
        await menu(pilot, "c")
        await on_screen(pilot, RulesDialog)
        await pilot.press("enter")
        await answer(pilot, "50")
        await on_screen(pilot, RulesDialog)
        await pilot.press("s")
        await see(pilot, "Ann would win.")
        await answer(pilot, "n")
        dialog = await on_screen(pilot, RulesDialog)
        assert dialog.rules_in_force.target == 50
        await pilot.press("escape")
        await on_screen(pilot, ResultsScreen)
        assert saved_lines(screen)[-1] == "left Bo = 60"


@pytest.mark.parametrize(
    ("answers", "lines"),
    [(["r"], ["rule rounds 2"]), (["t", "90"], ["rule target 90", "rule rounds off"])],
)
async def test_playing_on_after_the_end(answers, lines):
    async with running() as pilot:
        screen = await open_record(pilot, match("scores", 2, *ROUND_TO_ANN, rules="rounds 1"))
        await on_screen(pilot, ResultsScreen)
        await pilot.press("o")
        await answer(pilot, *answers)
        await saved(pilot, screen, *lines)


async def test_several_cards_are_added_one_by_one_with_an_uno_call_and_a_swap():
    text = position("r7 g7 b7 y9 / g4 g5 / b1 b2", rules="multiples on, seven-zero on")
    async with running() as pilot:
        screen = await open_record(pilot, text)
        await pilot.press("space")
        assert [card.name for card in screen.fitting] == ["r7"]
        await pilot.press("enter")
        await on_screen(pilot, Choose)
        await pilot.press("u")
        await answer(pilot, "2", "1", "3")
        await saved(pilot, screen, "Ann: uno", "Ann: r7 b7 g7 Cy")


async def test_one_of_several_may_go_alone_or_be_taken_back():
    async with running() as pilot:
        screen = await open_record(pilot, position("r7 g7 y9 / g4 g5", rules="multiples on"))
        await pilot.press("space", "enter")
        await on_screen(pilot, Choose)
        await pilot.press("escape")
        await until(pilot, lambda: not screen.busy)
        await pilot.press("enter")
        await answer(pilot, "n")
        await saved(pilot, screen, "Ann: r7")


async def test_a_false_catch_costs_whoever_owns_up_to_the_key():
    text = position("r7 g7 / g4 g5 g6 / b1 b2", rules="false-catch 2")
    async with running() as pilot:
        screen = await open_record(pilot, with_bots(text, "Cy"))
        await pilot.press("c")
        await answer(pilot, "2")
        await saved(pilot, screen, "Bo: catch Ann")
        assert screen.game.count(1) == 5


@pytest.mark.parametrize(
    ("catch", "words"),
    [
        ("Bo: catch Ann", "Bo catches Ann, who did not call UNO"),
        ("Bo: catch Cy", "Bo tries to catch Cy, who cannot be caught"),
    ],
)
async def test_undo_and_redo_tell_a_wrong_catch_from_a_right_one(catch, words):
    text = position("r3 b1 / g9 g8 / g4 g5", "Ann: r3", catch, rules="false-catch 2")
    async with running() as pilot:
        await open_record(pilot, text)
        await pilot.press("z")
        await see(pilot, f"Undone: {words}")
        await pilot.press("y")
        await see(pilot, f"Redone: {words}")


async def test_results_show_no_last_card_or_fastest_press_that_the_app_never_saw():
    lines = "round", "top r5", "Ann: r1*1", "Ann: wins", "Bo: out", "left Ann = 9"
    async with running() as pilot:
        await open_record(pilot, match("table", 2, *lines, rules="rounds 1"))
        await see(pilot, "Duels won")
        assert "Last card" not in screen_text(pilot.app)
        assert "Fastest" not in screen_text(pilot.app)


async def test_the_news_of_an_undo_leaves_the_warning_of_an_outside_edit_on_show():
    async with running() as pilot:
        screen = await open_record(pilot, match("scores", 2, *ROUND_TO_ANN, "round"))
        screen.live.session.file.path.write_text(match("scores", 3, "round"))
        await pilot.press("z")
        await see(pilot, "Undone")
        await see(pilot, "changed outside")


@pytest.mark.parametrize("first_card", ["r5", "w"])
async def test_the_question_of_a_colour_leaves_the_whole_hand_in_view(first_card):
    async with running() as pilot:
        text = with_bots(position("w+4 b1 / g9 g8", pile=f"{first_card} y8 y7 y6 y5"), "Bo")
        screen = await open_record(pilot, text)
        await pilot.press("enter")
        question = await on_screen(pilot, Choose)
        assert question.query_one(".box").region.bottom <= screen.hand.region.y


async def test_the_menu_promises_no_hands_on_phones_and_no_resuming_where_there_are_none():
    async with running(phones=lambda room: None) as pilot:
        await open_record(pilot, match("scores", 2, *ROUND_TO_ANN, "finish"))
        await on_screen(pilot, ResultsScreen)
        await pilot.press("escape")
        await see(pilot, "Phones")
        assert "holds a hand" not in screen_text(pilot.app)
        assert "resume" not in screen_text(pilot.app)
