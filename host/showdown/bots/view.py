"""What one player can see. It is all that a bot is given."""

from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from showdown.bots.reflexes import duel_chance
from showdown_rules import Card, Colour, Deck, Direction, Game, Move, Player, Rules
from showdown_rules.effects import DuelFought, Effect
from showdown_rules.moves import Play
from showdown_rules.rounds.screen import ScreenRound

_DUELS_RECALLED = 60


@dataclass(frozen=True)
class View:
    """A snapshot: later moves do not change it, and nothing done to it changes the game."""

    seat: int
    hand: tuple[Card, ...]
    moves: tuple[Move, ...]  # legal now; empty when it is not this player's turn
    interruptions: tuple[Move, ...]  # UNO, a catch, jumping in
    drawn: Card | None  # the card just drawn, which may be played or kept
    colour: Colour | None  # in force; None until a wild first card has one
    discards: tuple[Card, ...]  # the top card is last
    stack: int  # cards that the player on turn has to take or answer
    turn: int | None
    direction: Direction
    others: tuple[int, ...]  # in the order of play, the next player first
    partner: int | None
    exposed: int | None  # who can be caught without an UNO call
    pile_size: int
    # These three are by seat.
    counts: tuple[int, ...]
    scores: tuple[int, ...]
    players: tuple[Player, ...]
    rules: Rules
    deck: Deck = field(repr=False)
    # The game never changes an entry once it is written. Only copies are handed out.
    _history: tuple[Move | Effect, ...] = field(repr=False)
    _duels: tuple[DuelFought, ...] = field(repr=False)

    @classmethod
    def of(cls, game: Game, seat: int) -> Self:
        current = game.round
        if not isinstance(current, ScreenRound) or seat not in current.seats:
            raise ValueError("A view is of a player in a round that is played on screen")
        on_turn = current.turn == seat
        others = [current.after[seat]]
        while len(others) < len(current.seats) - 1:
            others.append(current.after[others[-1]])
        side = game.sheet.scoring.side(seat)
        return cls(
            seat=seat,
            hand=tuple(current.hands[seat]),
            moves=tuple(game.legal_moves()) if on_turn else (),
            interruptions=tuple(game.interruptions(seat)),
            drawn=current.drawn if on_turn and current.has_drawn else None,
            colour=current.colour,
            discards=tuple(current.discards),
            stack=current.stack,
            turn=current.turn,
            direction=current.direction,
            others=tuple(others),
            partner=next((other for other in others if other in side), None),
            exposed=current.exposed,
            pile_size=len(current.pile),
            counts=tuple(map(len, current.hands)),
            scores=tuple(game.scores),
            players=tuple(game.players),
            rules=game.setup.rules,
            deck=game.setup.deck,
            _history=current.history_seen_by(seat),
            _duels=tuple((game.past_duels[-_DUELS_RECALLED:] + current.duels)[-_DUELS_RECALLED:]),
        )

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def plays(self) -> list[Play]:
        """The legal moves that play a card, one for each choice that the card offers."""
        return [move for move in self.moves if isinstance(move, Play)]

    @property
    def rivals(self) -> list[int]:
        """The others, less a partner."""
        return [other for other in self.others if other != self.partner]

    @cached_property
    def history(self) -> tuple[Move | Effect, ...]:
        """All that has happened in the open this round."""
        return tuple(copy(entry) if isinstance(entry, Effect) else entry for entry in self._history)

    def reaction_times(self, seat: int) -> list[float]:
        """A player's times in the latest duels of the match, in ms; negative if early."""
        times = []
        for fought in self._duels:
            duel = fought.duel
            if seat == duel.seat or seat == duel.opponent:
                time = fought.times_ms[seat == duel.opponent]
                if fought.early and fought.loser == seat:
                    times.append(-abs(time or 1.0))
                elif time is not None:
                    times.append(time)
        return times

    def duel_chance(self, opponent: int) -> float:
        """This player's chance in a duel, from the times seen so far and the head starts."""
        return duel_chance(
            self.players[self.seat],
            self.reaction_times(self.seat),
            self.players[opponent],
            self.reaction_times(opponent),
        )
