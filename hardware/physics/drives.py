"""The electrical side of a throw: cells, capacitor, and the motor or a coil. In SI units."""

import math

from hardware.design import parts, supplies

# Estimates, at the rated current. Sellers claim 15 to 20 N for this size when closed, and a smaller
# one loses nine tenths of its pull in 4 mm.
SOLENOID_CLOSED_NEWTONS = 12.0
SOLENOID_NEWTONS_AT_4_MM = 1.2
SOLENOID_RATED_AMPS = 1.0

# The pull falls with the square of (1 + gap / this).
_GAP_SCALE = 4e-3 / (math.sqrt(SOLENOID_CLOSED_NEWTONS / SOLENOID_NEWTONS_AT_4_MM) - 1)


class Battery:
    """The cells, through the fuse and the diode, with the big capacitor across the driver."""

    def __init__(self, supply: supplies.Supply, charge: float) -> None:
        self._open_volts, self._ohms = supply.source(charge)
        self.volts = self._open_volts

    def draw(self, amps: float, seconds: float) -> None:
        from_cells = max(self._open_volts - self.volts, 0) / self._ohms
        self.volts += (from_cells - amps) * seconds / parts.BIG_CAPACITOR.farads


class Motor:
    """The PWM is much faster than the mechanism, so the motor sees its mean voltage."""

    def __init__(self, charge: float) -> None:
        rating = parts.MOTOR_RATING
        self._battery = Battery(supplies.ROLLER, charge)
        self._ohms = rating.ohms + supplies.ROLLER.driver_ohms
        free_speed = rating.free_rpm * math.tau / 60
        self._volts_per_speed = (rating.volts - rating.free_amps * rating.ohms) / free_speed
        self._torque_per_amp = rating.stall_newton_metres / (rating.stall_amps - rating.free_amps)
        self.friction = self._torque_per_amp * rating.free_amps

    def torque(self, duty_a: float, duty_b: float, speed: float, seconds: float) -> float:
        """Positive toward B. With both pins low the motor coasts."""
        duty, limit = duty_b - duty_a, parts.DRIVER_RATING.limit_amps
        amps = (duty * self._battery.volts - self._volts_per_speed * speed) / self._ohms
        amps = max(-limit, min(amps, limit)) if duty_a or duty_b else 0
        self._battery.draw(amps * duty, seconds)
        return amps * self._torque_per_amp


class Coil:
    """Its inductance rises as the plunger closes, which both pulls and holds the current back."""

    def __init__(self, charge: float, strength: float) -> None:
        self._battery = Battery(supplies.SOLENOID, charge)
        self._ohms = supplies.SOLENOID.load_ohms + supplies.SOLENOID.driver_ohms
        self._closed_newtons = SOLENOID_CLOSED_NEWTONS * strength
        self._gap_henries = 2 * self._closed_newtons * _GAP_SCALE / SOLENOID_RATED_AMPS**2
        self._flux = 0.0

    def pull(self, duty: float, gap: float, seconds: float) -> float:
        closeness = 1 / (1 + max(gap, 0) / _GAP_SCALE)
        amps = self._flux / (parts.SOLENOID_RATING.henries + self._gap_henries * closeness)
        self._flux += (duty * self._battery.volts - amps * self._ohms) * seconds
        self._battery.draw(amps * duty, seconds)
        share = amps / SOLENOID_RATED_AMPS
        # Above its rated current the iron saturates, and the pull grows only in proportion.
        return self._closed_newtons * closeness**2 * min(share**2, share)
