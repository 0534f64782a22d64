"""House rules on drawing: must-play and draw-until-playable."""

from showdown_rules.errors import Refusal
from showdown_rules.house.rule import HouseRule
from showdown_rules.messages import say, say_as
from showdown_rules.moves import Draw, Move, Pass, Play
from showdown_rules.rounds.base import MOVE
from showdown_rules.rounds.screen import ScreenRound
from showdown_rules.rounds.turns import DRAWS, TurnRound
from showdown_rules.terms import Mode


class MustPlay(TurnRound):
    def legal_moves(self) -> list[Move]:
        moves = super().legal_moves()
        if moves and isinstance(moves[0], Play):
            return [move for move in moves if not isinstance(move, Draw | Pass)]
        return moves

    def _check_draw(self, seat: int) -> None:
        super()._check_draw(seat)
        self._check_nothing_fits(seat)

    def _check_pass(self, seat: int) -> None:
        super()._check_pass(seat)
        self._check_nothing_fits(seat)

    def _check_nothing_fits(self, seat: int) -> None:
        if self.playable(seat):
            raise Refusal(
                say("{name} holds a card that fits, and has to play", name=self.names[seat]),
                code="must-play",
            )


class DrawUntilPlayable(TurnRound):
    """On screen one draw takes all the cards. At a table, each card drawn is a draw of its own."""

    def _draw_size(self) -> int:
        if not isinstance(self, ScreenRound):
            return 1
        for depth, card in enumerate(reversed(self.pile), start=1):
            if card in self.fits:
                return depth
        return len(self.pile) + 1

    def _check_draw(self, seat: int) -> None:
        if self.mode is not Mode.TABLE:
            super()._check_draw(seat)

    def legal_moves(self) -> list[Move]:
        moves = super().legal_moves()
        again = self.mode is Mode.TABLE and self.waiting is MOVE and self.has_drawn
        if again and self.turn is not None:
            moves.append(DRAWS[self.turn])
        return moves


MUST_PLAY = HouseRule(
    "must-play",
    say_as("house rule", "Must play"),
    say("You may not draw or pass while a card of yours fits"),
    "off",
    {"on": MustPlay},
    modes=frozenset({Mode.SCREEN}),
)
DRAW_UNTIL_PLAYABLE = HouseRule(
    "draw-until-playable",
    say_as("house rule", "Draw until it fits"),
    say("When you draw, keep drawing until a card fits"),
    "off",
    {"on": DrawUntilPlayable},
)
