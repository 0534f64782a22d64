"""Does the reference unit throw? The real firmware drives a MuJoCo model of each ejector."""

import argparse
import math
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from statistics import median
from typing import get_args

from bench.ejector_signal import Signal, throw_signal
from hardware.design.parts import Ejector
from hardware.physics.conditions import Lifted, seeded
from hardware.physics.model import TIMESTEP
from hardware.physics.throw import Throw, throw
from showdown.unit.api import Side
from showdown.unit.reference import REFERENCE_UNITS
from showdown_unit.config import Config, ConfigError

THROWS = 300
LEAST_CLEAR = {"roller": 297, "solenoids": 285}  # of THROWS
FASTEST = 3.0  # m/s
HIGHEST = 100.0  # mm above the table
CONTROL_THROWS = 30
CONTROLS: tuple[Lifted, ...] = ("idler",), ("idler", "ribs")
TIMESTEP_CHANGE = 0.05  # the most that halving it may change the median card's launch speed

Changes = tuple[tuple[str, str], ...]  # to the reference unit's settings
Mapper = Callable[[Callable[[int], Throw], range], Iterable[Throw]]


@dataclass(frozen=True)
class Goal:
    name: str
    result: str
    wanted: str
    met: bool


def _config(ejector: Ejector, changes: Changes) -> Config:
    return Config({"board": "pico", **REFERENCE_UNITS[ejector].settings, **dict(changes)})


@cache
def _signal(ejector: Ejector, changes: Changes, toward_b: bool, cards: int) -> Signal:
    return throw_signal(_config(ejector, changes), Side.B if toward_b else Side.A, cards)


def seeded_throw(
    ejector: Ejector,
    seed: int,
    changes: Changes = (),
    timestep: float = TIMESTEP,
    lifted: Lifted = (),
) -> Throw:
    conditions = replace(seeded(seed), lifted=lifted)
    signal = _signal(ejector, changes, conditions.toward_b, len(conditions.cards))
    return throw(ejector, conditions, signal, timestep)


def goals(ejector: Ejector, throws: list[Throw]) -> list[Goal]:
    flights = [flight for each in throws for flight in each.flights]
    clear = sum(each.clear for each in throws)
    least = math.ceil(LEAST_CLEAR[ejector] * len(throws) / THROWS)
    to_winner = sum(flight.to_winner for flight in flights)
    fastest = max(flight.fastest for flight in flights)
    highest = max(flight.highest for flight in flights)
    return [
        Goal("All cards clear", f"{clear} of {len(throws)}", f"{least} or more", clear >= least),
        Goal("Cards to the winner", str(to_winner), "0", to_winner == 0),
        Goal("Fastest card", f"{fastest:.2f} m/s", f"{FASTEST:g} or less", fastest <= FASTEST),
        Goal("Highest corner", f"{highest:.0f} mm", f"{HIGHEST:g} or less", highest <= HIGHEST),
    ]


def timestep_goals(throws: list[Throw], finer: list[Throw]) -> list[Goal]:
    pairs = list(zip(throws, finer, strict=True))
    changed = sum(one.clear != other.clear for one, other in pairs)
    allowed = len(pairs) // 20
    change = median(
        abs(coarse.launch - fine.launch) / max(coarse.launch, fine.launch, 1e-9)
        for one, other in pairs
        for coarse, fine in zip(one.flights, other.flights, strict=True)
    )
    return [
        Goal(
            "Half timestep: other outcome",
            f"{changed} of {len(pairs)}",
            f"{allowed} or less",
            changed <= allowed,
        ),
        Goal(
            "Half timestep: launch changes",
            f"{change:.1%} (median)",
            f"{TIMESTEP_CHANGE:.0%} or less",
            change <= TIMESTEP_CHANGE,
        ),
    ]


def lifted_goal(lifted: Lifted, throws: list[Throw]) -> Goal:
    """A model in which anything throws would prove nothing, so this roller has to miss its goal."""
    cleared = goals("roller", throws)[0]
    return Goal(
        f"{' and '.join(lifted).capitalize()} lifted: clear",
        cleared.result,
        "a miss",
        not cleared.met,
    )


def _spread(values: list[float], digits: int) -> str:
    return f"{median(values):.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def measure(ejector: Ejector, seeds: range, run: Mapper, changes: Changes = ()) -> bool:
    unit = REFERENCE_UNITS[ejector]
    settings = (f"{name} {value}" for name, value in {**unit.settings, **dict(changes)}.items())
    print(f"{unit.title}: {', '.join(settings)}", flush=True)
    one_throw, few = partial(seeded_throw, ejector, changes=changes), seeds[:CONTROL_THROWS]
    throws = list(run(one_throw, seeds))
    finer = list(run(partial(one_throw, timestep=TIMESTEP / 2), few))
    results = goals(ejector, throws) + timestep_goals(throws[: len(few)], finer)
    if ejector == "roller":
        for lifted in CONTROLS:
            without = list(run(partial(one_throw, lifted=lifted), few))
            results.append(lifted_goal(lifted, without))
    for goal in results:
        print(
            f"  {goal.name:30} {goal.result:15} {goal.wanted:12} {'ok' if goal.met else 'MISSED'}"
        )
    flights = [flight for each in throws for flight in each.flights]
    print("  Launch, m/s: median (range)   ", _spread([flight.launch for flight in flights], 2))
    print("  Rest, mm from the middle      ", _spread([flight.distance for flight in flights], 0))
    if short := [seed for seed, each in zip(seeds, throws, strict=True) if not each.clear]:
        print("  Seeds that did not clear      ", *short)
    return all(goal.met for goal in results)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="make bench-throw", description=__doc__)
    parser.add_argument("--ejector", choices=get_args(Ejector), help="only this one")
    parser.add_argument("--throws", type=int, default=THROWS, help="for each ejector")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="try another setting"
    )
    options = parser.parse_args(arguments)
    if options.throws < 1:
        parser.error("--throws must be 1 or more")
    changes = tuple(setting.partition("=")[::2] for setting in options.set)
    try:
        _config("roller", changes)
    except ConfigError as error:
        parser.error(str(error))
    seeds = range(options.first_seed, options.first_seed + options.throws)
    ejectors = [options.ejector] if options.ejector else get_args(Ejector)
    with ProcessPoolExecutor() as pool:
        met = [measure(ejector, seeds, pool.map, changes) for ejector in ejectors]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
