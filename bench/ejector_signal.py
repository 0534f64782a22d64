"""What the real firmware does to the ejector's two pins in one duel, for a physics model."""

from bisect import bisect_right
from dataclasses import dataclass

from showdown.unit.api import Side
from showdown.unit.simulated_pins import SimulatedPins
from showdown_unit.boards import INPUTS
from showdown_unit.config import Config
from showdown_unit.referee import Request
from showdown_unit.unit import Firmware

_REACTION_US = 200_000
_PRESS_US = 50_000
_GIVE_UP_US = 60_000_000


@dataclass(frozen=True)
class Signal:
    times: list[float]  # of each change, in seconds after the first
    duties: list[tuple[float, float]]  # of eject_a and eject_b from then on, from 0 to 1

    @property
    def length(self) -> float:
        return self.times[-1]

    def at(self, seconds: float) -> tuple[float, float]:
        changes = bisect_right(self.times, seconds)
        return self.duties[changes - 1] if changes else (0.0, 0.0)


def throw_signal(config: Config, loser: Side, cards: int) -> Signal:
    """Fight a duel on simulated pins in virtual time. The ejector is a motor or solenoids."""
    now = 0
    pins = SimulatedPins(lambda: now)
    firmware = Firmware(pins, config)
    a, b = config.pins["eject_a"], config.pins["eject_b"]
    changes: dict[int, tuple[float, float]] = {}

    def press(role: str, at: int) -> None:
        pins.switch(config.pins[role], True, at)
        pins.switch(config.pins[role], False, at + _PRESS_US)

    def on_output(gpio: int, level: int) -> None:
        if gpio in (a, b):
            changes[now] = (pins.duty(a), pins.duty(b))
        elif gpio == config.pins["green"] and level:
            press(INPUTS[loser.other], now + _REACTION_US)

    pins.on_output = on_output
    firmware.duel.arm(Request(1, cards))
    press("start", 0)
    while not changes or firmware.duel.ejector.active:
        if now > _GIVE_UP_US:
            raise ValueError("The duel did not drive eject_a or eject_b.")
        now += pins.run(firmware.step)
    first = min(changes)
    return Signal([(us - first) / 1e6 for us in changes], list(changes.values()))
