"""What is special to the ESP32 family, on a stand-in for its port of MicroPython."""

import itertools
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from showdown.unit.api import Outcome, Side
from showdown_duel.verdict import TICKS_PER_US
from showdown_unit.contact import Contact
from tests.unit.board_files import ROOT, bytecode
from tests.unit.fake_esp32 import Esp32Rig
from tests.unit.rigs import press, spikes

sides = pytest.mark.parametrize("side", Side, ids="AB")


@pytest.fixture(scope="module")
def find_press():
    return Esp32Rig().sampling._find_press


def bouncing(side, at_us):
    return spikes(side, at_us, 10, 30) + press(side, at_us + 600)


def pause_after_green(rig, us, length):
    on_output = rig.on_output

    def watch(gpio, level):
        if level and gpio == rig.config.pins["green"]:
            rig.chip.pause = (rig.us + us, length)
        on_output(gpio, level)

    rig.on_output = watch


@pytest.mark.parametrize(
    "settings",
    [
        {"board": "esp32-c3"},
        {"board": "esp32-s3"},
        {"board": "esp32-s3", "paddle_a": 47, "paddle_b": 38},
        {"board": "esp32", "paddle_a": 34, "paddle_b": 35},
    ],
    ids=str,
)
def test_a_duel_on_each_chip_and_register(settings):
    rig = Esp32Rig(**settings)
    assert rig.duel(press(Side.B, 9000) + press(Side.A, 9200), button=True).loser is Side.A
    [(side, length)] = rig.pulses()
    assert (side, length // 1000) == (Side.A, 20)


@sides
def test_no_gap_gives_the_wrong_winner_and_25_us_gives_the_right_one(side):
    rig = Esp32Rig()
    for gap in range(1, 30):
        first, second = bouncing(side, 9000 + gap), bouncing(side.other, 9000 + 2 * gap)
        losers = [side.other] if gap >= 25 else [side.other, None]
        assert rig.duel(first + second).loser in losers


def test_the_handshake_and_the_manual_give_the_resolution_and_where_it_was_measured():
    info = Esp32Rig().client.info
    assert info.measured_on == "emulated-rp2040"
    assert f"| ESP32-C3 | {info.resolution_us} µs |" in (ROOT / "docs/unit.md").read_text("utf-8")


@sides
def test_more_edges_than_the_buffer_holds_hide_no_press(side):
    rig = Esp32Rig()
    verdict = rig.duel(spikes(side, 9000, 400, 6) + press(side.other, 8990))
    assert (verdict.loser, verdict.times_ms[side]) == (side, None)


def test_the_slower_press_is_waited_for_without_lengthening_the_pulse():
    rig = Esp32Rig()
    rig.duel(press(Side.A, 1000) + spikes(Side.B, 5000, 700), button=True)
    [(_, length)] = rig.pulses()
    assert 20_000 <= length <= 20_500


@given(st.lists(st.integers(1, 150) | st.integers(1900, 2100), max_size=200))
def test_the_viper_code_finds_the_press_that_contact_finds(find_press, lengths):
    times = list(itertools.accumulate(lengths, initial=10))
    contact, edges = Contact(), []
    for index, us in enumerate(times):
        contact.see(us * TICKS_PER_US, index % 2 == 0)
        edges += [us, us, index % 2]
    state = [-1, 0, 1, 0]
    found = find_press(edges, len(edges), 1, state)
    assert (state[0] * TICKS_PER_US if found else None) == contact.press


@sides
@pytest.mark.parametrize(("gap", "tie"), [(1, True), (3000, True), (25_000, False)])
def test_ten_milliseconds_of_latency_favour_nobody(side, gap, tie):
    """micropython#3894"""
    rig = Esp32Rig()
    pause_after_green(rig, 8000, 10_000)
    verdict = rig.duel(press(side, 9000) + press(side.other, 9000 + gap))
    assert verdict.loser is (None if tie else side.other)


def test_a_spike_just_before_a_pause_is_not_taken_for_a_press():
    rig = Esp32Rig()
    pause_after_green(rig, 9030, 10_000)
    assert rig.duel(spikes(Side.A, 9000, 1, 60)).outcome is Outcome.TIMEOUT


def test_the_timer_ends_a_pulse_while_the_main_loop_hangs():
    rig = Esp32Rig()
    rig.client.request("fire a 1 confirmed")
    rig.chip.to_unit += rig.client.tick(rig.now)
    rig.firmware.step()
    for _ in range(1000):
        rig.chip.spend(100)
    [(_, length)] = rig.pulses()
    assert 20_000 <= length <= 21_500


@pytest.mark.parametrize("in_a_duel", [True, False])
def test_no_switch_can_interrupt_a_pulse_and_each_can_again_afterwards(in_a_duel):
    rig, listening = Esp32Rig(follow_ms=0), []
    if in_a_duel:
        rig.play(press(Side.B, 1000), "green")
        rig.press_start()
    else:
        rig.client.request("fire a 1 confirmed")
        rig.chip.to_unit += rig.client.tick(rig.now)
    while rig.chip.levels[25] or not listening:
        nap = rig.firmware.step()
        if rig.chip.levels[25]:
            listening.append(any(rig.chip.handlers.values()))
        rig.board.wait(nap)
    rig.sleep(50)
    assert set(listening) == {False}
    assert all(rig.chip.handlers.values())


@pytest.mark.parametrize("in_a_duel", [True, False])
def test_the_watchdog_waits_less_for_as_long_as_a_pulse_lasts(in_a_duel):
    """The stand-in fails if the watchdog is fed too late."""
    rig, seen = Esp32Rig(pulse_ms=500, follow_ms=1000), set()
    if in_a_duel:
        rig.play(press(Side.B, 1000), "green")
        rig.press_start()
    else:
        rig.client.request("fire a 1 confirmed")
        rig.chip.to_unit += rig.client.tick(rig.now)
    for _ in range(10_000):
        nap = rig.firmware.step()
        seen.add((rig.chip.levels[25], rig.chip.watchdog_ms))
        if (1, 300) in seen and not rig.chip.levels[25]:
            break
        rig.board.wait(nap)
    assert seen == {(1, 300), (0, 2000)}


@pytest.mark.parametrize("line", range(14))
def test_a_pulse_may_end_at_any_line_of_a_step_with_no_write_under_the_short_watchdog(line):
    """The stand-in fails on such a write."""
    rig, lines = Esp32Rig(), itertools.count()
    answer = rig.client.request("fire a 1 confirmed")
    rig.chip.to_unit += rig.client.tick(rig.now)
    while not rig.chip.levels[25]:
        rig.firmware.step()

    def end_the_pulse(frame, event, arg):
        if frame.f_code is not rig.firmware.step.__code__:
            return None
        if event == "line" and next(lines) == line:
            rig.chip.spend(30_000)
        return end_the_pulse

    before = sys.gettrace()
    sys.settrace(end_the_pulse)
    try:
        rig.firmware.step()
    finally:
        sys.settrace(before)
    rig.wait(answer.done)
    assert len(rig.pulses()) == 1


@pytest.mark.parametrize(
    "settings",
    [{}, {"ejector": "motor"}, {"ejector": "motor", "strength": 50}, {"ejector": "servo"}],
    ids=str,
)
@pytest.mark.parametrize("way_out", [KeyboardInterrupt, SystemExit, MemoryError])
def test_every_way_out_leaves_every_output_low(settings, way_out):
    """micropython#9007"""
    rig = Esp32Rig(**settings)

    class Failing:
        def step(self):
            assert rig.firmware.duel.ejector.fire(0, 1)
            assert rig.chip.levels[25]
            raise way_out

    with pytest.raises(way_out):
        rig.startup.run(rig.board, Failing())
    assert not any(rig.chip.levels.values())
    assert rig.chip.watchdog_ms > 24 * 3600 * 1000


@pytest.mark.parametrize(
    ("name", "chip"),
    [
        ("Raspberry Pi Pico W with RP2040", "rp2040"),
        ("Raspberry Pi Pico2 with RP2350-RISCV", "rp2350"),
        ("Generic ESP32 module with SPIRAM with ESP32", "esp32"),
        ("Generic ESP32 module with ESP32-D2WD", "esp32"),
        ("LOLIN_C3_MINI with ESP32-C3FH4", "esp32c3"),
        ("Generic ESP32S3 module with ESP32S3", "esp32s3"),
        ("Generic ESP32S2 module with ESP32-S2", "esp32s2"),
    ],
)
def test_the_chip_is_known_by_each_of_its_names(name, chip, monkeypatch):
    monkeypatch.setattr(sys.implementation, "_machine", name, raising=False)
    assert Esp32Rig().startup.chip() == chip


@pytest.mark.parametrize("processor", ["xtensawin", "rv32imc"])
def test_the_viper_code_compiles_for_both_processors(processor):
    source = ROOT / "firmware_micropython/showdown_unit/board_sampling.py"
    assert bytecode(source, f"-march={processor}").startswith(b"M\x06")
