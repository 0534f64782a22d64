"""Hands a board to KiCad, and reads back what it found and made."""

import json
import os
import re
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from hardware.pcb.board_file import project_text

SCRIPT = Path(__file__).with_name("in_kicad.py")
_DATED_LINE = re.compile(r"^.*(CreationDate|Created by KiCad|DRILL file).*\n", re.MULTILINE)


class KicadError(RuntimeError):
    """The message names the cause and the fix."""


@dataclass(frozen=True)
class Result:
    board: str  # with its ground filled
    faults: list[str]  # from the design rule check, warnings and open nets included
    legs_by_net: dict[str, set[tuple[str, str]]]
    gerbers: dict[str, str]  # by file name, with the drill files, and without dates


def run(board: str) -> Result:
    python = os.environ.get("KICAD_PYTHON", "/usr/bin/python3")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path = folder / "carrier.kicad_pcb"
        path.write_text(board, "utf-8")
        path.with_suffix(".kicad_pro").write_text(project_text(), "utf-8")
        try:
            subprocess.run(
                [python, "-I", SCRIPT, path],
                env=os.environ | {"KICAD_CONFIG_HOME": name},
                check=True,
                capture_output=True,
                text=True,
            )
        except (OSError, subprocess.CalledProcessError) as error:
            cause = str(getattr(error, "stderr", "") or error).strip().splitlines()[-1]
            raise KicadError(
                f"KiCad did not run: {cause}. Install KiCad 6, and if its Python is not"
                f" {python}, name that in KICAD_PYTHON."
            ) from error
        legs = defaultdict(set)
        for net, ref, leg in json.loads((folder / "pads.json").read_text("utf-8")):
            legs[net].add((ref, leg))
        return Result(
            path.read_text("utf-8"),
            _faults((folder / "drc.txt").read_text("utf-8")),
            dict(legs),
            {
                file.name: _DATED_LINE.sub("", file.read_text("utf-8"))
                for file in sorted((folder / "gerbers").iterdir())
            },
        )


def _faults(report: str) -> list[str]:
    faults = re.findall(r"^\[\w+\].*(?:\n    .*)*", report, re.MULTILINE)
    counts = re.findall(r"^\*\* Found (\d+) ", report, re.MULTILINE)
    if not counts or sum(map(int, counts)) != len(faults):
        raise KicadError(f"KiCad's report is not in the form that KiCad 6 writes:\n{report}")
    return faults
