"""Which ports the link touches, and what it says when none has a working unit."""

import subprocess
import sys

import pytest

from showdown.unit.api import LinkChanged, LinkState
from showdown.unit.ports import Port
from showdown_duel import protocol
from tests.link.stand_in import CH340, MODEM, wait_for

SEARCHING, CONNECTED, LOST, TROUBLE = LinkState


def echo(data):
    return data + b">>> "


def test_nothing_else_is_opened_when_the_likeliest_port_is_the_unit(usb, unit, open_link):
    printer = usb.plug("a-printer", usb_id=CH340)
    modem = usb.plug("a-modem", usb_id=MODEM)
    usb.plug("ttyACM0", unit)
    open_link()[1].link(CONNECTED)
    assert (printer.opened, modem.opened) == (0, 0)


def test_a_silent_stranger_is_greeted_once_and_an_unknown_id_never(usb, open_link):
    stranger = usb.plug("ttyACM0")
    modem = usb.plug("ttyUSB1", usb_id=MODEM)
    _, events = open_link(handshake=0.2)
    assert f"No unit answers on {stranger.path}" in events.link(SEARCHING)
    usb.let_it_look()
    assert (stranger.opened, modem.opened) == (1, 0)
    assert {protocol.decode(line).verb for line in stranger.heard.splitlines()} == {"hello"}
    Port(stranger.path).close()  # it was let go
    assert not events.of(LinkChanged, state=TROUBLE)


def test_a_strangers_prompt_gets_no_ctrl_c_and_a_new_chance_when_replugged(usb, unit, open_link):
    board = usb.plug("ttyACM0", answer=echo)
    _, events = open_link(flashing=0)
    assert "showdown flash" in events.link(TROUBLE)
    usb.let_it_look()
    assert board.opened == 1
    assert b"\x03" not in board.heard
    board.unplug()
    assert events.link(SEARCHING) == ""
    usb.plug("ttyACM0", unit)
    events.link(CONNECTED)


def test_the_unit_is_found_behind_a_stranger(usb, unit, open_link):
    usb.plug("ttyACM0", answer=echo, serial_number="OTHER")
    device = usb.plug("ttyUSB0", unit, usb_id=CH340, serial_number=None, known=True)
    assert open_link()[1].link(CONNECTED).endswith(device.path)


def test_a_twin_of_the_unit_is_not_taken_for_it(usb, unit, open_link):
    device = usb.plug("ttyUSB0", unit, usb_id=CH340, serial_number=None, known=True)
    twin = usb.plug("ttyUSB1", answer=echo, usb_id=CH340, serial_number=None)
    _, events = open_link()
    events.link(CONNECTED)
    device.unplug()
    events.link(LOST)
    usb.let_it_look()
    assert twin.opened == 0
    assert events.of(LinkChanged)[-1].state is LOST


def test_a_spare_unit_takes_over(usb, new_unit, open_link):
    first = usb.plug("ttyACM0", new_unit())
    _, events = open_link()
    events.link(CONNECTED)
    first.unplug()
    events.link(LOST)
    spare = usb.plug("ttyACM1", new_unit(), serial_number="SPARE")
    assert events.link(CONNECTED).endswith(spare.path)


def test_a_named_port_is_the_only_one_used_whatever_its_id(usb, new_unit, open_link):
    other = usb.plug("ttyACM0", new_unit())
    device = usb.plug("ttyUSB7", new_unit(), usb_id=None)
    _, events = open_link(device.path)
    assert events.link(CONNECTED).endswith(device.path)
    device.unplug()
    events.link(LOST)
    usb.let_it_look()
    assert other.opened == 0
    usb.plug("ttyUSB7", new_unit(), usb_id=None)
    events.link(CONNECTED)


def test_a_named_port_that_is_missing_or_silent_is_trouble_until_it_works(usb, unit, open_link):
    _, events = open_link(str(usb.folder / "ttyACM0"), handshake=1)
    assert "There is no port" in events.link(TROUBLE)
    silent = usb.plug("ttyACM0", usb_id=None)
    assert "No unit answers" in events.link(TROUBLE)
    silent.unplug()
    usb.plug("ttyACM0", unit)
    events.link(CONNECTED)


def test_a_named_board_at_its_prompt_is_restarted_once_only(usb, open_link):
    board = usb.plug("ttyACM0", answer=echo)
    _, events = open_link(board.path, flashing=0.05)
    assert "not running Showdown" in events.link(TROUBLE)
    wait_for(lambda: board.opened > 3)
    assert board.heard.count(b"\x03\x04") == 1
    assert len(events.of(LinkChanged, state=TROUBLE)) == 1


@pytest.mark.parametrize(("version", "fix"), [(0, "Update the unit"), (2, "Update this app")])
def test_a_version_mismatch_is_named_and_flashing_ends_it(usb, unit, open_link, version, fix):
    line = protocol.encode("abcdef", 0, "unit of another kind", version)
    device = usb.plug("ttyACM0", unit, answer=lambda data: line)
    device.deaf = True
    _, events = open_link()
    detail = events.link(TROUBLE)
    assert f"speaks protocol {version} and this app speaks 1. {fix}" in detail
    assert detail.endswith("showdown flash")
    device.deaf = False
    events.link(CONNECTED)


def test_a_second_app_is_told_that_the_port_is_busy_and_gets_it_later(usb, unit, open_link):
    usb.plug("ttyACM0", unit)
    first, events = open_link()
    events.link(CONNECTED)
    _, later = open_link()
    assert "is in use by" in later.link(TROUBLE)
    assert events.of(LinkChanged) == events.of(LinkChanged, state=CONNECTED)
    first.close()
    later.link(CONNECTED)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells who has a port open")
def test_a_port_that_a_program_uses_without_a_lock_is_not_opened(usb, unit, open_link):
    device = usb.plug("ttyUSB0", unit, usb_id=CH340, known=True)
    script = "import os, sys; os.open(sys.argv[1], os.O_RDWR | os.O_NOCTTY); print(); input()"
    command = [sys.executable, "-u", "-c", script, device.path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        program.stdout.readline()
        _, events = open_link()
        assert f"(process {program.pid})" in events.link(SEARCHING)
        usb.let_it_look()
        assert device.opened == 0
        program.communicate(b"\n")
    events.link(CONNECTED)
    assert not events.of(LinkChanged, state=TROUBLE)
