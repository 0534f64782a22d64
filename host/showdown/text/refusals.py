"""Refusals for somebody at the table. The rules word a few of them for the writer of a record."""

from showdown_rules import Refusal
from showdown_rules.messages import say, say_count


def for_players(refusal: Refusal) -> str:
    """The reason, with no talk of a record's lines."""
    values = refusal.values
    match refusal.code:
        case "top-card-first":
            return say("The cards are not dealt yet: enter the first card")
        case "duel-first":
            return say_count(
                "{first} and {second} duel for {count} card first: press Enter to fight it",
                "{first} and {second} duel for {count} cards first: press Enter to fight it",
                int(values["count"]),
                first=values["first"],
                second=values["second"],
            )
        case "no-challenges":
            return say("This game is played without challenges")
        case "wrong-count":
            return say("A count is from 1 to {most}; a player with no cards is out", **values)
        case "leftovers-first" | "no-round":
            return say("The round is over")
        case "showdown-choices":
            return say("A Wild Showdown names a colour, 1 to 3 cards and another player")
        case "swap-choices":
            return say("A 7 names another player to swap hands with")
    return refusal.message
