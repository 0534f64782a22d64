"""Lays the tracks: the cheapest path on a grid, one net after another. KiCad checks the result.

Ground is not routed. It is the copper that is left over on both sides, so tracks prefer the front
and leave the back whole.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from hardware.design.nets import GND, POWER_NETS
from hardware.pcb.footprints import Point
from hardware.pcb.layout import HOLES, LENGTH, SCREW_HEAD, WIDTH, Placed

CLEARANCE = 0.2
SIGNAL_WIDTH = 0.3
POWER_WIDTH = 1.2
FRONT, BACK = 0, 1

_GRID = 0.635
_MARGIN = 0.06  # a diagonal step passes a little closer than its two ends do
_EDGE = 1.5
_STEPS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_STRAIGHT, _DIAGONAL, _BEND, _ON_BACK = 10, 14, 12, 6  # costs
_NO_NET = ""

Cell = tuple[int, int]


@dataclass(frozen=True)
class Track:
    net: str
    side: int
    width: float
    start: Point
    end: Point


def route(board: list[Placed]) -> list[Track]:
    copper = _Copper()
    pads: dict[str, list[Point]] = defaultdict(list)
    for hole in HOLES:
        copper.add(_NO_NET, (FRONT, BACK), hole, hole, SCREW_HEAD)
    for placed in board:
        for pad in placed.footprint.pads:
            net, at = placed.component.nets.get(pad.leg, _NO_NET), placed.on_board(pad.at)
            copper.add(net, (FRONT, BACK), at, at, pad.size)
            if net not in (GND, _NO_NET):
                pads[net].append(at)

    def turn(net: str) -> tuple[bool, float]:
        return net not in POWER_NETS, round(math.dist(min(pads[net]), max(pads[net])), 3)

    tracks = []
    for net in sorted(pads, key=turn):
        width = POWER_WIDTH if net in POWER_NETS else SIGNAL_WIDTH
        for start, end in _shortest_links(pads[net]):
            side, corners = _path(copper, net, width, start, end)
            for a, b in pairwise(corners):
                tracks.append(Track(net, side, width, a, b))
                copper.add(net, (side,), a, b, width)
    return tracks


class _Copper:
    """For each side and width of track: the nets that lie too close to each cell."""

    def __init__(self) -> None:
        self.near: dict[tuple[int, float], dict[Cell, set[str]]] = defaultdict(dict)

    def add(self, net: str, sides: tuple[int, ...], a: Point, b: Point, across: float) -> None:
        for width in (SIGNAL_WIDTH, POWER_WIDTH):
            for cell in _cells_within(a, b, (across + width) / 2 + CLEARANCE + _MARGIN):
                for side in sides:
                    self.near[side, width].setdefault(cell, set()).add(net)


def _cells_within(a: Point, b: Point, reach: float) -> Iterator[Cell]:
    left, top = _cell((min(a[0], b[0]) - reach, min(a[1], b[1]) - reach))
    right, bottom = _cell((max(a[0], b[0]) + reach, max(a[1], b[1]) + reach))
    dx, dy = b[0] - a[0], b[1] - a[1]
    for column in range(left, right + 1):
        for row in range(top, bottom + 1):
            x, y = column * _GRID - a[0], row * _GRID - a[1]
            along = min(1, max(0, (x * dx + y * dy) / (dx * dx + dy * dy or 1)))
            if math.hypot(x - along * dx, y - along * dy) < reach:
                yield column, row


def _cell(point: Point) -> Cell:
    return round(point[0] / _GRID), round(point[1] / _GRID)


def _shortest_links(pads: list[Point]) -> Iterator[tuple[Point, Point]]:
    joined, rest = pads[:1], pads[1:]
    while rest:
        _, start, end = min((round(math.dist(a, b), 3), a, b) for a in joined for b in rest)
        joined.append(end)
        rest.remove(end)
        yield start, end


def _path(
    copper: _Copper, net: str, width: float, start: Point, end: Point
) -> tuple[int, list[Point]]:
    """The side and the corners of one track. It has no vias, since every pad joins both sides."""
    goal, own = _cell(end), {net}
    State = tuple[int, Cell, int]  # side, cell, the step that led there
    queue: list[tuple[int, int, State, State | None]] = [
        (0, 0, (side, _cell(start), step), None) for side in (FRONT, BACK) for step in range(8)
    ]
    came_from: dict[State, State | None] = {}
    while queue:
        _, cost, state, before = heapq.heappop(queue)
        if state in came_from:
            continue
        came_from[state] = before
        side, (column, row), heading = state
        if (column, row) == goal:
            cells = [goal]
            while (before := came_from[state]) is not None:
                if before[2] != state[2] or came_from[before] is None:
                    cells.append(before[1])
                state = before
            return side, [(round(x * _GRID, 4), round(y * _GRID, 4)) for x, y in cells]
        near = copper.near[side, width]
        for bend in (0, -1, 1):
            step = (heading + bend) % 8
            x, y = cell = column + _STEPS[step][0], row + _STEPS[step][1]
            inside = _EDGE < x * _GRID < LENGTH - _EDGE and _EDGE < y * _GRID < WIDTH - _EDGE
            if inside and near.get(cell, own) == own:
                total = cost + (_DIAGONAL if step % 2 else _STRAIGHT)
                total += _BEND * abs(bend) + _ON_BACK * side
                short, long = sorted((abs(x - goal[0]), abs(y - goal[1])))
                least = total + _DIAGONAL * short + (_STRAIGHT * (long - short))
                heapq.heappush(queue, (least, total, (side, cell, step), state))
    raise ValueError(f"No room for {net} from {start} to {end}: move a part in layout.py.")
