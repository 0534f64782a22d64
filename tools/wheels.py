"""`make check-wheels`: fails if installing Showdown would need a compiler on some computer.

It checks the pins that `make play` installs, and the newest versions, which `pip install .` takes.
"""

import subprocess
import sys
from pathlib import Path

from tools.platforms import PLATFORMS, Platform

ROOT = Path(__file__).parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
# These install from source with no compiler. esptool is pure Python, and has no wheel at all.
# PyYAML leaves out its C part if that does not build.
FROM_SOURCE = ("esptool==", "pyyaml==")


def resolve(*arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--no-header", "--no-annotate", "-q"]
    return subprocess.run(
        [*command, *arguments], cwd=ROOT, input=given, capture_output=True, text=True
    )


def missing_wheel(requirements: str, platform: Platform, python: str) -> str:
    """uv's complaint, or nothing if each package that needs a wheel has one."""
    pins = [pin for pin in platform.needs(requirements, python) if not pin.startswith(FROM_SOURCE)]
    where = ["--python-platform", platform.target, "--python-version", python]
    done = resolve("-", "--no-deps", "--only-binary", ":all:", *where, given="\n".join(pins))
    return done.stderr if done.returncode else ""


def main() -> int:
    newest = resolve("pyproject.toml", "--universal", "--python-version", PYTHONS[0])
    if newest.returncode:
        sys.exit(newest.stderr)
    pinned = (ROOT / "requirements" / "play.txt").read_text("utf-8")
    failed = False
    for name, requirements in {"pinned": pinned, "newest": newest.stdout}.items():
        for platform in PLATFORMS:
            complaints = {v: missing_wheel(requirements, platform, v) for v in PYTHONS}
            bad = {version: text for version, text in complaints.items() if text}
            print(f"{name:8}{platform.title:24}{'NO WHEEL' if bad else 'ok'}")
            for version, text in bad.items():
                print(f"Python {version}: {text}")
            failed |= bool(bad)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
