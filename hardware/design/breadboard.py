"""The whole unit on a breadboard, hole by hole. A board, with its aerial, has rows 1 to 25.

A hole is a letter and a row, such as "e30". The rails are "+" (3V3) and "−" beside column j, and
"=" is the second − rail, beside column a.
"""

from hardware.design import nets
from hardware.design.parts import Ejector
from showdown_unit.boards import INPUTS

# Where the wire from each pin of the board goes.
PIN_WIRES = {
    **{role: f"f{26 + n}" for n, role in enumerate(INPUTS)},
    **{role: f"a{30 + n}" for n, role in enumerate(nets.LIGHTS)},
    "buzzer": "a39",
    "eject_a": "j52",
    "eject_b": "j54",
}
SUPPLY_WIRES = {nets.LOGIC: "+23", nets.GND: "−23"}

# The two − rails meet near the battery, so that a throw's current stays away from the paddles.
LINKS = (
    ("=55", "−55"),
    ("a43", "=43"),
    ("g59", "a42"),
    ("b49", "d52"),
    ("a48", "c54"),
)

DRIVER_PINS = (*(f"d{row}" for row in range(42, 50)), *(f"g{row}" for row in range(43, 49)))

# By ref: a hole for each leg that has a net, in the order of the component's nets.
HOLES: dict[str, tuple[str, ...]] = {
    **{f"R{n + 1}": (f"+{26 + n}", f"j{26 + n}") for n in range(3)},
    **{f"S{n + 1}": (f"h{26 + n}", f"−{29 + n}") for n in range(3)},
    **{f"R{n + 4}": (f"e{30 + n}", f"f{30 + n}") for n in range(8)},
    **{f"LED{n + 1}": (f"i{30 + n}", "−35") for n in range(8)},  # their short legs share a wire
    "R12": ("e39", "f39"),
    "BZ1": ("j39", "−39"),
    "U2": ("d42", "d43", "d47", "d49", "d48", "g48", "g47"),
    "R15": ("b42", "b47"),
    "D2": ("−48", "j48"),
    "D3": ("−47", "j47"),
    "R16": ("f52", "e52"),
    "R17": ("a52", "=52"),
    "R18": ("f54", "e54"),
    "R19": ("a54", "=54"),
    "BT1": ("a63", "=63"),
    "F1": ("c63", "c61"),
    "S4": ("a61", "a60"),
    "D1": ("d60", "d56"),
    "S5": ("f59", "a56", "b58"),
    "R14": ("a58", "=58"),
    "C1": ("j59", "−59"),
    "R13": ("h59", "h56"),
    "LED9": ("j56", "−56"),
    "M1": ("i48", "i47"),
    "C4": ("i48", "i47"),  # soldered to the motor
    "L1": ("i48", "−50"),
    "L2": ("i47", "−50"),
}


def circuit(kind: Ejector) -> nets.Circuit:
    """USB runs the board, so the Pico's supply is left out."""
    return (*nets.controls(), *nets.driver(), *nets.ejector(kind))
