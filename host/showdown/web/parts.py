"""Pieces that several pages share: a card, the players, the middle of the table, the scores."""

from typing import TYPE_CHECKING

from showdown.live.phones import Holder
from showdown.live.room import Pause
from showdown.live.views import GameView, PlayerView
from showdown.text import counts
from showdown.text.goal import who_wins
from showdown.web.requests import Json
from showdown_rules import Card, Direction, Move, effects, moves, tell
from showdown_rules.messages import say, say_count, with_commas

if TYPE_CHECKING:
    from showdown.web.hub import Hub

_EVENTS = 8


def card(one: Card) -> Json:
    """What `cards.js` draws. The label begins with the card in words."""
    label = one.words
    if one.symbol:
        label = say_count(
            "{card}, with a duel for {count} card",
            "{card}, with a duel for {count} cards",
            one.symbol,
            card=label,
        )
    return {"colour": one.colour, "rank": one.rank, "stars": one.symbol, "label": label}


def table(hub: "Hub", view: GameView, seat: int | None) -> Json:
    """What `board.js` draws. All of it is public; `seat` only marks the viewer's own place."""
    has_pile = view.pile_size is not None
    return {
        "round": view.round_number,
        "me": seat,
        "playersLabel": say("Players"),
        "players": [_player(hub, view, player) for player in view.players],
        "top": card(view.top) if view.top else None,
        "topLabel": say("Top card: {card}", card=card(view.top)["label"]) if view.top else "",
        "colour": view.colour,
        "colourLabel": view.colour.label if view.colour else "",
        "clockwise": view.direction is Direction.LEFT,
        "directionLabel": say("Play goes {direction}", direction=view.direction.words),
        "stack": view.stack,
        "pile": view.pile_size if has_pile else None,
        "events": _events(view),
    }


def _player(hub: "Hub", view: GameView, player: PlayerView) -> Json:
    on_phone = hub.seats.holder(player.name) in (Holder.PHONE, Holder.FREED)
    stand_in = hub.seats.stand_in(player.name)
    bot = bool(player.bot or stand_in)
    away = on_phone and not bot and not hub.phones_at(player.seat)
    active = player.seat in view.active
    called = player.called and player.cards is not None and player.cards <= 2
    notes: list[str] = [] if player.cards is None else [counts.cards(player.cards)]
    notes.append(counts.points(player.points))
    if active:
        notes.append(say("in the duel") if view.duel else say("on turn"))
    if called:
        notes.append(say("has called UNO"))
    if player.partner is not None:
        notes.append(say("partner: {name}", name=view.names[player.partner]))
    if bot:
        notes.append(say("a bot is playing") if stand_in else say("bot"))
    if away:
        notes.append(say("phone not connected"))
    return {
        "seat": player.seat,
        "name": player.name,
        "cards": player.cards,
        "points": player.points,
        "active": active,
        "called": say("UNO") if called else "",
        "mark": "bot" if bot else "away" if away else "",
        "team": None if player.partner is None else min(player.seat, player.partner),
        "note": with_commas(notes),
    }


def _events(view: GameView) -> list[Json]:
    """The latest of the round, each with its place, so that a page can tell which are new."""
    first = max(0, len(view.history) - _EVENTS)
    latest = view.history[first:]
    return [
        {"place": first + place, "text": text, **_movement(event)}
        for place, event in enumerate(latest)
        for text in tell([event], list(view.names))
    ]


def _movement(event: Move | effects.Effect) -> Json:
    match event:
        case moves.Play(seat):
            return {"kind": "play", "seat": seat}
        case effects.Drew(seat, count):
            return {"kind": "draw", "seat": seat, "count": count}
        case moves.Uno(seat):
            return {"kind": "uno", "seat": seat}
        case moves.Catch(_, seat) | effects.Skipped(seat):
            return {"kind": "hit", "seat": seat}
    return {"kind": "other"}


def standings(view: GameView) -> list[Json]:
    """Best first. `share` is the length of a player's bar, from 0 to 1."""
    low = view.rules["scoring"] == "low"
    scores = [player.points for player in view.players]
    full = max(view.rules.full_bar(scores), *scores)
    return [
        {
            "seat": player.seat,
            "name": player.name,
            "points": player.points,
            "share": round(player.points / full, 3),
            "leads": player.leads,
        }
        for player in sorted(view.players, key=lambda player: player.points, reverse=not low)
    ]


def goal(view: GameView) -> str:
    return who_wins(view.rules)


def paused(view: GameView) -> str:
    """Why nothing moves by itself, or nothing."""
    return say("Paused on the laptop") if view.pauses - {Pause.QUESTION} else ""
