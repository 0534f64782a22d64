"""The turn logic of the printed rules. House rules override its small steps.

A card is played in this order: `_lay`, `_act` (Reverse turns, a duel is called), `_after_duel`
(Skip or a draw hits the next player), `_finish` (the round ends, or the turn goes on).
"""

from collections.abc import Sequence
from functools import cache

from showdown_rules.cards import MATCHING, NO_CARDS, Card, Colour, Rank
from showdown_rules.effects import Skipped, TurnedUp, Why
from showdown_rules.errors import Refusal
from showdown_rules.messages import say
from showdown_rules.moves import Draw, Move, NameColour, Pass, Play
from showdown_rules.rounds.base import MOVE
from showdown_rules.rounds.choices import ways_at, wrong_choices
from showdown_rules.rounds.hands import HandsRound
from showdown_rules.terms import MAX_SEATS, Duel, Waiting

DRAWS = tuple(Draw(seat) for seat in range(MAX_SEATS))
PASSES = tuple(Pass(seat) for seat in range(MAX_SEATS))
_NAMINGS = [[NameColour(seat, colour) for colour in Colour] for seat in range(MAX_SEATS)]
_SKIP, _CHOICE, _DUEL, _PENALTY = Rank.SKIP, Why.CHOICE, Why.DUEL, Why.PENALTY
_duel = cache(Duel)  # a frozen dataclass is slow to build, and there are few different duels


class TurnRound(HandsRound):
    def __init__(self, names: list[str], seats: list[int], dealer: int, hand_size: int) -> None:
        super().__init__(names, seats, dealer, hand_size)
        self.fits = NO_CARDS  # every card that the player on turn could play now
        self.has_drawn = False
        self.stack = 0  # cards that the player on turn has to take or answer
        self._ways = ways_at(tuple(seats))
        # The card whose steps are under way: whom it hits, and whether it emptied the hand.
        self._victim = dealer
        self._skips = False
        self._was_last = False

    # What may be done

    def playable(self, seat: int) -> list[Card]:
        """The different cards that fit, among those the player may hold."""
        raise NotImplementedError

    def ways_to_play(self, seat: int, card: Card) -> tuple[Play, ...]:
        """One play for each choice of colour, count and opponent that the card offers."""
        return self._ways[seat][card]

    def may_add(self, seat: int, chosen: Sequence[Card]) -> list[Card]:
        """The cards of the hand that could be played together with those chosen so far."""
        return []

    def plays_of(self, seat: int, cards: Sequence[Card]) -> tuple[Play, ...]:
        """Like `ways_to_play`, for cards that were chosen with `may_add`."""
        return self.ways_to_play(seat, cards[0]) if len(cards) == 1 else ()

    def legal_moves(self) -> list[Move]:
        """The plays come first, then any challenge, and drawing or passing last."""
        seat = self.turn
        if seat is None:
            return super().legal_moves()
        if self.waiting is not MOVE:
            return list(_NAMINGS[seat])
        moves = [] if self.fits is NO_CARDS else self._plays(seat)
        moves.append(PASSES[seat] if self.has_drawn else DRAWS[seat])
        return moves

    def _plays(self, seat: int) -> list[Move]:
        ways = self._ways[seat]
        return [way for card in self.playable(seat) for way in ways[card]]

    # The first card

    def _may_start(self, card: Card) -> bool:
        return card.rank is not Rank.WILD_DRAW_FOUR

    def _start_with(self, card: Card) -> None:
        self.history.append(TurnedUp(card, starts=True))
        self.discards.append(card)
        first = self.after[self.dealer]
        if card.colour is None:
            self.waiting, self.turn = Waiting.COLOUR, first
            return
        self.colour = card.colour
        if card.reverses:
            self._reverse()
            self._begin_turn(self.dealer if self.dealer in self.seats else self.after[self.dealer])
        elif card.draws:
            self._give(first, card.draws, _PENALTY, self._pass_over, first)
        elif card.rank is _SKIP:
            self._skip(first)
        else:
            self._begin_turn(first)

    def on_name_colour(self, move: NameColour) -> None:
        if self.waiting is MOVE and self.colour:
            raise Refusal(
                say(
                    "The colour is {colour}, and only a wild can change it",
                    colour=self.colour.words,
                ),
                code="colour-settled",
            )
        if self.waiting is not Waiting.COLOUR or move.seat != self.turn:
            self._refuse_now()
        self.history.append(move)
        self.colour = move.colour
        self._begin_turn(move.seat)

    # Turns

    def _give_turn(self, seat: int) -> None:
        assert self.colour, "a wild has its colour before anyone's turn"
        self.waiting = MOVE
        self.turn = seat
        self.fits = MATCHING[self.colour][self.discards[-1].rank]
        self.has_drawn = False

    def _fitting(self) -> frozenset[Card]:
        """`fits`, worked out again in the middle of a turn."""
        assert self.colour
        return MATCHING[self.colour][self.discards[-1].rank]

    # The turn comes round to a player. A house rule may let it go by.
    _begin_turn = _give_turn

    def _pass_over(self, seat: int) -> None:
        """A player has lost their turn."""
        self._finish(seat)

    def _skip(self, seat: int, for_duel: bool = False) -> None:
        self.history.append(Skipped(seat, for_duel))
        self._pass_over(seat)

    def _finish(self, seat: int) -> None:
        """End the turn of `seat`: all that it brought about is done."""
        if self._was_last:
            self._was_last = False
            for holder in self.seats:
                if not self.hands[holder]:
                    self.stop(holder)
                    return
        self._begin_turn(self.after[seat])

    def stop(self, winner: int | None) -> None:
        self.stack = 0
        super().stop(winner)

    def _check_turn(self, seat: int) -> None:
        if seat == self.turn and self.waiting is MOVE:
            return
        if self.waiting is not MOVE or self.turn is None:
            self._refuse_now()
        names = {"turn": self.names[self.turn], "name": self.names[seat]}
        if self.has_drawn:
            message = say(
                "It is {turn}'s turn to play the drawn card or pass, not {name}'s", **names
            )
        else:
            message = say("It is {turn}'s turn, not {name}'s", **names)
        raise Refusal(message, code="not-your-turn")

    def _clear_seat(self, seat: int) -> None:
        super()._clear_seat(seat)
        self._ways = ways_at(tuple(self.seats))
        if seat == self.turn and self.waiting is MOVE:
            self.stack = 0
            self._begin_turn(self.after[seat])
        elif seat == self.turn:
            self.turn = self.after[seat]

    # Drawing

    def on_draw(self, move: Draw) -> None:
        seat = move.seat
        self._check_turn(seat)
        self._check_draw(seat)
        self.exposed = None
        self._give(seat, self._draw_size(), _CHOICE, self._after_draw, seat)

    def _check_draw(self, seat: int) -> None:
        if self.has_drawn:
            raise Refusal(
                say("{name} has drawn already: play that card or pass", name=self.names[seat]),
                code="drawn-already",
            )

    def _draw_size(self) -> int:
        return 1

    def _after_draw(self, seat: int) -> None:
        self.waiting = MOVE
        self.turn = seat
        self.has_drawn = True

    def on_pass(self, move: Pass) -> None:
        self._check_turn(move.seat)
        self._check_pass(move.seat)
        self.history.append(move)
        self._begin_turn(self.after[move.seat])

    def _check_pass(self, seat: int) -> None:
        if not self.has_drawn:
            raise Refusal(
                say("{name} has to play or draw before passing", name=self.names[seat]),
                code="draw-first",
            )

    # Playing a card

    def on_play(self, move: Play) -> None:
        self._check_play(move)
        self._lay(move)

    def _check_play(self, move: Play) -> None:
        seat, card = move.seat, move.card
        if seat != self.turn or self.waiting is not MOVE:  # saves a call on nearly every move
            self._check_turn(seat)
        self._check_held(seat, card)
        if card not in self.fits and not move.under:
            raise self._why_not(card)
        self._check_choices(move)

    def _check_held(self, seat: int, card: Card) -> None:
        """Refuse a card that the player cannot have."""

    def _check_choices(self, move: Play) -> None:
        ways = self._ways[move.seat][move.card]
        for way in ways:
            if way is move:  # a listed move: much quicker to find than an equal one
                return
        if move not in ways:
            raise wrong_choices(move)

    def _why_not(self, card: Card) -> Refusal:
        """The refusal for a card that does not fit."""
        top, colour = self.discards[-1], self.colour
        if top.wild and colour:
            message = say(
                "{card} does not match {colour}, the colour named",
                card=card.label,
                colour=colour.words,
            )
        else:
            message = say("{card} does not match {top}", card=card.label, top=top.words)
        return Refusal(message, code="does-not-match")

    def _lay(self, move: Play) -> None:
        seat, card = move.seat, move.card
        hand = self.hands[seat]
        hand.remove(card)
        self.history.append(move)
        self.discards.append(card)
        self.colour = card.colour or move.colour
        left = len(hand)
        self.exposed = seat if left == 1 and seat not in self.called else None
        self._was_last = not left
        self._act(move)

    def _act(self, move: Play) -> None:
        seat, card = move.seat, move.card
        if card.number and not card.symbol and not self._was_last:  # most cards do nothing more
            self._begin_turn(self.after[seat])
            return
        cards = move.cards or self._duel_size(card)
        self._skips = card.rank is _SKIP
        if card.reverses:
            self._reverse()
            self._skips = len(self.seats) == 2
        self._victim = self.after[seat]
        if move.cards and move.opponent is not None:
            self._call_duel(_duel(seat, move.opponent, cards))
        elif cards:
            self._call_duel(_duel(seat, self._victim, cards))
        else:
            self._after_duel(seat)

    def _duel_size(self, card: Card) -> int:
        return card.symbol

    def _lose_duel(self, loser: int, duel: Duel) -> None:
        self._give(loser, duel.cards, _DUEL, self._after_duel, duel.seat)

    def _after_duel(self, seat: int) -> None:
        card = self.discards[-1]
        if self._victim not in self.seats:
            self.stack = 0
            self._finish(seat)
        elif card.draws:
            self._hit(self._victim, card)
        elif self._skips:
            self._skip(self._victim)
        else:
            self._finish(seat)

    def _hit(self, victim: int, card: Card) -> None:
        self._give(victim, card.draws, _PENALTY, self._pass_over, victim)
