"""What replaying costs as a record grows tenfold: `python -m bench.records`."""

import sys
import time
import tracemalloc
from statistics import median

from showdown_rules import Record
from tests.storage.games import played, table_of

_SHORT = 20_000  # moves; a real match has about 1,000
_MOST_GROWTH = 12


def _seconds(text: str, repeats: int) -> float:
    """The mean CPU time of one replay."""
    start = time.process_time()
    for _ in range(repeats):
        Record.read(text)
    return (time.process_time() - start) / repeats


def _peak_bytes(text: str) -> int:
    tracemalloc.start()
    Record.read(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> int:
    setup = table_of("Ann", "Bo", "Cy", "Di", target=10**8)
    lengths = (_SHORT, 10 * _SHORT)
    short, long = (played(setup, length=length).text for length in lengths)
    # Ten short replays take turns with one long one, so both meet the same slow moments.
    turns = [(_seconds(short, 10), _seconds(long, 1)) for _ in range(5)]
    seconds = [median(times) for times in zip(*turns, strict=True)]
    peaks = [_peak_bytes(short), _peak_bytes(long)]
    for length, took, peak in zip(lengths, seconds, peaks, strict=True):
        print(f"Replaying {length:>7,} moves: {took:5.2f} s, {peak / 2**20:5.1f} MiB")
    growth = [seconds[1] / seconds[0], peaks[1] / peaks[0]]
    print(f"Ten times the record: {growth[0]:.1f} times the time, {growth[1]:.1f} times the memory")
    return int(max(growth) > _MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
