"""From notes to samples: one channel, 16 bits."""

import io
import math
import wave
from array import array
from functools import cache

from showdown.live.cues import Cue
from showdown.sound.tunes import TUNES, Note

RATE = 22_050  # samples a second
LOUDEST = 32_767
_ATTACK_S = 0.003  # a note that began at full strength would click


def _strike(note: Note) -> list[float]:
    """Two overtones keep a low note audible on a laptop's small speaker."""
    count, turn = round(note.length_s * RATE), math.tau * note.hz / RATE
    return [
        note.loudness
        * min(1.0, n / (_ATTACK_S * RATE))
        * (1 - n / count) ** 2
        * (0.7 * math.sin(turn * n) + 0.2 * math.sin(2 * turn * n) + 0.1 * math.sin(3 * turn * n))
        for n in range(count)
    ]


@cache
def samples(cue: Cue) -> "array[int]":
    mixed: list[float] = []
    for note in TUNES[cue]:
        start, struck = round(note.start_s * RATE), _strike(note)
        mixed += [0.0] * (start + len(struck) - len(mixed))
        for place, value in enumerate(struck, start):
            mixed[place] += value
    return array("h", (round(value * LOUDEST) for value in mixed))


def wav(cue: Cue) -> bytes:
    """The cue as the contents of a WAV file."""
    contents = io.BytesIO()
    with wave.open(contents, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples(cue).tobytes())
    return contents.getvalue()
