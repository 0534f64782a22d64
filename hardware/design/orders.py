"""What to buy for each way of building the unit, counted from the nets."""

from collections import Counter

from hardware.design import nets, parts, supplies
from hardware.design.parts import Ejector, Part
from showdown_unit.boards import INPUTS

Order = Counter[Part]


def _count(circuit: nets.Circuit) -> Order:
    return Counter(component.part for component in circuit)


def first_stage() -> Order:
    kept = (part for part in _count(nets.controls()).elements() if part.kind in ("resistor", "led"))
    order = Counter([parts.PICO, parts.USB_CABLE, parts.BREADBOARD, parts.LONG_JUMPER_WIRES, *kept])
    order[parts.LED_RESISTOR] -= 1  # the buzzer's
    order[parts.SMALL_BUTTON] = len(INPUTS)
    return order


def every_unit() -> Order:
    order = Counter([parts.PICO, parts.USB_CABLE]) + _count(nets.controls() + nets.driver())
    order.update({parts.CELL: supplies.ROLLER.cells, parts.WIRE: 1, parts.SLEEVING: 1})
    order[parts.FUSE_TEST_RESISTOR] = 1
    return order + Counter(parts.mechanical(None))


def carrier() -> Order:
    order = Counter({parts.CARRIER: 1, parts.SOCKET_20: 2, parts.SOCKET_8: 1, parts.SOCKET_6: 1})
    order.update(block for terminal in nets.TERMINALS for block in terminal.blocks)
    return order + _count(nets.pico_supply())


def breadboard() -> Order:
    return Counter({parts.BREADBOARD: 1, parts.JUMPER_WIRES: 2})


def ejector(kind: Ejector) -> Order:
    return _count(nets.ejector(kind)) + Counter(parts.mechanical(kind))


def servo() -> Order:
    return _count(nets.servo())


def dollars(order: Order) -> float:
    return sum(part.dollars * count for part, count in order.items())
