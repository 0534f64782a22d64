"""The firmware's pin maps, in the guide's words."""

from collections.abc import Mapping

from hardware.design import parts
from hardware.design.headers import HEADERS
from showdown_unit.boards import BAR, Board

Boards = Mapping[str, Board]

NAMES = {
    "paddle_a": "Paddle A",
    "paddle_b": "Paddle B",
    "start": "Start button",
    **{role: f"Bar {number}" for number, role in enumerate(BAR, 1)},
    "green": "Green",
    "arrow_a": "Arrow A",
    "arrow_b": "Arrow B",
    "strip": "Strip data",
    "buzzer": "Buzzer",
    "eject_a": "Throw toward A",
    "eject_b": "Throw toward B",
    "servo": "Servo signal",
    "test_a": "Test A",
    "test_b": "Test B",
    "test_start": "Test start",
}

PULL = parts.PULL_RESISTOR.value
LED_RESISTOR = parts.LED_RESISTOR.value


def pin_name(board: Board, role: str) -> str:
    return HEADERS[board.chip].name(board.pins[role])


def families(boards: Boards) -> dict[str, Board]:
    """One board for each set that is wired alike, under the titles of them all."""
    groups: dict[object, list[Board]] = {}
    for board in boards.values():
        wiring = HEADERS[board.chip], tuple(sorted(board.pins.items()))
        groups.setdefault(wiring, []).append(board)
    return {
        ", ".join(board.title.removeprefix("Raspberry Pi ") for board in group): group[0]
        for group in groups.values()
    }
