"""A table that a child can read, the keys for pace and sound, and what a round's end shows."""

import re

import pytest

from showdown.app.dialogs import Choose
from showdown.app.duel.screen import DuelScreen
from showdown.app.game.results import ResultsScreen
from showdown.app.widgets.bars import KeyBar
from showdown.live.cues import Cue
from showdown.storage import settings as settings_file
from tests.app.driving import (
    LARGE,
    SMALL,
    check_snapshot,
    on_screen,
    running,
    screen_lines,
    screen_text,
    see,
    settle,
    until,
)
from tests.app.positions import open_record, saved_lines, with_bots
from tests.rules.tables import match, position

HOLD = 10_000  # a pace at which nothing happens by itself


def against_a_bot(hands, *lines, **options):
    return with_bots(position(hands, *lines, **options), "Bo")


async def first_key(pilot):
    await settle(pilot)
    return pilot.app.screen.query_one(KeyBar).keys[0].description


class NotingSpeaker:
    def __init__(self):
        self.played, self.is_open = [], False

    def open(self):
        self.is_open = True

    def close(self):
        self.is_open = False

    def play(self, cue):
        self.played.append(cue)


async def test_a_draw_four_is_shown_large(snapshot):
    async with running(pace=HOLD) as pilot:
        await open_record(pilot, against_a_bot("r3 b1 b2 / w+4 g9 g8", "Ann: r3", "Bo: w+4 green"))
        await check_snapshot(pilot, snapshot)


async def test_the_footer_leads_with_a_move_that_can_be_made():
    async with running(pace=HOLD) as pilot:
        screen = await open_record(pilot, against_a_bot("g3 b1 b2 / r9 g9 g8", pile="r5 r6 y1"))
        assert await first_key(pilot) == "Draw"
        await pilot.press("enter")
        await see(pilot, "Green 3 does not match red 5")
        await pilot.press("d")
        assert await first_key(pilot) == "Play"
        await pilot.press("enter")
        assert await first_key(pilot) == "Skip ahead"
        await pilot.press("f")
        await until(pilot, lambda: saved_lines(screen)[-1] == "Bo: r9")


async def test_uno_is_called_while_the_colour_is_chosen():
    async with running(pace=HOLD) as pilot:
        screen = await open_record(pilot, against_a_bot("w b1 / g9 g8"))
        await pilot.press("enter")
        await see(pilot, "U calls UNO")
        await pilot.press("u")
        await see(pilot, "Ann calls UNO!")
        await pilot.press("b")
        await until(pilot, lambda: saved_lines(screen)[-2:] == ["Ann: uno", "Ann: w blue"])


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_question_of_a_challenge_leaves_the_card_and_the_log_in_view(size):
    async with running(size=size) as pilot:
        record = position("w+4 b1 b2 / g9 / y1", "Ann: w+4 red", rules="challenge on")
        top_card = (await open_record(pilot, record)).query_one("Discards")
        await pilot.press("space", "d")
        question = await on_screen(pilot, Choose)
        assert question.query_one(".box").region.y >= top_card.region.bottom > 10


async def test_a_challenger_who_was_wrong_sees_the_hand_and_the_next_player_does_not():
    async with running() as pilot:
        await open_record(
            pilot, position("w+4 b1 b2 / g9 / y1", "Ann: w+4 red", rules="challenge on")
        )
        await pilot.press("space", "d", "c")
        await see(pilot, "You were wrong: Ann held no red card.")
        await see(pilot, "◆ Blue")
        await pilot.press("enter")
        await see(pilot, "Pass the keyboard to Cy")
        await settle(pilot)
        assert "◆" not in screen_text(pilot.app)


async def test_a_duel_on_screen_keeps_the_numbers_and_speaks_of_no_real_cards():
    async with running() as pilot:
        await open_record(
            pilot, position("r3 b1 / r4 b2 / r1*1 b3", "Ann: r3", "Bo: r4", "Cy: r1*1")
        )
        await on_screen(pilot, DuelScreen)
        await see(pilot, "Duel for 1 card")
        await pilot.press("m")
        await on_screen(pilot, Choose)
        await see(pilot, "3  Cy")
        assert "scatter" not in screen_text(pilot.app)
        await pilot.press("escape", "f1")
        await see(pilot, "The aim")
        assert not any("Load" in str(text.content) for text in pilot.app.screen.query(".text"))


async def test_the_speed_is_changed_in_play_and_remembered():
    async with running() as pilot:
        await open_record(pilot, position("r3 / g9"))
        await pilot.press("plus", "plus")
        await see(pilot, "Speed: fast")
        assert (pilot.app.room.speed, settings_file.load()[0].speed) == ("fast", "fast")
        await pilot.press("minus", "minus")
        assert pilot.app.room.speed == "slow"


async def test_the_timer_is_set_in_the_settings_and_shows_on_the_table():
    async with running() as pilot:
        await pilot.press("o")
        await see(pilot, "Turn timer")
        await pilot.press("i", "i", "i", "i", "escape")
        assert settings_file.load()[0].turn_timer_s == 60
        await open_record(pilot, against_a_bot("r3 r4 / g9"))
        await see(pilot, " s left ▆")
        first = screen_text(pilot.app)
        await until(pilot, lambda: screen_text(pilot.app) != first, "the next second")


async def test_sound_plays_until_it_is_muted():
    async with running() as pilot:
        speaker = pilot.app.speaker = NotingSpeaker()
        await open_record(pilot, position("r3 r4 r6 / r9 g9 g8"))
        await pilot.press("space", "enter")
        assert speaker.played == [Cue.YOUR_TURN, Cue.CARD, Cue.YOUR_TURN]
        await pilot.press("f2", "space", "enter")
        assert (len(speaker.played), speaker.is_open) == (3, False)


@pytest.mark.parametrize("mute", ["f2", "ctrl+o"])
async def test_mute_works_in_a_text_box_and_its_notice_covers_one_row_at_the_top(mute):
    async with running() as pilot:
        await open_record(pilot, match("table", 3, "round", "top r5"))
        await pilot.press("r")
        await settle(pilot)
        before = screen_lines(pilot.app)
        await pilot.press(mute)
        await see(pilot, "Sound is off")
        assert screen_lines(pilot.app)[2:] == before[2:]
        assert settings_file.load()[0].sound is False


@pytest.mark.parametrize("target", [500, 20], ids=["round", "match"])
async def test_the_end_shows_the_last_card_the_leftovers_and_the_duels(target, snapshot):
    lines = "Ann: r1*1", "Ann: wins 212.4 300"
    async with running() as pilot:
        await open_record(pilot, position("r1*1 / g9 w+4 / bs", *lines, rules=f"target {target}"))
        await on_screen(pilot, ResultsScreen)
        await check_snapshot(pilot, snapshot)


async def test_the_arrow_and_the_next_player_follow_a_reverse():
    async with running() as pilot:
        await open_record(pilot, position("rr r4 b1 / g9 / y1 / y2"))
        await see(pilot, "← Play goes left")
        assert re.search(r"2 Bo +next", screen_text(pilot.app))
        await pilot.press("space", "right", "enter")
        await see(pilot, "Play goes right →")
        assert re.findall(r"(\w+) +next", screen_text(pilot.app)) == ["Cy"]
