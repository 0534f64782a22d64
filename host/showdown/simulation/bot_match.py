"""Plays rounds between bots at full speed, with no pauses, no unit and no saving."""

from collections.abc import Callable, Sequence
from random import Random

from showdown.bots import Bot, View, reaction_ms
from showdown.live.bot_turns import BotTurns
from showdown.live.verdicts import judged_move
from showdown_rules import Duel, Game, Move, Waiting, chance_moves
from showdown_rules.moves import NewRound, Play, Verdict

MAX_DECISIONS = 20_000  # in one round; bots that play when they can need a few hundred


class Stalled(Exception):
    """A round that nobody finishes."""


class BotMatch:
    def __init__(
        self,
        game: Game,
        bots: Sequence[Bot],
        rng: Random,
        push: Callable[[Move], None] | None = None,
    ) -> None:
        """`bots` is by seat. `push` makes a move, if something should see it: `Record.push`."""
        self.game = game
        self.bots = bots
        self.rng = rng
        self.push = push or game.apply
        self.turns = 0  # in the latest round; a draw and the play or pass after it are one

    def play_round(self) -> int:
        """Play the next round, and return the seat that went out."""
        game = self.game
        self.push(NewRound())
        current = game.round
        assert current
        self.turns = 0
        turns = BotTurns(self.rng)
        for _ in range(MAX_DECISIONS):
            self._deal_and_duel()
            question = turns.next_question(game, game.seats)
            if question is None:
                assert current.winner is not None
                return current.winner
            view = View.of(game, question.seat)
            answer = question.put_to(self, view)
            turns.answered(question)
            if question.cut_in:
                self.turns += any(isinstance(move, Play) for move in answer)
            else:
                self.turns += view.drawn is None and view.colour is not None
            for move in answer:
                self.push(move)
        raise Stalled

    def take_turn(self, view: View) -> list[Move]:
        return self.bots[view.seat].take_turn(view)

    def interrupt(self, view: View) -> Move | None:
        return self.bots[view.seat].interrupt(view)

    def fight(self, duel: Duel) -> Verdict:
        """One run of a duel, judged by the code that the unit runs."""
        first, second = (reaction_ms(self.bots[seat].level, self.rng) for seat in duel.seats)
        own, other = (self.game.players[seat].head_start_ms for seat in duel.seats)
        return judged_move(duel, (first, second), (own, other))

    def _deal_and_duel(self) -> None:
        """Deal, shuffle and duel until a player is wanted or the round is over."""
        current = self.game.round
        assert current
        while current.turn is None and current.waiting is not Waiting.ROUND:
            if current.duel and current.waiting is Waiting.DUEL:
                self.push(self.fight(current.duel))
            for move in chance_moves(self.game, self.rng):
                self.push(move)
