"""Writes the board and its design rules in KiCad 6's formats."""

import json
import re
from collections.abc import Iterator
from itertools import count
from uuid import UUID

from hardware.design import dimensions
from hardware.design.nets import GND
from hardware.pcb.footprints import Outline, Point, Text
from hardware.pcb.layout import HOLES, LENGTH, SCREW_HEAD, TITLE, WIDTH, Placed
from hardware.pcb.router import CLEARANCE, SIGNAL_WIDTH, Track

_SIDES = ("F.Cu", "B.Cu")
_LAYERS = """(layers (0 "F.Cu" signal) (31 "B.Cu" signal) (36 "B.SilkS" user) (37 "F.SilkS" user)
  (38 "B.Mask" user) (39 "F.Mask" user) (44 "Edge.Cuts" user) (46 "B.CrtYd" user)
  (47 "F.CrtYd" user) (49 "F.Fab" user))"""
_ID = "(tstamp)"
_GROUND_GAP = 0.5  # wide, so that a blob of solder does not reach the ground copper


def board_text(board: list[Placed], tracks: list[Track]) -> str:
    names = sorted({net for placed in board for net in placed.component.nets.values()})
    numbers = {name: number for number, name in enumerate(names, 1)}
    lines = [
        "(kicad_pcb (version 20211014) (generator showdown)",
        f'(general (thickness {dimensions.BOARD_THICKNESS})) (paper "A4")',
        _LAYERS,
        "(setup (pad_to_mask_clearance 0.05))",
        '(net 0 "")',
        *(f'(net {number} "{name}")' for name, number in numbers.items()),
        *(line for placed in board for line in _footprint(placed, numbers)),
        *(_screw_hole(number, at) for number, at in enumerate(HOLES, 1)),
        f'(gr_rect (start 0 0) (end {LENGTH} {WIDTH}) (layer "Edge.Cuts") (width 0.1) {_ID})',
        f"(gr_text {_text(TITLE, 'F.SilkS')})",
        *(
            f"(segment (start {_xy(track.start)}) (end {_xy(track.end)}) (width {track.width})"
            f' (layer "{_SIDES[track.side]}") (net {numbers[track.net]}) {_ID})'
            for track in tracks
        ),
        *(_ground(side, numbers[GND]) for side in _SIDES),
        ")\n",
    ]
    # KiCad sorts by these ids, and would make up random ones.
    ids = (UUID(int=number << 96) for number in count(1))
    return re.sub(re.escape(_ID), lambda _: f"(tstamp {next(ids)})", "\n".join(lines))


def project_text() -> str:
    """Rules well inside what any factory's cheapest service makes."""
    rules = {
        "min_clearance": CLEARANCE,
        "min_track_width": SIGNAL_WIDTH,
        "min_copper_edge_clearance": 0.5,
        "min_hole_to_hole": 0.5,
        "min_hole_clearance": 0.25,
        "min_through_hole_diameter": 0.8,
    }
    default = {"name": "Default", "clearance": CLEARANCE, "track_width": SIGNAL_WIDTH}
    project = {
        "board": {"design_settings": {"rules": rules}},
        "meta": {"filename": "carrier.kicad_pro", "version": 1},
        "net_settings": {"classes": [default], "meta": {"version": 2}},
    }
    return json.dumps(project, indent=2) + "\n"


def _xy(point: Point) -> str:
    return f"{point[0] + 0.0:.4f} {point[1] + 0.0:.4f}"


def _text(text: Text, layer: str, upright: bool = False) -> str:
    font = f"(font (size {text.height} {text.height}) (thickness 0.16))"
    at = f"(at {_xy(text.at)} {90 * upright})"
    return f'"{text.text}" {at} (layer "{layer}") (effects {font}) {_ID}'


def _outline(outline: Outline, layer: str) -> str:
    (x, y), (width, height) = outline.at, outline.size
    if outline.shape == "circle":
        shape = f"fp_circle (center {_xy((x, y))}) (end {_xy((x + width / 2, y))})"
    else:
        corners = (x - width / 2, y - height / 2), (x + width / 2, y + height / 2)
        shape = f"fp_rect (start {_xy(corners[0])}) (end {_xy(corners[1])})"
    fill = "solid" if outline.shape == "bar" else "none"
    return f'({shape} (layer "{layer}") (width 0.16) (fill {fill}) {_ID})'


def _heading(name: str, ref: str, value: str, at: Point) -> str:
    return (
        f'(footprint "Showdown:{name}" (layer "F.Cu") (tedit 0) {_ID} (at {_xy(at)})'
        " (attr through_hole)\n"
        f"(fp_text reference {_text(Text(ref, (0, 0)), 'F.Fab')})\n"
        f"(fp_text value {_text(Text(value, (0, 1.5), 0.7), 'F.Fab')})"
    )


def _footprint(placed: Placed, numbers: dict[str, int]) -> Iterator[str]:
    component, shape = placed.component, placed.footprint
    value = component.part.number.split(maxsplit=1)[-1]
    yield _heading(shape.name, component.ref, value, placed.at)
    yield from (f"(fp_text user {_text(text, 'F.SilkS', placed.upright)})" for text in shape.texts)
    yield from (_outline(outline, "F.SilkS") for outline in shape.outlines)
    yield from (_outline(outline, "F.CrtYd") for outline in shape.courtyards)
    for pad in shape.pads:
        net = component.nets.get(pad.leg)
        joined = f'(net {numbers[net]} "{net}")' if net else ""
        yield (
            f'(pad "{pad.leg}" thru_hole circle (at {_xy(pad.at)}) (size {pad.size} {pad.size})'
            f" (drill {pad.drill}) (layers *.Cu *.Mask) {joined} {_ID})"
        )
    yield ")"


def _screw_hole(number: int, at: Point) -> str:
    hole = dimensions.BOARD_HOLE
    head = Outline("circle", (0, 0), (SCREW_HEAD, SCREW_HEAD))
    return (
        f"{_heading('Screw_hole', f'H{number}', 'M3', at)}\n{_outline(head, 'F.CrtYd')}\n"
        f'(pad "" np_thru_hole circle (at 0 0) (size {hole} {hole}) (drill {hole})'
        f" (layers *.Cu *.Mask) (clearance {(SCREW_HEAD - hole) / 2 - 0.2:.2f}) {_ID}))"
    )


def _ground(side: str, number: int) -> str:
    corners = (0, 0), (LENGTH, 0), (LENGTH, WIDTH), (0, WIDTH)
    return (
        f'(zone (net {number}) (net_name "{GND}") (layer "{side}") {_ID} (hatch edge 0.5)'
        f" (connect_pads (clearance {_GROUND_GAP})) (min_thickness 0.3)"
        " (fill yes (thermal_gap 0.5) (thermal_bridge_width 0.5))"
        f" (polygon (pts {' '.join(f'(xy {_xy(corner)})' for corner in corners)})))"
    )
