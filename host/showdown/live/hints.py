"""Asking the hard bot what it would do."""

from collections.abc import Callable
from functools import partial
from random import Random

from showdown.bots import Advice, View, advise
from showdown.live.game import LiveGame


def ask_for_hint(live: LiveGame, seat: int, then: Callable[[Advice], None]) -> None:
    """For the player on turn. `then` is not called if the game has changed meanwhile."""
    version = live.version

    def give(advice: Advice) -> None:
        if live.version == version and not live.closed:
            then(advice)

    # Seeded by the position, so that asking twice gives the same advice.
    rng = Random(len(live.session.record.moves))
    live.room.clock.in_background(partial(advise, View.of(live.game, seat), rng), give)
