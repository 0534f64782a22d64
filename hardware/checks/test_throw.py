"""A sample of `make bench-throw`, and proof that it can fail."""

from dataclasses import replace

import pytest

from bench import throw as bench
from bench.ejector_signal import throw_signal
from hardware.physics.conditions import seeded
from hardware.physics.throw import throw
from showdown.unit.api import Side
from showdown.unit.reference import REFERENCE_UNITS

BOTH = pytest.mark.parametrize("ejector", ["roller", "solenoids"])


@BOTH
def test_a_sample_of_throws_meets_every_goal(ejector):
    assert bench.measure(ejector, range(12), map)


@BOTH
def test_swapped_wires_throw_at_the_winner(ejector):
    conditions = replace(seeded(0), toward_b=True)
    result = throw(ejector, conditions, throw_signal(REFERENCE_UNITS[ejector].config(), Side.A, 1))
    missed = [goal.name for goal in bench.goals(ejector, [result]) if not goal.met]
    assert missed == ["All cards clear", "Cards to the winner"]


def test_a_weak_setting_makes_the_benchmark_exit_with_a_failure(capsys):
    assert bench.main(["--ejector", "roller", "--throws", "3", "--set", "strength=20"]) == 1
    assert "MISSED" in capsys.readouterr().out


@pytest.mark.parametrize("setting", ["strength=5", "strength", "speed=3"])
def test_a_bad_setting_is_refused(setting, capsys):
    with pytest.raises(SystemExit):
        bench.main(["--set", setting])
    assert setting.split("=")[0] in capsys.readouterr().err
