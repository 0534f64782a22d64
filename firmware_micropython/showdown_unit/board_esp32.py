"""The ESP32 family. It has no hard interrupts, so a duel is timed by a tight loop."""

import machine

from showdown_unit.board_io import WATCHDOG_MS, BoardIO
from showdown_unit.board_sampling import SampledCapture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from showdown_unit.config import Config
    from showdown_unit.hardware import Capture, Output

_WATCHDOG_OFF_MS = 1_000_000_000  # it cannot be stopped, only put off: this is 11 days
_WATCHDOG_IN_PULSE_MS = 300
_LONGEST_WAIT_IN_PULSE_US = 50_000


class Esp32Board(BoardIO):
    watches_in_wait = True
    resolution_us = 12  # `make bench-unit` measures it, and fails if this claims too much
    write_size = 64  # its ports always poll as writable, so nothing is gained by single bytes

    def __init__(self, chip: str) -> None:
        super().__init__(chip, machine.Timer(0))

    def _pull(self, gpio: int) -> "int | None":
        return None if self.chip == "esp32" and gpio >= 34 else machine.Pin.PULL_UP

    def capture(self, config: "Config", green: "Output") -> SampledCapture:
        self._capture = SampledCapture(self, config, green)
        return self._capture

    def every_ms(self, task: "Callable[[], None] | None") -> None:
        """Here the timer runs only during a pulse.

        If the interpreter sticks, so does the timer, and a restart leaves the outputs as they are
        until boot.py runs. So for as long as a pulse lasts, the watchdog waits much less.
        """
        machine.WDT(timeout=_WATCHDOG_IN_PULSE_MS if task else WATCHDOG_MS)
        super().every_ms(task)
        self._listen_if_free()

    def watch(self, capture: "Capture | None", paddles: list[int]) -> None:
        self.watching = capture
        self._listen_if_free()

    def _listen_if_free(self) -> None:
        """No switch interrupts a duel or a pulse: noise would crowd the timer out of the queue."""
        free = not (self.watching or self._task)
        for gpio in self._inputs:
            self._listen(gpio, free)

    def wait(self, us: int) -> None:
        super().wait(min(us, _LONGEST_WAIT_IN_PULSE_US) if self._task else us)

    def _wait_in_duel(self, us: int) -> None:
        self._capture.sample(us)

    def _stop_watchdog(self) -> None:
        machine.WDT(timeout=_WATCHDOG_OFF_MS)
