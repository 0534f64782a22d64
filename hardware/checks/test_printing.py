"""The files in hardware/print/, as a maker's slicer meets them."""

import build123d as cad
import pytest
import trimesh

from hardware import printing
from hardware.design import dimensions as d
from hardware.design.printed import PRINTED
from hardware.slicer import sliced
from hardware.solids.export import SOLIDS, export

EACH = pytest.mark.parametrize("part", PRINTED, ids=lambda part: part.name)


def file(part, kind, folder=printing.FOLDER):
    return folder / kind / f"{part.name}.{kind}"


def test_every_solid_is_on_the_list():
    assert set(SOLIDS) == {part.name for part in PRINTED}


@EACH
def test_a_part_is_one_watertight_body_that_stands_on_a_180_mm_bed(part):
    mesh = trimesh.load_mesh(file(part, "stl"))
    assert mesh.is_volume
    assert mesh.body_count == 1
    assert max(mesh.extents) <= 180
    assert mesh.bounds[0][2] == pytest.approx(0, abs=0.01)


@EACH
def test_all_three_files_hold_what_the_source_makes(part, tmp_path):
    assert export(part, tmp_path) == pytest.approx(printing.made()[part.name].moved, abs=0.01)
    fresh = trimesh.load_mesh(file(part, "stl", tmp_path))
    stl = trimesh.load_mesh(file(part, "stl"))
    assert stl.bounds == pytest.approx(fresh.bounds, abs=0.03)
    volumes = (
        stl.volume,
        cad.import_step(file(part, "step")).volume,
        cad.Mesher().read(file(part, "3mf"))[0].volume,
    )
    assert volumes == pytest.approx([fresh.volume] * 3, rel=0.005)


@EACH
def test_a_part_needs_no_supports_and_costs_what_the_guide_says(part):
    result, said = sliced(file(part, "stl")), printing.made()[part.name]
    assert result.supports == 0
    assert result.grams == pytest.approx(said.grams, rel=0.03, abs=0.1)
    assert result.hours == pytest.approx(said.hours, rel=0.05, abs=0.02)


def test_the_slicer_does_ask_for_supports_under_a_part_that_is_the_wrong_way_up(tmp_path):
    mesh = trimesh.load_mesh(printing.FOLDER / "stl/lever.stl")
    mesh.apply_transform(trimesh.transformations.rotation_matrix(3.14159, (1, 0, 0)))
    mesh.export(tmp_path / "lever.stl")
    assert sliced(tmp_path / "lever.stl").supports > 0


def test_the_clearance_changes_the_fit_test(monkeypatch):
    close = SOLIDS["fit-test"]().volume
    monkeypatch.setattr(d, "CLEARANCE", d.CLEARANCE + 0.1)
    assert SOLIDS["fit-test"]().volume < close - 10
