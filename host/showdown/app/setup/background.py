"""Long work on the set-up screen, which must not hold up a key."""

import asyncio
import time
from collections.abc import Callable
from itertools import count
from threading import Event
from typing import TypeVar

Result = TypeVar("Result")
_STEPS_AT_ONCE = 8


async def in_background(work: Callable[[Callable[..., None]], Result]) -> Result:
    """Run `work(step)` in a thread. It calls `step` often, and so stops if this is cancelled."""
    stopped, steps = Event(), count()

    def step(*_progress: object) -> None:
        if stopped.is_set():
            raise InterruptedError
        if next(steps) % _STEPS_AT_ONCE == 0:
            time.sleep(0)  # or the screen's thread waits 5 ms for each turn at the interpreter

    try:
        return await asyncio.to_thread(work, step)
    finally:
        stopped.set()
