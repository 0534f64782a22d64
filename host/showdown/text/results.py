"""What is said at the end of a round, and of a match."""

from collections.abc import Sequence
from typing import NamedTuple

from showdown.stats.match import DuelFigures
from showdown.text.duels import figure
from showdown_rules import Card, Game, moves
from showdown_rules.messages import all_of, say, say_count


class Ending(NamedTuple):
    headline: str
    short: str  # the headline, where that does not fit in big type
    news: str


def ending(game: Game) -> Ending:
    names, current = game.names, game.round
    if winners := [names[seat] for seat in game.winners]:
        if len(winners) == len(game.seats) > 1 and not game.sheet.rows[1:]:
            return Ending(say("A draw"), "", say("The match ended before a round was scored."))
        who = all_of(winners)
        headline = say_count("{names} wins!", "{names} win!", len(winners), names=who)
        return Ending(headline, who, say("The match goes to {names}.", names=who))
    dealer = names[game.next_dealer]
    if current is None or current.winner is None:
        return Ending(say("Ready"), "", say("{name} deals next.", name=dealer))
    name, number = names[current.winner], game.round_number
    news = say(
        "{name} wins round {number}. {dealer} deals next.", name=name, number=number, dealer=dealer
    )
    return Ending(say("Round to {name}", name=name), name, news)


def last_card(game: Game) -> Card | None:
    """The card that the round's winner went out with, if the app saw it."""
    current = game.round
    if current is None:
        return None
    play = next((e for e in reversed(current.history) if isinstance(e, moves.Play)), None)
    return current.top if play and play.seat == current.winner else None


def duels_won(figures: DuelFigures) -> str:
    """`3 of 5`."""
    return (
        say("{won} of {fought}", won=figures.won, fought=figures.fought) if figures.fought else ""
    )


def fastest(figures: DuelFigures) -> str:
    return "" if figures.fastest_ms is None else figure(figures.fastest_ms, None)


def fastest_of_all(figures: Sequence[DuelFigures], names: Sequence[str]) -> str:
    """`figures` are by seat. It is empty if no press was timed."""
    times = {seat: one.fastest_ms for seat, one in enumerate(figures) if one.fastest_ms is not None}
    if not times:
        return ""
    best = min(times.values())
    who = all_of([names[seat] for seat, time in times.items() if time == best])
    return say("Fastest press: {name}, {ms} ms", name=who, ms=round(best))
