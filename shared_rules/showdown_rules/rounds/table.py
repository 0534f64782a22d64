"""A round with real cards, each typed as it is played. Hands are only counted."""

from showdown_rules.cards import ALL_CARDS, Card, Rank
from showdown_rules.effects import TurnedUp, Why
from showdown_rules.errors import Refusal
from showdown_rules.messages import say
from showdown_rules.moves import (
    GoOut,
    LateCatch,
    Overrule,
    Play,
    SetCount,
    SetDirection,
    SetTop,
    TakeTurn,
    TurnUp,
)
from showdown_rules.rounds.base import DUEL, MOVE
from showdown_rules.rounds.hands import IN_PLAY, Step
from showdown_rules.rounds.turns import TurnRound
from showdown_rules.terms import MAX_HAND, Mode, Waiting

_UNSEEN = Card(None, Rank.WILD, 0)  # fills the hands; it is none of the real cards
_NOBODY = -1


class TableRound(TurnRound):
    mode = Mode.TABLE

    def __init__(self, names: list[str], seats: list[int], dealer: int, hand_size: int) -> None:
        super().__init__(names, seats, dealer, hand_size)
        for seat in seats:
            self.hands[seat] = [_UNSEEN] * hand_size

    def playable(self, seat: int) -> list[Card]:
        return [
            card for card in ALL_CARDS if card in self.fits and self.identify(seat, card) is card
        ]

    def _lay(self, move: Play) -> None:
        # The card is seen now. In first place, it is found without a search.
        self.hands[move.seat][0] = move.card
        super()._lay(move)

    def _give(self, seat: int, count: int, why: Why, then: Step, then_seat: int) -> None:
        self._receive(seat, [_UNSEEN] * count, why)
        then(then_seat)

    def on_turn_up(self, move: TurnUp) -> None:
        if self.waiting is not Waiting.DEAL:
            self._refuse_now()
        if self._may_start(move.card):
            self._start_with(move.card)
        else:
            self.history.append(TurnedUp(move.card, starts=False))

    # The table is always right

    def on_overrule(self, move: Overrule) -> None:
        if self.waiting is not MOVE:
            self._refuse_now()
        self._check_choices(move.play)
        self.history.append(move)
        if not move.play.card.draws:
            self.stack = 0
        self._lay(move.play)

    def on_set_count(self, move: SetCount) -> None:
        if not 1 <= move.count <= MAX_HAND:
            raise Refusal(
                say("A count is from 1 to {most}; a player with no cards is `out`", most=MAX_HAND),
                code="wrong-count",
            )
        self.history.append(move)
        if move.count > len(self.hands[move.seat]) or move.count > 2:
            self._forget_uno(move.seat)
        self.hands[move.seat] = [_UNSEEN] * move.count

    def on_take_turn(self, move: TakeTurn) -> None:
        if self.waiting is not MOVE:
            self._refuse_now()
        self.history.append(move)
        self.stack = 0
        self._give_turn(move.seat)

    def on_set_direction(self, move: SetDirection) -> None:
        if self.waiting not in IN_PLAY:
            self._refuse_now()
        self.history.append(move)
        self.direction = move.direction
        self._link_seats()
        if self.duel and self._victim in self.seats:
            self._victim = self.after[self.duel.seat]

    def on_set_top(self, move: SetTop) -> None:
        if self.waiting not in IN_PLAY:
            self._refuse_now()
        card = move.card
        if card.wild and move.colour is None:
            raise Refusal(
                say(
                    "Say which colour is in force on the {card}, as in `top {typed} blue`",
                    card=card.words,
                    typed=card.name,
                ),
                code="top-needs-colour",
            )
        if card.colour and move.colour:
            raise Refusal(say("Only a wild has a colour named for it"), code="top-has-colour")
        self.history.append(move)
        if card.rank is not self.discards[-1].rank:
            self._victim = _NOBODY  # after a waiting duel, neither the old nor the new card acts
        self.discards[-1] = card
        self.colour = card.colour or move.colour
        self.fits = self._fitting()
        if self.waiting is Waiting.COLOUR:
            self.waiting = MOVE

    def uncalled(self) -> list[int]:
        """Who holds one card and has not called UNO: those whom a late catch usually means."""
        return [s for s in self.seats if len(self.hands[s]) == 1 and s not in self.called]

    def on_late_catch(self, move: LateCatch) -> None:
        self._check_catch(move)
        self.history.append(move)
        self._give_out_of_turn(move.caught, self.uno_penalty, Why.CAUGHT)

    def on_go_out(self, move: GoOut) -> None:
        if self.waiting not in (MOVE, DUEL):
            self._refuse_now()
        self.hands[move.seat].clear()
        self.stop(move.seat)
