"""The pad of cards, for a game master who would rather click than type."""

from showdown.app.game.pad import Pad, PadKey
from showdown.app.widgets.cards import SHAPES, SYMBOL
from showdown.entry.table_moves import table_round
from showdown.text import shown
from showdown.text.table import may_challenge
from showdown_rules import Colour, Game, Rank, Waiting
from showdown_rules.cards import COLOURED_RANKS, MAX_DUEL_CARDS
from showdown_rules.messages import say, say_as

_RANK_LABELS = {Rank.SKIP: say_as("short", "Skip"), Rank.REVERSE: say_as("short", "Rev")}
_WILD_LABELS = {
    Rank.WILD: say_as("short", "Wild"),
    Rank.WILD_DRAW_FOUR: "W+4",
    Rank.WILD_SHOWDOWN: f"W{SYMBOL}",
}


class CardPad(Pad):
    """Turns clicks into the text that could have been typed.

    It starts at the colour in force, so that most cards take one click.
    """

    colour: Colour | None = None
    symbol = 0

    def reset(self, game: Game) -> None:
        self.colour, self.symbol = table_round(game).colour, 0
        self._lay_out(game)

    def press(self, value: str, game: Game) -> str | None:
        """What to enter, or None for a key that only prepares the next card."""
        if value in tuple(Colour) and game.waiting_for is not Waiting.COLOUR:
            self.colour = Colour(value)
        elif value.startswith("*"):
            self.symbol = 0 if self.symbol == int(value[1]) else int(value[1])
        elif value in COLOURED_RANKS:
            assert self.colour
            return f"{self.colour.letter}{value}{f'*{self.symbol}' if self.symbol else ''}"
        else:
            return value
        self._lay_out(game)
        return None

    def _lay_out(self, game: Game) -> None:
        top = [
            PadKey.card(c, _marked(f"{SHAPES[c]} {shown(c.label)}", c is self.colour), c)
            for c in Colour
        ]
        if game.setup.rules["symbols"] == "printed":
            for cards in range(1, MAX_DUEL_CARDS + 1):
                chosen = cards == self.symbol
                label = _marked(f"{SYMBOL}{cards}", chosen)
                top.append((PadKey.lit if chosen else PadKey)(f"*{cards}", label))
        top += [
            PadKey("draw", say("Draw")),
            PadKey("uno", say("UNO!")),
            PadKey("catch", say("Catch")),
        ]
        ranks = [(rank.value, _RANK_LABELS.get(rank, rank.value)) for rank in COLOURED_RANKS]
        bottom = [
            PadKey.card(*rank, self.colour) if self.colour else PadKey(*rank) for rank in ranks
        ]
        bottom += [PadKey.card(rank, label, None) for rank, label in _WILD_LABELS.items()]
        if may_challenge(game):
            bottom.append(PadKey.lit("challenge", say("Challenge")))
        self.show(top, bottom)


def _marked(label: str, chosen: bool) -> str:
    return f"[{label}]" if chosen else f" {label} "
