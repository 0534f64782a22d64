"""The base of every bot. It handles UNO calls, catches and jump-ins; a subclass picks moves."""

from abc import ABC, abstractmethod
from random import Random

from showdown.bots.reflexes import REFLEXES
from showdown.bots.view import View
from showdown_rules.moves import Catch, Move, Play, Uno


class Bot(ABC):
    """Keep no state between calls: a game can be undone or resumed. The view has the history."""

    level = "normal"  # whose reflexes it has: how quick it is in a duel, and how watchful

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random()

    @abstractmethod
    def choose(self, view: View) -> Move:
        """Return one of `view.moves`."""

    def take_turn(self, view: View) -> list[Move]:
        """The moves of one decision: the chosen one, after an UNO call if one is due."""
        move, uno = self.choose(view), Uno(view.seat)
        leaves_one = isinstance(move, Play) and len(view.hand) == len(move.all_cards) + 1
        due = leaves_one and uno in view.interruptions
        if due and self.rng.random() >= REFLEXES[self.level].forgets_uno:
            return [uno, move]
        return [move]

    def interrupt(self, view: View) -> Move | None:
        """A late UNO, a catch, a card to jump in with, or nothing. Asked once after each card."""
        if not view.interruptions or self.rng.random() >= REFLEXES[self.level].notices:
            return None
        if view.exposed == view.seat and Uno(view.seat) in view.interruptions:
            return Uno(view.seat)
        for move in view.interruptions:
            if isinstance(move, Catch) and view.exposed == move.caught != view.partner:
                return move
        jumps = tuple(move for move in view.interruptions if isinstance(move, Play))
        return self.jump_in(view, jumps) if jumps else None

    def jump_in(self, view: View, plays: tuple[Play, ...]) -> Play | None:
        """Which of these plays to make out of turn, if any."""
        return self.rng.choice(plays)
