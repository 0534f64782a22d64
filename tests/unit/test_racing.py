"""What an ESP32 does with its port between green and the result, on the stand-in."""

import pytest

from showdown.unit.api import DuelRequest, LinkState, Outcome, Side, Verdict
from showdown_duel import protocol
from tests.unit.fake_esp32 import Esp32Rig
from tests.unit.rigs import press

HELLO = protocol.encode("-", 7, "hello")


@pytest.fixture
def rig():
    """A duel that may fire has just reached green, and the host knows."""
    rig = Esp32Rig(timeout_ms=4000)
    rig.client.arm(DuelRequest(1, fire=True))
    rig.press_start()
    rig.wait(lambda: rig.firmware.duel.green)
    return rig


def said_within(rig, ms, data):
    """What the unit says in that time, if the data arrives again whenever it has been read."""
    end, said = rig.us + ms * 1000, b""
    while rig.us < end:
        said += rig.exchange(b"" if rig.chip.to_unit else data)
    return said


def test_the_link_stays_up_through_a_long_wait_with_no_line_parsed(rig):
    console, green_at = rig.firmware.console, rig.us
    listen, listened = console.listen, []
    console.listen = lambda: listened.append(rig.firmware.duel.green) or listen()
    rig.events.clear()
    rig.wait(lambda: rig.seen(Verdict) or rig.client.state is not LinkState.CONNECTED)
    assert rig.expect(Verdict).outcome is Outcome.TIMEOUT
    assert rig.us - green_at > 3_900_000  # longer than the host waits for a sign of life
    assert not any(listened)


@pytest.mark.parametrize("before", [b"", HELLO], ids=["alone", "behind another line"])
def test_a_cancel_is_obeyed_in_a_moment_and_a_later_press_fires_nothing(rig, before):
    rig.chip.to_unit += before
    rig.play(press(Side.A, 350_000))
    rig.client.cancel()
    rig.sleep(400)
    assert (rig.firmware.duel.phase, rig.pulses()) == ("idle", [])


def test_a_flood_of_hellos_gets_one_answer_a_second(rig):
    assert b" unit " not in said_within(rig, 900, HELLO)
    assert b" unit " in said_within(rig, 500, HELLO)


@pytest.mark.parametrize("side", Side, ids="AB")
def test_a_close_race_in_a_flood_has_its_winner_and_its_throw(rig, side):
    rig.play(press(side, 150_000) + press(side.other, 150_025))
    said_within(rig, 300, HELLO)
    assert [loser for loser, _ in rig.pulses()] == [side.other]


def test_no_command_runs_between_the_throw_and_the_start_of_its_timer(rig):
    rig.play(press(Side.A, 1000))
    rig.board.wait(10_000)
    rig.firmware.console.listen = lambda: pytest.fail("it listened first")
    rig.firmware.step()
    assert rig.firmware.duel.ejector.active
    assert rig.chip.timer


def test_endless_bytes_with_no_line_end_are_not_kept(rig):
    said_within(rig, 900, b"x" * 100)
    assert len(rig.firmware.console._skimmed) < protocol.MAX_LINE
