"""Every printed part: how many a unit needs, and which way up it prints."""

from dataclasses import dataclass
from typing import Literal

from hardware.design.places import Vector

Use = Literal["first", "unit", "carrier", "roller", "solenoids"]

UPRIGHT, UPSIDE_DOWN = (0, 0, 0), (180, 0, 0)


@dataclass(frozen=True)
class Printed:
    name: str  # of its files
    job: str
    use: Use = "unit"
    count: int = 1
    turn: Vector = UPRIGHT  # about one axis, from the unit to the printer's bed


PRINTED = (
    Printed("fit-test", "Tries your cards, screws and LEDs", "first"),
    Printed("fit-key", "Tries the joint of a paddle's housing", "first"),
    Printed("base", "Holds the board, and seats a breadboard"),
    Printed("hatch", "Carries the battery holder"),
    Printed("deck", "Closes the base"),
    Printed("console", "Holds the lights, the start button and the switch", turn=UPSIDE_DOWN),
    Printed("paddle-housing", "Takes the slap", count=2),
    Printed("paddle", "What a player hits", count=2, turn=UPSIDE_DOWN),
    Printed("guide", "Places the cards, and holds the lid switch", turn=UPSIDE_DOWN),
    Printed("lid", "Keeps fingers out and the cards flat", turn=UPSIDE_DOWN),
    Printed("latch", "Holds the lid shut", turn=(0, -90, 0)),
    Printed("board-seat", "Carries the carrier board", "carrier"),
    Printed("roller-body", "Holds the motor", "roller", turn=UPSIDE_DOWN),
    Printed("motor-clamp", "Clamps the motor", "roller"),
    Printed("idler-arm", "Presses the cards on the wheel", "roller"),
    Printed("solenoid-body", "Holds the solenoids", "solenoids", turn=UPSIDE_DOWN),
    Printed("lever", "Pushes the cards", "solenoids", 2, (90, 0, 0)),
)
