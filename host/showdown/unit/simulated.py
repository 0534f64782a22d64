"""A unit with no board: the real firmware on simulated pins, with keys as paddles."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager

from showdown.unit.api import DuelRequest, LinkChanged, Listener, Side, UnitEvent
from showdown.unit.client import Client
from showdown.unit.simulated_pins import SimulatedPins
from showdown_unit.boards import INPUTS
from showdown_unit.config import Config
from showdown_unit.unit import Firmware

_KEY_DOWN_US = 30_000  # a terminal reports no release


class SimulatedUnit:
    """Keys less than `tie_ms` apart are a tie, and a key may be handed in `lag_ms` late.

    `timings` are numbers of the unit's config: countdown_ms, hold_min_ms, hold_max_ms,
    timeout_ms, follow_ms, result_ms and so on.
    """

    def __init__(
        self,
        *,
        tie_ms: float = 10,
        lag_ms: float = 30,
        clock: Callable[[], float] = time.monotonic,
        **timings: int,
    ) -> None:
        self._clock = clock
        self._config = Config({"board": "pico", **timings})
        resolution_us = max(round(tie_ms * 1000), 1)
        self._pins = SimulatedPins(self._microseconds, resolution_us, round(lag_ms * 1000))
        self._firmware = Firmware(self._pins, self._config)
        # There is no cable to lose, even if the computer sleeps for a while.
        self._client = Client(ping_every=2.0, lost_after=float("inf"))
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._closed = False

    def open(self, listener: Listener) -> None:
        threading.Thread(target=self._run, args=(listener,), name="unit", daemon=True).start()

    def close(self) -> None:
        # Not joined: the listener may be waiting for the very thread that is closing.
        self._closed = True
        self._wake.set()

    def arm(self, request: DuelRequest) -> int:
        with self._changing():
            return self._client.arm(request)

    def start(self) -> None:
        with self._changing():
            self._client.start()

    def cancel(self) -> None:
        with self._changing():
            self._client.cancel()

    def mute(self, muted: bool) -> None:
        with self._changing():
            self._client.mute(muted)

    def request(self, text: str) -> Future[list[str]]:
        with self._changing():
            return self._client.request(text)

    def press(self, side: Side, at: float | None = None) -> None:
        """Tap a paddle. `at` is the time of the key, by the unit's clock."""
        down = self._microseconds() if at is None else round(at * 1e6)
        gpio = self._config.pins[INPUTS[side]]
        with self._changing():
            self._pins.switch(gpio, True, down)
            self._pins.switch(gpio, False, down + _KEY_DOWN_US)

    def press_start(self) -> None:
        """Press the unit's own start button, for as long as the firmware takes to notice."""
        with self._changing():
            self._pins.switch(self._config.pins["start"], True, self._microseconds())

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            yield
        self._wake_up()

    def _wake_up(self) -> None:
        self._wake.set()

    def _microseconds(self) -> int:
        return round(self._clock() * 1e6)

    def _run(self, listener: Listener) -> None:
        while not self._closed:
            self._wake.clear()
            with self._lock:
                nap, events = self._step()
            for event in events:
                if self._closed:
                    return
                if isinstance(event, LinkChanged):
                    event = LinkChanged(event.state, "Keyboard")
                listener(event)
            if not events and not self._closed:
                self._wake.wait(nap)

    def _step(self) -> tuple[float, list[UnitEvent]]:
        pins, client, now = self._pins, self._client, self._clock()
        pins.to_unit += client.tick(now)
        nap_us = pins.run(self._firmware.step)
        start = self._config.pins["start"]
        if self._firmware.duel.switches[INPUTS.index("start")].down and not pins.pins[start].level:
            pins.switch(start, False, self._microseconds())
            nap_us = 0
        said, pins.from_unit = pins.from_unit, b""
        client.receive(said, now)
        return max(min(nap_us / 1e6, client.next_tick - now), 0), client.take_events()
