"""What the game master entered, and what it would do. Nothing here changes the game.

A draw is saved alone, because its player may yet play the card. The pass is filled in when the
next thing is entered, and until then the screen shows the round as it will be after it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from showdown.text.moves import step_words
from showdown_rules import Colour, Game, Move, Rank, Refusal, Waiting, moves, tell
from showdown_rules.errors import quote
from showdown_rules.messages import all_of, say, say_as
from showdown_rules.rounds.table import TableRound


class Lack(Enum):
    """What an entry left out, and the app has to ask for."""

    COLOUR = auto()
    CARDS = auto()
    OPPONENT = auto()
    FINDING = auto()


_WILL_ASK = {
    Lack.COLOUR: say("Enter asks for the colour"),
    Lack.CARDS: say("Enter asks how many cards"),
    Lack.OPPONENT: say("Enter asks for the other player"),
    Lack.FINDING: say("Enter asks what the hand showed"),
}


@dataclass(frozen=True)
class Entry:
    move: Move
    before: tuple[Move, ...] = ()  # a pass that is filled in, and any draws
    after: tuple[Move, ...] = ()  # an UNO call
    overruled: bool = False
    rest: str = ""  # what was typed after it, to be read once this entry is made

    @property
    def moves(self) -> tuple[Move, ...]:
        move = self.move
        if self.overruled and isinstance(move, moves.Play):
            move = moves.Overrule(move.seat, move)
        elif self.overruled and isinstance(move, moves.Catch):
            move = moves.LateCatch(move.seat, move.caught)
        return *self.before, move, *self.after


def table_round(game: Game) -> TableRound:
    assert isinstance(game.round, TableRound)
    return game.round


def drawer(game: Game) -> int | None:
    """Who has drawn, and has neither played nor passed yet."""
    current = table_round(game)
    return current.turn if current.has_drawn and current.waiting is Waiting.MOVE else None


def keeps_drawing(game: Game) -> bool:
    return game.rules["draw-until-playable"] == "on"


def implied_pass(game: Game, seat: int | None = None) -> tuple[Move, ...]:
    """The pass that goes without saying when `seat` moves, or when nobody is named."""
    drew = drawer(game)
    if drew is None or seat == drew or (seat is None and keeps_drawing(game)):
        return ()
    return (moves.Pass(drew),)


def after(game: Game, wanted: Sequence[Move]) -> TableRound:
    """The round as it would be after these moves. Raises `Refusal` as the game would."""
    trial = game.copy()
    for move in wanted:
        if table_round(trial).waiting is Waiting.ROUND:
            raise Refusal(say("That ends the round: nothing can follow it"))
        trial.apply(move)
    return table_round(trial)


def on_turn(game: Game) -> int | None:
    """Whose name is filled in."""
    passing = implied_pass(game)
    return (after(game, passing) if passing else table_round(game)).turn


def lack(entry: Entry, game: Game) -> Lack | None:
    """The next thing to ask about."""
    move = entry.move
    if isinstance(move, moves.Challenge) and move.guilty is None:
        return Lack.FINDING
    if isinstance(move, moves.Play | moves.SetTop) and move.card.wild and move.colour is None:
        return Lack.COLOUR
    if not isinstance(move, moves.Play):
        return None
    if move.card.rank is Rank.WILD_SHOWDOWN and not move.cards:
        return Lack.CARDS
    way = after(game, entry.before).plays_of(move.seat, move.all_cards)[0]
    return Lack.OPPONENT if way.opponent is not None and move.opponent is None else None


def answered(entry: Entry, lacking: Lack, answer: object) -> Entry:
    field = {Lack.FINDING: "guilty"}.get(lacking, lacking.name.lower())
    return replace(entry, move=replace(entry.move, **{field: answer}))


def opponents(entry: Entry, game: Game) -> list[int]:
    assert isinstance(entry.move, moves.SeatMove)
    return [seat for seat in game.seats if seat != entry.move.seat]


def check(entry: Entry, game: Game) -> TableRound:
    """The round after the entry, with any answer in place of those it lacks."""
    while lacking := lack(entry, game):
        if lacking is Lack.OPPONENT:
            entry = answered(entry, lacking, opponents(entry, game)[0])
        else:
            entry = answered(entry, lacking, Colour.RED if lacking is Lack.COLOUR else 1)
    return after(game, entry.moves)


def allowed(entry: Entry, game: Game) -> bool:
    try:
        check(entry, game)
    except Refusal:
        return False
    return True


def preview(entry: Entry, game: Game) -> str:
    """What the entry will do, in one line. Raises `Refusal` if the rules will not have it."""
    trial = check(entry, game)
    lacking = lack(entry, game)
    if lacking is Lack.OPPONENT and len(game.seats) == 2:
        lacking = None
    if lacking:
        return in_a_row([describe(entry, game), _WILL_ASK[lacking]])
    events = trial.history[len(table_round(game).history) :]
    if entry.before and isinstance(entry.before[0], moves.Pass):
        events = trial.history[len(after(game, entry.before[:1]).history) :]
    told = Counter(tell(events, game.names))
    return in_a_row(
        [
            say_as("repeated", "{sentence} ×{times}", sentence=text, times=times)
            if times > 1
            else text
            for text, times in told.items()
        ]
    )


def describe(entry: Entry, game: Game) -> str:
    """The entry's own move, whether or not the rules allow it."""
    move = entry.move
    if isinstance(move, moves.Play):
        cards = all_of([card.words for card in move.all_cards])
        return say("{name} plays {card}", name=game.names[move.seat], card=cards)
    if isinstance(move, moves.SetTop):
        return say("The top card is {card}", card=move.card.words)
    if isinstance(move, moves.Challenge):
        return say("{name} challenges", name=game.names[move.seat])
    return step_words([move], game)


def followed_by(told: str, rest: str) -> str:
    """An entry's preview, with the start of what was typed after it."""
    if not rest:
        return told
    return in_a_row([told, say("then {text}", text=quote(rest.partition("\n")[0]))])


def in_a_row(sentences: Sequence[str]) -> str:
    """Several sentences on one line."""
    if len(sentences) < 2:
        return sentences[0] if sentences else ""
    return say_as("list", "{first} · {last}", first=in_a_row(sentences[:-1]), last=sentences[-1])
