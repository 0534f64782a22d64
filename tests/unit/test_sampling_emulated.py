"""The ESP32's capture loop as machine code, on real MicroPython on the emulated Pico."""

import pytest

from showdown.unit.api import Side
from tests.unit import trials
from tests.unit.emulator import IMAGE, NO_IMAGE, forked

pytestmark = [
    pytest.mark.skipif(not IMAGE, reason=NO_IMAGE),
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]
A, B = Side


@pytest.fixture(scope="module")
def rig():
    return trials.boot(sampling=True)


def test_bouncing_presses_at_the_stated_resolution_have_the_right_winner(rig):
    def trial():
        contest = trials.Contest(rig, "bounce")
        trials.until_green(rig.board)
        rig.board.run(20_000)
        gap = rig.client.info.resolution_us
        cases = [(A, gap), (B, gap), (A, 0)]
        return [trials.fight(contest, trials.gap_edges(*case, "bounce", 300)) for case in cases]

    a_first, b_first, together = forked(trial)
    assert (a_first.loser, b_first.loser, together.outcome) == (B, A, "tie")
    assert max(a_first.latency_us, b_first.latency_us) <= 5000  # on the emulator's own clock


def test_a_hundred_microseconds_either_side_of_green(rig):
    def trial():
        contest = trials.Contest(rig, "idle")
        return [trials.around_green(contest, B, us) for us in (-100, 100)]

    assert [(r.outcome, r.loser) for r in forked(trial)] == [("early", B), ("win", A)]
