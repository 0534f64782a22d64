"""The scores at the end of a round, and the end of the match."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from showdown.app.base import key
from showdown.app.game.menu import PageWithMenu, start_rematch
from showdown.app.stats.race import ScoreRace
from showdown.app.widgets.bigtext import BigText
from showdown.app.widgets.text import pad
from showdown.live.game import LiveGame
from showdown.live.views import Scene
from showdown_rules import Game, moves
from showdown_rules.errors import listed

_WIDEST_TABLE = 90


class Standings(Widget):
    """Best first: the round's leftovers and points, the total, and a bar toward the target."""

    DEFAULT_CSS = """
    Standings { height: auto; padding: 0 2; text-wrap: nowrap; }
    """

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self._live = live

    def get_content_height(self, *_: object) -> int:
        return len(self._live.game.seats) + 1

    def render(self) -> Content:
        game = self._live.game
        width = min(self.size.width, _WIDEST_TABLE)
        name_width = min(20, max(6, *map(cell_len, game.names)))
        margin = " " * ((self.size.width - width) // 2)
        head = f"{margin}  {pad('Player', name_width)}{'Left':>7}{'Round':>7}{'Total':>7}  "
        room = max(0, width + len(margin) - len(head))
        target = game.rules.full_bar(game.scores)
        lines = [
            Content.assemble(
                (head + pad("" if game.rules.rounds else str(target), room, "right"), "$quiet")
            )
        ]
        low = game.setup.rules["scoring"] == "low"
        row, winners = game.sheet.rows[-1], game.winners
        leftovers = game.sheet.standing_leftovers(row)
        for seat in sorted(game.seats, key=game.scores.__getitem__, reverse=not low):
            won = seat in winners if winners else seat == row.winner
            left = "out" if seat == row.winner else leftovers.get(seat, "")
            points = f"+{row.points[seat]}" if row.points.get(seat) else ""
            filled = min(room, round(room * game.scores[seat] / target))
            words = f"{pad(game.names[seat], name_width)}{left:>7}{points:>7}{game.scores[seat]:>7}"
            lines.append(
                Content.assemble(
                    margin,
                    (f"{'★' if won else ' '} {words}  ", "bold $accent" if won else ""),
                    ("▆" * filled, "$accent" if won else "$primary"),
                    ("·" * (room - filled), "$faint"),
                )
            )
        return Content("\n").join(lines)


class ResultsScreen(PageWithMenu):
    """Closes itself as soon as the game is no longer between rounds or over."""

    DEFAULT_CSS = """
    ResultsScreen {
        #headline { height: 4; padding-top: 1; color: $accent; }
        #news { text-align: center; margin-bottom: 1; }
        #chart { height: 1fr; padding: 0 2; margin-top: 1; }
        &.-tall #headline { height: 8; }
    }
    """
    BINDINGS = [
        key("enter", "next_round", "Next round", "Deal the next round", display="enter"),
        key("r", "rematch", "Rematch", "Play again with the same players and rules"),
        key("h", "home", "Home", "Go to the home screen"),
        key("s", "sheet", "Scores", "See or correct the points of any round"),
    ]

    def compose_body(self) -> ComposeResult:
        yield BigText(id="headline")
        yield Static(id="news")
        yield Standings(self.live)
        yield Container(id="chart")

    def show(self) -> None:
        game = self.game
        if self.view.scene is not Scene.RESULTS:
            self.dismiss(None)
            return
        headline, news = _words(game)
        self.query_one(BigText).update(headline)
        self.query_one("#news", Static).update(Content(news))
        self.query_one(Standings).refresh(layout=True)
        chart = self.query_one("#chart")
        chart.remove_children()
        if len(game.sheet.rows) > 2:  # one round is no race
            chart.mount(ScoreRace(game))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("next_round", "rematch", "home"):
            return (action == "next_round") != bool(self.game.winners)
        return super().check_action(action, parameters)

    def action_next_round(self) -> None:
        self.do(moves.NewRound())

    def action_rematch(self) -> None:
        start_rematch(self)

    def action_home(self) -> None:
        self.app.go_home()


def _words(game: Game) -> tuple[str, str]:
    names = game.names
    if winners := [names[seat] for seat in game.winners]:
        who = listed(winners)
        return f"{who} {'wins' if len(winners) == 1 else 'win'}!", f"The match goes to {who}."
    deals = f"{names[game.next_dealer]} deals next."
    if game.round is None or game.round.winner is None:
        return "Ready", deals
    name = names[game.round.winner]
    return f"Round to {name}", f"{name} wins round {game.round_number}. {deals}"
