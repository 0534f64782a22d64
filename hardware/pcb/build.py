"""Makes what a maker downloads: the KiCad board in pcb/, and the Gerber zip in fab/."""

import hashlib
import zipfile
from pathlib import Path

from hardware.design import nets
from hardware.pcb import kicad, router
from hardware.pcb.board_file import board_text, project_text
from hardware.pcb.layout import place
from showdown_unit.boards import BOARDS, Board

HARDWARE = Path(__file__).resolve().parent.parent
BOARD = "pcb/carrier.kicad_pcb"
PROJECT = "pcb/carrier.kicad_pro"
GERBERS = "fab/carrier-gerbers.zip"
STAMP = "fab/made-from.txt"


def build(folder: Path = HARDWARE) -> None:
    placed = place(nets.carrier(BOARDS["pico"]))
    result = kicad.run(board_text(placed, router.route(placed)))
    if result.faults:
        raise kicad.KicadError("\n".join(["The board has faults:", *result.faults]))
    for name, text in ((BOARD, result.board), (PROJECT, project_text())):
        (folder / name).write_text(text, "utf-8", newline="\n")
    with zipfile.ZipFile(folder / GERBERS, "w") as archive:
        for name, text in result.gerbers.items():
            entry = zipfile.ZipInfo(name)  # its date is fixed
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    (folder / STAMP).write_text(_stamp(folder, BOARDS["pico"]), "utf-8", newline="\n")


def is_stale(folder: Path = HARDWARE, pico: Board = BOARDS["pico"]) -> bool:
    """Whether the design or a built file has changed since `build`. It needs no KiCad."""
    try:
        return (folder / STAMP).read_text("utf-8") != _stamp(folder, pico)
    except FileNotFoundError:
        return True


def _stamp(folder: Path, pico: Board) -> str:
    # Routing takes seconds, so the router's source stands in for its tracks.
    design = board_text(place(nets.carrier(pico)), []) + repr(nets.POWER_NETS) + project_text()
    design += Path(router.__file__).read_text("utf-8") + kicad.SCRIPT.read_text("utf-8")
    contents = {
        "the design": design.encode(),
        BOARD: (folder / BOARD).read_text("utf-8").encode(),
        GERBERS: (folder / GERBERS).read_bytes(),
    }
    return "".join(
        f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in contents.items()
    )
