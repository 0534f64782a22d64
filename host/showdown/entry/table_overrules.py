"""What would let an entry stand that the rules refuse, since the real table is always right."""

from dataclasses import replace

from showdown.entry.table_entries import direction
from showdown.entry.table_moves import Entry, after, allowed, table_round
from showdown_rules import Game, moves
from showdown_rules.messages import say


def ways_round(entry: Entry, game: Game) -> list[tuple[Entry, str, str]]:
    """Each entry that the rules would take in its place, with a label and a key to choose it."""
    move = entry.move
    current = table_round(game)
    ways: list[tuple[Entry, str, str]] = []
    if isinstance(move, moves.Play) and current.stack and current.turn is not None:
        draw = moves.Draw(current.turn)
        seat = after(game, [draw]).turn
        if seat is not None:
            label = say(
                "{name} drew, then {other} played it",
                name=game.names[current.turn],
                other=game.names[seat],
            )
            ways.append((replace(_by(entry, seat), before=(draw,)), label, "d"))
    if isinstance(move, moves.Play):
        ways.append((replace(entry, overruled=True), say("Overrule: the card stands"), "o"))
    for call in move, *entry.after:
        if isinstance(call, moves.Uno) and not allowed(replace(entry, overruled=True), game):
            fix = moves.SetCount(call.seat, 1 if call is move else 2)
            label = say("{name} is down to one card: correct it", name=game.names[call.seat])
            way = replace(entry, before=(*entry.before, fix))
            ways.append((replace(way, overruled=not allowed(way, game)), label, "u"))
    if isinstance(move, moves.Draw):
        way = Entry(move, (moves.TakeTurn(move.seat),))
        ways.append((way, say("Overrule: {name} draws now", name=game.names[move.seat]), "o"))
    named_out_of_turn = isinstance(move, moves.Play | moves.Draw) and (
        move.seat != after(game, _passes(entry)).turn
    )
    if named_out_of_turn and len(game.seats) > 2:
        assert isinstance(move, moves.SeatMove)
        turned = *_passes(entry), direction(game, None).move, moves.TakeTurn(move.seat)
        label = say("Play turned round, and came to {name}", name=game.names[move.seat])
        ways.append((replace(entry, before=(*turned, *_draws(entry))), label, "r"))
    if isinstance(move, moves.Catch):
        label = say(
            "A late catch: {name} draws {count}",
            name=game.names[move.caught],
            count=current.uno_penalty,
        )
        ways.append((replace(entry, overruled=True), label, "o"))
    return [way for way in ways if allowed(way[0], game)]


def played_by(entry: Entry, seat: int, game: Game) -> Entry:
    """The same card from another player, overruled if it has to be."""
    passing = tuple(move for move in _passes(entry) if move.seat != seat)
    entry = replace(_by(entry, seat), before=passing)
    return replace(entry, overruled=not allowed(entry, game))


def _passes(entry: Entry) -> list[moves.Pass]:
    return [move for move in entry.before if isinstance(move, moves.Pass)]


def _draws(entry: Entry) -> list[moves.Draw]:
    return [move for move in entry.before if isinstance(move, moves.Draw)]


def _by(entry: Entry, seat: int) -> Entry:
    """The same play by another player."""
    assert isinstance(entry.move, moves.Play)
    opponent = None if entry.move.opponent == seat else entry.move.opponent
    play = replace(entry.move, seat=seat, opponent=opponent)
    return Entry(play, after=tuple(moves.Uno(seat) for _ in entry.after))
