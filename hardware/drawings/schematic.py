"""A schematic made from nets alone: parts in series on the left, and modules on the right."""

from collections import Counter

from hardware.design import nets, parts
from hardware.design.nets import Circuit, Component
from hardware.drawings.sheet import BLUE, GREY, INK, RED, Sheet

_WIDTH = 28
_ROW = 2.2
_PART = 2.8
_LEAD = 0.7  # of wire on each side of a part
_LEG = 0.6
_SUPPLIES = (*nets.POWER_NETS[:5], nets.LOGIC, nets.VSYS, nets.HELD, nets.REGULATED)

Chain = list[tuple[Component, str, str]]  # each part, with the nets on its left and its right


def schematic(title: str, circuit: Circuit, footer: float = 0) -> Sheet:
    """`footer` is room that is left free at the bottom."""
    modules = [each for each in circuit if each.part.kind == "module"]
    rows = _rows(_chains([each for each in circuit if each not in modules]))
    tall = max(len(rows) * _ROW, sum(_LEG * len(each.nets) + 1.6 for each in modules))
    sheet = Sheet(title, _WIDTH, round(tall + 2.6 + footer, 2))
    note = "Points with the same name are joined. A diode's stripe is at its bar."
    sheet.text((0.6, sheet.height - 1.55), note, "left", colour=GREY)
    legs = Counter(net for each in circuit for net in each.nets.values())
    for number, row in enumerate(rows):
        for column, chain in enumerate(row):
            _chain(sheet, chain, (3.2 + 9.6 * column, sheet.height - 3.5 - number * _ROW), legs)
    top = sheet.height - 3.0
    for module in modules:
        top = _module(sheet, module, top) - 1.2
    return sheet


def _chains(components: list[Component]) -> list[Chain]:
    """Join each part to the one before it, where they share a net other than ground."""
    chains: list[Chain] = []
    for component in components:
        left, right = component.nets.values()
        if left == nets.GND or component.part.kind == "battery":
            left, right = right, left
        if chains and len(chains[-1]) < 4 and chains[-1][-1][2] == left != nets.GND:
            chains[-1].append((component, left, right))
        else:
            chains.append([(component, left, right)])
    return chains


def _rows(chains: list[Chain]) -> list[list[Chain]]:
    """Lone parts go two to a row."""
    lone = [chain for chain in chains if len(chain) == 1]
    return [[chain] for chain in chains if len(chain) > 1] + [
        lone[n : n + 2] for n in range(0, len(lone), 2)
    ]


def _colour(net: str) -> str:
    return INK if net == nets.GND else RED if net in _SUPPLIES else BLUE


def _chain(sheet: Sheet, chain: Chain, start: tuple[float, float], legs: Counter[str]) -> None:
    x, y = start
    for number, (component, left, _) in enumerate(chain):
        if number and (legs[left] > 2 or left in _SUPPLIES):  # a supply may go on to another sheet
            sheet.terminal(left, (x, y))
            sheet.joint((x, y))
            sheet.text((x, y - 0.4), left, colour=_colour(left))
        ends = [(x + _LEAD, y), (x + _LEAD + _PART, y)]
        sheet.wire((x, y), ends[0])
        x += _PART + 2 * _LEAD
        sheet.wire(ends[1], (x, y))
        if left != next(iter(component.nets.values())):
            ends.reverse()
        part, middle = component.part, x - _LEAD - _PART / 2
        sheet.part(part.kind, part.value, ends[0], ends[1], ref=component.ref)
        if part.kind in ("battery", "electrolytic"):
            sheet.text(((ends[0][0] + middle) / 2, y + 0.3), "+", size=14, colour=RED)
        sheet.text((middle, y + (1.15 if part.kind == "led" else 0.85)), _caption(component))
    sheet.tag(chain[0][1], start, "left", _colour(chain[0][1]))
    sheet.tag(chain[-1][2], (x, y), "right", _colour(chain[-1][2]))


def _caption(component: Component) -> str:
    part = component.part
    if part.kind in ("button", "switch", "led", "coil", "motor"):
        return f"{component.ref} {component.job}"
    power = ", 1 W" if part is parts.DRAIN_RESISTOR else ""
    return f"{component.ref} {part.value}{power}"


def _module(sheet: Sheet, component: Component, top: float) -> float:
    left, right = 21.9, 24.1
    bottom = top - _LEG * len(component.nets) - 0.3
    sheet.text(
        (left, top + 0.4), f"{component.ref} {component.job or component.part.value}", "left"
    )
    sheet.box((left, bottom), (right, top), "#f2f2f2")
    places = [(right, top - 0.45 - _LEG * row) for row in range(len(component.nets))]
    sheet.module(component.ref, component.part.value, *places)
    for (leg, net), (x, y) in zip(component.nets.items(), places, strict=True):
        sheet.text((x - 0.15, y), leg, "right")
        sheet.wire((x, y), (x + 0.5, y))
        sheet.tag(net, (x + 0.5, y), "right", _colour(net))
    return bottom
