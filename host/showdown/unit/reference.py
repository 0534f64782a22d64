"""The configs of the unit that the build guide describes, one for each of its ejectors."""

from collections.abc import Mapping
from dataclasses import dataclass

from showdown_unit.boards import BOARDS
from showdown_unit.config import Config


@dataclass(frozen=True)
class ReferenceUnit:
    title: str
    settings: Mapping[str, str | int]  # by their names in unit.cfg; the pins are the board's own

    def settings_for(self, board: str) -> dict[str, str | int]:
        """With the lights: plain LEDs, or a strip on a board with too few pins for them."""
        return {"lights": BOARDS[board].lights, **self.settings}

    def config(self, board: str = "pico") -> Config:
        return Config({"board": board, **self.settings_for(board)})


# The first is the one that we recommend.
REFERENCE_UNITS = {
    "roller": ReferenceUnit(
        "The reference unit with the pinch roller",
        {"ejector": "motor", "strength": 75, "card_ms": 150},
    ),
    "solenoids": ReferenceUnit(
        "The reference unit with two solenoids",
        {"ejector": "solenoids", "pulse_ms": 80},
    ),
}
