"""Plays cues without ever making the game wait.

The playing is done by a process of its own. In this one, it would hold Python's lock and make a
key's timestamp late, and the audio libraries would write their complaints over the screen.
"""

import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue

from showdown.live.cues import Cue

_PLAYER = (sys.executable, "-P", "-m", "showdown.sound.player")


class Speaker:
    """With no audio device it stays silent, and says nothing about it."""

    def __init__(self, command: Sequence[str] = _PLAYER) -> None:
        self._command = command
        self._queue: SimpleQueue[Cue | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    @property
    def failed(self) -> bool:
        """Whether the player has turned out not to work."""
        return self._thread is not None and not self._thread.is_alive()

    def open(self) -> None:
        """Get ready, so that the first cue is not late."""
        if self._thread is None:
            self._thread = threading.Thread(
                target=self._feed, args=(self._queue,), name="speaker", daemon=True
            )
            self._thread.start()

    def play(self, cue: Cue) -> None:
        self.open()
        if not self.failed:
            self._queue.put(cue)

    def close(self) -> None:
        """Let go of the device. The next `open` looks for one again."""
        if self._thread:
            self._queue.put(None)
            self._queue, self._thread = SimpleQueue(), None

    def _feed(self, queue: SimpleQueue[Cue | None]) -> None:
        from subprocess import DEVNULL, PIPE, Popen

        with (
            suppress(OSError),
            Popen(self._command, bufsize=0, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL) as player,
        ):
            assert player.stdin
            while cue := queue.get():
                player.stdin.write(f"{cue}\n".encode())
