"""The circuits, traced from the drawings themselves."""

from dataclasses import replace

import pytest

from hardware import breadboard, circuits, supplies
from hardware.design.pins import NAMES, pin_name
from hardware.drawings.wiring import wiring
from showdown_unit.boards import ARROWS, BAR, BOARDS, INPUTS, JUMPERS, roles_in_use
from tests.hardware.tracing import Circuit


def check_first_stage(circuit, board):
    ground, supply = circuit.net("GND"), circuit.net("3V3")
    leds = ("green", *(BAR + ARROWS if board.lights == "leds" else ()))
    pins = {role: circuit.net(pin_name(board, role)) for role in INPUTS + leds}
    assert len({ground, supply, *pins.values()}) == len(pins) + 2
    for role in INPUTS:
        assert circuit.across(pins[role], "button", NAMES[role]) == ground
        assert circuit.across(pins[role], "resistor", "4.7 kΩ") == supply
    for role in leds:
        anode = circuit.across(pins[role], "resistor", "330 Ω")
        assert circuit.one("led", NAMES[role]) == (anode, ground)


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_a_wiring_diagram_joins_each_part_to_its_pin(board):
    circuit = Circuit(wiring(board))
    check_first_stage(circuit, board)
    buzzer = circuit.across(circuit.net(pin_name(board, "buzzer")), "resistor")
    assert circuit.across(buzzer, "buzzer") == circuit.net("GND")
    for role in {"eject_a", "eject_b", "strip"} & set(roles_in_use(board.lights, "solenoids")):
        assert circuit.net(NAMES[role]) == circuit.net(pin_name(board, role))
    for role in JUMPERS:
        assert circuit.net(NAMES[role]) == circuit.net(pin_name(board, role))


def test_the_breadboard_holds_the_first_stage_and_nothing_else():
    sheet = breadboard.first_stage(BOARDS["pico"])
    check_first_stage(Circuit(sheet), BOARDS["pico"])
    assert {part.kind for part in sheet.parts} == {"button", "led", "resistor"}


def protected_rail(circuit):
    """The ejector's supply, which is reached only through the fuse and then the switch."""
    plus, minus = circuit.one("battery")
    assert minus == circuit.net("GND")
    fused = circuit.across(plus, "fuse")
    rail = circuit.across(fused, "switch")
    assert len({plus, minus, fused, rail}) == 4
    assert circuit.one("electrolytic") == (rail, minus)
    assert circuit.one("led") == (circuit.across(rail, "resistor", "2.2 kΩ"), minus)
    return rail


def pulled_down_signal(circuit, role):
    signal = circuit.across(circuit.net(NAMES[role]), "resistor", "220 Ω")
    assert circuit.across(signal, "resistor", "4.7 kΩ") == circuit.net("GND")
    return signal


@pytest.mark.parametrize("role", ["eject_a", "eject_b"])
def test_a_coil_is_switched_low_side_with_its_diode_reversed_across_it(role):
    circuit = Circuit(circuits.solenoid_driver(BOARDS))
    rail = protected_rail(circuit)
    drain = circuit.across(rail, "coil", NAMES[role])
    assert (pulled_down_signal(circuit, role), drain, circuit.net("GND")) in circuit.all("mosfet")
    assert circuit.all("diode").count((drain, rail)) == 1


def test_the_bridge_has_both_inputs_pulled_down():
    circuit = Circuit(circuits.motor_driver(BOARDS))
    assert circuit.net("VM") == protected_rail(circuit) != circuit.net("3V3")
    assert circuit.net("Gnd") == circuit.net("GND")
    assert circuit.net("SLEEP") == circuit.net("3V3")
    assert circuit.net("AIN1") == pulled_down_signal(circuit, "eject_a")
    assert circuit.net("AIN2") == pulled_down_signal(circuit, "eject_b")
    assert circuit.across(circuit.net("AOUT1"), "motor") == circuit.net("AOUT2")


def test_the_servo_runs_from_the_protected_supply():
    circuit = Circuit(circuits.servo_driver(BOARDS))
    assert circuit.net("Red") == protected_rail(circuit)
    assert circuit.net("Brown or black") == circuit.net("GND")
    assert circuit.net("Orange or yellow") == pulled_down_signal(circuit, "servo")


def test_the_strip_gets_its_data_through_the_level_shifter():
    circuit = Circuit(circuits.strip(BOARDS))
    supply, ground = circuit.one("electrolytic")
    assert circuit.net("Strip data") == circuit.net("Pin 2") not in (supply, ground)
    assert circuit.across(circuit.net("Pin 3"), "resistor") == circuit.net("DIN")
    assert {circuit.net(name) for name in ("5V", "Pin 14", "+5V")} == {supply}
    grounded = ("GND", "Gnd", "Pins 1, 4, 5, 7, 9, 10, 12, 13")
    assert {circuit.net(name) for name in grounded} == {ground} != {supply}


@pytest.mark.parametrize(
    ("jumper", "target"),
    [("Test A", "Paddle A"), ("Test B", "Paddle B"), ("Test start", "Start button")],
)
def test_a_jumper_reaches_its_input_through_a_resistor(jumper, target):
    circuit = Circuit(circuits.jumpers(BOARDS))
    assert circuit.across(circuit.net(jumper), "resistor", "470 Ω") == circuit.net(target)


@pytest.mark.parametrize("supply", [supplies.SOLENOID, supplies.MOTOR], ids=["solenoid", "motor"])
def test_the_fuse_trips_on_a_stuck_load_even_with_tired_cells(supply):
    assert supply.trips_when_stuck
    assert not replace(supply, fuse=supplies.MF_R050).trips_when_stuck


def test_the_solenoid_still_gets_about_its_rated_current():
    assert 1.0 <= supplies.SOLENOID.most_amps <= 1.25


@pytest.mark.parametrize(("ohms", "trips"), [(5.5, True), (6.5, True), (20, False)])
def test_the_coils_that_the_guide_accepts_and_warns_of(ohms, trips):
    assert replace(supplies.SOLENOID, load_ohms=ohms).trips_when_stuck is trips
