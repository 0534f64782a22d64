"""Draws a game that is played on screen: the table, the prompt and one hand."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from showdown.app.game.panels import Discards, Players
from showdown.app.game.screen import GameScreen
from showdown.app.screen_mode.hand import Hand
from showdown.app.screen_mode.hand_rule import HandRule
from showdown.app.screen_mode.news import News
from showdown.app.widgets.bigtext import BigText
from showdown.app.widgets.line import Line
from showdown.bots import Advice
from showdown.live.game import LiveGame
from showdown.live.hints import ask_for_hint
from showdown.live.keyboard import Keyboard
from showdown.live.views import GameView, HandView
from showdown.text import prompts, shown, tr, tr_count
from showdown_rules import Card, Waiting, moves
from showdown_rules.messages import say


class Cover(BigText):
    """Lies over the hand while it is not that person's turn."""

    async def on_click(self) -> None:
        await self.screen.run_action("reveal")


class HandScreen(GameScreen):
    """Shows the table, and only the hand that whoever is at the keyboard may see."""

    DEFAULT_CSS = """
    HandScreen {
        #table, #holder { visibility: hidden; }  /* so that a repaint skips them */
        #table > *, #holder > * { visibility: visible; }
        #table { height: 1fr; }
        Players { width: 27; }
        Discards { width: 19; }
        News { width: 1fr; }
        #prompt { text-align: center; text-style: bold; }
        #holder { height: 9; }
        Hand, Cover { height: 1fr; }
        Cover { color: $accent; }
        &.-middling #holder { height: 11; }
        &.-tall #holder { height: 13; }
        &.-tall #prompt { margin: 1 0; }
        &.-wide Players { width: 36; }
        &.-wide Discards { width: 32; }
    }
    """
    CARDS_ON_SCREEN = True  # the help then says nothing of loading the unit

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.keyboard = Keyboard(live)
        self.hand = Hand()
        self._lid = Cover()
        self._owner = HandRule(live)
        self._prompt = Line(id="prompt")
        self._log = News(self.view, say("Log"))
        self._panels = Players(self.view, say("Players")), Discards(self.view), self._log
        self._said_at: object = None

    def compose_body(self) -> ComposeResult:
        yield Horizontal(*self._panels, id="table")
        yield self._prompt
        yield Vertical(self._owner, self.hand, self._lid, id="holder")

    def on_mount(self) -> None:
        self.app.phones_changed.add(self._follow)

    def on_unmount(self) -> None:
        self.app.phones_changed.remove(self._follow)

    def take_view(self) -> GameView:
        return self.keyboard.view()

    def show(self) -> None:
        view = self.view
        self._log.people = self.keyboard.people
        moved_on = self._said_at != self._moment()
        if moved_on:
            self._log.remark = None  # a hint names a card, and the next player is looking
        for panel in self._panels:
            panel.show(view)
        if view.dealer is None:
            return
        self.hand.display, self._lid.display = view.hand is not None, view.hand is None
        if view.hand:
            self._show_hand(view.hand)
        else:
            self._owner.show("")
            turn = None if view.turn is None else view.names[view.turn]
            self._lid.update(say("{name}'s turn", name=turn) if turn else "")
        if moved_on:
            self._say(self._what_to_do())

    def _show_hand(self, hand: HandView) -> None:
        player = self.view.player(hand.seat)
        label = tr_count(
            "{name}'s hand: {count} card",
            "{name}'s hand: {count} cards",
            len(hand.cards),
            name=player.name,
        )
        if player.partner is not None:
            label += " · " + tr("partner: {name}", name=self.view.names[player.partner])
        self._owner.show(f" {label} ")
        self.hand.show(hand.cards, self.fitting)
        if hand.drawn and hand.must_pass:
            self.hand.point_at(hand.drawn)

    def _moment(self) -> object:
        """A refusal or a hint stays in view for as long as this does not change."""
        live, keyboard = self.live, self.keyboard
        return live.version, keyboard.viewer, live.waits_for_go_on, keyboard.people, self._away

    @property
    def _away(self) -> str:
        """The player on turn, if the game waits for a phone that is not there."""
        turn, phones = self.view.turn, self.app.phones
        if phones is None or turn not in self.live.on_phones or turn in self.live.bots:
            return ""
        return next(
            (one.name for one in phones.seats if one.seat == turn and not one.connected), ""
        )

    @property
    def fitting(self) -> list[Card] | None:
        """The cards on show that may be played, or None if the hand is only looked at."""
        hand = self.view.hand
        if hand is None or hand.seat not in self.keyboard.people:
            return None
        cards = list(dict.fromkeys(play.all_cards[0] for play in hand.plays))
        on_turn = hand.seat == self.view.turn and self.view.waiting is Waiting.MOVE
        return cards if on_turn else cards or None

    def _say(self, text: str, style: str = "") -> None:
        """Over the hand. A remark too long for that line goes over the log, and hides no card."""
        self._said_at = self._moment()
        words = Content.assemble((shown(text), style))
        remark = (text, style) if style and words.cell_length > self.size.width else None
        if remark != self._log.remark:
            self._log.remark = remark
            self._log.redraw()
        if remark:
            words = Content(shown(self._what_to_do()))
        self._prompt.show(words)

    def _what_to_do(self) -> str:
        if self.live.waits_for_go_on:
            return say("Paused. Enter goes on.")
        if self._away:
            return say("{name}'s phone is away. Ctrl+P hands the seat over.", name=self._away)
        return prompts.prompt(self.view, self.keyboard.people)

    def refuse(self, reason: str) -> None:
        self._say(f"✗ {shown(reason)}", "$error")

    def tell(self, news: str) -> None:
        if self.live.waits_for_go_on:
            news = say("{news}. Paused. Enter goes on.", news=news)
        self._say(news, "$accent")

    # Looking

    def action_reveal(self) -> None:
        self.keyboard.reveal()
        self.changed()

    def action_move(self, across: int, down: int) -> None:
        self.hand.move(across, down)

    def action_next_fitting(self) -> None:
        self.hand.next_fitting()

    def action_log(self, sentences: int) -> None:
        self._log.scroll_by(sentences)

    def action_hint(self) -> None:
        if (seat := self.keyboard.mover) is not None:
            ask_for_hint(self.live, seat, partial(self._show_hint, self._moment()))

    def _show_hint(self, asked_at: object, advice: Advice) -> None:
        if asked_at != self._moment():
            return
        if isinstance(advice.move, moves.Play):
            self.hand.point_at(advice.move.all_cards[0])
        self._say(prompts.hint(advice.move, advice.reason, self.view.names), "$accent")
