"""Makes the entry for each kind of line, and fills in what goes without saying.

`seat` is the player who was named or picked on the screen, or None. Each raises `Refusal`.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from showdown.entry.table_moves import (
    Entry,
    drawer,
    implied_pass,
    keeps_drawing,
    on_turn,
    table_round,
)
from showdown_rules import Card, Colour, Direction, Game, Move, Refusal, Waiting, moves
from showdown_rules.cards import MAX_DUEL_CARDS
from showdown_rules.messages import say
from showdown_rules.record.reading import parse_move


class TypedPlay(NamedTuple):
    cards: Sequence[Card]  # several only under the `multiples` rule
    colour: Colour | None = None  # named by a wild
    duel_cards: int | None = None
    opponent: int | None = None
    calls_uno: bool = False


def someone(game: Game, seat: int | None) -> int:
    """The player named, or else the one whom the round waits for."""
    duel = table_round(game).duel
    for candidate in seat, on_turn(game), duel and duel.seat:
        if isinstance(candidate, int):
            return candidate
    raise Refusal(say("Start with the player's name or number"))


def about(game: Game, seat: int | None, kind: Callable[[int], Move]) -> Entry:
    return Entry(kind(someone(game, seat)))


def count(game: Game, seat: int | None, cards: int) -> Entry:
    return Entry(moves.SetCount(someone(game, seat), cards))


def verdict(game: Game, seat: int | None, text: str) -> Entry:
    return Entry(parse_move(text, someone(game, seat), game))


def loses(game: Game, seat: int | None) -> Entry:
    duel = table_round(game).duel
    if duel is None:
        raise Refusal(say("No duel is waiting: enter its card first"))
    if seat is None or seat not in duel.seats:
        first, second = (game.names[duellist] for duellist in duel.seats)
        raise Refusal(say("Who lost: {first} or {second}?", first=first, second=second))
    return Entry(moves.Verdict(duel.other(seat), moves.Result.WINS))


def colour(game: Game, seat: int | None, named: Colour) -> Entry:
    """Names the colour of a wild first card. At any other time it corrects the colour."""
    current = table_round(game)
    if current.top is None or current.waiting is Waiting.COLOUR:
        return Entry(moves.NameColour(someone(game, seat), named))
    if current.top.wild:
        return top(game, current.top, named)
    return top(game, Card.of(named, current.top.rank), None)


def direction(game: Game, way: Direction | None) -> Entry:
    """With no way given, the other one."""
    other = next(way for way in Direction if way is not table_round(game).direction)
    return Entry(moves.SetDirection(way or other))


def passing(game: Game, seat: int | None) -> Entry:
    return Entry(moves.Pass(someone(game, drawer(game) if seat is None else seat)))


def challenge(game: Game, seat: int | None, guilty: bool | None) -> Entry:
    return Entry(moves.Challenge(someone(game, seat), guilty), implied_pass(game, seat))


def draw(game: Game, seat: int | None, times: int) -> Entry:
    stack = table_round(game).stack
    if times > 1 and times != stack and not keeps_drawing(game):
        raise Refusal(say("Type d alone: a Draw Two's or a duel's cards are counted for you"))
    draws = (moves.Draw(someone(game, seat)),) * (1 if stack else times)
    return Entry(draws[0], implied_pass(game, seat) + draws[1:])


def draw_and_play(game: Game, seat: int | None, times: int, typed: TypedPlay) -> Entry:
    return replace(play(game, seat, typed), before=draw(game, seat, times).moves)


def overrule(game: Game, seat: int | None, typed: TypedPlay) -> Entry:
    return replace(play(game, seat, typed), overruled=True)


def play(game: Game, seat: int | None, typed: TypedPlay) -> Entry:
    current = table_round(game)
    if current.waiting is Waiting.DEAL:
        return top(game, typed.cards[-1], typed.colour)
    if typed.duel_cards is not None and not 1 <= typed.duel_cards <= MAX_DUEL_CARDS:
        raise Refusal(say("A duel is for 1 to 3 cards, as in ws green 2 Bo"))
    player = someone(game, seat)
    *under, card = (current.identify(None, card) for card in typed.cards)
    choices = typed.colour, typed.duel_cards or 0, typed.opponent
    move = moves.Play(player, card, *choices, under=tuple(under))
    call = (moves.Uno(player),) if typed.calls_uno else ()
    return Entry(move, implied_pass(game, seat), call)


def top(game: Game, card: Card, named: Colour | None) -> Entry:
    current = table_round(game)
    card = current.identify(None, card)
    if current.waiting is not Waiting.DEAL:
        return Entry(moves.SetTop(card, named))
    naming = (moves.NameColour(current.after[current.dealer], named),) if named else ()
    return Entry(moves.TurnUp(card), after=naming)


def uno(game: Game, seat: int | None) -> Entry:
    current = table_round(game)
    if seat is None:
        silent = (s for s in game.seats if current.count(s) == 1 and s not in current.called)
        seat = current.exposed if current.exposed is not None else next(silent, None)
    seat = someone(game, seat)
    if seat in current.called:
        raise Refusal(say("{name} has called UNO already", name=game.names[seat]))
    return Entry(moves.Uno(seat), implied_pass(game, seat) if current.count(seat) == 2 else ())


def catch(game: Game, catcher: int | None, caught: int | None, late: bool) -> Entry:
    if caught is None:
        raise Refusal(say("Nobody can be caught: that takes a play down to one card, and no call"))
    catcher = table_round(game).after[caught] if catcher is None else catcher
    return Entry(moves.Catch(catcher, caught), overruled=late)


def catches(
    game: Game, catcher: int | None, named: int | None, late: bool
) -> Iterator[Callable[[], Entry]]:
    """Each thing that a catch may mean. Who catches matters only where a wrong catch costs."""
    current = table_round(game)
    known = current.exposed if named is None else named
    suspects: Sequence[int | None] = (current.uncalled() if known is None else []) or [known]
    for caught in suspects:
        costs = game.rules.false_catch and caught != current.exposed and not late
        if not costs or catcher is not None:
            yield partial(catch, game, catcher, caught, late)
            continue
        if caught in current.uncalled():
            yield partial(catch, game, None, caught, late=True)
        yield from (partial(catch, game, s, caught, late) for s in game.seats if s != caught)
