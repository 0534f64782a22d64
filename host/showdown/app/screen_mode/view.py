"""Draws a game that is played on screen: the table, the prompt and one hand."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from showdown.app.game.panels import Discards, Log, Players
from showdown.app.game.screen import GameScreen
from showdown.app.screen_mode.hand import Hand
from showdown.app.widgets.bigtext import BigText
from showdown.bots import Advice
from showdown.live.game import LiveGame
from showdown.live.hints import ask_for_hint
from showdown.live.keyboard import Keyboard
from showdown.live.views import GameView, HandView
from showdown.text import prompts, shown, tr, tr_count
from showdown_rules import Card, Waiting, moves
from showdown_rules.messages import say

_WIDEST = 500  # columns
_HINT = say("Hint")


class Cover(BigText):
    """Lies over the hand while it is not that person's turn."""

    async def on_click(self) -> None:
        await self.screen.run_action("reveal")


class HandScreen(GameScreen):
    """Shows the table, and only the hand that whoever is at the keyboard may see."""

    DEFAULT_CSS = """
    HandScreen {
        #table { height: 1fr; }
        Players { width: 31; }
        Discards { width: 19; }
        Log { width: 1fr; }
        #prompt { height: 1; text-align: center; text-style: bold; text-wrap: nowrap;
                  text-overflow: ellipsis; }
        #holder { height: 9; }
        #owner { height: 1; color: $quiet; text-wrap: nowrap; text-overflow: clip; }
        Hand, Cover { height: 1fr; }
        Cover { color: $accent; }
        &.-middling #holder { height: 11; }
        &.-tall #holder { height: 13; }
        &.-tall #prompt { margin: 1 0; }
        &.-wide Players { width: 40; }
        &.-wide Discards { width: 34; }
    }
    """

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.keyboard = Keyboard(live)
        self.hand = Hand()
        self._lid = Cover()
        self._owner = Static(id="owner")
        self._prompt = Static(id="prompt")
        self._log = Log(self.view, say("Log"))
        self._panels = Players(self.view, say("Players")), Discards(self.view), self._log
        self._said_at: object = None
        self._hinted_at: object = None

    def compose_body(self) -> ComposeResult:
        yield Horizontal(*self._panels, id="table")
        yield self._prompt
        yield Vertical(self._owner, self.hand, self._lid, id="holder")

    def take_view(self) -> GameView:
        return self.keyboard.view()

    def show(self) -> None:
        view = self.view
        for panel in self._panels:
            panel.show(view)
        if view.dealer is None:
            return
        self.hand.display, self._lid.display = view.hand is not None, view.hand is None
        if view.hand:
            self._show_hand(view.hand)
        else:
            self._label_hand("")
            turn = None if view.turn is None else view.names[view.turn]
            self._lid.update(say("{name}'s turn", name=turn) if turn else "")
        if self._hinted_at not in (None, self._moment()):
            self._hinted_at = None
            self.app.withdraw_notices(_HINT)  # it names a card, and the next player is looking
        if self._said_at == self._moment():
            return
        if self.live.waits_for_go_on:
            self._say(say("Paused. Enter goes on."))
        else:
            self._say(prompts.prompt(view, self.keyboard.people))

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
        self._label_hand(f" {label} ")
        self.hand.show(hand.cards, self.fitting)
        if hand.drawn and hand.must_pass:
            self.hand.point_at(hand.drawn)

    def _label_hand(self, words: str) -> None:
        """Not a border's title, whose change would repaint the whole hand."""
        rule = Content.assemble(("─", "$faint"), words, ("─" * _WIDEST, "$faint"))
        self._owner.update(rule, layout=False)

    def _moment(self) -> object:
        """A refusal or a hint stays in view for as long as this does not change."""
        return self.live.version, self.keyboard.viewer, self.live.waits_for_go_on

    @property
    def fitting(self) -> list[Card] | None:
        """The cards on show that may be played, or None if the hand is only looked at."""
        hand = self.view.hand
        if hand is None or hand.seat not in self.keyboard.people:
            return None
        cards = list(dict.fromkeys(play.card for play in hand.plays))
        on_turn = hand.seat == self.view.turn and self.view.waiting is Waiting.MOVE
        return cards if on_turn else cards or None

    def _say(self, text: str, style: str = "") -> None:
        self._said_at = self._moment()
        self._prompt.update(Content.assemble((shown(text), style)), layout=False)

    def refuse(self, reason: str) -> None:
        if Content(shown(reason)).cell_length > self.size.width - 2:
            super().refuse(reason)
        else:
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
            self.hand.point_at(advice.move.card)
        hint = prompts.hint(advice.move, advice.reason, self.view.names)
        if Content(shown(hint)).cell_length > self.size.width:
            self._hinted_at = asked_at
            self.app.withdraw_notices(_HINT)
            self.app.notify(hint, title=_HINT, timeout=8)
        else:
            self._say(hint, "$accent")
