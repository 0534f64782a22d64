"""What surrounds every scene: the top bar, the menu, and the words for a lost connection."""

from collections.abc import Callable, Sequence

from showdown.live.views import GameView
from showdown.text import Language
from showdown.web.parts import button, standings
from showdown.web.requests import Json
from showdown.web.seats import Seats
from showdown.web.viewer import Viewer
from showdown.web.wording import Shared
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
    shared: Callable[[str, Callable[[], object]], Shared],
) -> Json:
    phone, view = viewer.phone, viewer.view
    leave = button(say("Change seat"), {"scene": "seats", "do": "leave"})
    return {
        "lang": phone.language.code,
        "dir": "rtl" if phone.language.right_to_left else "ltr",
        "languages": [{"code": one.code, "name": one.name} for one in languages],
        "chosen": phone.chosen_language,
        "words": shared("words", lambda: _WORDS),
        "name": viewer.name,
        "heading": _heading(view) if view else "",
        "scores": shared("scores", lambda: standings(view)) if view else [],
        "rules": shared("rules", lambda: _house_rules(view)) if view else [],
        "buttons": [leave] if viewer.seat is not None and seats.may_swap else [],
        "unwatch": say("Take a seat") if viewer.seat is None and phone.watching else "",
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
