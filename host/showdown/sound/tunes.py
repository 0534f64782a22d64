"""The notes of each cue, as plain data."""

from typing import NamedTuple

from showdown.live.cues import Cue


class Note(NamedTuple):
    """It is struck like a chime: loud at once, then dying away."""

    hz: float
    start_s: float
    length_s: float
    loudness: float  # from 0 to 1


_SCALE = "C C# D D# E F F# G G# A A# B".split()  # noqa: SIM905


def _hz(name: str) -> float:
    """`A4` is 440."""
    semitones = _SCALE.index(name[:-1]) - _SCALE.index("A") + 12 * (int(name[-1]) - 4)
    return round(440 * 2 ** (semitones / 12), 1)


def _run(
    names: str, step_s: float, length_s: float, loudness: float, after_s: float = 0
) -> tuple[Note, ...]:
    """Notes one after another, or with a step of 0 a chord."""
    return tuple(
        Note(_hz(name), round(after_s + place * step_s, 3), length_s, loudness)
        for place, name in enumerate(names.split())
    )


# What follows from a card starts a little late, so that the card is heard first.
TUNES: dict[Cue, tuple[Note, ...]] = {
    Cue.TICK: _run("A4", 0, 0.12, 0.4),
    Cue.GREEN: _run("A5 E6", 0, 0.35, 0.35),
    Cue.VERDICT: _run("E5 G5 C6", 0.08, 0.25, 0.35),
    Cue.EARLY: _run("A#3 B3", 0, 0.5, 0.35),
    Cue.TIE: _run("E5 E5", 0.16, 0.14, 0.35),
    Cue.DEAL: _run("C4 E4 D4 F4 E4 G4 F4", 0.045, 0.04, 0.25),
    Cue.CARD: _run("G4 D4", 0.02, 0.05, 0.3),
    Cue.DRAW: _run("C4 F4", 0.05, 0.06, 0.25),
    Cue.SHOWDOWN: _run("A4 D5 A4 D5", 0.1, 0.16, 0.3, 0.12),
    Cue.UNO: _run("C6 G5", 0.16, 0.3, 0.4),
    Cue.OUCH: _run("G4 F#4 F4 D4", 0.13, 0.22, 0.35, 0.12),
    Cue.YOUR_TURN: _run("G5 C6", 0.09, 0.25, 0.18, 0.22),
    Cue.HURRY: _run("E6", 0, 0.06, 0.25),
    Cue.ROUND_WON: _run("C5 E5 G5 C6", 0.11, 0.35, 0.3, 0.15),
    Cue.WIN: _run("G4 C5 E5 G5 E5 G5", 0.14, 0.25, 0.3) + _run("E5 G5 C6", 0, 1.0, 0.22, 0.9),
}
