"""Long work on the set-up screen, which must not hold up a key."""

import asyncio
import time
from collections.abc import Callable
from itertools import count
from threading import Event
from typing import TypeVar

from showdown.app.core import CoreApp

Result = TypeVar("Result")
_STEPS_AT_ONCE = 8
_REST_S = 0.03  # longer than a repaint


async def in_background(app: CoreApp, work: Callable[[Callable[..., None]], Result]) -> Result:
    """Run `work(step)` in a thread, which rests while a key is answered.

    The work calls `step` often, and so stops if this is cancelled.
    """
    stopped, steps = Event(), count()

    def step(*_progress: object) -> None:
        if stopped.is_set():
            raise InterruptedError
        if (rest := app.last_key_at + _REST_S - time.monotonic()) > 0:
            time.sleep(rest)
        elif next(steps) % _STEPS_AT_ONCE == 0:
            time.sleep(0)  # or the screen's thread waits 5 ms for each turn at the interpreter

    try:
        return await asyncio.to_thread(work, step)
    finally:
        stopped.set()
