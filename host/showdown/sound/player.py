"""The process that plays: `python -m showdown.sound.player` reads one cue's name on each line.

It ends when its input does, or at once with status 1 if there is no audio device.
"""

import sys
from array import array
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from itertools import zip_longest
from typing import Any

from showdown.live.cues import Cue
from showdown.sound.synth import LOUDEST, RATE, samples

_BUFFER_MS = 15  # the green tone must not lag far behind the green light


class Mixer:
    """Cues sound together. One that is started again while it sounds begins afresh."""

    def __init__(self) -> None:
        self._wanted: deque[Cue] = deque()  # the only thing that two threads share
        self._played: dict[Cue, int] = {}  # how many samples of each have gone out

    def start(self, cue: Cue) -> None:
        self._wanted.append(cue)

    def take(self, count: int) -> "array[int]":
        """The next samples, with silence where nothing sounds."""
        while self._wanted:
            self._played[self._wanted.popleft()] = 0
        if not self._played:
            return array("h", bytes(2 * count))
        parts = [samples(cue)[at : at + count] for cue, at in self._played.items()]
        self._played = {
            cue: at + count for cue, at in self._played.items() if at + count < len(samples(cue))
        }
        sums = map(sum, zip_longest(bytes(count), *parts, fillvalue=0))
        return array("h", (max(-LOUDEST, min(LOUDEST, value)) for value in sums))

    def stream(self) -> Generator["array[int]", int, None]:
        count = yield array("h")
        while True:
            count = yield self.take(count)


def play(lines: Iterable[str], backends: Sequence[Any] | None = None) -> int:
    """`backends` are miniaudio's: by default, every one that leads to a real device."""
    import miniaudio

    real = [backend for backend in miniaudio.Backend if backend is not miniaudio.Backend.NULL]
    try:
        device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            backends=list(backends or real),
            thread_prio=miniaudio.ThreadPriority.NORMAL,
            app_name="Showdown",
        )
    except miniaudio.MiniaudioError:
        return 1
    for cue in Cue:
        samples(cue)  # made now, and not while the device waits for them
    mixer = Mixer()
    stream = mixer.stream()
    next(stream)
    with device:
        device.start(stream)
        for line in lines:
            mixer.start(Cue(line.strip()))
    return 0


if __name__ == "__main__":
    sys.exit(play(sys.stdin))
