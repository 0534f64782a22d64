"""The home screen, set-up, the duel and practice."""

from textual.pilot import Pilot

from showdown.app.practice.screen import PracticeScreen
from showdown.live.duel import Duellist
from showdown.live.practice import Practice
from showdown_rules import Player
from tests.app.driving import fight, on_screen, open_duel, see, until

FAMILY = [Player("Ann"), Player("Bo", head_start_ms=120), Player("Cy"), Player("Zoë")]
DUELLISTS = Duellist("Ann"), Duellist("Bo", 120)


async def scene_home(pilot: Pilot[None]) -> None:
    await see(pilot, "Play on screen")


async def scene_set_up(pilot: Pilot[None]) -> None:
    pilot.app.settings.players = [*FAMILY, Player("Robo", "hard")]
    await pilot.press("p")
    await see(pilot, "Press Enter to start")
    await pilot.press("right", *["down"] * 8, "enter")
    await see(pilot, "about ")


async def scene_deck_editor(pilot: Pilot[None]) -> None:
    await pilot.press("p")
    await see(pilot, "Press Enter to start")
    await pilot.press("right", "down", "enter")
    await see(pilot, "Which deck?")
    await pilot.press("e")
    await see(pilot, "start a duel")
    await pilot.press("left", "2", "a")


async def scene_duel(pilot: Pilot[None]) -> None:
    duel, _ = await open_duel(pilot, *DUELLISTS, 2)
    await until(pilot, lambda: duel.lights.bar == 2)


async def scene_verdict(pilot: Pilot[None]) -> None:
    await open_duel(pilot, *DUELLISTS, 2)
    pilot.app.room.base_pace = 1
    await fight(pilot, reaction_ms=(212.4, 371.9))
    await pilot.pause(1.2)


async def scene_knock_out(pilot: Pilot[None]) -> None:
    pilot.app.push_screen(
        PracticeScreen(Practice([*FAMILY, Player("Mary Ann"), Player("Gran")], 1, pilot.app.room))
    )
    for times in (231, 268), (402, 246), (399, 219):
        await on_screen(pilot, PracticeScreen)
        await pilot.press("space")
        await fight(pilot, reaction_ms=times)
