"""The real ESP32 firmware on a stand-in for its port of MicroPython, on a clock of its own.

The stand-in follows that port's source: no hard interrupts, handlers run between bytecodes,
no pull-ups on the input-only pins, a watchdog that cannot stop. It proves logic, not timing.
"""

import importlib
import sys
import time
from types import SimpleNamespace
from unittest import mock

from showdown_unit.clock import WRAP
from showdown_unit.config import Config
from showdown_unit.unit import Firmware
from tests.unit.board_files import FAST
from tests.unit.rigs import SimulatedRig

_GPIO_IN = {"esp32": 0x3FF4403C, "esp32c3": 0x6000403C, "esp32s3": 0x6000403C}
_CALL_US = 5


class Register:
    def __init__(self, chip, address):
        self._chip, self._address = chip, address

    def __getitem__(self, index):
        return self._chip.read(self._address + 4 * index)


class Chip:
    def __init__(self, rig):
        self.rig = rig
        self.edges = []
        self.closed = set()
        self.levels = {}
        self.handlers = {}
        self.timer = None  # (when it is next due, callback)
        self.watchdog_ms = self.fed = None
        self.pixels = None
        self.pause = None  # (when, how long): the processor is taken away
        self.to_unit = bytearray()
        self.from_unit = bytearray()
        self._in_handler = False

    def ticks_us(self):
        self.spend(_CALL_US)
        return self.rig.us & WRAP

    def spend(self, us):
        self.rig.us += us
        if self.pause and self.rig.us >= self.pause[0]:
            self.rig.us, self.pause = sum(self.pause), None
        due = []
        while self.edges and self.edges[0][0] <= self.rig.us:
            _, gpio, closed = self.edges.pop(0)
            (self.closed.add if closed else self.closed.discard)(gpio)
            due.append(self.handlers.get(gpio))
        if self.timer and self.timer[0] <= self.rig.us:
            self.timer = (self.rig.us + 1000, self.timer[1])
            due.append(self.timer[1])
        if not self._in_handler:
            self._in_handler = True
            for handler in [handler for handler in due if handler][:8]:  # the scheduler's queue
                handler(None)
            self._in_handler = False

    def drive(self, gpio, level):
        if self.levels.get(gpio, 0) != level:
            self.rig.on_output(gpio, level)
        self.levels[gpio] = level

    def ptr32(self, target):
        return Register(self, target) if isinstance(target, int) else target

    def read(self, address):
        bank, offset = divmod(address - _GPIO_IN[self.rig.config.board.chip], 4)
        assert (bank, offset) in ((0, 0), (1, 0))
        return 0xFFFFFFFF - sum(1 << gpio % 32 for gpio in self.closed if gpio // 32 == bank)

    def modules(self):
        chip = self

        class Pin:
            IN, OUT, PULL_UP, IRQ_RISING, IRQ_FALLING = 1, 3, 2, 1, 2

            def __init__(self, gpio, mode=None, pull=None, *, value=None):
                assert gpio in chip.rig.config.board.gpios
                if chip.rig.config.board.chip == "esp32" and gpio >= 34:
                    assert (mode, pull) in ((None, None), (Pin.IN, None))
                self.gpio = gpio
                if value is not None:
                    self.value(value)

            def value(self, level=None):
                return (
                    int(self.gpio not in chip.closed)
                    if level is None
                    else chip.drive(self.gpio, level)
                )

            def irq(self, handler, trigger):
                chip.handlers[self.gpio] = handler

        def pwm(pin, *, freq, duty_u16):
            pin.value(duty_u16)
            return SimpleNamespace(freq=lambda hertz: None, duty_u16=pin.value, deinit=lambda: None)

        class Timer:
            PERIODIC = 1

            def __init__(self, ident):
                assert ident in (0, 1)

            def init(self, *, mode, period, callback):
                chip.timer = (chip.rig.us + 1000 * period, callback)

            def deinit(self):
                chip.timer = None

        def watchdog(*, timeout):
            assert 0 < timeout < 2**30
            chip.watchdog_ms, chip.fed = timeout, chip.rig.us
            return SimpleNamespace(feed=feed)

        def feed():
            assert chip.rig.us - chip.fed < chip.watchdog_ms * 1000, "the watchdog has restarted it"
            chip.fed = chip.rig.us

        class NeoPixel(list):
            def __init__(self, pin, pixels):
                super().__init__([(0, 0, 0)] * pixels)

            def write(self):
                chip.pixels = list(self)

        machine = SimpleNamespace(
            Pin=Pin, PWM=pwm, Timer=Timer, WDT=watchdog, idle=lambda: chip.spend(200)
        )
        return {
            "machine": machine,
            "micropython": SimpleNamespace(viper=lambda code: code, kbd_intr=lambda key: None),
            "neopixel": SimpleNamespace(NeoPixel=NeoPixel),
        }

    def console(self):
        """Stand-ins for sys and select."""
        chip = self

        class Poll:
            def register(self, stream, event):
                self.event = event

            def ipoll(self, timeout):
                return [self.event] if self.event == "out" or chip.to_unit else []

        def write(data, offset, size):
            assert chip.watchdog_ms > 500, "a write to native USB may wait 500 ms"
            chip.from_unit += data[offset : offset + size]
            chip.spend(300)

        buffer = SimpleNamespace(read=lambda size: bytes([chip.to_unit.pop(0)]), write=write)
        stream = SimpleNamespace(buffer=buffer)
        select = SimpleNamespace(poll=Poll, POLLIN="in", POLLOUT="out")
        return SimpleNamespace(stdin=stream, stdout=stream), select


class Esp32Rig(SimulatedRig):
    finest_gap_us = 25
    error_us = 2000  # a press may fall in a pause of the sampling loop

    def __init__(self, board="esp32", **settings):
        self.us = 0
        self.config = Config({"board": board, **FAST, **settings})
        self.outputs = []
        self._cues = {}
        self.chip = Chip(self)
        with (
            mock.patch.dict(sys.modules, self.chip.modules()),
            mock.patch.object(time, "ticks_us", self.chip.ticks_us, create=True),
        ):
            board_io = importlib.import_module("showdown_unit.board_io")
            board_io.sys, board_io.select = self.chip.console()
            board_io.gc = SimpleNamespace(collect=lambda: self.chip.spend(3000))
            esp32 = importlib.import_module("showdown_unit.board_esp32")
            self.sampling = importlib.import_module("showdown_unit.board_sampling")
            self.sampling.ptr32 = self.chip.ptr32
            self.startup = importlib.import_module("showdown_unit.startup")
            self.board = esp32.Esp32Board(self.config.board.chip)
            self.firmware = Firmware(self.board, self.config)
        self.board.start_watchdog()
        self.connect()

    def exchange(self, data):
        self.chip.to_unit += data
        nap = self.firmware.step()
        self._play_cues()
        if not self.chip.from_unit:
            self.board.wait(nap if self.board.watching else min(nap, 10_000))
        said, self.chip.from_unit = bytes(self.chip.from_unit), bytearray()
        return said

    def on_output(self, gpio, level):
        super().on_output(gpio, level)
        if level and gpio == self.config.pins["green"]:
            self.play(self._cues.pop("green", []))

    def _switch(self, gpio, closed, at):
        self.chip.edges.append((at, gpio, closed))
        self.chip.edges.sort()
