"""What a game is waiting for, in words. Every screen and command that says so asks here."""

from typing import NamedTuple

from showdown.live.views import GameView
from showdown_rules import Waiting, effects
from showdown_rules.messages import all_of, say, say_count


class Wait(NamedTuple):
    """One piece of news, worded for each place that shows it.

    A place that has more to say about an ordinary turn finds its wording empty.
    """

    status: str  # in a list of games: "Ann to play"
    prompt: str = ""  # over a hand
    headline: str = ""  # in large type, for a table with real cards
    short: str = ""  # the headline, where that does not fit


def status(view: GameView) -> str:
    """One sentence on where a whole match stands."""
    if view.waiting is Waiting.NOTHING:
        return say("{names} won the match", names=_names(view, view.winners))
    if view.dealer is None or view.winner is not None:
        return waiting(view).status
    return say("Round {number}: {now}", number=view.round_number, now=waiting(view).status)


def waiting(view: GameView) -> Wait:
    """What the current round waits for, or how it ended."""
    if view.dealer is None:
        return Wait(say("The first round has not been dealt"))
    if view.winner is not None:
        return _round_won(view, view.names[view.winner])
    if view.duel and view.waiting is Waiting.DUEL:
        first, second = (view.names[seat] for seat in view.duel.seats)
        return _duel(first, second, view.duel.cards)
    if view.turn is not None and view.waiting is Waiting.COLOUR:
        name = view.names[view.turn]
        return Wait(
            say("{name} to name a colour", name=name),
            headline=say("{name} names the colour", name=name),
            short=say("Name the colour"),
        )
    if view.turn is not None:
        return Wait(say("{name} to play", name=view.names[view.turn]))
    if view.waiting is Waiting.DEAL:
        return _deal(view, view.names[view.dealer])
    return Wait(say("shuffling") if view.waiting is Waiting.PILE else say("being played"))


def _names(view: GameView, seats: tuple[int, ...]) -> str:
    return all_of([view.names[seat] for seat in seats])


def _round_won(view: GameView, name: str) -> Wait:
    won = say("{name} won round {number}", name=name, number=view.round_number)
    if view.uncounted:
        won = say(
            "{name} won round {number}; still to count: {names}",
            name=name,
            number=view.round_number,
            names=_names(view, view.uncounted),
        )
    return Wait(
        won, say("{name} wins the round!", name=name), say("{name} is out", name=name), say("Out!")
    )


def _duel(first: str, second: str, cards: int) -> Wait:
    return Wait(
        say_count(
            "{first} and {second} duel for {count} card",
            "{first} and {second} duel for {count} cards",
            cards,
            first=first,
            second=second,
        ),
        say("Showdown! {first} against {second}", first=first, second=second),
        say("{first} duels {second} for {count}", first=first, second=second, count=cards),
        say_count("Duel for {count} card", "Duel for {count} cards", cards),
    )


def _deal(view: GameView, dealer: str) -> Wait:
    size = view.rules.hand_size
    if any(isinstance(event, effects.TurnedUp) for event in view.history):
        return Wait(
            say("dealing"), "", say("Put it under and turn up another"), say("Turn up another")
        )
    return Wait(
        say("dealing"),
        headline=say("{name} deals {count} each\nand turns up a card", name=dealer, count=size),
        short=say("Deal {count} each\nand turn up a card", count=size),
    )
