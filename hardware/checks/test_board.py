"""The committed board, in KiCad. Each check is also tried on a board that must fail it."""

import zipfile
from dataclasses import replace

import pytest
from gerbonara import ExcellonFile, GerberFile

from hardware.design import dimensions, nets
from hardware.pcb import build, kicad, layout, router
from hardware.pcb.board_file import board_text
from showdown_unit.boards import BOARDS

DESIGN = nets.carrier(BOARDS["pico"])
PLACED = layout.place(DESIGN)
COMMITTED = (build.HARDWARE / build.BOARD).read_text("utf-8")


@pytest.fixture(scope="module")
def committed():
    return kicad.run(COMMITTED)


@pytest.fixture(scope="module")
def tracks():
    return router.route(PLACED)


def kinds_of_fault(placed, tracks):
    return {fault[1:].partition("]")[0] for fault in kicad.run(board_text(placed, tracks)).faults}


def plotted(name):
    with zipfile.ZipFile(build.HARDWARE / build.GERBERS) as archive:
        return archive.read(f"carrier-{name}").decode()


def test_the_board_breaks_no_rule_and_has_no_open_net(committed):
    assert committed.faults == []


def test_the_boards_nets_are_the_designs(committed):
    assert committed.legs_by_net == nets.legs_by_net(DESIGN)


def test_a_board_with_a_diode_turned_round_has_other_nets():
    turned = [
        replace(each, nets={"+": each.nets["-"], "-": each.nets["+"]}) if each.ref == "D1" else each
        for each in DESIGN
    ]
    found = kicad.run(board_text(layout.place(turned), [])).legs_by_net
    wanted = nets.legs_by_net(DESIGN)
    assert {net for net in wanted if found[net] != wanted[net]} == {nets.SWITCHED, nets.SUPPLY}


def test_a_missing_track_is_found(tracks):
    rest = [track for track in tracks if track.net != nets.WAKE]
    assert kinds_of_fault(PLACED, rest) == {"unconnected_items"}


def test_a_short_is_found(tracks):
    lid = next(placed for placed in PLACED if placed.component.job == "Lid")
    common, shut, _ = (lid.on_board(pad.at) for pad in lid.footprint.pads)
    short = router.Track(nets.LIVE, router.BACK, router.POWER_WIDTH, common, shut)
    assert kinds_of_fault(PLACED, [*tracks, short]) & {"clearance", "shorting_items"}


def test_a_track_too_thin_for_the_rules_is_found(tracks):
    thin = [replace(tracks[0], width=0.25), *tracks[1:]]
    assert kinds_of_fault(PLACED, thin) == {"track_width"}


def test_parts_that_stand_on_each_other_are_found(tracks):
    moved = [
        replace(placed, at=(placed.at[0] - 2, placed.at[1]))
        if placed.component.ref == "C3"
        else placed
        for placed in PLACED
    ]
    assert "courtyards_overlap" in kinds_of_fault(moved, tracks)


def test_building_again_gives_the_same_files(tmp_path):
    for name in ("pcb", "fab"):
        (tmp_path / name).mkdir()
    build.build(tmp_path)
    for name in (build.BOARD, build.PROJECT, build.GERBERS, build.STAMP):
        assert (tmp_path / name).read_bytes() == (build.HARDWARE / name).read_bytes(), name


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_another_reader_finds_the_outline_and_every_hole_in_the_zip():
    def holes(name):
        drills = ExcellonFile.from_string(plotted(name)).objects
        return sorted((hole.x, -hole.y, hole.tool.diameter) for hole in drills)

    pads = sorted(
        (*placed.on_board(pad.at), pad.drill) for placed in PLACED for pad in placed.footprint.pads
    )
    assert holes("PTH.drl") == [pytest.approx(pad, abs=0.002) for pad in pads]
    assert holes("NPTH.drl") == sorted((*at, dimensions.BOARD_HOLE) for at in layout.HOLES)
    low, high = GerberFile.from_string(plotted("Edge_Cuts.gm1")).bounding_box()
    size = dimensions.BOARD_LENGTH, dimensions.BOARD_WIDTH
    assert (high[0] - low[0], high[1] - low[1]) == pytest.approx(size, abs=0.11)


def test_a_missing_kicad_is_explained(monkeypatch, tmp_path):
    monkeypatch.setenv("KICAD_PYTHON", str(tmp_path / "python"))
    with pytest.raises(kicad.KicadError, match="Install KiCad 6"):
        kicad.run(COMMITTED)
