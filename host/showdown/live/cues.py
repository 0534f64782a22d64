"""Which sound goes with what happens. The app and each phone play them in their own way."""

from collections.abc import Collection
from enum import StrEnum

from showdown.live.listeners import Listeners
from showdown.live.news import Event, blows
from showdown_rules import Game, effects, moves


class Cue(StrEnum):
    TICK = "tick"  # a light of the countdown goes out
    GREEN = "green"
    VERDICT = "verdict"
    EARLY = "early"  # a verdict on a press before green
    TIE = "tie"
    DEAL = "deal"
    CARD = "card"
    DRAW = "draw"
    SHOWDOWN = "showdown"  # a card calls a person to a duel
    UNO = "uno"
    OUCH = "ouch"  # something strikes a person: a Skip, a Draw Four, a catch
    YOUR_TURN = "your-turn"
    HURRY = "hurry"  # each of the turn timer's last seconds
    ROUND_WON = "round-won"
    WIN = "win"  # of a match or a practice


def cues_of(game: Game, start: int, people: Collection[int]) -> list[tuple[Cue, int | None]]:
    """For the round's history from `start` on: each cue, with its seat if it is not for all."""
    history = game.round.history if game.round else []
    for_all = dict.fromkeys(_for_everybody(event, people) for event in history[start:])
    struck = [seat for seat in people if blows(seat, history, start, game.names)]
    return [*((cue, None) for cue in for_all if cue), *((Cue.OUCH, seat) for seat in struck)]


def _for_everybody(event: Event, people: Collection[int]) -> Cue | None:
    match event:
        case moves.Play():
            return Cue.CARD
        case moves.Uno():
            return Cue.UNO
        case effects.Drew() if event.why is not effects.Why.DUEL:
            return Cue.DRAW
        case effects.TurnedUp() | effects.Shuffled():
            return Cue.DEAL
        case effects.DuelCalled(duel) if any(seat in people for seat in duel.seats):
            return Cue.SHOWDOWN
        case effects.WentOut():
            return Cue.ROUND_WON
    return None


class Announcer:
    """Gives the cues of one game. A turn and a win get theirs once, however often it is asked."""

    def __init__(self, cued: Listeners[[Cue, int | None]], *, won: bool) -> None:
        self._cued = cued
        self._turn_told = False
        self._won = won

    def events(self, game: Game, start: int, people: Collection[int], *, hurried: bool) -> None:
        for cue, seat in cues_of(game, start, people):
            if not hurried or cue not in (Cue.CARD, Cue.DRAW, Cue.DEAL):
                self._cued.tell(cue, seat)

    def expect_turn(self) -> None:
        self._turn_told = False

    def turn(self, seat: int) -> None:
        if not self._turn_told:
            self._turn_told = True
            self._cued.tell(Cue.YOUR_TURN, seat)

    def match_stands(self, *, won: bool) -> None:
        if won and not self._won:
            self._cued.tell(Cue.WIN, None)
        self._won = won
