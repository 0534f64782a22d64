"""Pictures of a game played on screen."""

from textual.pilot import Pilot

from showdown.text import use
from showdown.text.languages import best_match
from tests.app.driving import see
from tests.app.positions import open_record

_MATCH = """showdown 1
mode screen
player Ann
player Bo bot normal
player Cy bot hard
player Di bot easy
round
hand Ann = r4
hand Bo = w g+2 y9
hand Cy = bs b7 r6
hand Di = ws y3 gr
pile r5 y8
Ann: r4
round
hand Ann = r7 r2*2 g9 gs b4 y1*1 ws w+4
hand Bo = b9 g1*1 y4 y5 r8 b3
hand Cy = b1*1 g6 g7 y6
hand Di = g4 g+2 r3 y7 b8 b6 r9
pile b5 y8 y2*2 g3 g8 r6 r5 rs br yr y9 y3 g5 g2*2 b2*2 b7 w w w+4 ws r+2 b+2 y+2 r0*3
Bo: b9
Cy: b1*1
Cy: wins 231.4 288.9
Di: b6
Ann: b4
Bo: y4
Cy: y6
Di: y7
"""


async def scene_screen_mode(pilot: Pilot[None]) -> None:
    await open_record(pilot, _MATCH)
    await see(pilot, "Ann's hand")


async def scene_draw_four(pilot: Pilot[None]) -> None:
    pilot.app.room.base_pace = 10_000
    match = _MATCH.replace("hand Di = g4 g+2", "hand Di = g4 w+4")
    await open_record(pilot, match.replace("Di: y7", "Di: w+4 green"))
    await see(pilot, "Di plays Wild Draw Four")


async def scene_round_scores(pilot: Pilot[None]) -> None:
    await open_record(pilot, _MATCH[: _MATCH.rindex("round")])
    await see(pilot, "wins round 1")


async def scene_spanish(pilot: Pilot[None]) -> None:
    use(best_match(["es"]))
    await open_record(pilot, _MATCH)
    await see(pilot, "Mano de Ann")
