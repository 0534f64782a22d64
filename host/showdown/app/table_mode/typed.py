"""From what the game master types to an entry: a record's moves, with less to type."""

import re
from dataclasses import replace

from showdown.entry.table_moves import (
    Entry,
    drawer,
    implied_pass,
    keeps_drawing,
    on_turn,
    table_round,
)
from showdown.live.views import SEAT_KEYS
from showdown_rules import Card, Game, Rank, Refusal, Waiting, moves, name_key, parse_card
from showdown_rules.cards import MAX_DUEL_CARDS, parse_colour
from showdown_rules.errors import listed, quote
from showdown_rules.record.reading import parse_move

_COLOUR = "red|green|blue|yellow|[rgby]"
_COLOURED = re.compile(
    # `b r2` is Bo's red 2, so a colour's letter stands apart only from a number.
    r"(?P<colour>(?:red|green|blue|yellow) ?|[rgby](?: (?=[0-9+]))?)"
    r"(?P<rank>[0-9]|skip|s|reverse|rev|r|\+2|\+|draw (?:two|2))"
    r"(?P<symbol> ?\*[0-9]?|[1-3])?(?: (?P<name>.+))?"
)
_WILD = re.compile(
    r"(?:(?P<four>wild draw (?:four|4)|(?:wild|w) ?\+?4|\+4)|(?P<duel>wild showdown|ws)|wild|w)"
    rf"(?: ?(?P<colour>{_COLOUR}))?(?(duel)(?: ?(?P<cards>[0-9]))?(?: (?P<name>.+))?)"
)
_WITH_UNO = re.compile(r"(.+?)(?: ?!| u| uno!?)")
_DRAW = re.compile(r"(?:draws?|d)(?: ?(?P<times>[1-9][0-9]?))?(?: (?P<card>.+))?")
_COUNT = re.compile(r"(?:(?:count )?(?P<name>.+?)?? ?= ?|count |has )(?P<count>[0-9]{1,3})")
_FINDINGS = {"": None, "g": True, "guilty": True, "i": False, "innocent": False}
_ABOUT_A_PLAYER = {"out": moves.GoOut, "turn": moves.TakeTurn, "leaves": moves.Leave}
_HOW = "type a card, as in r7, or d to draw; ? lists more"


def read(text: str, game: Game, seat: int | None = None) -> Entry:
    """`seat` is the player picked on the screen, if any. Raises `Refusal` for nonsense."""
    text = name_key(text)
    name, colon, said = text.partition(":")
    if colon:
        return _entry(said.strip(), game, _player(name.strip(), game))
    try:
        return _entry(text, game, seat)
    except Refusal:
        words = text.split(" ")
        for length in range(min(len(words), 10), 0, -1):
            named = _players(" ".join(words[:length]), game)
            if len(named) == 1 and len(text) > 1:
                return _entry(" ".join(words[length:]), game, named[0])
            if named and length < len(words):
                _player(" ".join(words[:length]), game)
        raise


def _players(text: str, game: Game) -> list[int]:
    """Those who go by this name, or else this number, or else a name that starts so."""
    keys = {seat: name_key(game.names[seat]) for seat in game.seats}
    numbers = dict(zip(SEAT_KEYS, game.seats, strict=False))
    number = "0" if text == "10" else text
    return (
        [seat for seat, known in keys.items() if known == text]
        or ([numbers[number]] if number in numbers else [])
        or [seat for seat, known in keys.items() if text and known.startswith(text)]
    )


def _player(text: str, game: Game) -> int:
    found = _players(text, game)
    if len(found) > 1:
        names = listed([game.names[seat] for seat in found], "or")
        raise Refusal(f"{quote(text)} could be {names}: type more, or the number")
    if not found:
        raise Refusal(f"There is no player {quote(text)}: type a name or a number from the list")
    return found[0]


def _entry(text: str, game: Game, seat: int | None) -> Entry:
    current = table_round(game)
    word, _, rest = text.partition(" ")
    if not text:
        raise Refusal(_HOW.capitalize() if seat is None else f"{game.names[seat]}: now {_HOW}")
    if match := _COUNT.fullmatch(text):
        about = _player(match["name"], game) if match["name"] else _someone(game, seat)
        return Entry(moves.SetCount(about, int(match["count"])))
    if current.waiting is Waiting.DEAL:
        return _first_card(rest if word == "top" else text, game)
    if word in _ABOUT_A_PLAYER:
        return Entry(_ABOUT_A_PLAYER[word](_player(rest, game) if rest else _someone(game, seat)))
    if word in ("u", "uno", "uno!", "!"):
        return _uno(game, _player(rest, game) if rest else seat)
    if word in ("c", "catch", "catches"):
        return _catch(game, seat, _player(rest, game) if rest else current.exposed)
    if word in ("wins", "early", "tie"):
        return Entry(parse_move(text, _someone(game, seat), game))
    if current.waiting is Waiting.COLOUR or word in ("colour", "color"):
        colour = parse_colour(rest if word in ("colour", "color") else text)
        return Entry(moves.NameColour(_someone(game, seat), colour))
    if text in ("p", "pass"):
        return Entry(moves.Pass(_someone(game, drawer(game) if seat is None else seat)))
    return _turn(text, game, seat)


def _someone(game: Game, seat: int | None) -> int:
    """The player named, or else the one whom the round waits for."""
    duel = table_round(game).duel
    for candidate in seat, on_turn(game), duel and duel.seat:
        if isinstance(candidate, int):
            return candidate
    raise Refusal("Start with the player's name or number")


def _turn(text: str, game: Game, named: int | None) -> Entry:
    """A play, a draw or a challenge: what ends the turn of a player who has only drawn."""
    before, seat = implied_pass(game, named), _someone(game, named)
    word, _, rest = text.partition(" ")
    if word in ("ch", "challenge"):
        if rest not in _FINDINGS:
            raise Refusal(f"A challenge finds guilty or innocent, not {quote(rest)}")
        return Entry(moves.Challenge(seat, _FINDINGS[rest]), before)
    if word == "overrule":
        return replace(_play(rest, game, seat), before=before, overruled=True)
    if not (match := _DRAW.fullmatch(text)):
        return replace(_play(text, game, seat), before=before)
    times, stack = int(match["times"] or 1), table_round(game).stack
    if times > 1 and times != stack and not keeps_drawing(game):
        raise Refusal("Type d alone: a Draw Two's or a duel's cards are counted for you")
    draws = (moves.Draw(seat),) * (1 if stack else times)
    if match["card"]:
        return replace(_play(match["card"], game, seat), before=before + draws)
    return Entry(draws[0], before + draws[1:])


def _card(text: str, game: Game) -> tuple[Card, dict[str, str | None]]:
    """A card, and the colour, cards and name that follow it."""
    if match := _WILD.fullmatch(text):
        card = parse_card("w+4" if match["four"] else "ws" if match["duel"] else "w")
        return card, match.groupdict()
    if not (match := _COLOURED.fullmatch(text)):
        raise Refusal(f"{quote(text)} is not a move: {_HOW}")
    rank = "+2" if match["rank"][0] in "+d" else match["rank"][0]
    symbol = f"*{match['symbol'].lstrip(' *')}" if match["symbol"] else ""
    card = table_round(game).identify(None, parse_card(match["colour"][0] + rank + symbol))
    swaps = card.rank is Rank.SEVEN and game.setup.rules["seven-zero"] == "on"
    if match["name"] and not swaps:
        raise Refusal(f"Nothing follows a {card.words}: take out {quote(match['name'])}")
    return card, {"name": match["name"]}


def _play(text: str, game: Game, seat: int) -> Entry:
    with_uno = _WITH_UNO.fullmatch(text)
    card, said = _card(with_uno[1] if with_uno else text, game)
    colour, cards, name = said.get("colour"), said.get("cards"), said.get("name")
    if cards and not 1 <= int(cards) <= MAX_DUEL_CARDS:
        raise Refusal(f"A duel is for 1 to {MAX_DUEL_CARDS} cards, as in ws green 2 Bo")
    play = moves.Play(
        seat,
        card,
        parse_colour(colour) if colour else None,
        int(cards or 0),
        _player(name, game) if name else None,
    )
    return Entry(play, after=(moves.Uno(seat),) if with_uno else ())


def _first_card(text: str, game: Game) -> Entry:
    if not (_WILD.fullmatch(text) or _COLOURED.fullmatch(text)):
        raise Refusal(f"{quote(text)} is not a card: type the one turned up, as in r7, gs or w")
    card, said = _card(text, game)
    current, colour = table_round(game), said.get("colour")
    named = (
        [moves.NameColour(current.after[current.dealer], parse_colour(colour))] if colour else []
    )
    return Entry(moves.TurnUp(card), after=tuple(named))


def _uno(game: Game, seat: int | None) -> Entry:
    current = table_round(game)
    if seat is None:
        silent = (s for s in game.seats if current.count(s) == 1 and s not in current.called)
        seat = current.exposed if current.exposed is not None else next(silent, None)
    seat = _someone(game, seat)
    if seat in current.called:
        raise Refusal(f"{game.names[seat]} has called UNO already")
    return Entry(moves.Uno(seat), implied_pass(game, seat) if current.count(seat) == 2 else ())


def _catch(game: Game, catcher: int | None, caught: int | None) -> Entry:
    if caught is None:
        raise Refusal("Nobody can be caught: that takes a play down to one card, and no call")
    return Entry(
        moves.Catch(table_round(game).after[caught] if catcher is None else catcher, caught)
    )
