"""Choosing the cards of one number that go down together."""

from textual.content import Content

from showdown.app.dialogs import Choice
from showdown.app.game.choosing import AboutACard, ask_way
from showdown.app.game.page import LivePage
from showdown.app.widgets.cards import chip
from showdown.text import tr
from showdown_rules import Card
from showdown_rules.messages import all_of, say
from showdown_rules.moves import Play
from showdown_rules.rounds.turns import TurnRound


def more_cards(page: LivePage, seat: int, chosen: list[Card]) -> list[Card]:
    """The cards that could go down on those chosen so far."""
    current = page.game.round
    return current.may_add(seat, chosen) if isinstance(current, TurnRound) else []


async def ask_several(page: LivePage, seat: int, first: Card) -> Play | None:
    """Add one card after another, until the player stops or has no more."""
    chosen = [first]
    while more := more_cards(page, seat, chosen):
        choices = [Choice([card], Content.assemble(tr("Add"), " ", chip(card))) for card in more]
        choices.append(Choice([], say("No more"), "n"))
        question = say(
            "{cards}: any more on top?",
            cards=all_of([chosen[0].label, *(c.words for c in chosen[1:])]),
        )
        added = await page.app.push_screen_wait(AboutACard(page, seat, question, choices))
        if added is None:
            return None
        if not added:
            break
        chosen += added
    current = page.game.round
    assert isinstance(current, TurnRound)
    return await ask_way(page, current.plays_of(seat, chosen))
