"""Where each pin sits on the development board that the guide draws, seen from above."""

from dataclasses import dataclass
from typing import Literal

Edge = Literal["left", "right"]


@dataclass(frozen=True)
class Header:
    product: str
    prefix: str  # of a GPIO's name
    usb: Literal["top", "bottom"]
    five_volts: str
    left: str  # from the top down; a number is a GPIO
    right: str

    def names(self, edge: Edge) -> list[str]:
        pins = (self.left if edge == "left" else self.right).split()
        return [self.prefix + pin if pin.isdigit() else pin for pin in pins]

    def name(self, gpio: int) -> str:
        return f"{self.prefix}{gpio}"

    def place(self, name: str) -> tuple[Edge, int]:
        """The edge and the row, counted from 1, of the first pin with this name."""
        edges: tuple[Edge, ...] = ("left", "right")
        for edge in edges:
            if name in self.names(edge):
                return edge, self.names(edge).index(name) + 1
        raise LookupError(f"The {self.product} has no pin {name}: choose another in the pin map.")


_PICO = Header(
    "Pico",
    "GP",
    "top",
    "VBUS",
    "0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15",
    "VBUS VSYS GND 3V3_EN 3V3 VREF 28 AGND 27 26 RUN 22 GND 21 20 19 18 GND 17 16",
)

# By chip, as in the firmware's pin maps.
HEADERS = {
    "rp2040": _PICO,
    "rp2350": _PICO,
    "esp32": Header(
        "ESP32-DevKitC V4",
        "IO",
        "bottom",
        "5V",
        "3V3 EN 36 39 34 35 32 33 25 26 27 14 12 GND 13 D2 D3 CMD 5V",
        "GND 23 22 TX RX 21 GND 19 18 5 17 16 4 0 2 15 D1 D0 CLK",
    ),
    "esp32c3": Header(
        "ESP32-C3-DevKitM-1",
        "IO",
        "bottom",
        "5V",
        "GND 3V3 3V3 2 3 GND RST GND 0 1 10 GND 5V 5V GND",
        "GND TX RX GND 9 8 GND 7 6 5 4 GND 18 19 GND",
    ),
    "esp32s3": Header(
        "ESP32-S3-DevKitC-1",
        "IO",
        "bottom",
        "5V",
        "3V3 3V3 RST 4 5 6 7 15 16 17 18 8 3 46 9 10 11 12 13 14 5V GND",
        "GND TX RX 1 2 42 41 40 39 38 37 36 35 0 45 48 47 21 20 19 GND GND",
    ),
}
