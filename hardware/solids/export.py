"""Writes each printed part as it lies on the printer's bed: STL, 3MF and STEP."""

from collections.abc import Callable
from pathlib import Path

import build123d as cad
import trimesh

from hardware.design.places import Vector
from hardware.design.printed import Printed
from hardware.solids import base, console, ejectors, fit_test, guide, paddle
from hardware.solids.shapes import Solid
from hardware.solids.three_mf import write_3mf

SOLIDS: dict[str, Callable[[], Solid]] = {
    "fit-test": fit_test.fit_test,
    "fit-key": fit_test.fit_key,
    "base": base.base,
    "hatch": base.hatch,
    "deck": base.deck,
    "board-seat": base.board_seat,
    "console": console.console,
    "paddle-housing": paddle.paddle_housing,
    "paddle": paddle.paddle,
    "guide": guide.guide,
    "lid": guide.lid,
    "latch": guide.latch,
    "roller-body": ejectors.roller_body,
    "motor-clamp": ejectors.motor_clamp,
    "idler-arm": ejectors.idler_arm,
    "solenoid-body": ejectors.solenoid_body,
    "lever": ejectors.lever,
}


def export(part: Printed, folder: Path) -> Vector:
    """Return how far the part was moved, after it was turned, to stand on the middle of the bed."""
    solids = SOLIDS[part.name]().solids()
    if len(solids) != 1 or not solids[0].is_valid:
        raise ValueError(f"With these dimensions the {part.name} is not one whole solid.")
    turned = cad.Rot(*part.turn) * solids[0]
    bounds = turned.bounding_box()
    x, y, z = (round(-value, 3) + 0 for value in (*tuple(bounds.center())[:2], bounds.min.Z))
    solid = cad.Pos(x, y, z) * turned
    solid.label = part.name
    stl, mesh, step = (folder / kind / f"{part.name}.{kind}" for kind in ("stl", "3mf", "step"))
    for path in (stl, mesh, step):
        path.parent.mkdir(parents=True, exist_ok=True)
    cad.export_step(solid, step, write_pcurves=False, timestamp="2000-01-01T00:00:00")
    cad.export_stl(solid, stl, tolerance=0.02, angular_tolerance=0.35)
    triangles = trimesh.load_mesh(stl)
    if not triangles.is_volume:
        raise ValueError(f"With these dimensions the {part.name} has a leak. Change one a little.")
    write_3mf(triangles, mesh)
    return x, y, z
