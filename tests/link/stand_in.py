"""USB devices made of ptys, and a list of ports that holds nothing else."""

import contextlib
import os
import pty
import select
import threading
import time
import tty

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from showdown.unit import bridges
from showdown.unit.api import LinkChanged
from showdown.unit.link import Waits
from showdown.unit.ports import PortInfo

PICO, CH340, MODEM = (0x2E8A, 0x0005), (0x1A86, 0x7523), (0x1199, 0x9071)
DEADLINE_S = 60
# A unit on a busy machine is never taken for silent; a test of silence shortens its own wait.
PATIENT = Waits(look=0.02, handshake=DEADLINE_S, silence=DEADLINE_S, flashing=0.2)


def wait_for(condition, what="the condition"):
    deadline = time.monotonic() + DEADLINE_S
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited for {what}"
        time.sleep(0.005)
    return value


class Device:
    """A port with a unit behind it, or else `answer(data)`, which gives the reply."""

    def __init__(self, path, usb_id, serial_number, unit, answer):
        self.path = str(path)
        self.info = ListPortInfo(self.path, skip_link_detection=True)
        self.info.vid, self.info.pid = usb_id or (None, None)
        self.info.serial_number = serial_number
        self.answer = answer
        self.heard = self.said = b""
        self.opened = 0
        self.on_open = lambda: None
        self.flowing = True  # False: it takes no bytes, and they pile up in the port
        self.deaf = False  # True: it takes bytes, and they go nowhere
        self.plugged = True
        self._board, self._host = pty.openpty()
        tty.setraw(self._host)
        os.set_blocking(self._board, False)
        # A name of our own, because the system soon gives a pty's name to someone else.
        os.symlink(os.ttyname(self._host), path)
        self._unit = os.open(unit.port, os.O_RDWR | os.O_NOCTTY) if unit else None
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    def say(self, data):
        self.said += data
        with contextlib.suppress(BlockingIOError):
            os.write(self._board, data)

    def clog(self):
        self.flowing = False
        os.set_blocking(self._host, False)
        # The kernel moves bytes on in the background, so full means full for a while.
        while select.select([], [self._host], [], 0.2)[1]:
            with contextlib.suppress(BlockingIOError):
                os.write(self._host, bytes(256))

    def unplug(self):
        if self.plugged:
            self.plugged = False
            os.unlink(self.path)
            self._thread.join()
            for descriptor in filter(None, (self._board, self._host, self._unit)):
                os.close(descriptor)

    def _relay(self):
        while self.plugged:
            sources = filter(None, (self.flowing and self._board, self._unit))
            for source in select.select(list(sources), [], [], 0.02)[0]:
                data = os.read(source, 4096)
                if source == self._unit:
                    self.say(data)
                    continue
                self.heard += data
                if self._unit and not self.deaf:
                    os.write(self._unit, data)
                elif self.answer:
                    self.say(self.answer(data))


class Usb:
    """Stands in for the system's list of ports, and lets pyserial open only what is in `folder`."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.looks = 0
        self._devices = []
        really_open = serial.Serial.open

        def open_ours(port):
            assert os.path.dirname(port.port) == str(folder), f"{port.port} is not this test's"
            really_open(port)
            for device in self._devices:
                if device.plugged and os.path.samefile(device.path, port.port):
                    device.on_open()
                    device.opened += 1

        monkeypatch.setattr(serial.Serial, "open", open_ours)
        monkeypatch.setattr(list_ports, "comports", self._comports)

    def plug(
        self,
        name,
        unit=None,
        *,
        usb_id=PICO,
        serial_number="E661",
        answer=None,
        on_open=None,
        known=False,
    ):
        """`known` is for a bridge that the user has said is the unit."""
        device = Device(self.folder / name, usb_id, serial_number, unit, answer)
        device.on_open = on_open or device.on_open
        if known:
            bridges.remember(PortInfo(device.path, usb_id, serial_number), True)
        self._devices.append(device)
        return device

    def let_it_look(self, times=10):
        """Wait until a searching link has had every chance to do something."""
        enough = self.looks + times
        wait_for(lambda: self.looks >= enough, "more looks at the ports")

    def close(self):
        for device in self._devices:
            device.unplug()

    def _comports(self):
        self.looks += 1
        return [device.info for device in self._devices if device.plugged and device.info.vid]


class Events(list):
    """A listener."""

    _read = 0

    def __call__(self, event):
        self.append(event)

    def of(self, kind, **fields):
        return [event for event in self if _matches(event, kind, fields)]

    def expect(self, kind, **fields):
        """Wait for the next such event."""
        deadline = time.monotonic() + DEADLINE_S
        while True:
            for event in self[self._read :]:
                self._read += 1
                if _matches(event, kind, fields):
                    return event
            assert time.monotonic() < deadline, f"No {kind.__name__} {fields} in {self}"
            time.sleep(0.005)

    def link(self, state):
        return self.expect(LinkChanged, state=state).detail


def _matches(event, kind, fields):
    return isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items())
