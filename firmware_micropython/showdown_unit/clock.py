"""Arithmetic on a microsecond counter that wraps every 17.9 minutes."""

WRAP = 0x3FFFFFFF  # also the largest number that MicroPython holds without allocating
FOREVER = 500_000  # the longest wait: the watchdog must be fed


def elapsed(now: int, then: int) -> int:
    return (now - then) & WRAP
