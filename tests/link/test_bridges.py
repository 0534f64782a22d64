"""The file of known USB serial bridges."""

from dataclasses import replace

import pytest

from showdown.unit import bridges
from showdown.unit.ports import PortInfo

CHEAP = PortInfo("COM3", (0x1A86, 0x7523), location="1-2")
NUMBERED = PortInfo("COM4", (0x10C4, 0xEA60), "9c1f0e5a77d3ec11", location="1-3")
VERSION_1 = "showdown ports 1\nother 1A86:7523 at 1-2\nunit 10C4:EA60 serial 9c1f0e5a77d3ec11\n"


def test_the_latest_answer_for_each_bridge_is_kept(home):
    bridges.remember(CHEAP, True)
    bridges.remember(CHEAP, False)
    bridges.remember(NUMBERED, True)
    bridges.remember(PortInfo("COM5", (0x2E8A, 5)), True)
    assert (home / "ports.txt").read_text("utf-8") == VERSION_1


def test_a_bridge_with_a_number_of_its_own_is_known_in_any_socket():
    bridges.remember(NUMBERED, True)
    assert bridges.may_open(replace(NUMBERED, device="COM9", location="2-1"))
    assert not bridges.may_open(replace(NUMBERED, serial_number="0b2d44e1a0d3ec11"))


@pytest.mark.parametrize("number", [None, "0001", "00000000", "A50285BI", "A50285BIA"])
def test_a_bridge_with_a_shared_number_is_known_only_in_its_socket(number):
    port = replace(CHEAP, serial_number=number)
    bridges.remember(port, True)
    assert bridges.may_open(replace(port, device="COM9"))
    assert not bridges.may_open(replace(port, location="1-4"))


def test_an_odd_serial_number_stays_one_line(home):
    port = replace(NUMBERED, serial_number="ab#\x1b\x00é\nunit 1A86:7523 at 1-2")
    bridges.remember(port, True)
    assert (bridges.recall(port), bridges.recall(CHEAP)) == (True, None)


@pytest.mark.parametrize(
    "data",
    [
        VERSION_1.replace("\n", "\r\n").encode("utf-8-sig"),
        VERSION_1.encode("utf-16"),
        VERSION_1.upper().replace(" ", " \t").strip().encode(),
        VERSION_1.encode() + b"\n\nnonsense\n",
    ],
)
def test_a_file_saved_by_an_editor_is_read(home, data):
    (home / "ports.txt").write_bytes(data)
    assert (bridges.recall(CHEAP), bridges.recall(NUMBERED)) == (False, True)


def test_a_title_and_comments_are_kept(home):
    mine = "Zoë's ports\nshowdown ports 1\n# Upstairs\nother 1A86:7523 at 1-2  # the printer\n"
    (home / "ports.txt").write_bytes(mine.encode("cp1252"))
    assert bridges.recall(CHEAP) is False
    bridges.remember(NUMBERED, True)
    assert (home / "ports.txt").read_text("utf-8") == f"{mine}unit {NUMBERED.identity}\n"


def test_a_later_releases_file_opens_nothing_and_is_left_alone(home):
    later = "Our ports\n" + VERSION_1.replace("ports 1", "ports 2")
    (home / "ports.txt").write_text(later, "utf-8")
    bridges.remember(CHEAP, True)
    assert not bridges.may_open(NUMBERED)
    assert (home / "ports.txt").read_text("utf-8") == later
