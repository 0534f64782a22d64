"""Draw cards that wait for their victim's answer, and the house rule of stacking them."""

from showdown_rules.cards import ALL_CARDS, NO_CARDS, Card
from showdown_rules.effects import Stacked, Why
from showdown_rules.errors import Refusal
from showdown_rules.house.rule import HouseRule
from showdown_rules.messages import say, say_as, say_count
from showdown_rules.moves import Draw
from showdown_rules.rounds.turns import TurnRound

_DRAW_CARDS = frozenset(card for card in ALL_CARDS if card.draws)
_SAME_KIND = {
    draws: frozenset(card for card in _DRAW_CARDS if card.draws == draws) for draws in (2, 4)
}


class WaitingDraws(TurnRound):
    """Shared by stacking and challenges: the cards build up in `stack` until someone takes them."""

    def _waits(self, card: Card) -> bool:
        """Whether the victim of this draw card gets a say."""
        return False

    def _answers(self, card: Card) -> frozenset[Card]:
        return NO_CARDS

    def _fitting(self) -> frozenset[Card]:
        if not self.stack:
            return super()._fitting()
        top = self.discards[-1]
        return self._answers(top) if top.draws else NO_CARDS

    def _hit(self, victim: int, card: Card) -> None:
        self.stack += card.draws
        if self._was_last or not self._waits(card):
            self._take_stack(victim)
        else:
            self.history.append(Stacked(victim, self.stack))
            self._give_turn(victim)
            self.fits = self._answers(card)

    def _take_stack(self, seat: int, extra: int = 0) -> None:
        count, self.stack = self.stack + extra, 0
        self._give(seat, count, Why.PENALTY, self._pass_over, seat)

    def on_draw(self, move: Draw) -> None:
        if not self.stack:
            super().on_draw(move)
            return
        self._check_turn(move.seat)
        self._check_draw(move.seat)
        self._take_stack(move.seat)

    def _check_pass(self, seat: int) -> None:
        if self.stack:
            raise Refusal(
                say_count(
                    "{name} cannot pass: draw the {count} card",
                    "{name} cannot pass: draw the {count} cards",
                    self.stack,
                    name=self.names[seat],
                ),
                code="stack-first",
            )
        super()._check_pass(seat)

    def _why_not(self, card: Card) -> Refusal:
        if not self.stack:
            return super()._why_not(card)
        return Refusal(
            say_count(
                "A {card} is no answer to a {top}: draw the {count} card",
                "A {card} is no answer to a {top}: draw the {count} cards",
                self.stack,
                card=card.words,
                top=self.discards[-1].rank.words,
            ),
            code="no-answer",
        )


class StackSame(WaitingDraws):
    def _waits(self, card: Card) -> bool:
        return True

    def _answers(self, card: Card) -> frozenset[Card]:
        return _SAME_KIND[card.draws]


class StackAny(StackSame):
    def _answers(self, card: Card) -> frozenset[Card]:
        return _DRAW_CARDS


class StackUp(StackSame):
    def _answers(self, card: Card) -> frozenset[Card]:
        return _DRAW_CARDS if card.draws == 2 else _SAME_KIND[card.draws]


STACKING = HouseRule(
    "stacking",
    say_as("house rule", "Stacking"),
    say("Pass a draw card on with the same kind, any, or (up) no less"),
    "off",
    {"same": StackSame, "any": StackAny, "up": StackUp},
)
