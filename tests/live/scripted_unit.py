"""A unit that does only what a test says."""

from showdown.unit.api import (
    Lights,
    LinkChanged,
    LinkState,
    Outcome,
    Phase,
    PhaseChanged,
    Side,
    Verdict,
)


class ScriptedUnit:
    """Pass it as `board=` or as `keys=`."""

    def __init__(self, *, connected=True):
        self.requests, self.presses = [], []
        self.starts = self.cancels = 0
        self.muted = self.listener = None
        self.closed = False
        self._connected = connected

    def open(self, listener):
        self.listener = listener
        if self._connected:
            self.link(LinkState.CONNECTED)

    def close(self):
        self.closed = True

    def arm(self, request):
        self.requests.append(request)
        return self.ticket

    def start(self):
        self.starts += 1

    def cancel(self):
        self.cancels += 1

    def mute(self, muted):
        self.muted = muted

    def press(self, side, at):
        self.presses.append(side)

    @property
    def ticket(self):
        return len(self.requests)

    def link(self, state, detail="Pico on /dev/ttyACM0"):
        self.listener(LinkChanged(state, detail))

    def countdown(self, bar=3):
        self.listener(PhaseChanged(Phase.COUNTDOWN, self.ticket))
        self.listener(Lights(bar, False, None))

    def green(self):
        self.listener(PhaseChanged(Phase.GREEN, self.ticket))
        self.listener(Lights(0, True, None))

    def verdict(self, loser, times_ms=None, outcome=Outcome.WIN):
        """End the armed duel. For a tie or a timeout, give no loser and that outcome."""
        times_ms = times_ms or ((260.1, 212.4) if loser is Side.A else (212.4, 260.1))
        request = self.requests[-1]
        fired = request.fire and loser is not None
        self.listener(Verdict(self.ticket, outcome, loser, times_ms, request.cards, fired))

    def duel_alone(self, loser, cards=1, times_ms=None, outcome=Outcome.WIN):
        """A duel started on the unit's own button, with nothing armed."""
        times_ms = times_ms or ((260.1, 212.4) if loser is Side.A else (212.4, 260.1))
        self.listener(Verdict(None, outcome, loser, times_ms, cards, True))
