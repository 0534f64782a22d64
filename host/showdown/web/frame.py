"""What surrounds every scene: the top bar, the menu, and the words for a lost connection."""

from collections.abc import Callable, Sequence

from showdown.live.views import GameView
from showdown.text import Language
from showdown.web.parts import button, standings
from showdown.web.requests import Json
from showdown.web.seats import Seats
from showdown.web.viewer import Viewer
from showdown_rules import HOUSE_RULES
from showdown_rules.messages import say

_WORDS = {
    "menu": say("Menu"),
    "close": say("Close"),
    "language": say("Language"),
    "automatic": say("Same as the browser"),
    "sound": say("Sound"),
    "scores": say("Scores"),
    "rules": say("House rules"),
    "offline": say("Reconnecting…"),
    "lost": say("The game cannot be reached. Check the Wi-Fi, and that it runs on the laptop."),
    "retry": say("Try again"),
}


def frame(
    viewer: Viewer,
    seats: Seats,
    languages: Sequence[Language],
    shared: Callable[[str, Callable[[], Json]], Json],
) -> Json:
    phone = viewer.phone
    leave = button(say("Change seat"), {"scene": "seats", "do": "leave"})
    return {
        **shared("frame", lambda: _for_everyone(viewer.view, languages)),
        "lang": phone.language.code,
        "dir": "rtl" if phone.language.right_to_left else "ltr",
        "chosen": phone.chosen_language,
        "name": viewer.name,
        "buttons": [leave] if viewer.seat is not None and seats.may_swap else [],
        "unwatch": say("Take a seat") if viewer.seat is None and phone.watching else "",
    }


def _for_everyone(view: GameView | None, languages: Sequence[Language]) -> Json:
    return {
        "languages": [{"code": one.code, "name": one.name} for one in languages],
        "words": _WORDS,
        "heading": _heading(view) if view else "",
        "scores": standings(view) if view else [],
        "rules": _house_rules(view) if view else [],
    }


def _heading(view: GameView) -> str:
    number = max(1, view.round_number)
    if view.rules.rounds:
        return say("Round {number} of {rounds}", number=number, rounds=view.rules.rounds)
    return say("Round {number}", number=number)


def _house_rules(view: GameView) -> list[Json]:
    rules = ((HOUSE_RULES[name], value) for name, value in view.rules.changed.items())
    return [
        {"title": rule.title, "value": rule.words(value), "summary": rule.summary}
        for rule, value in rules
        if view.mode in rule.modes
    ]
