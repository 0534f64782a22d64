"""The score sheet after a correction."""

import pytest

from showdown_rules import Record
from tests.rules.tables import match

ROUND = "round", "Ann: out", "left Bo = 450", "left Cy = 5"


@pytest.mark.parametrize(
    ("rules", "correction", "standing"),
    [
        ((), "Ann = 50", {}),
        ((), "Ann = 455", {1: 450, 2: 5}),
        ((), "Bo = 10", {1: 450, 2: 5}),
        (("rule scoring low",), "Bo = 45", {2: 5}),
    ],
)
def test_leftovers_that_a_correction_contradicts_no_longer_stand(rules, correction, standing):
    lines = *rules, *ROUND, f"score {correction} in round 1"
    sheet = Record.read(match("scores", 3, *lines)).game.copy().sheet
    assert sheet.standing_leftovers(sheet.rows[1]) == standing
