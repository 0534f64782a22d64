"""The ESP32's capture loop, measured on the emulated Pico. A part of `python -m bench.unit`."""

import sys
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rich.table import Table

from showdown.unit.api import Side
from tests.unit import trials
from tests.unit.emulator import forked
from tests.unit.rigs import press, spikes

GAPS_US = (0, 2, 5, 8, 10, 12, 15, 25, 100, 500)
GOAL_GAP_US = 25
GOAL_LATENCY_US = 5000
WITH_GOAL = ("idle", "bounce")  # under other loads a close race may be a tie, but never go wrong
IN_A_PAUSE = "in a pause"
_SETTLED_US = 20_000  # after green, by when the unit has told the host of it
_PING_SERVED_US = 125_000  # after that, by when it has read a ping and begun to answer


@dataclass
class Races:
    duels: list[tuple[Side, int, trials.Result]] = field(default_factory=list)  # first, gap

    def run(
        self, contest: Any, load: str, gaps: tuple[int, ...], at_us: float, rounds: int
    ) -> None:
        for gap in gaps:
            for side in [*Side] * rounds:
                # Each race meets the loop at another point of its turn.
                edges = trials.gap_edges(side, gap, load, at_us + len(self.duels) * 7.37 % 200)
                self.duels.append((side, gap, trials.fight(contest, edges)))

    @property
    def wrong(self) -> int:
        return sum(
            result.outcome != "tie" and (not gap or result.loser is not side.other)
            for side, gap, result in self.duels
        )

    @property
    def resolution_us(self) -> int | None:
        """The least gap from which every race had a winner."""
        tied = max((gap for _, gap, result in self.duels if result.outcome == "tie"), default=0)
        return min((gap for _, gap, _ in self.duels if gap > tied), default=None)

    @property
    def latency_us(self) -> float:
        return max(result.latency_us or 0 for _, _, result in self.duels)

    def cells(self) -> list[str]:
        resolution = f"{self.resolution_us} µs" if self.resolution_us else "none of these"
        latency = f"{self.latency_us / 1e3:.1f} ms" if self.latency_us else "no throw"
        return [str(len(self.duels)), str(self.wrong), resolution, latency]


def under_load(rig: Any, load: str, rounds: int) -> Races:
    contest, races = trials.Contest(rig, load), Races()
    trials.until_green(rig.board)
    rig.board.run(_SETTLED_US)
    races.run(contest, load, GAPS_US, 300, rounds * (2 if load in WITH_GOAL else 1))
    return races


def around_a_pause(rig: Any) -> tuple[Races, float]:
    """Races that begin in the loop's longest pause as it serves a ping, and that pause."""
    contest, races = trials.Contest(rig, "idle"), Races()
    trials.until_green(rig.board)
    rig.board.run(_SETTLED_US)
    rig.board.write(rig.client.tick(rig.now + 0.5))  # by then a ping is due
    start, length = max(trials.pauses(rig.board, _PING_SERVED_US), key=lambda pause: pause[1])
    rig.board.run(start - rig.board.now - 500)
    for at_us in (400, 500 + length / 2):
        races.run(contest, "idle", (0, 25, 500, 1000, 1500, 2000, 5000), at_us, 1)
    return races, length


def green_and_spikes(rig: Any) -> list[bool]:
    contest = trials.Contest(rig, "idle")
    right = [
        trials.around_green(contest, side, us).loser is (side if us < 0 else side.other)
        for side in Side
        for us in (-100, 100)
    ]
    trials.until_green(rig.board)
    rig.board.run(_SETTLED_US)
    return right + [
        trials.fight(contest, spikes(side, 100, 1) + press(side.other, at_us)).loser is side
        for side in Side
        for at_us in (600, 4000)
    ]


def sampling(rig: Any, rounds: int) -> tuple[Table, bool]:
    """`rig` is from `trials.boot(sampling=True)`."""
    table = Table("Load", title=f"The ESP32's loop, at gaps of {GAPS_US} µs on both sides")
    for name in ("Races", "Wrong", "Always a winner from", "Press to ejector"):
        table.add_column(name, justify="right")
    results = {}
    for load in trials.LOADS:
        results[load] = forked(partial(under_load, rig, load, rounds))
        print(f"{load}, ESP32's loop: {', '.join(results[load].cells())}", file=sys.stderr)
    results[IN_A_PAUSE], pause_us = forked(partial(around_a_pause, rig))
    for load, races in results.items():
        table.add_row(load, *races.cells())
    table.add_section()
    table.add_row("Goal", "", "0", f"{GOAL_GAP_US} µs (idle, bounce)", "5.0 ms")
    judged, claimed = forked(partial(green_and_spikes, rig)), rig.client.info.resolution_us
    table.caption = (
        f"The handshake says {claimed} µs. The longest pause is {pause_us / 1e3:.1f} ms. "
        f"Green ±100 µs and lone spikes: {sum(judged)}/{len(judged)}."
    )
    resolutions = [results[load].resolution_us for load in WITH_GOAL]
    return table, (
        all(judged)
        and all(us and us <= min(claimed, GOAL_GAP_US) for us in resolutions)
        and all(not r.wrong and r.latency_us <= GOAL_LATENCY_US for r in results.values())
    )
