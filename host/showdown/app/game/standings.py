"""The table of scores after a round, with the cards that each player was left with."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.content import Content
from textual.widget import Widget

from showdown.app.widgets.cards import CardSize, card_lines, chip, in_order
from showdown.app.widgets.text import pad
from showdown.live.game import LiveGame
from showdown.stats.match import duel_figures
from showdown.text import results, shown, tr
from showdown_rules import Card
from showdown_rules.messages import say, say_as
from showdown_rules.sheet import RoundScore

_WIDEST = 90
_POINTS = (say_as("points left in the hand", "Left"), say("Round"), say("Total"))
_DUELS = (say("Duels won"), say("Fastest"))


class Standings(Widget):
    """Best first. Beside the points is a bar toward the target or, at the end, the duels."""

    DEFAULT_CSS = """
    Standings { height: auto; padding: 0 2; margin-top: 1; text-wrap: nowrap; }
    """

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live = live
        self._lines: list[Content] = []

    def fit(self, width: int, height: int) -> int:
        """Lay the table out for so much room, and return how many rows it takes."""
        width -= self.styles.padding.width
        margin = " " * max(0, (width - _WIDEST) // 2)
        self._lines = [margin + line for line in self._table(min(width, _WIDEST), height)]
        self.refresh(layout=True)
        return len(self._lines)

    def render(self) -> Content:
        return Content("\n").join(self._lines)

    def _table(self, width: int, height: int) -> list[Content]:
        game = self._live.game
        low = game.rules["scoring"] == "low"
        seats = sorted(game.seats, key=game.scores.__getitem__, reverse=not low)
        hands = {one.seat: in_order(one.left_over) for one in self._live.view().players}
        holders = sum(map(bool, hands.values()))
        rows_each = (height - len(seats) - 1) // max(1, holders)
        name_width = min(20, max(cell_len(name) for name in (tr("Player"), *game.names)))
        head = f"  {pad(tr('Player'), name_width)}{_columns(_POINTS, _POINTS)}  "
        room = max(0, width - cell_len(head))
        duels = self._duels()
        title, beside = duels or self._bars(room)
        if holders and rows_each < 1 and not duels:
            title, beside = "", {seat: _chips(hands[seat], room, 1)[0] for seat in seats}
        lines = [Content.assemble((head + title, "$quiet"))]
        for seat in seats:
            won = self._won(seat)
            words = f"{'★' if won else ' '} {pad(game.names[seat], name_width)}{self._points(seat)}"
            lines.append(Content.assemble((f"{words}  ", "bold $accent" * won), beside[seat]))
            if hands[seat] and rows_each > 0:
                lines += ["    " + row for row in _hand(hands[seat], width - 4, rows_each)]
        return lines

    def _won(self, seat: int) -> bool:
        game = self._live.game
        return seat in game.winners if game.winners else seat == game.sheet.rows[-1].winner

    def _points(self, seat: int) -> str:
        game = self._live.game
        cut_short = game.finished and game.tally is None
        row = RoundScore(None) if cut_short else game.sheet.rows[-1]
        left = str(game.sheet.standing_leftovers(row).get(seat, ""))
        gain = f"+{row.points[seat]}" if row.points.get(seat) else ""
        if seat == row.winner:
            left = say_as("no cards left", "out")
        return _columns((left, gain, str(game.scores[seat])), _POINTS)

    def _bars(self, room: int) -> tuple[str, dict[int, Content]]:
        game = self._live.game
        full, bars = game.rules.full_bar(game.scores), {}
        for seat in game.seats:
            filled = min(room, round(room * game.scores[seat] / full))
            won = self._won(seat)
            bars[seat] = Content.assemble(
                ("▆" * filled, "$accent" if won else "$primary"), ("·" * (room - filled), "$faint")
            )
        return pad("" if game.rules.rounds else str(full), room, "right"), bars

    def _duels(self) -> tuple[str, dict[int, Content]] | None:
        game = self._live.game
        if not game.winners or not game.duels:
            return None
        rows = [(results.duels_won(one), results.fastest(one)) for one in duel_figures(game)]
        used = 2 if any(fastest for _, fastest in rows) else 1  # the boxed toy times no press
        headings = _DUELS[:used]
        return _columns(headings, headings, 12), {
            seat: Content(_columns(row[:used], headings, 12)) for seat, row in enumerate(rows)
        }


def _columns(cells: Sequence[str], headings: Sequence[str], narrowest: int = 7) -> str:
    return "".join(
        pad(shown(cell), max(narrowest, cell_len(shown(heading)) + 2), "right")
        for cell, heading in zip(cells, headings, strict=True)
    )


def _hand(cards: Sequence[Card], width: int, most_rows: int) -> list[Content]:
    """Drawn, if there is room."""
    size = CardSize.SMALL
    across = max(1, width // size.width)
    if -(-len(cards) // across) * size.height > most_rows:
        return _chips(cards, width, most_rows)
    faces = [card_lines(card, size) for card in cards]
    gap = Content(" " * (len(cards) * (size.width + 1) <= width))
    return [
        gap.join(cut)
        for first in range(0, len(cards), across)
        for cut in zip(*faces[first : first + across], strict=True)
    ]


def _chips(cards: Sequence[Card], width: int, most_rows: int) -> list[Content]:
    """In words if they fit, else in short. Those that there is no room for are counted."""
    for short in (False, True):
        rows = [Content()]
        for place, card in enumerate(cards):
            face = chip(card, short=short) + " "
            more = tr("and {count} more", count=len(cards) - place)
            last_row, last_card = len(rows) == most_rows, place == len(cards) - 1
            kept_free = cell_len(more) if last_row and not last_card else 0
            if rows[-1].cell_length + face.cell_length + kept_free <= width:
                rows[-1] += face
            elif last_row:
                rows[-1] += more
                break
            else:
                rows.append(face)
        else:
            break
    return rows
