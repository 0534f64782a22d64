"""The questions that go with a card: its colour, its opponent, and how many cards."""

from collections.abc import Sequence
from typing import TypeVar

from textual.content import Content
from textual.widgets import Static

from showdown.app.base import key
from showdown.app.dialogs import Choice, Choose
from showdown.app.game.page import LivePage
from showdown.app.widgets.cards import colour_chip
from showdown.text import counts, shown
from showdown_rules import Card, Colour, Rank
from showdown_rules.messages import say
from showdown_rules.moves import Play, Uno

Value = TypeVar("Value")
_TAKE_BACK = say("Esc takes the card back.")


class _OverAHand(Choose[Value]):
    """A question at the top of the screen, so that the hand stays in view."""

    DEFAULT_CSS = """
    _OverAHand { align-vertical: top; background: $background 20%; }
    _OverAHand > .box { margin-top: 1; }
    """


class AboutACard(_OverAHand[Value]):
    """Its player may still call UNO: the card is not down until the last answer."""

    BINDINGS = [key("u", "uno", "UNO", "Call UNO before this card goes down")]

    def __init__(
        self,
        page: LivePage,
        seat: int,
        question: str,
        choices: Sequence[Choice[Value]],
        cursor: int = 0,
    ) -> None:
        self._page, self._call = page, Uno(seat)
        detail = say("U calls UNO. Esc takes the card back.") if self._may_call else _TAKE_BACK
        super().__init__(question, choices, detail=detail, cursor=cursor)

    @property
    def _may_call(self) -> bool:
        return self._call in self._page.game.interruptions(self._call.seat)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._may_call if action == "uno" else super().check_action(action, parameters)

    def action_uno(self) -> None:
        if self._page.do(self._call):
            news = say("{name} calls UNO!", name=self._page.game.names[self._call.seat])
            self.query_one(".detail", Static).update(
                Content.assemble((shown(news), "bold $accent"))
            )
            self.refresh_bindings()


def _colours(hand: Sequence[Card] | None) -> tuple[list[Choice[Colour]], int]:
    """The choices, and the place of the colour that the hand holds most of."""
    held = [sum(card.colour is colour for card in hand or ()) for colour in Colour]
    notes = [say("you hold {count}", count=count) if count else "" for count in held]
    choices = [
        Choice(colour, colour_chip(colour), colour.letter, note)
        for colour, note in zip(Colour, notes, strict=True)
    ]
    return choices, held.index(max(held))


async def ask_colour(page: LivePage, hand: Sequence[Card] | None = None) -> Colour | None:
    """Given the player's hand, it says how many of each colour that holds."""
    choices, best = _colours(hand)
    dialog = _OverAHand if hand else Choose
    question = dialog(say("Which colour?"), choices, cursor=best)
    return await page.app.push_screen_wait(question)


async def ask_way(
    page: LivePage, ways: Sequence[Play], hand: Sequence[Card] | None = None
) -> Play | None:
    """Narrow the ways to play one card down to one, asking only where they differ."""

    async def ask(question: str, choices: list[Choice[Value]], cursor: int = 0) -> Value | None:
        dialog = AboutACard(page, ways[0].seat, question, choices, cursor)
        return await page.app.push_screen_wait(dialog)

    if len({way.colour for way in ways}) > 1:
        colour = await ask(say("Which colour?"), *_colours(hand))
        ways = [way for way in ways if way.colour is colour]
    opponents = [
        Choice(player.seat, player.name, player.number, counts.cards(player.cards or 0))
        for player in page.view.players
        if any(way.opponent == player.seat for way in ways)
    ]
    if len(opponents) > 1:
        swaps = ways[0].card.rank is Rank.SEVEN
        question = say("Swap hands with whom?") if swaps else say("Whom do you duel?")
        opponent = await ask(question, opponents)
        ways = [way for way in ways if way.opponent == opponent]
    if len(ways) > 1:
        sizes = [Choice(way, counts.cards(way.cards), str(way.cards)) for way in ways]
        return await ask(say("How many cards does the loser take?"), sizes)
    return ways[0] if ways else None
