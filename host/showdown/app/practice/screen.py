"""The practice screen: the standing between duels."""

from collections.abc import Sequence
from statistics import median

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from showdown.app.base import Page, key
from showdown.app.dialogs import Confirm
from showdown.app.duel.link_light import LinkLight
from showdown.app.duel.screen import DuelScreen
from showdown.app.practice.bracket import Bracket
from showdown.app.widgets.bars import KeyBar, TitleBar
from showdown.app.widgets.bigtext import BigText
from showdown.live.contest import Pairing
from showdown.live.duel import LiveDuel
from showdown.live.practice import Practice
from showdown.live.room import Pause
from showdown.text import shown, tr
from showdown_rules.messages import say

_ROOMY_BRACKET = 8  # players; a larger bracket needs the headline's rows on a short terminal


class Tally(Vertical):
    """One side of a best-of-N: the name, the duels won, and the times so far."""

    DEFAULT_CSS = """
    Tally {
        width: 1fr;
        margin: 0 1;
        border: round $faint;
        background: $surface;
        & > BigText { height: 1fr; }
        & > .wins { color: $accent; height: 5; margin-top: 1; }
        & > Static { height: 4; text-align: center; color: $quiet; }
    }
    """

    def __init__(self, name: str, rival: str) -> None:
        super().__init__()
        self._who, self._wins, self._times = BigText(name), BigText(classes="wins"), Static()
        self._who.peers = (rival,)

    def compose(self) -> ComposeResult:
        yield from (self._who, self._wins, self._times)

    def show(self, wins: int, needed: int, lines: Sequence[str]) -> None:
        self._wins.update(str(wins))
        pips = " ".join("●" * wins + "○" * (needed - wins))
        self._times.update(Content.assemble((pips, "$accent"), "\n", "\n".join(lines)))


class PracticeScreen(Page[None]):
    """Shows a best-of-N for two duellists, or a knock-out for more."""

    DEFAULT_CSS = """
    PracticeScreen {
        #headline { height: 4; color: $accent; }
        #tallies { height: 1fr; }
        #prompt { height: 2; text-align: center; }
        &.crowded #headline { display: none; }
        &.-tall #headline { display: block; height: 8; }
        &.-tall #prompt { height: 4; padding-top: 1; }
    }
    """
    BINDINGS = [
        key("space,enter", "duel", "Next duel", "Fight the next duel", display="space"),
        key("r", "rematch", "Rematch", "Start again with the same players"),
        key("z,ctrl+z,u", "undo", "Undo", "Take back the last duel"),
        key("escape", "leave", "Leave", "Go back to the set-up"),
    ]

    def __init__(self, practice: Practice) -> None:
        super().__init__(classes="crowded" if len(practice.players) > _ROOMY_BRACKET else "")
        self.practice = practice
        self._names = [player.name for player in practice.players]

    def compose(self) -> ComposeResult:
        yield TitleBar(self._heading(), LinkLight())
        yield BigText(id="headline")
        if self.practice.knock_out:
            yield Bracket(self.practice.contest, self._names)
        else:
            yield Horizontal(Tally(*self._names), Tally(*reversed(self._names)), id="tallies")
        yield Static(id="prompt")
        yield KeyBar()

    def _heading(self) -> str:
        best_of = self.practice.best_of
        if self.practice.knock_out and best_of > 1:
            return say("Knock-out: best of {number}", number=best_of)
        if self.practice.knock_out:
            return say("Knock-out: one duel decides")
        if best_of > 1:
            return say("Practice: best of {number}", number=best_of)
        return say("Practice: one duel decides")

    def on_mount(self) -> None:
        self.practice.changed.add(self._follow)
        self.practice.not_saved.add(lambda trouble: self.notify(trouble, severity="warning"))

    def on_unmount(self) -> None:
        self.practice.close()

    def on_screen_resume(self) -> None:
        self._follow()

    def _follow(self) -> None:
        practice, pairing = self.practice, self.practice.contest.current
        self._show()
        if practice.duel and pairing and self.is_active:
            self._show_duel(practice.duel, pairing)

    def _show_duel(self, duel: LiveDuel, pairing: Pairing) -> None:
        def standing() -> str:
            """With this duel once it is decided, and each number on its player's side."""
            stage = pairing.stage if self.practice.knock_out else say("Practice")
            score = "–".join(str(pairing.wins[entrant]) for entrant in duel.paddles)
            return say("{stage}: {score}", stage=stage, score=score)

        screen = DuelScreen(duel, standing())
        duel.changed.add(lambda: screen.retitle(standing()))
        self.app.push_screen(screen)

    def _form_of(self, player: int) -> list[str]:
        times, lines = self.practice.times_of(player), []
        if times:
            best, usual = round(min(times)), round(median(times))
            lines.append(tr("best {best} ms, median {median} ms", best=best, median=usual))
        if early := self.practice.early_presses(player):
            lines.append(tr("pressed early: {count}", count=early))
        if head_start := self.practice.players[player].head_start_ms:
            lines.append(tr("head start {ms} ms", ms=head_start))
        return lines

    def _show(self) -> None:
        contest = self.practice.contest
        for bracket in self.query(Bracket):
            bracket.contest = contest
            bracket.refresh()
        for player, tally in enumerate(self.query(Tally)):
            tally.show(contest.final.wins[player], contest.final.needed, self._form_of(player))
        headline, shorter, news = self._news()
        self.query_one("#headline", BigText).update(headline, shorter)
        self.query_one("#prompt", Static).update(
            Content.assemble((shown(news), "bold"), "\n", (self._fastest(), "$quiet"))
        )
        self.refresh_bindings()

    def _news(self) -> tuple[str, str, str]:
        """The headline, a shorter one, and the line under the standing."""
        contest, pairing = self.practice.contest, self.practice.contest.current
        if pairing is None:
            name = self._names[contest.champion or 0]
            news = say("{name} wins! R for a rematch.", name=name)
            return say("{name} wins!", name=name), say("Champion!"), news
        next_duel = say("Duel {number}", number=sum(pairing.wins) + 1)
        stage = pairing.stage if self.practice.knock_out else next_duel
        first, second = (self._names[player] for player in pairing.duellists)
        news = say(
            "{stage}: {first} against {second}. Press Space.",
            stage=stage,
            first=first,
            second=second,
        )
        return stage, "", news

    def _fastest(self) -> str:
        named = enumerate(self._names)
        times = [(ms, name) for player, name in named for ms in self.practice.times_of(player)]
        if not times:
            return ""
        ms, name = min(times)
        return tr("Fastest press: {name}, {ms} ms", name=name, ms=round(ms))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        over, begun = self.practice.contest.current is None, bool(self.practice.fought)
        return {"duel": not over, "rematch": over, "undo": begun}.get(action, True)

    def action_duel(self) -> None:
        if self.is_active:
            self.practice.fight()

    def action_undo(self) -> None:
        self.practice.undo()

    def action_rematch(self) -> None:
        self.practice.rematch()

    def action_leave(self) -> None:
        if not self.practice.fought or not self.practice.contest.current:
            self._leave()
            return

        def answered(sure: bool | None) -> None:
            if sure:
                self._leave()
            self.app.room.unpause(Pause.MENU)

        self.app.room.pause(Pause.MENU)
        detail = say("Your times are kept.")
        self.app.push_screen(
            Confirm(say("Leave before there is a winner?"), detail=detail), answered
        )

    def _leave(self) -> None:
        self.practice.close()
        self.dismiss()
