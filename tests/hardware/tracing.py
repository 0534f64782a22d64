"""Follows the wires of a drawing, as a reader would with a finger."""

from collections import defaultdict
from itertools import combinations

from hardware.design.nets import legs_by_net


def designed_legs(design):
    """The sets of legs that the design joins."""
    return {frozenset(legs) for legs in legs_by_net(design).values()}


def joined_legs(design, places):
    """The sets of legs that meet. `places` has, by ref, where each leg of a component ends up."""
    found = defaultdict(set)
    for component in design:
        for leg, place in zip(component.nets, places[component.ref], strict=True):
            found[place].add((component.ref, leg))
    return {frozenset(legs) for legs in found.values()}


def _spot(point):
    return round(point[0], 4), round(point[1], 4)


def _lies_on(point, wire):
    (x, y), ((x1, y1), (x2, y2)) = point, wire
    in_line = abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) < 1e-6
    return in_line and min(x1, x2) <= x <= max(x1, x2) and min(y1, y2) <= y <= max(y1, y2)


class Circuit:
    """Wires join where an end or a leg touches them, and not where they merely cross."""

    def __init__(self, sheet):
        self._sheet = sheet
        self._parents = {}
        wires = [(_spot(a), _spot(b)) for a, b in sheet.wires]
        spots = {end for wire in wires for end in wire}
        spots |= {_spot(leg) for part in sheet.parts for leg in part.legs}
        spots |= {_spot(at) for _, at in sheet.terminals}
        for wire in wires:
            for spot in spots:
                if _lies_on(spot, wire):
                    self._join(spot, wire[0])
        for (name, at), (other, there) in combinations(sheet.terminals, 2):
            if name == other:
                self._join(_spot(at), _spot(there))

    def net(self, terminal):
        return self._root(_spot(dict(self._sheet.terminals)[terminal]))

    def all(self, kind, value=None):
        """The nets at the legs of each such part."""
        return [
            tuple(self._root(_spot(leg)) for leg in part.legs)
            for part in self._sheet.parts
            if part.kind == kind and value in (None, part.value)
        ]

    def by_ref(self):
        return {
            part.ref: tuple(self._root(_spot(leg)) for leg in part.legs)
            for part in self._sheet.parts
        }

    def one(self, kind, value=None):
        (legs,) = self.all(kind, value)
        return legs

    def across(self, net, kind, value=None):
        """The net at the far leg of the only such part that touches this net."""
        (far,) = (b if a == net else a for a, b in self.all(kind, value) if net in (a, b))
        assert far != net, f"the {kind} is shorted"
        return far

    def _root(self, spot):
        while spot in self._parents:
            spot = self._parents[spot]
        return spot

    def _join(self, a, b):
        if (a := self._root(a)) != (b := self._root(b)):
            self._parents[a] = b
