"""The moves that no person makes, at a pace that people can follow.

They are the bots' moves, and the pass after a drawn card that does not fit.
"""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from showdown.bots import View, make_bot
from showdown.live.bot_turns import BotTurns, Question, may_cut_in
from showdown.live.clock import Timer
from showdown.live.room import Room
from showdown.live.views import must_pass
from showdown_rules import Game, Move, moves

_REPAINT_S = 0.1  # the last move is drawn before a bot takes the CPU
_BOT_TURN_S = 1.0
_LOOK_AT_DRAWN_S = 1.4
_GRACE_S = 1.6  # for a person to call UNO, catch or jump in before the bots do


class Autoplay:
    """`make(moves)` is called once after each `plan`, with no moves if a bot lets a card go by."""

    def __init__(self, room: Room, make: Callable[[list[Move]], None]) -> None:
        self._room = room
        self._make = make
        self._turns = BotTurns(room.rng)
        self._next = Timer()

    def cancel(self) -> None:
        self._next.cancel()

    def plan(self, game: Game, bots: Mapping[int, str]) -> None:
        """Start on the next such move, if one is due. `bots` gives their levels, by seat."""
        self.cancel()
        question = self._turns.next_question(game, bots)
        if question is None:
            if must_pass(game):
                passing: list[Move] = [m for m in game.legal_moves() if isinstance(m, moves.Pass)]
                self._next = self._room.after(_LOOK_AT_DRAWN_S, partial(self._make, passing))
            return
        # Once a bot has been asked about this card, the people have had their moment already.
        grace = 0.0 if self._turns.asked else _GRACE_S
        if question.cut_in:
            before, during = grace, 0.0
        else:
            people_may = any(may_cut_in(game, seat) for seat in game.seats if seat not in bots)
            before, during = _REPAINT_S, _BOT_TURN_S + grace * people_may
        ask = partial(self._ask, game, question, bots[question.seat], during)
        self._next = self._room.after(before, ask)

    def _ask(self, game: Game, question: Question, level: str, seconds: float) -> None:
        """The bot has a generator of its own, because its work runs on if it is cancelled."""
        clock = self._room.clock
        due = clock.now() + seconds * self._room.pace
        bot, view = make_bot(level, Random(self._room.rng.random())), View.of(game, question.seat)

        def wait_out(answer: list[Move]) -> None:
            self._next = clock.after(due - clock.now(), partial(self._answer, question, answer))

        self._next = clock.in_background(partial(question.put_to, bot, view), wait_out)

    def _answer(self, question: Question, answer: list[Move]) -> None:
        self._turns.answered(question)
        self._make(answer)
