"""Every bought part. Prices are estimates in US dollars for one piece, without postage."""

from dataclasses import dataclass, replace
from typing import Literal

Ejector = Literal["roller", "solenoids"]
Size = tuple[float, float, float]


@dataclass(frozen=True)
class Part:
    name: str
    number: str  # the maker, and the maker's part number
    generic: str  # what any other make must match
    dollars: float
    kind: str = ""  # its symbol in a schematic
    value: str = ""  # its label in a drawing
    legs: tuple[str, ...] = ()  # anode or plus first
    size: Size = (0, 0, 0)  # mm: length, width and height of the body, where it must be housed


# Ratings that the simulations use


@dataclass(frozen=True)
class MotorRating:
    """At the gearbox's shaft, from Pololu's specification."""

    volts: float = 6.0
    free_rpm: float = 3100
    free_amps: float = 0.1
    stall_amps: float = 1.6
    stall_newton_metres: float = 0.0216
    henries: float = 0.5e-3  # an estimate

    @property
    def ohms(self) -> float:
        return self.volts / self.stall_amps


@dataclass(frozen=True)
class SolenoidRating:
    ohms: float = 6.0
    stroke_mm: float = 10.0
    henries: float = 15e-3  # an estimate


@dataclass(frozen=True)
class DriverRating:
    """The DRV8833 on Adafruit's module."""

    least_volts: float = 2.7
    most_volts: float = 10.8
    high_side_ohms: float = 0.2
    low_side_ohms: float = 0.16
    sense_ohms: float = 0.2  # in series with the low side
    limit_amps: float = 1.0  # measured on the low side, so it limits the motor but not a solenoid
    shutdown_amps: float = 2.0  # the least current at which it may shut down
    wake_volts: float = 2.5  # on its SLP pin
    sleep_pin_ohms: float = 500e3  # from that pin to ground


MOTOR_RATING = MotorRating()
SOLENOID_RATING = SolenoidRating()
DRIVER_RATING = DriverRating()


# Electronic parts

_TWO = ("1", "2")
_POLAR = ("+", "-")
_LEVER = ("COM", "NO", "NC")
_LEVER_BODY = (19.8, 6.4, 10.2)


@dataclass(frozen=True)
class Resistor(Part):
    ohms: float = 0


@dataclass(frozen=True)
class Capacitor(Part):
    farads: float = 0


def _resistor(ohms: int, watts: str = "¼") -> Resistor:
    if ohms < 1000:
        value, code = f"{ohms} Ω", f"{ohms}R"
    else:
        value, code = f"{ohms / 1000:g} kΩ", f"{ohms // 1000}K{ohms % 1000 // 100 or ''}"
    series = {"¼": "CFR-25JB", "1": "FMP100JR"}[watts]
    number, generic = f"Yageo {series}-52-{code}", f"{watts} W, 5 %, with wire legs"
    name = f"Resistor, {value}" if watts == "¼" else f"Resistor, {value}, {watts} W"
    return Resistor(name, number, generic, 0.1, "resistor", value, _TWO, ohms=ohms)


def _electrolytic(microfarads: int, number: str, across: float, high: float) -> Capacitor:
    value = f"{microfarads} µF"
    generic = f"Electrolytic, 16 V or more, at most {across:g} mm across and {high:g} high"
    return Capacitor(
        f"Capacitor, {value}", number, generic, 0.5, "electrolytic", value, _POLAR,
        (across, across, high), microfarads * 1e-6,
    )  # fmt: skip


def _led(colour: str, code: str) -> Part:
    number, generic = f"Kingbright WP7113{code}", "5 mm, diffused, about 2 V"
    return Part(f"LED, {colour}", number, generic, 0.2, "led", colour, _POLAR, (5.9, 5.9, 8.6))


def _terminal(ways: int, number: str) -> Part:
    return Part(
        f"Screw terminal, {ways} ways", f"Phoenix Contact {number}",
        "5.0 mm pitch, at most 9 mm deep, such as KF301", 0.6, "terminal",
        legs=tuple("123"[:ways]), size=(5 * ways, 9, 11.4),
    )  # fmt: skip


def _socket(pins: int) -> Part:
    number = f"Sullins PPTC{pins:02}1LFBN-RC"
    return Part(f"Socket strip, {pins} pins", number, "One row, 2.54 mm pitch", 0.3 + 0.05 * pins)


LED_RESISTOR = _resistor(330)
PULL_RESISTOR = _resistor(4700)
SIGNAL_RESISTOR = _resistor(220)
LIVE_RESISTOR = _resistor(2200)
WAKE_RESISTOR = _resistor(47000)
DRAIN_RESISTOR = _resistor(100, "1")
JUMPER_RESISTOR = _resistor(470)
BIG_CAPACITOR = _electrolytic(1000, "Panasonic EEU-FR1C102", 10, 20)
SMALL_CAPACITOR = _electrolytic(100, "Panasonic ECA-1CM101", 6.3, 12)
YELLOW_LED = _led("yellow", "YD")
RED_LED = _led("red", "ID")
GREEN_LED = _led("green", "GD")
TERMINAL_2 = _terminal(2, "1935161")
TERMINAL_3 = _terminal(3, "1935174")
SOCKET_20, SOCKET_8, SOCKET_6 = _socket(20), _socket(8), _socket(6)

# fmt: off
PICO = Part(
    "Pico, with pins fitted", "Raspberry Pi SC0917 (Pico H)",
    "A Pico, Pico W, Pico 2 or Pico 2 W with pins", 5, "module", "Pico", size=(51, 21, 4),
)
USB_CABLE = Part("USB cable", "Adafruit 2185", "Micro-B, carries data, 2 m or more", 4)
CARRIER = Part(
    "Carrier board", "Made from `hardware/fab/`", "Two layers, 1.6 mm. Usually sold in fives", 5
)
DRIVER = Part(
    "Motor driver module", "Adafruit 3297",
    "A DRV8833, not a DRV8833C. Only Adafruit's fits the carrier board", 6, "module", "DRV8833",
    ("VM", "GND", "FLT", "BIN1", "BIN2", "SLP", "AIN2", "AIN1",
     "BS", "AS", "BOUT1", "BOUT2", "AOUT2", "AOUT1"),
    (25.4, 17.8, 3),
)
REGULATOR = Part(
    "Regulator, 3.3 V", "STMicroelectronics LF33CV",
    "Low dropout, TO-220, legs in the order in, ground, out: LM2937ET-3.3. Not an LD1117", 1.2,
    "module", "LF33CV", ("IN", "GND", "OUT"), (10.4, 4.6, 19),
)
DIODE = Part(
    "Schottky diode", "onsemi 1N5817", "1 A, 20 V or more: 1N5818, 1N5819", 0.3,
    "diode", "1N5817", _POLAR,
)
FUSE = Part(
    "PTC fuse", "Bourns MF-R025", "Holds 0.25 A, trips at 0.5 A, legs 5 mm apart", 0.5,
    "fuse", "MF-R025", _TWO, (7.4, 3.1, 12.7),
)
CERAMIC = Capacitor(
    "Capacitor, 100 nF", "Vishay K104K15X7RF5TL2", "Ceramic, 25 V or more, legs 2.5 mm apart", 0.2,
    "capacitor", "100 nF", _TWO, farads=100e-9,
)
BUZZER = Part(
    "Buzzer", "TDK PS1240P02BT", 'Passive piezo, 12 mm, legs 5 mm apart. Not "active"', 0.7,
    "buzzer", "piezo", _TWO, (12.2, 12.2, 6.5),
)
BATTERY_HOLDER = Part(
    "Battery holder", "MPD BH36AAW", "For 6 × AA, flat, with leads, at most 110 × 50 × 17 mm", 3,
    "battery", "6 × AA", _POLAR, (110, 49.5, 16.9),
)
CELL = Part("AA cell", "Energizer E91", "Alkaline. Not lithium, which can exceed 10.8 V", 0.6)
POWER_SWITCH = Part(
    "Power switch", "E-Switch RA11131121",
    "Rocker, on and off, 3 A or more, for a 19.2 × 13 mm hole, such as KCD1-101", 1,
    "switch", "rocker", _TWO, (21, 15, 21),
)
PADDLE_SWITCH = Part(
    "Paddle switch", "Omron SS-01GL", "Lever microswitch, 20 mm, with gold contacts. Two alike",
    2.5, "button", "lever", _LEVER[:2], _LEVER_BODY,
)
LID_SWITCH = Part(
    "Lid switch", "Omron SS-5GL", "Lever microswitch, 20 mm, three tags, 3 A or more", 2,
    "module", "lever", _LEVER, _LEVER_BODY,
)
START_BUTTON = Part(
    "Start button", "Multicomp R13-507A-05-BR",
    "Closed only while pressed, for a 16 mm hole, such as R13-507", 1.5,
    "button", "button", _TWO, (18, 18, 25),
)
MOTOR = Part(
    "Gearmotor", "Pololu 999", "N20, 10:1, 6 V, about 3,000 rpm, 1.6 A stalled, 3 mm D shaft", 20,
    "motor", "N20", _TWO, (25, 12, 10),
)
SOLENOID = Part(
    "Solenoid", "Adafruit 3992",
    "Push-pull, size JF-0826, 10 mm stroke, 6 V, 1 A. **Measure it: 5.5 to 6.5 Ω**", 7.5,
    "coil", "6 Ω", _TWO, (27, 25, 22),
)
WIRE = Part(
    "Wire, six colours", "Adafruit 3111", "Stranded, 0.3 mm² (22 AWG), 8 m in all", 8
)
SLEEVING = Part("Heat-shrink sleeving", "Adafruit 344", "2.5 mm, 1 m", 2)

BREADBOARD = Part(
    "Breadboard", "BusBoard BB830", "Full size, 830 holes", 6, size=(165, 55, 10)
)
JUMPER_WIRES = Part("Jumper wires, a pack", "Adafruit 1957", "Pin to pin, 15 cm, 20 of them", 2)
LONG_JUMPER_WIRES = Part(
    "Jumper wires, a pack", "Adafruit 1955", "Pin to pin, 20 to 30 cm, 20 of them", 3
)
SMALL_BUTTON = Part(
    "Push button", "Omron B3F-1000", "6 mm, four legs, closed only while pressed", 0.3,
    "button", "button", _TWO,
)
FUSE_TEST_RESISTOR = Resistor(
    "Resistor, 6.8 Ω, 10 W", "Yageo SQP10AJB-6R8", "Wirewound. Only for proving the fuse", 0.7,
    "resistor", "6.8 Ω", _TWO, ohms=6.8,
)

SERVO = Part(
    "Micro servo", "TowerPro SG90", '4.8 to 6 V, analogue. Not "continuous rotation"', 4,
    "module", "SG90", ("Red", "Orange", "Brown"),
)
SERVO_FUSE = Part(
    "PTC fuse, for a servo", "Bourns MF-R050", "Holds 0.5 A, trips at 1 A", 0.5,
    "fuse", "MF-R050", _TWO,
)
SERVO_BATTERY = Part(
    "Holder with NiMH cells", "MPD BC4AAW", "4 × AA NiMH. Alkaline cells can exceed a servo's 6 V",
    9, "battery", "4 × AA NiMH", _POLAR,
)
# fmt: on


# Mechanical parts

WHEEL = Part(
    "Wheels, a pair", "Pololu 1087", "32 × 7 mm, rubber tyre, for a 3 mm D shaft", 4,
    size=(32, 32, 7),
)  # fmt: skip
BEARING = Part("Ball bearing", "SKF 623-2Z", "623ZZ: 3 × 10 × 4 mm", 1, size=(10, 10, 4))


@dataclass(frozen=True)
class Screw(Part):
    """Its `size` is that of its head."""

    diameter: float = 0
    length: float = 0


@dataclass(frozen=True)
class Spring(Part):
    """A steel compression spring. Its `size` is that at rest."""

    wire: float = 0
    coils: float = 0  # those that are free to move

    @property
    def newtons_per_mm(self) -> float:
        shear_modulus = 79_300  # N/mm²
        return shear_modulus * self.wire**4 / (8 * (self.size[0] - self.wire) ** 3 * self.coils)

    def newtons(self, length: float) -> float:
        return self.newtons_per_mm * (self.size[2] - length)


def _screw(diameter: int, length: int, head: float, head_height: float) -> Screw:
    size = f"M{diameter} × {length}"
    return Screw(
        f"Screw, {size}", f"ISO 7045 {size}", "Steel machine screw, pan head, cross recess", 0.08,
        size=(head, head, head_height), diameter=diameter, length=length,
    )  # fmt: skip


def _spring(name: str, wire: float, across: float, length: float, coils: float) -> Spring:
    spring = Spring("", "", "", 0, size=(across, across, length), wire=wire, coils=coils)
    return replace(
        spring,
        name=name,
        number=f"Sold by size: {wire:g} × {across:g} × {length:g} mm (wire, outside, length)",
        generic=f"Steel compression spring, about {spring.newtons_per_mm:.2f} N/mm",
        dollars=0.5,
    )


SHORT_SCREW = _screw(3, 10, 5.6, 2.4)
LONG_SCREW = _screw(3, 25, 5.6, 2.4)
SWITCH_SCREW = _screw(2, 12, 4.0, 1.6)
PADDLE_SPRING = _spring("Paddle spring", 0.8, 10, 30, 8)
IDLER_SPRING = _spring("Idler spring", 0.4, 5, 20, 10)
FOOT = Part("Rubber foot", "3M SJ5012", "Self-adhesive, 12.7 mm across and 3.6 high", 0.2)
CABLE_TIE = Part("Cable tie", "Panduit PLT1.5M-M", "2.5 mm wide, 140 mm long or more", 0.05)
TAPE = Part("Double-sided tape, a roll", "3M 9088", "Thin and strong, 12 mm wide or more", 3)
GLUE = Part("Glue, a tube", "UHU Por", "Any that holds an LED in PLA, or hot glue", 4)
FILAMENT = Part("PLA filament, 1 kg", "Prusament PLA", "1.75 mm. A little over half is used", 25)


def mechanical(ejector: Ejector | None) -> dict[Part, int]:
    """How many of each part that no wire reaches: for one ejector, or for the rest if None."""
    if ejector == "roller":
        return {WHEEL: 1, BEARING: 1, IDLER_SPRING: 1, SHORT_SCREW: 3, LONG_SCREW: 1}
    if ejector == "solenoids":
        return {LONG_SCREW: 6}
    screws: dict[Part, int] = {SHORT_SCREW: 32, SWITCH_SCREW: 6}
    return screws | {PADDLE_SPRING: 2, FOOT: 8, CABLE_TIE: 4, TAPE: 1, GLUE: 1, FILAMENT: 1}
