"""Pieces that several pages share: a button, a question, a card, the scores."""

from collections.abc import Sequence
from typing import Any

from showdown.live.room import Pause
from showdown.live.views import GameView
from showdown.text.goal import who_wins
from showdown.web.requests import Json
from showdown_rules import Card
from showdown_rules.messages import say, say_count


def button(label: str, request: Json | None, **looks: Any) -> Json:
    """With no request it is greyed out. `looks`: a `note`, a `colour` or a `card`."""
    return {"label": label, "request": request, **looks}


def question(title: str, choices: Sequence[Json], detail: str = "", **more: Any) -> Json:
    """An answer that opens a sheet of buttons. `more`: the `cards` that it is about."""
    sheet = {"title": title, "detail": detail, "choices": choices, "cancel": say("Back")}
    return {"question": sheet | more}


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
    if Pause.JOINING in view.pauses:
        return say("Waiting for everyone to join")
    return say("Paused on the laptop") if view.pauses - {Pause.QUESTION} else ""
