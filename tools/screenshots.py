"""Take the manual's pictures from the running app: `python -m tools.screenshots [NAME...]`.

A scene is an `async def scene_NAME(pilot)` in any module of tools/scenes. It drives a fresh app
with the helpers of tests/app/driving.py, and what is on screen when it returns becomes
docs/images/NAME.svg (with hyphens for underscores).
"""

import argparse
import asyncio
import importlib
import os
import pkgutil
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path

from textual.pilot import Pilot

from tests.app.driving import running, settle
from tools.picture import picture

Scene = Callable[[Pilot[None]], Awaitable[None]]
_HERE = Path(__file__).parent


def scenes() -> dict[str, Scene]:
    return {
        name.removeprefix("scene_").replace("_", "-"): scene
        for module in pkgutil.iter_modules([str(_HERE / "scenes")])
        for name, scene in vars(importlib.import_module(f"tools.scenes.{module.name}")).items()
        if name.startswith("scene_")
    }


async def shoot(scene: Scene, size: tuple[int, int], theme: str) -> str:
    async with running(size=size) as pilot:
        pilot.app.theme = f"showdown-{theme}"
        await scene(pilot)
        await settle(pilot)
        return picture(pilot.app)


def main() -> None:
    known = scenes()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--size", nargs=2, type=int, default=(80, 24), metavar=("COLUMNS", "ROWS"))
    parser.add_argument("--theme", choices=("dark", "light"), default="dark")
    parser.add_argument("--to", type=Path, default=_HERE.parent / "docs" / "images")
    args = parser.parse_args()
    if unknown := set(args.names) - set(known):
        parser.error(f"no scene {', '.join(sorted(unknown))}; there are {', '.join(known)}")
    args.to.mkdir(parents=True, exist_ok=True)
    for name in args.names or known:
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(SHOWDOWN_HOME=home, LANGUAGE="en")
            svg = asyncio.run(shoot(known[name], tuple(args.size), args.theme))
        (args.to / f"{name}.svg").write_text(svg, encoding="utf-8")
        print(args.to / f"{name}.svg")


if __name__ == "__main__":
    main()
