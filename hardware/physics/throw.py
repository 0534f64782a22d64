"""One throw: drives the model from the ejector's two pins, and measures what the cards do."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import mujoco

from hardware.design import dimensions as d
from hardware.design import mechanisms as m
from hardware.design.parts import Ejector
from hardware.physics import model as unit_model
from hardware.physics.conditions import Conditions
from hardware.physics.drives import Coil, Motor

_SETTLE = 0.02  # seconds, before the pins change
_LOOK_EVERY = 1e-3
_GIVE_UP = 2.5
_STILL = 0.02  # m/s
_HALF_CARD = d.CARD_LENGTH / 2, d.CARD_WIDTH / 2, d.CARD_THICKNESS / 2

Drive = Callable[[float, float], None]


class Signal(Protocol):
    @property
    def length(self) -> float: ...

    def at(self, seconds: float) -> tuple[float, float]:
        """The duty of the pin that throws toward A, and of the one toward B."""


@dataclass
class Flight:
    """Of one card, in millimetres and m/s. Distances are toward the loser."""

    launch: float = 0  # its speed along the lane as its middle passes the end
    fastest: float = 0
    highest: float = 0  # any corner, above the table
    distance: float = 0  # from the middle of the unit to the middle of the card, at rest
    beyond: float = 0  # from the end of the paddle to the card's nearest corner, at rest

    @property
    def clear(self) -> bool:
        return self.beyond > 0

    @property
    def to_winner(self) -> bool:
        return self.distance < -2 * d.PLAY_ALONG


@dataclass(frozen=True)
class Throw:
    flights: list[Flight]
    ready_again: bool  # both levers are back below the floor

    @property
    def clear(self) -> bool:
        return self.ready_again and all(flight.clear for flight in self.flights)


def throw(
    ejector: Ejector, conditions: Conditions, signal: Signal, timestep: float = unit_model.TIMESTEP
) -> Throw:
    model = mujoco.MjModel.from_xml_string(unit_model.xml(ejector, conditions, timestep))
    data = mujoco.MjData(model)
    drive = (_roller if ejector == "roller" else _solenoids)(model, data, conditions)
    mujoco.mj_step(model, data, round(_SETTLE / timestep))

    sign, table = 1 if conditions.toward_b else -1, unit_model.table_z(ejector)
    flights = [Flight() for _ in conditions.cards]
    geoms = [data.geom(f"card_{number}") for number in range(len(flights))]
    steps, start = round(_LOOK_EVERY / timestep), data.time
    while (now := data.time - start) < _GIVE_UP:
        if now < signal.length + 0.02:  # a coil's current takes that long to die away
            for step in range(steps):
                drive(*signal.at(now + step * timestep))
                mujoco.mj_step(model, data)
        else:
            data.qfrc_applied[:] = 0
            mujoco.mj_step(model, data, steps)
        speeds = [
            _look(flight, geom, data.qvel[6 * number : 6 * number + 3].tolist(), sign, table)
            for number, (flight, geom) in enumerate(zip(flights, geoms, strict=True))
        ]
        if now > signal.length + 0.1 and max(speeds) < _STILL and _ready(ejector, data):
            break
    if any(warning.number for warning in data.warning):
        raise ArithmeticError(f"The simulation became unstable: {conditions}")
    return Throw(flights, _ready(ejector, data))


def _look(flight: Flight, geom: Any, velocity: list[float], sign: int, table: float) -> float:
    x, _, z = (geom.xpos * 1000).tolist()
    axes = geom.xmat.tolist()
    reach_x, reach_z = (
        sum(abs(share) * half for share, half in zip(row, _HALF_CARD, strict=True))
        for row in (axes[:3], axes[6:])
    )
    speed = math.hypot(*velocity)
    flight.distance = sign * x
    flight.beyond = flight.distance - reach_x - d.UNIT_LENGTH / 2
    flight.fastest = max(flight.fastest, speed)
    flight.highest = max(flight.highest, z + reach_z - table)
    if not flight.launch and flight.distance > d.EJECTOR_LENGTH / 2:
        flight.launch = sign * velocity[0]
    return speed


def _ready(ejector: Ejector, data: Any) -> bool:
    return ejector == "roller" or all(
        m.turned((0, d.LEVER_REACH), math.degrees(data.joint(name).qpos[0]))[1] < d.LEVER_DEPTH
        for name in ("lever_a", "lever_b")
    )


def _roller(model: Any, data: Any, conditions: Conditions) -> Drive:
    motor, wheel, timestep = Motor(conditions.charge), data.joint("wheel"), model.opt.timestep
    model.joint("wheel").frictionloss[0] = motor.friction

    def drive(duty_a: float, duty_b: float) -> None:
        wheel.qfrc_applied[0] = motor.torque(duty_a, duty_b, float(wheel.qvel[0]), timestep)

    return drive


def _solenoids(model: Any, data: Any, conditions: Conditions) -> Drive:
    levers, timestep = [data.joint("lever_a"), data.joint("lever_b")], model.opt.timestep
    coils = [Coil(conditions.charge, conditions.solenoid_force) for _ in levers]
    for lever in levers:
        lever.qpos[0] = math.radians(m.LEVER_REST)

    def drive(duty_a: float, duty_b: float) -> None:
        # Each coil hangs on one output of the bridge, which is high only while its pin alone is.
        duties = max(duty_a - duty_b, 0), max(duty_b - duty_a, 0)
        for lever, coil, duty in zip(levers, coils, duties, strict=True):
            degrees = math.degrees(lever.qpos[0])
            pull = coil.pull(duty, m.plunger_gap(degrees) / 1000, timestep)
            lever.qfrc_applied[0] = pull * -m.turned(m.LEVER_TAIL_END, degrees)[1] / 1000

    return drive
