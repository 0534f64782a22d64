"""Put before on_emulator.py: the emulated Pico runs as an ESP32 does, with no PIO or hard timer.

The capture's code is the ESP32's own. Only the address of its register differs.
"""

import machine

from showdown_unit import board_sampling, startup
from showdown_unit.board_esp32 import Esp32Board
from showdown_unit.board_io import BoardIO
from showdown_unit.board_rp2 import Rp2Board


class SoftTimer:
    def __init__(self):
        self._timer = machine.Timer()
        self.deinit = self._timer.deinit

    def init(self, **options):
        self._timer.init(hard=False, **options)


class SamplingPico(Esp32Board):
    write_size = Rp2Board.write_size
    _stop_watchdog = Rp2Board._stop_watchdog

    def __init__(self):
        BoardIO.__init__(self, "rp2040", SoftTimer())
        self._sampling = machine.Pin(22, machine.Pin.OUT, value=0)  # shows trials.py the pauses

    def _wait_in_duel(self, us):
        self._sampling.value(1)
        super()._wait_in_duel(us)
        self._sampling.value(0)


board_sampling.GPIO_IN["rp2040"] = 0xD0000004
startup.open_board = SamplingPico
