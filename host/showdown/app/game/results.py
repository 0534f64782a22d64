"""The scores at the end of a round, and the end of the match."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.content import Content
from textual.widgets import Static

from showdown.app.base import key
from showdown.app.game.changing_rules import play_on
from showdown.app.game.menu import PageWithMenu, start_rematch
from showdown.app.game.standings import Standings
from showdown.app.stats.race import ScoreRace
from showdown.app.widgets.bigtext import BigText
from showdown.app.widgets.cards import CardFace, CardSize
from showdown.live.room import Pause
from showdown.live.views import Scene
from showdown.stats.match import duel_figures
from showdown.text import results, shown, tr
from showdown_rules import moves

_TALL = 36  # rows, from which the last card is drawn large
_OTHER_ROWS = 6  # the title, the footer, the news, and two blank ones
_LOWEST_CHART = 6


class ResultsScreen(PageWithMenu):
    """Closes itself as soon as the game is no longer between rounds or over."""

    DEFAULT_CSS = """
    ResultsScreen {
        #top { height: auto; margin: 1 2 0 2; }
        #headline { height: 5; color: $accent; }
        #news { height: 2; text-align: center; }
        #chart { height: 1fr; padding: 1 2 0 2; }
        &.-tall #headline { height: 8; }
    }
    """
    BINDINGS = [
        key("enter", "next_round", "Next round", "Deal the next round", display="enter"),
        key("r", "rematch", "Rematch", "Play again with the same players and rules"),
        key("o", "play_on", "Play on", "Keep these scores, for one more round or a higher target"),
        key("h", "home", "Home", "Go to the home screen"),
        key("s", "sheet", "Scores", "See or correct the points of any round"),
    ]

    def compose_body(self) -> ComposeResult:
        yield Horizontal(CardFace(), BigText(id="headline"), id="top")
        yield Static(id="news")
        yield Standings(self.live)
        yield Container(id="chart")

    def show(self) -> None:
        game = self.game
        if self.view.scene is not Scene.RESULTS:
            self.dismiss(None)
            return
        width, height = self.app.size
        size = CardSize.LARGE if height >= _TALL else CardSize.MEDIUM
        face, headline = self.query_one(CardFace), self.query_one(BigText)
        face.card, face.card_size, face.named = results.last_card(game), size, self.view.colour
        face.display = face.card is not None
        headline.styles.margin = 0, size.width if face.display else 0, 0, 0  # keeps it centred
        ending = results.ending(game)
        headline.update(ending.headline, ending.short)
        self.query_one("#news", Static).update(
            Content.assemble(shown(ending.news), "\n", (" · ".join(self._facts()), "$quiet"))
        )
        spare = height - size.height - _OTHER_ROWS
        spare -= self.query_one(Standings).fit(width, spare)
        chart = self.query_one("#chart")
        chart.remove_children()
        if len(game.sheet.rows) > 2 and spare >= _LOWEST_CHART:  # one round is no race
            chart.mount(ScoreRace(game))

    def _facts(self) -> list[str]:
        game, facts = self.game, []
        if card := results.last_card(game):
            facts.append(tr("Last card: {card}", card=card.words))
        if game.winners and (record := results.fastest_of_all(duel_figures(game), game.names)):
            facts.append(shown(record))
        return facts

    def on_resize(self) -> None:
        if not self.going_away and self.view.scene is Scene.RESULTS:
            self.show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "play_on":
            return bool(self.game.winners) and self.game.can_change_rules
        if action in ("next_round", "rematch", "home"):
            return (action == "next_round") != bool(self.game.winners)
        return super().check_action(action, parameters)

    def action_next_round(self) -> None:
        self.do(moves.NewRound())

    def action_play_on(self) -> None:
        self.ask(partial(play_on, self), Pause.MENU)

    def action_rematch(self) -> None:
        start_rematch(self)

    def action_home(self) -> None:
        self.app.go_home()
