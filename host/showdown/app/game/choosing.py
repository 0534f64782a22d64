"""The questions that go with a card: its colour, its opponent, and how many cards."""

from collections.abc import Sequence

from showdown.app.dialogs import Choice, Choose
from showdown.app.game.page import LivePage
from showdown.app.widgets.cards import colour_chip
from showdown_rules import Card, Colour, Rank
from showdown_rules.errors import plural
from showdown_rules.moves import Play

_TAKE_BACK = "Esc takes the card back."


async def ask_colour(
    page: LivePage, hand: Sequence[Card] | None = None, detail: str = ""
) -> Colour | None:
    """Given the player's hand, it says how many of each colour that holds."""
    held = [sum(card.colour is colour for card in hand or ()) for colour in Colour]
    choices = [
        Choice(colour, colour_chip(colour), colour.letter, f"you hold {count}" if count else "")
        for colour, count in zip(Colour, held, strict=True)
    ]
    question = Choose("Which colour?", choices, detail=detail, cursor=held.index(max(held)))
    return await page.app.push_screen_wait(question)


async def ask_way(
    page: LivePage, ways: Sequence[Play], hand: Sequence[Card] | None = None
) -> Play | None:
    """Narrow the ways to play one card down to one, asking only where they differ."""
    game, ask = page.game, page.app.push_screen_wait
    if len({way.colour for way in ways}) > 1:
        colour = await ask_colour(page, hand, _TAKE_BACK)
        ways = [way for way in ways if way.colour is colour]
    opponents = [seat for seat in game.seats if any(way.opponent == seat for way in ways)]
    if len(opponents) > 1:
        swaps = ways[0].card.rank is Rank.SEVEN
        people = [
            Choice(seat, game.names[seat], note=plural(game.count(seat) or 0, "card"))
            for seat in opponents
        ]
        words = "Swap hands with whom?" if swaps else "Whom do you duel?"
        opponent = await ask(Choose(words, people, detail=_TAKE_BACK))
        ways = [way for way in ways if way.opponent == opponent]
    if len(ways) > 1:
        sizes = [Choice(way, plural(way.cards, "card"), str(way.cards)) for way in ways]
        return await ask(Choose("How many cards does the loser take?", sizes, detail=_TAKE_BACK))
    return ways[0] if ways else None
