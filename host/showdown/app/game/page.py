"""A screen that shows a running game, and submits moves to it."""

from collections.abc import Awaitable, Callable, Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from showdown.app.base import Page, key
from showdown.app.dialogs import Choice, Choose
from showdown.app.duel.link_light import LinkLight
from showdown.app.phones.light import PhoneLight
from showdown.app.widgets.bars import KeyBar, TitleBar
from showdown.live.game import LiveGame
from showdown.live.room import Pause
from showdown.live.views import GameView
from showdown.text import shown, tr
from showdown.text.goal import round_and_goal
from showdown.text.moves import step_words
from showdown.text.refusals import for_players
from showdown_rules import Game, Move, Refusal, Rules
from showdown_rules.messages import say

NOBODY = -1


class LivePage(Page[None]):
    """Subclasses give `compose_body` and `show`, and change the game only through `do`."""

    DEFAULT_CSS = """
    LivePage #unsaved { width: auto; margin-left: 2; color: $error; text-style: bold reverse; }
    """
    BLANK = True  # the screen itself draws only its background, which is quicker to paint
    BINDINGS = [
        key("z,ctrl+z", "undo", "Undo", "Take back the last thing done"),
        key("y,ctrl+y", "redo", "Redo", "Do again what was taken back"),
    ]

    def __init__(self, live: LiveGame) -> None:
        super().__init__()
        self.live = live
        self.view = live.view()  # the one that is drawn
        self._asking_because: Pause | None = None
        self._asked_at: int | None = None  # the version of the game that a question is about
        self._unsaved = Static(id="unsaved")
        self._title_bar = TitleBar("", self._unsaved, PhoneLight(), LinkLight())

    @property
    def game(self) -> Game:
        return self.live.game

    @property
    def rules_in_force(self) -> Rules:
        return self.game.rules

    @property
    def busy(self) -> bool:
        """Whether this page's dialogs are open."""
        return self._asking_because is not None

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.live.changed.add(self._follow)

    def on_unmount(self) -> None:
        self.live.changed.remove(self._follow)
        self._end_asking()

    def on_screen_resume(self) -> None:
        self._follow()

    @property
    def going_away(self) -> bool:
        """A page that opens just as the app ends never gets its widgets, so it must not draw."""
        return self.leaving or self.live.closed or not self.app.is_running

    def _follow(self) -> None:
        if self.is_current and not self.going_away:
            self.changed()

    # Drawing

    def take_view(self) -> GameView:
        return self.live.view()

    def show(self) -> None:
        """Draw `self.view`."""
        raise NotImplementedError

    def heading(self) -> str:
        view = self.view
        parts = [shown(part) for part in round_and_goal(view.rules, view.round_number)]
        if view.dealer is not None:
            parts.append(tr("{name} dealt", name=view.names[view.dealer]))
        return " · ".join(parts)

    def changed(self) -> None:
        """Bring the screen up to date. The game is on disk by now, or the trouble is shown."""
        self.view = self.take_view()
        self._title_bar.update(self.heading())
        trouble = self.live.session.trouble
        if trouble and not self._unsaved.tooltip:
            self.notify(trouble, severity="error", timeout=12)
        if bool(trouble) != bool(self._unsaved.tooltip):
            self._unsaved.update(f" {tr('NOT SAVED')} " if trouble else "")
            self._unsaved.tooltip = Content(shown(trouble)) if trouble else None
        if notice := self.live.session.take_file_notice():
            self.notify(notice, severity="warning", timeout=15)
        self.show()
        self.refresh_bindings()

    def refuse(self, reason: str) -> None:
        """Say why something cannot be done."""
        self.notify(reason, severity="warning")

    def tell(self, news: str) -> None:
        """Say something in passing."""
        self.app.remark(news)

    # Changing the game

    def do(self, *moves: Move) -> bool:
        """Submit the moves, all or none, and return whether they were taken."""
        try:
            self.live.submit(*moves, version=self._asked_at if self.busy else self.view.version)
        except Refusal as refusal:
            self.refuse(for_players(refusal))
            return False
        return True

    def ask(self, dialogs: Callable[[], Awaitable[object]], why: Pause = Pause.QUESTION) -> None:
        """Run a series of `push_screen_wait` dialogs, with the game paused meanwhile."""

        async def run() -> None:
            try:
                await dialogs()
            finally:
                self._end_asking()

        if not self.busy and self.is_active:
            self._asking_because = why
            self._asked_at = self.view.version if why is Pause.QUESTION else None
            self.live.room.pause(why)
            self.run_worker(run(), group="dialogs")

    async def who(
        self,
        question: str,
        seats: Sequence[int] | None = None,
        *,
        detail: str = "",
        nobody: str = "",
    ) -> int | None:
        """A seat, None on Esc, or NOBODY for the line with that label."""
        view = self.live.view()
        players = view.players if seats is None else map(view.player, seats)
        choices = [Choice(player.seat, player.name, player.number) for player in players]
        if nobody:
            choices.append(Choice(NOBODY, nobody, "n"))
        return await self.app.push_screen_wait(Choose(question, choices, detail=detail))

    def _end_asking(self) -> None:
        why, self._asking_because = self._asking_because, None
        if why:
            self.live.room.unpause(why)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.live.session.can_redo if action == "redo" else True

    def action_undo(self) -> None:
        if step := self._undo_or_redo(self.live.undo):
            self.tell(say("Undone: {what}", what=step_words(step, self.game)))

    def action_redo(self) -> None:
        before = self.game.copy()
        if step := self._undo_or_redo(self.live.redo):
            self.tell(say("Redone: {what}", what=step_words(step, before)))

    def _undo_or_redo(self, which: Callable[[], list[Move]]) -> list[Move]:
        try:
            return [] if self.busy else which()
        except Refusal as refusal:
            self.refuse(refusal.message)
            return []
