"""Times a duel with no help from the hardware: a tight loop records edges, judged afterwards.

The viper functions become machine code. They count in microseconds since the duel began, and
allocate nothing (`a, b = 1, 2` would). While one runs, no soft interrupt or timer does, so each
call is bounded.
"""

from array import array
from time import ticks_us  # type: ignore[attr-defined]

import micropython

from showdown_duel.verdict import TICKS_PER_US
from showdown_unit.clock import WRAP
from showdown_unit.contact import CONTACT, LONGEST_BURST, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from showdown_unit.board_io import BoardIO
    from showdown_unit.config import Config
    from showdown_unit.hardware import Output

    def ptr32(array_or_address: object) -> list[int]: ...


# The register that holds the levels of pins 0 to 31. The next one holds those of the others.
GPIO_IN = {"esp32": 0x3FF4403C, "esp32c3": 0x6000403C, "esp32s3": 0x6000403C}

_MOST_EDGES = 128
_AFTER_EDGE_US = 1500  # how long a recording goes on after a paddle first closes
_AFTER_GREEN_US = 300
_CONTACT_US = CONTACT // TICKS_PER_US
_QUIET_US = QUIET // TICKS_PER_US
_LONGEST_BURST_US = LONGEST_BURST // TICKS_PER_US

# Viper reads an array quickest by a literal index, so the viper functions spell these out.
_ORIGIN, _SEEN, _NOW, _UNTIL, _LATEST, _GREEN = range(6)  # of `times`
_BURST, _BLUR, _LEVEL, _CHANGED = range(4)  # of a `contact`
_NO_BURST = -1


@micropython.viper
def _record(address: int, mask: int, edges: object, times: object, light: object) -> int:
    """Fill `edges` with the first sample, each change and the last sample; return its length.

    An entry is three numbers: when the levels before it were last known to hold, the time of the
    sample, and the levels. If `light` is given, it lights green right after the first sample.
    """
    register = ptr32(address)
    entries = ptr32(edges)
    state = ptr32(times)
    clock = ticks_us
    wrap = int(WRAP)
    room = int(_MOST_EDGES) * 3 - 3
    after_edge = int(_AFTER_EDGE_US)
    origin = state[0]
    seen = state[1]
    before = state[2]
    until = state[3]
    latest = state[4]
    at = 0
    last = -1
    first_edge = 1
    while True:
        levels = register[0] & mask  # read between the times `before` and `now`
        now = (int(clock()) - origin) & wrap
        if levels != last:
            entries[at] = seen
            entries[at + 1] = now
            entries[at + 2] = levels
            at += 3
            last = levels
            if first_edge == 1 and levels != mask:
                first_edge = 0
                until = now + after_edge
                if now - seen > after_edge - 100:  # a winner must be ahead by more than the blur
                    until = now + (now - seen) + 100
                if until > latest:
                    until = latest
            if at == 3 and light:
                light(1)  # type: ignore[operator]
                state[5] = (int(clock()) - origin) & wrap
            if at == room:
                break
        if now >= until:
            break
        seen = before
        before = now
    entries[at] = before
    entries[at + 1] = now
    entries[at + 2] = levels
    state[1] = before
    state[2] = now
    return at + 3


@micropython.viper
def _find_press(edges: object, length: int, mask: int, contact: object) -> int:
    """Apply the rule of contact.Contact to one paddle. 1 if its burst has proved to be a press."""
    entries = ptr32(edges)
    state = ptr32(contact)
    press = int(_CONTACT_US)
    quiet = int(_QUIET_US)
    longest = int(_LONGEST_BURST_US)
    burst = state[0]
    level = state[2]
    changed = state[3]
    at = 0
    found = 0
    while at < length:
        seen = entries[at]
        if burst >= 0:
            if level == 0 and seen - changed >= press:
                found = 1
                break
            if level != 0 and seen - changed >= quiet:
                burst = -1
            elif burst < seen - longest:
                burst = seen - longest
        new = entries[at + 2] & mask
        # The pause before a recording does not count as time for which a contact was closed.
        if new != level or (at == 0 and new == 0):
            level = new
            changed = entries[at + 1]
            if level == 0 and burst < 0:
                burst = changed
                state[1] = changed - seen
        at += 3
    state[0] = burst
    state[2] = level
    state[3] = changed
    return found


class SampledCapture:
    """Reads both paddles in one instruction, so neither is ever seen sooner than the other.

    An edge is known only to lie between two samples, and that stretch is its blur. The tie window
    is the larger blur of the two presses, so a pause of the loop gives a tie and never a guess.
    """

    def __init__(self, board: "BoardIO", config: "Config", green: "Output") -> None:
        self._board = board
        self._green_pin = green
        self._gpios = [config.pins["paddle_a"], config.pins["paddle_b"]]
        self._address = GPIO_IN[board.chip] + 4 * (self._gpios[0] // 32)
        self._masks = [1 << gpio % 32 for gpio in self._gpios]
        self._edges = array("i", [0] * (3 * _MOST_EDGES))
        self._reset()

    def _reset(self) -> None:
        self._unpressed = self._masks[0] | self._masks[1]
        self._contacts = [array("i", [_NO_BURST, 0, mask, 0]) for mask in self._masks]
        self._times = array("i", [ticks_us(), 0, 0, 0, 0, 0])
        self.now = 0
        self.green: int | None = None
        self.presses: list[int | None] = [None, None]
        self.clear = [0, 0]
        self.tie = 0
        self._news = False  # a press that `poll` has not shown yet

    def begin(self) -> None:
        self._board.watch(self, self._gpios)
        self._reset()

    def end(self) -> None:
        self._board.watch(None, self._gpios)

    def light_green(self) -> None:
        self.sample(_AFTER_GREEN_US, self._green_pin.value)
        self.green = self._times[_GREEN] * TICKS_PER_US

    def poll(self) -> bool:
        self._news = False
        return True  # `sample` has done the work

    def sample(self, us: int, light: object = None) -> None:
        """Watch for that long, or until there is a new press."""
        if self._news and not light:
            return
        times, waiting = self._times, self._unpressed
        times[_UNTIL] = until = ((ticks_us() - times[_ORIGIN]) & WRAP) + us
        # The first press is recorded whole, even past the time. After it, a pulse must end in time.
        racing = self.presses[0] is None and self.presses[1] is None
        times[_LATEST] = until + _AFTER_EDGE_US if racing else until
        while True:
            self._judge(_record(self._address, waiting, self._edges, times, light))
            if self._unpressed != waiting or times[_NOW] >= until:
                break
            light = None
        self.now = times[_NOW] * TICKS_PER_US

    def _judge(self, length: int) -> None:
        moved = length > 6 or self._edges[2] != self._unpressed  # if not, the pause can be shorter
        for side in (0, 1):
            mask, contact = self._masks[side], self._contacts[side]
            if not self._unpressed & mask:
                continue
            may_press = moved or contact[_BURST] != _NO_BURST
            if may_press and _find_press(self._edges, length, mask, contact):
                self._news = True
                self._unpressed ^= mask
                self.presses[side] = contact[_BURST] * TICKS_PER_US
                self.tie = max(self.tie, contact[_BLUR] * TICKS_PER_US)
            elif contact[_BURST] == _NO_BURST:
                self.clear[side] = self._times[_SEEN] * TICKS_PER_US
            else:
                self.clear[side] = (contact[_BURST] - contact[_BLUR]) * TICKS_PER_US
