"""Time, as a running game sees it. Every callback runs on the one thread that owns the game."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol, TypeVar

Answer = TypeVar("Answer")
Task = Callable[[], object]


class Timer:
    """A task that is still to run."""

    def __init__(self, task: Task | None = None) -> None:
        self.task = task

    def cancel(self) -> None:
        self.task = None

    def run(self) -> None:
        task, self.task = self.task, None
        if task:
            task()


class Clock(Protocol):
    def now(self) -> float:
        """Seconds, from no particular start."""

    def soon(self, task: Task) -> None:
        """Run a task next. This is the one method that another thread may call."""

    def after(self, seconds: float, task: Task) -> Timer: ...

    def in_background(self, work: Callable[[], Answer], then: Callable[[Answer], object]) -> Timer:
        """Do slow work without holding anything up. If cancelled, its answer is dropped."""


class RealClock:
    """Time as it passes, on the running asyncio loop.

    `post` queues a task from any thread. An app passes its own, so that tasks keep their order
    with its keys, and their errors are its errors.
    """

    def __init__(self, post: Callable[[Task], object] | None = None) -> None:
        self._post = post or asyncio.get_running_loop().call_soon_threadsafe

    def now(self) -> float:
        return time.monotonic()

    def soon(self, task: Task) -> None:
        self._post(task)

    def after(self, seconds: float, task: Task) -> Timer:
        timer = Timer(task)
        asyncio.get_running_loop().call_later(seconds, self._run, timer)
        return timer

    def in_background(self, work: Callable[[], Answer], then: Callable[[Answer], object]) -> Timer:
        future = asyncio.get_running_loop().run_in_executor(None, work)
        timer = Timer(lambda: then(future.result()))
        future.add_done_callback(lambda _: self._run(timer))
        return timer

    def _run(self, timer: Timer) -> None:
        if timer.task:
            self._post(timer.run)
