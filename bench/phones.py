"""The phones' goals, on loopback: `python -m bench.phones`. A miss is an error. POSIX only."""

import argparse
import asyncio
import os
import sys
import tempfile
from pathlib import Path

from bench import phone_duels, phone_speed
from tests.web.mishaps import play_with_mishaps


def faults(count: int, seed: int) -> bool:
    audit = asyncio.run(play_with_mishaps(count, seed))
    print(f"{audit.mishaps.total()} mishaps in play, over real sockets")
    for name, times in sorted(audit.mishaps.items()):
        print(f"  {times:>4} {name}")
    print(
        f"  of {audit.taps} moves: {audit.lost} lost, {audit.doubled} doubled, "
        f"{audit.wrong_seat} for the wrong seat, {audit.misreported} wrongly answered (goal 0)"
    )
    return audit.clean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = {
        "duels": lambda: phone_duels.in_virtual_time(args.duels, args.seed),
        "latency": lambda: asyncio.run(phone_speed.latency()),
        "load": lambda: asyncio.run(phone_speed.first_load()),
        "faults": lambda: faults(args.faults, args.seed),
        "start": lambda: phone_speed.start_up(args.runs),
        "chromium": lambda: asyncio.run(phone_duels.in_chromium(args.duels, args.seed)),
    }
    parser.add_argument(
        "--only", nargs="+", choices=parts, help="chromium is slow, and runs only if it is named"
    )
    parser.add_argument("--duels", type=int, default=200)
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--runs", type=int, default=9, help="starts of each app")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    missed = []
    with tempfile.TemporaryDirectory() as folder:
        # An installed app starts from bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(Path(folder, "bytecode")))
        os.environ["LANGUAGE"] = "en"
        for name in args.only or [name for name in parts if name != "chromium"]:
            os.environ["SHOWDOWN_HOME"] = tempfile.mkdtemp(dir=folder)
            if not parts[name]():
                missed.append(name)
    if missed:
        sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
