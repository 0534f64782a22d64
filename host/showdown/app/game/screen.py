"""The main screen of a game. It opens the screen for each scene: a duel, a count, the results."""

from showdown.app.base import key
from showdown.app.duel.screen import DuelScreen
from showdown.app.game.counting import CountingScreen
from showdown.app.game.menu import PageWithMenu
from showdown.app.game.results import ResultsScreen
from showdown.live.views import Scene


class GameScreen(PageWithMenu):
    """The game is closed when this screen is left."""

    BINDINGS = [key("enter", "go_on", "Go on", "Go on with the game from here", display="enter")]

    def on_mount(self) -> None:
        if notice := self.live.session.notice:
            self.notify(notice, severity="warning", timeout=15)

    def on_unmount(self) -> None:
        self.live.close()
        if notice := self.live.session.take_file_notice():  # found on the way out
            self.app.notify(notice, severity="warning", timeout=15)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "go_on":
            return self.live.waits_for_go_on
        return super().check_action(action, parameters)

    def action_go_on(self) -> None:
        self.live.go_on()

    def changed(self) -> None:
        super().changed()
        if self.live.scene is not Scene.TABLE:
            self.call_later(self._open_scene)  # after the key that led here has had its answer

    def _open_scene(self) -> None:
        live = self.live
        if not self.is_active or self.busy or live.closed:
            return
        if live.duel:
            self.app.push_screen(DuelScreen(live.duel))
        elif live.scene is Scene.COUNTING:
            self.app.push_screen(CountingScreen(live))
        elif live.scene is Scene.RESULTS:
            self.app.push_screen(ResultsScreen(live))
