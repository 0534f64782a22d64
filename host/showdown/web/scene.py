"""A scene is one kind of page: a class in `scenes/NAME.py`, drawn by `static/scenes/NAME.js`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from showdown.live.views import GameView
from showdown.web.phone import Phone
from showdown.web.requests import BadRequest, Json, Request
from showdown_rules.messages import say

if TYPE_CHECKING:
    from showdown.web.hub import Hub


@dataclass(frozen=True)
class Viewer:
    """A phone, and all that it may know."""

    phone: Phone
    seat: int | None
    name: str  # empty with no seat
    view: GameView | None  # None unless a game is running

    @property
    def joined(self) -> bool:
        """Whether it has taken a seat, or has chosen to watch."""
        return self.seat is not None or self.phone.watching


class Scene:
    """A request `{"scene": NAME, "do": "draw"}` calls `do_draw(viewer, request)`.

    Any phone can send any request at any time, so each `do_` method checks who asks. It refuses by
    raising `Refusal`, and may return more for the answer, such as a `question`.
    """

    name: ClassVar[str]

    def __init__(self, hub: "Hub") -> None:
        self.hub = hub

    def page(self, viewer: Viewer) -> Json | None:
        """What to draw, or None to leave this phone to a later scene. Words are messages.

        An open question is withdrawn when the scene changes, or the page's `moment` does.
        """
        return None

    def buttons(self, viewer: Viewer) -> list[Json]:
        """What this scene adds to the foot of the table's page."""
        return []

    def greeted(self, phone: Phone) -> None:
        """A page has connected, or has been hidden or shown."""

    def gone(self, phone: Phone) -> None:
        """A page has lost its connection."""

    def close(self) -> None:
        """The server stops."""

    def act(self, viewer: Viewer, request: Request) -> Json | None:
        action = getattr(self, f"do_{request.text('do')}", None)
        if action is None:
            raise BadRequest
        answer: Json | None = action(viewer, request)
        return answer

    def request(self, do: str, **fields: Any) -> Json:
        """What a page is to send back."""
        return {**fields, "scene": self.name, "do": do}


def button(label: str, request: Json | None, **looks: Any) -> Json:
    """With no request it is greyed out. `looks`: a `note`, a `colour` or a `card`."""
    return {"label": label, "request": request, **looks}


def question(title: str, choices: Sequence[Json], detail: str = "", **more: Any) -> Json:
    """An answer that opens a sheet of buttons. `more`: the `cards` that it is about."""
    sheet = {"title": title, "detail": detail, "choices": choices, "cancel": say("Back")}
    return {"question": sheet | more}
