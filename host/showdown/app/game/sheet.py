"""The score sheet: every round's points, any of which can be corrected."""

from rich.text import Text
from textual.app import ComposeResult
from textual.content import Content
from textual.coordinate import Coordinate
from textual.widgets import DataTable, Static

from showdown.app.base import Page, key
from showdown.app.dialogs import ask_number
from showdown.app.widgets.bars import KeyBar, TitleBar
from showdown.app.widgets.text import fit
from showdown.live.game import LiveGame
from showdown.text import shown, tr
from showdown_rules import moves
from showdown_rules.messages import say, say_as
from showdown_rules.terms import MAX_POINTS

_FIXED_COLUMNS = 2  # the name and the total


class _Sheet(DataTable[Text]):
    BINDINGS = [key("enter", "select_cursor", "Correct", "Change these points", display="enter")]


class SheetScreen(Page[None]):
    DEFAULT_CSS = """
    SheetScreen {
        _Sheet { height: 1fr; margin: 1 1 0 1; background: $background; }
        .advice { padding: 0 2 1 2; color: $quiet; }
    }
    """
    BINDINGS = [key("escape", "back", "Back", "Go back to the game")]

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live = live
        self._table = _Sheet(fixed_columns=_FIXED_COLUMNS, zebra_stripes=True)

    def compose(self) -> ComposeResult:
        yield TitleBar(say("Score sheet"))
        yield self._table
        advice = tr("★ went out. To correct points, move to them with the arrows and press Enter.")
        yield Static(Content(advice), classes="advice")
        yield KeyBar()

    def on_mount(self) -> None:
        self._fill()
        self._table.move_cursor(column=len(self._table.columns) - 1)

    def _fill(self) -> None:
        game, table = self._live.game, self._table
        rows = game.sheet.rows
        table.clear(columns=True)
        rounds = (tr("Round {number}", number=number) for number in range(1, len(rows)))
        start = shown(say_as("points before round 1", "Start"))
        table.add_columns(*map(Text, (tr("Player"), tr("Total"), start, *rounds)))
        for seat in game.seating:
            points = (
                f"{'★ ' if row.winner == seat else ''}{row.points.get(seat, '·')}" for row in rows
            )
            name = fit(game.names[seat], 20)
            table.add_row(
                Text(name if seat in game.seats else tr("{name} (left)", name=name)),
                Text(str(game.scores[seat]), "bold", justify="right"),
                *(Text(text, justify="right") for text in points),
            )

    def on_data_table_cell_selected(self, selected: DataTable.CellSelected) -> None:
        game, place = self._live.game, selected.coordinate
        seat, number = game.seating[place.row], place.column - _FIXED_COLUMNS
        if number < 0:
            self.notify(
                say("The total follows from the rounds: move right, and correct one of them")
            )
        elif self.is_active:
            name = game.names[seat]
            question = say("{name}'s points at the start", name=name)
            if number:
                question = say("{name}'s points in round {number}", name=name, number=number)
            before = game.sheet.rows[number].points.get(seat, 0)
            box = ask_number(question, 0, MAX_POINTS, value=before)
            self.app.push_screen(box, lambda points: self._correct(place, before, points))

    def _correct(self, place: Coordinate, before: int, points: int | None) -> None:
        if points is not None and points != before:
            seat = self._live.game.seating[place.row]
            self._live.submit(moves.SetScore(seat, points, place.column - _FIXED_COLUMNS))
            self._fill()
            self._table.move_cursor(row=place.row, column=place.column)

    def action_back(self) -> None:
        self.dismiss(None)
