"""What no pty can show: other systems' errors, the modem lines, and the list of ports."""

import errno
import os
import sys

import pytest
import serial
from serial.tools import list_ports as listing
from serial.tools.list_ports_common import ListPortInfo

from showdown.flashing import finding
from showdown.unit import ports, troubles
from showdown.unit.finder import Finder
from showdown.unit.ports import Kind, PortInfo
from showdown.unit.troubles import PortError, Trouble
from showdown_rules.messages import Message, reason


def windows(text):
    return serial.SerialException(f"could not open port 'COM7': {text}")


@pytest.mark.parametrize(
    ("error", "trouble", "fix"),
    [
        (windows("PermissionError(13, 'Zugriff verweigert', None, 5)"), Trouble.BUSY, "Close"),
        (windows("FileNotFoundError(2, 'Not found', None, 2)"), Trouble.GONE, "Plug the board"),
        (windows("OSError(22, 'No such device', None, 433)"), Trouble.GONE, "Plug the board"),
        (windows("PermissionError(13, 'Not functioning', None, 31)"), Trouble.BROKEN, "Unplug"),
        (serial.SerialException(errno.EACCES, "denied"), Trouble.NO_PERMISSION, "administrator"),
        (serial.SerialException(errno.EBUSY, "busy"), Trouble.BUSY, "Close"),
        (OSError(errno.EIO, "from the ioctl that raises DTR"), Trouble.BROKEN, "Unplug"),
    ],
)
def test_each_failure_to_open_is_named_with_its_fix(error, trouble, fix):
    explained = troubles.explain("COM7", error)
    assert explained.trouble is trouble
    assert "COM7" in str(explained)
    assert fix in explained.fix
    assert all(isinstance(text, Message) for text in (explained.cause, reason(explained)))


def test_no_permission_names_the_ports_own_group(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(troubles.Path, "group", lambda path: "uucp")
    error = troubles.explain("ttyACM0", serial.SerialException(errno.EACCES, "denied"))
    assert "sudo usermod -aG uucp $USER" in str(error)


class ModemLines(serial.SerialBase):
    """Notes DTR and RTS after each change."""

    out_waiting = 0
    rts_first = False  # as the CP210x driver for Windows does

    def open(self):
        self.is_open = True
        if self.rts_first:
            self.seen.append((False, self.rts))
        elif sys.platform != "win32":
            self.seen.append((True, True))  # the kernel's doing, before pyserial's
            self.seen.append((self.dtr, True))
        self._update_dtr_state()

    def _update_dtr_state(self):
        self.seen.append((self.dtr, self.rts))

    _update_rts_state = _update_dtr_state

    def close(self):
        if self.is_open:
            self.seen.append((False, self.rts))
        self.is_open = False


@pytest.mark.parametrize("platform", ["win32", "linux", "darwin"])
@pytest.mark.parametrize("usb_id", ports.USB_IDS, ids="{0[0]:04X}:{0[1]:04X}".format)
def test_the_modem_lines_neither_reset_an_esp32_nor_leave_it_in_download_mode(
    monkeypatch, platform, usb_id
):
    seen, in_turn = [], platform == "win32" and usb_id[0] == 0x10C4
    monkeypatch.setattr(ModemLines, "seen", seen, raising=False)
    monkeypatch.setattr(ModemLines, "rts_first", in_turn)
    monkeypatch.setattr(listing, "comports", lambda: [listed("COM3", *usb_id)])
    with monkeypatch.context() as patch:
        patch.setattr(serial, "Serial", ModemLines)
        patch.setattr(sys, "platform", platform)
        with ports.Port("com3"):
            opening = list(seen)
    assert opening[-1] == (True, True)  # a Pico needs DTR
    assert (False, True) not in seen  # the reset
    assert ((True, False) in opening) == in_turn  # sets a C3's flag, which both lines down clear
    assert seen[-1] == (False, False)


def test_on_windows_a_ports_name_is_never_taken_for_a_path(monkeypatch):
    def resolve(path, **_):
        raise AssertionError(f"{path} would be opened")

    monkeypatch.setattr(listing, "comports", lambda: [listed("COM13", 0x2E8A, 5)])
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os.path, "realpath", resolve)
        named = finding.named_port("\\\\.\\com13")
        chosen = Finder("com13", soon=1, later=10).choose(ports.list_ports(), 0)
        busy = troubles.explain("COM13", windows("PermissionError(13, 'Denied', None, 5)"))
    assert (named.kind, chosen.kind, busy.trouble) == (Kind.PICO, Kind.PICO, Trouble.BUSY)


def listed(device, vid=None, pid=None, description="n/a"):
    info = ListPortInfo(device, skip_link_detection=True)
    info.vid, info.pid, info.description = vid, pid, description
    return info


def test_ports_are_listed_likeliest_first(monkeypatch):
    found = [listed("COM1"), listed("COM2", 1, 2, "Modem"), listed("COM3", 0x10C4, 0xEA60)]
    monkeypatch.setattr(listing, "comports", lambda: [*found, listed("COM4", 0x2E8A, 5)])
    assert [(p.device, p.kind, p.usb_text, p.title) for p in ports.list_ports()] == [
        ("COM4", Kind.PICO, "2E8A:0005", "Raspberry Pi Pico with MicroPython"),
        ("COM3", Kind.BRIDGE, "10C4:EA60", "CP210x USB serial bridge"),
        ("COM1", Kind.OTHER, "", "Serial port"),
        ("COM2", Kind.OTHER, "0001:0002", "Modem"),
    ]


def test_a_device_unplugged_while_pyserial_lists_it_hides_no_other(monkeypatch):
    vendors = [None, "2e8a"]  # it reads None from a file that has gone
    monkeypatch.setattr(listing, "comports", lambda: [listed("COM4", int(vendors.pop(0), 16), 5)])
    assert [port.device for port in ports.list_ports()] == ["COM4"]


@pytest.mark.skipif(sys.platform == "win32", reason="these are POSIX paths")
def test_a_port_is_known_by_its_other_name_on_macos():
    pico = PortInfo("/dev/cu.usbmodem1", (0x2E8A, 5))
    assert Finder("/dev/tty.usbmodem1", soon=1, later=10).choose([pico], 0) == pico


def test_a_port_locked_for_a_moment_after_plugging_in_raises_no_alarm():
    finder, pico = Finder(None, soon=1, later=10), PortInfo("COM4", (0x2E8A, 5))
    error = PortError(Trouble.NO_PERMISSION, "denied")
    finder.failed(finder.choose([pico], 0), error, 0)
    assert (finder.alarm, finder.choose([pico], 0.5)) == (None, None)
    finder.failed(finder.choose([pico], 1), error, 1)
    assert finder.alarm is error
