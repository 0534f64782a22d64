"""The sounds themselves, and playing them with no device, a stuck one and a pretend one."""

import io
import sys
import time
import wave
from itertools import pairwise

import miniaudio
import pytest

from showdown.live.cues import Cue
from showdown.sound import player
from showdown.sound.speaker import Speaker
from showdown.sound.synth import RATE, samples, wav


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("cue", Cue)
def test_every_cue_is_audible_and_short_and_begins_and_ends_without_a_click(cue):
    sound = samples(cue)
    assert 3000 < max(map(abs, sound)) < 30_000
    assert max(abs(sound[0]), abs(sound[-1])) < 50
    with wave.open(io.BytesIO(wav(cue))) as file:
        assert 0.05 < file.getnframes() / file.getframerate() < 2


def test_the_tick_is_a_concert_a():
    sound = samples(Cue.TICK)[: RATE // 10]
    assert sum(before < 0 <= after for before, after in pairwise(sound)) in (43, 44)


def test_cues_sound_together_and_then_there_is_silence():
    mixer, card, uno = player.Mixer(), samples(Cue.CARD), samples(Cue.UNO)
    mixer.start(Cue.CARD)
    mixer.start(Cue.UNO)
    out = [value for _ in range(40) for value in mixer.take(500)]
    assert out[: len(card)] == [a + b for a, b in zip(card, uno, strict=False)]
    assert out[len(card) :] == [*uno[len(card) :], *[0] * (20_000 - len(uno))]


def test_miniaudio_takes_the_whole_cue(monkeypatch):
    taken, take = [], player.Mixer.take

    def noted(mixer, count):
        part = take(mixer, count)
        taken.append(part.tobytes())
        return part

    def lines():
        yield "card\n"
        eventually(lambda: samples(Cue.CARD).tobytes() in b"".join(taken))

    monkeypatch.setattr(player.Mixer, "take", noted)
    assert player.play(lines(), [miniaudio.Backend.NULL]) == 0


def test_the_speaker_hands_cues_over_in_order(tmp_path):
    heard = tmp_path / "heard"
    copy = "import sys, pathlib; pathlib.Path(sys.argv[1]).write_text(sys.stdin.read())"
    speaker = Speaker([sys.executable, "-c", copy, str(heard)])
    speaker.play(Cue.CARD)
    speaker.play(Cue.YOUR_TURN)
    speaker.close()
    eventually(lambda: heard.exists() and heard.read_text() == "card\nyour-turn\n")


@pytest.mark.parametrize(
    "command", [["no-such-program"], [sys.executable, "-c", "raise SystemExit('no device')"]]
)
def test_with_no_device_nothing_is_said(command, capfd):
    speaker = Speaker(command)
    eventually(lambda: speaker.play(Cue.CARD) or speaker.failed)
    speaker.close()
    assert capfd.readouterr() == ("", "")


def test_a_player_that_is_stuck_holds_nobody_up(tmp_path):
    gate = tmp_path / "gate"
    stuck = "import os, sys, time\nwhile not os.path.exists(sys.argv[1]): time.sleep(0.05)"
    speaker = Speaker([sys.executable, "-c", stuck, str(gate)])
    for _ in range(50_000):  # far more than a pipe holds
        speaker.play(Cue.CARD)
    assert not speaker.failed
    gate.touch()
    eventually(lambda: speaker.failed)
