"""The files that go on a board, straight from the source tree."""

import functools
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from showdown_unit import config

ROOT = Path(__file__).parents[2]

# Short enough for an emulator that runs at a few hundredths of real time.
FAST = {
    "countdown_ms": 30,
    "hold_min_ms": 10,
    "hold_max_ms": 20,
    "timeout_ms": 150,
    "follow_ms": 30,
    "stuck_ms": 100,
    "result_ms": 50,
    "pulse_ms": 20,
    "rest_ms": 100,
}


def firmware_files(compiled=True, **settings):
    """Path on the board -> content, for a Pico with FAST timings and these settings."""
    firmware = ROOT / "firmware_micropython"
    files = {name: (firmware / name).read_bytes() for name in ("boot.py", "main.py")}
    for package in (firmware / "showdown_unit", ROOT / "shared_rules" / "showdown_duel"):
        for path in package.glob("*.py"):
            if compiled and b"@micropython.viper" not in path.read_bytes():
                files[f"{package.name}/{path.stem}.mpy"] = bytecode(path)
            else:
                files[f"{package.name}/{path.name}"] = path.read_bytes()
    files[config.FILE] = config.dump(config.Config({"board": "pico", **FAST, **settings})).encode()
    return files


@functools.cache
def bytecode(path, *options):
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "out.mpy")
        command = [mpy_cross.mpy_cross, *options, "-s", path.name, "-o", target, path]
        subprocess.run(command, check=True)
        return target.read_bytes()
