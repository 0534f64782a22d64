"""The dialogs of a challenge: whether to make it, and the hand that the challenger then sees."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from showdown.app.base import Dialog, key
from showdown.app.dialogs import Choose
from showdown.app.screen_mode.hand import Hand
from showdown.app.widgets.bars import KeyBar
from showdown.text import shown, tr
from showdown.text.news import finding
from showdown_rules import Move
from showdown_rules.effects import Judged


class AskChallenge(Choose[Move]):
    """At the foot of the screen, so that the Draw Four and the log stay in view."""

    DEFAULT_CSS = """
    AskChallenge { align-vertical: bottom; background: $background 20%; }
    """


class ChallengedHand(Dialog[None]):
    """The cards of the colour that was in force stand out."""

    DEFAULT_CSS = """
    ChallengedHand {
        Static { text-align: center; text-style: bold; }
        Hand { height: 12; margin-top: 1; }
    }
    """
    BINDINGS = [key("enter,space,escape", "close", "Go on", "Hide this hand", display="enter")]

    def __init__(self, challenge: Judged, name: str) -> None:
        super().__init__(classes="wide")
        self._challenge, self._holder = challenge, name

    def compose(self) -> ComposeResult:
        cards, colour = self._challenge.hand, self._challenge.colour
        hand = Hand(marks=False)
        hand.show(cards, [card for card in cards if card.colour is colour] or None)
        with Vertical(classes="box") as box:
            box.border_title = Content(tr("{name}'s hand, for your eyes only", name=self._holder))
            yield Static(Content(shown(finding(self._challenge, self._holder))))
            yield hand
        yield KeyBar()

    def action_close(self) -> None:
        self.dismiss()
