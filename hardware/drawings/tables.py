"""The guide's generated Markdown. A page marks a place for one with a pair of comments."""

import re
from collections.abc import Iterable, Sequence

from hardware.design import supplies
from hardware.design.headers import HEADERS
from hardware.design.pins import NAMES, Boards, families, pin_name
from showdown_unit.boards import ROLES, Board

_BLOCK = re.compile(r"(<!-- generated: (\S+) -->\n).*?(<!-- end generated -->)", re.DOTALL)


def fill(page: str, boards: Boards) -> str:
    blocks = {"pins": _pins(boards), "diagrams": _diagrams(boards), "fuses": _fuses()}
    return _BLOCK.sub(lambda found: f"{found[1]}{blocks[found[2]]}\n{found[3]}", page)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _pins(boards: Boards) -> str:
    def cell(board: Board, role: str) -> str:
        if role not in board.pins:
            return "none"
        name = pin_name(board, role)
        edge, row = HEADERS[board.chip].place(name)
        return f"**{name}** {edge} {row}"

    columns = families(boards)
    return _table(
        ["Wire", "Setting", *columns],
        (
            [NAMES[role], f"`{role}`", *(cell(board, role) for board in columns.values())]
            for role in ROLES
        ),
    )


def _diagrams(boards: Boards) -> str:
    return "\n\n".join(
        f"### {board.title}\n\n![Wiring of the {board.title}](drawings/wiring-{name}.svg)"
        for name, board in boards.items()
    )


def _fuses() -> str:
    return _table(
        ["Load", "Battery", "Fuse", "Sure to trip at", "Stuck on: least", "Most", "Trips if stuck"],
        (
            [
                supply.load,
                supply.battery,
                supply.fuse.name,
                f"{supply.fuse.trip_amps:.2f} A",
                f"{supply.least_stuck_amps:.2f} A",
                f"{supply.most_amps:.2f} A",
                "Yes" if supply.trips_when_stuck else "No, only on a short",
            ]
            for supply in (supplies.SOLENOID, supplies.MOTOR, supplies.SERVO)
        ),
    )
