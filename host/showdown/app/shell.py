"""The app itself: it opens screens, and shows the room's news. Screens are imported when needed."""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from showdown.app.base import HELP_KEYS, SOUND_KEY, Page, key
from showdown.app.home import HomeScreen
from showdown.app.input import QUIT_KEYS, InputApp
from showdown.app.unit_news import UnitNews
from showdown.app.widgets.too_small import SMALLEST, TooSmall
from showdown.live.phones import Phones
from showdown.live.room import Pause, Room
from showdown.live.units import KeyUnit
from showdown.text import Language, use
from showdown.unit.api import LinkChanged, LinkState, Unit, Verdict
from showdown_rules import Mode
from showdown_rules.messages import say

if TYPE_CHECKING:
    from showdown.session import Session

_UNIT_TROUBLE = say("The unit needs you")


class ShowdownApp(InputApp):
    """`board` is the serial link, or None for no board; `keys` replaces the simulated unit.

    `pace` scales every pause and animation, and 0 removes them. `opening` runs once the home
    screen is up, to open something over it. `phones` makes the server that phones join, when
    it is first asked for.

    Every screen gets the class `-wide` from 110 columns, and `-short`, `-middling` (from 28
    rows) or `-tall` (from 36), so that its CSS can use the room.
    """

    TITLE = "Showdown"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-middling"), (36, "-tall")]
    BINDINGS = [
        *HELP_KEYS,
        key("ctrl+p", "phones", "Phones", "Let phones join, and see who has", show=False),
        SOUND_KEY,
        key(
            ",".join(QUIT_KEYS),
            "quit",
            "Quit",
            "Quit at once; a game is saved move by move",
            show=False,
            priority=True,
        ),
    ]

    def __init__(
        self,
        *,
        board: Unit | None = None,
        keys: KeyUnit | None = None,
        rng: random.Random | None = None,
        pace: float = 1.0,
        language: Language | None = None,
        opening: "Callable[[ShowdownApp], object] | None" = None,
        phones: Callable[[Room], Phones] | None = None,
    ) -> None:
        super().__init__(board, keys, rng, pace, language)
        self._opening = opening
        self._make_phones = phones
        self._asking_to_leave = False

    def get_default_screen(self) -> Screen[Any]:
        return HomeScreen()

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._check_size())
        self.call_after_refresh(self._after_first_frame)

    def _after_first_frame(self) -> None:
        units = self.room.units
        units.link_changed.add(self._show_link_trouble)
        units.not_counted.add(self._show_not_counted)
        UnitNews(self)
        units.open()
        for warning in self.settings_warnings:
            self.notify(warning, severity="warning", timeout=12)
        if self._opening:
            self._opening(self)

    async def on_unmount(self) -> None:
        self.room.close()
        await self.switch_phones_off()

    def open_game(self, session: "Session") -> None:
        from showdown.live.game import LiveGame

        live = LiveGame(session, self.room)
        match session.game.setup.mode:
            case Mode.SCREEN:
                from showdown.app.screen_mode.screen import ScreenModeScreen

                self.push_screen(ScreenModeScreen(live))
            case Mode.TABLE:
                from showdown.app.table_mode.screen import TableModeScreen

                self.push_screen(TableModeScreen(live))
            case Mode.SCORES:
                from showdown.app.scores_mode.screen import ScoresModeScreen

                self.push_screen(ScoresModeScreen(live))

    async def change_language(self, language: Language) -> None:
        use(language)
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                await screen.language_changed()

    @property
    def offers_phones(self) -> bool:
        return self._make_phones is not None

    def action_phones(self) -> None:
        self.open_phones()

    def open_phones(self, *, until_full: bool = False) -> None:
        from showdown.app.phones.screen import JoinScreen

        if not self._make_phones or any(isinstance(s, JoinScreen) for s in self.screen_stack):
            return
        if self.phones is None:
            self.phones = self._make_phones(self.room)
            self.phones.changed.add(self.phones_changed.tell)
            self.phones.taken.add(self._show_seat_taken)
            self.phones_changed.tell()
        self.push_screen(JoinScreen(self.phones, until_full=until_full))

    def _show_seat_taken(self, name: str) -> None:
        """So that nobody can take over a hand unnoticed."""
        if self.room.running and Pause.JOINING not in self.room.pauses:
            self.notify(say("A phone has taken {name}'s seat.", name=name))

    def _show_link_trouble(self, link: LinkChanged) -> None:
        self.withdraw_notices(_UNIT_TROUBLE)
        if link.state is LinkState.TROUBLE:
            self.notify(link.detail, title=_UNIT_TROUBLE, severity="error", timeout=12)

    def _show_not_counted(self, verdict: Verdict) -> None:
        assert verdict.loser is not None
        side = verdict.loser.name
        self.notify(say("Paddle {side} lost a duel on the unit. Not counted.", side=side))

    def on_resize(self) -> None:
        self.call_later(self._check_size)

    def _check_size(self) -> None:
        if not self.screen_stack:
            return
        covers = [child for child in self.screen.children if isinstance(child, TooSmall)]
        small = self.size.width < SMALLEST.width or self.size.height < SMALLEST.height
        if small != self.covered:
            self.covered = small
            self.set_class(small, "-covered")
            (self.room.pause if small else self.room.unpause)(Pause.COVERED)
        if small and not covers and self.screen.is_running:
            self.screen.mount(TooSmall())
        for cover in covers:
            cover.display = small
            cover.refresh()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "phones":
            return self.offers_phones
        return action != "help" or bool(getattr(self.screen, "takes_help", True))

    def action_help(self) -> None:
        from showdown.app.help.screen import HelpScreen

        self.room.pause(Pause.HELP)
        help_screen = HelpScreen.about(self.screen_stack)
        self.push_screen(help_screen, lambda _: self.room.unpause(Pause.HELP))

    # Leaving

    def go_home(self, then: Callable[[], object] | None = None) -> None:
        def leave() -> None:
            self.room.close_running()
            while len(self.screen_stack) > 1:
                self.pop_screen()
            if then:
                then()

        self._once_saved(leave)

    async def action_quit(self) -> None:
        if self._asking_to_leave or self.covered:
            self.leave_now()
        else:
            self._once_saved(self.leave_now)

    def leave_now(self) -> None:
        """Ask nothing. The room closes first, while its listeners still have their screens."""
        self.room.close()
        self.exit()

    def _once_saved(self, leave: Callable[[], None]) -> None:
        """Leave at once if the game is on the disk, and otherwise only if the players say so."""
        if self._asking_to_leave:
            return
        trouble = self.room.running.make_sure_saved() if self.room.running else None
        if not trouble:
            leave()
            return
        from showdown.app.dialogs import Confirm

        def answered(sure: bool | None) -> None:
            self._asking_to_leave = False
            if sure:
                self.room.close_running(give_up=True)
                leave()
            self.room.unpause(Pause.MENU)

        self._asking_to_leave = True
        self.room.pause(Pause.MENU)
        question = Confirm(say("Leave this game without saving it?"), detail=trouble)
        self.push_screen(question, answered)
