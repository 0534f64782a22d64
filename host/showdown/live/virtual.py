"""Virtual time: a whole evening's play in a moment, for tests and for programs."""

import heapq
from collections.abc import Callable
from itertools import count

from showdown.live.clock import Answer, Task, Timer
from showdown.unit.api import Listener
from showdown.unit.simulated import SimulatedUnit

_SHORTEST_NAP_S = 0.0001  # the firmware may ask to run again at once, and time has to move on


class VirtualClock:
    """Time passes only in `advance` and `run_until`. Background work takes none."""

    def __init__(self) -> None:
        self._now = 0.0
        self._order = count()
        self._timers: list[tuple[float, int, Timer]] = []

    def now(self) -> float:
        return self._now

    def soon(self, task: Task) -> None:
        self.after(0, task)

    def after(self, seconds: float, task: Task) -> Timer:
        timer = Timer(task)
        heapq.heappush(self._timers, (self._now + max(0.0, seconds), next(self._order), timer))
        return timer

    def in_background(self, work: Callable[[], Answer], then: Callable[[Answer], object]) -> Timer:
        return self.after(0, lambda: then(work()))

    def advance(self, seconds: float = 0) -> None:
        """Let this much time pass, and run all that falls due."""
        self.run_until(lambda: False, seconds)

    def run_until(self, condition: Callable[[], object], most_seconds: float = 600) -> bool:
        """Let time pass until the condition holds, and return whether it came to."""
        end = self._now + most_seconds
        while not condition():
            if not self._timers or self._timers[0][0] > end:
                self._now = end
                return False
            self._now, _, timer = heapq.heappop(self._timers)
            timer.run()
        return True


class VirtualUnit(SimulatedUnit):
    """The simulated unit, run by a virtual clock and not by a thread."""

    def __init__(self, clock: VirtualClock, **timings: int) -> None:
        super().__init__(tie_ms=1, lag_ms=0, clock=clock.now, **timings)
        self._virtual = clock
        self._next = Timer()
        self._listener: Listener | None = None

    def open(self, listener: Listener) -> None:
        self._listener = listener
        self._wake_up()

    def _wake_up(self, seconds: float = 0) -> None:
        self._next.cancel()
        if self._listener and not self._closed:
            self._next = self._virtual.after(seconds, self._take_step)

    def _take_step(self) -> None:
        assert self._listener
        nap, events = self._step()
        self._wake_up(0 if events else max(nap, _SHORTEST_NAP_S))
        for event in events:
            self._listener(event)
