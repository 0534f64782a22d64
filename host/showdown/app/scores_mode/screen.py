"""The scoreboard for a table that logs only its duels and its scores."""

from dataclasses import replace
from enum import Enum, auto

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from showdown.app.base import key
from showdown.app.game.pad import Pad, PadKey
from showdown.app.game.page import NOBODY
from showdown.app.game.real_cards import RealCardsScreen
from showdown.app.scores_mode.board import Scoreboard
from showdown.app.scores_mode.duel_log import DuelLog
from showdown.app.widgets.text import fit
from showdown.live.game import LiveGame
from showdown.live.verdicts import lone_duel_moves
from showdown.live.views import SEAT_KEYS
from showdown.text import shown
from showdown.text.duels import lone_duel
from showdown.text.waiting import waiting
from showdown_rules import Waiting, moves
from showdown_rules.cards import MAX_DUEL_CARDS
from showdown_rules.messages import say

_LOADS = range(1, MAX_DUEL_CARDS + 1)
_PICK = say("Press a player's number, or click them.")


class Asking(Enum):
    NOTHING = auto()
    PLAYER = auto()
    OPPONENT = auto()
    CARDS = auto()
    WINNER = auto()


class ScoresModeScreen(RealCardsScreen):
    """Questions are answered on the scoreboard itself, so that no quick key is lost."""

    DEFAULT_CSS = """
    ScoresModeScreen {
        DuelLog { height: 3; }
        #strip { height: 3; padding: 0 1 0 2; }
        #prompt { width: 1fr; height: 3; padding-right: 1; content-align-vertical: bottom; }
        Pad { width: 34; height: 3; }
        &.-tall DuelLog { height: 5; margin-top: 1; }
        &.-wide Pad { width: 50; }
    }
    """
    BINDINGS = [
        key("d", "duel", "Duel", "Start a duel; or just press its player's number"),
        key("o,w", "out", "Out", "End the round: say who went out, then count the hands"),
        key("b", "toy", "Boxed toy", "Duel on the boxed toy, and only say here who lost"),
        key("b", "no_toy", "App duels", "Fight the duels in the app again"),
        key("s", "sheet", "Scores", "See or correct the points of any round"),
        *(
            key(digit, f"digit('{digit}')", "Pick", "Pick a player, or the cards", show=False)
            for digit in SEAT_KEYS
        ),
        key("backspace", "back", "Back", "Take back the last answer", show=False),
    ]

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self._board = Scoreboard(self.view)
        self._log = DuelLog(self.view)
        self._prompt = Static(id="prompt")
        self._pad = Pad()
        self._asking = Asking.NOTHING
        self._duellists: tuple[int, ...] = ()

    def compose_body(self) -> ComposeResult:
        yield self._board
        yield self._log
        yield Horizontal(self._prompt, self._pad, id="strip")

    @property
    def _playing(self) -> bool:
        return self.view.waiting is Waiting.MOVE

    def changed(self) -> None:
        if self.live.version != self.view.version:
            self._asking, self._duellists = Asking.NOTHING, ()
        super().changed()
        if self.live.lone_duels and self._playing and not self.live.duel:
            self.ask(self._ask_who_fought)

    def show(self) -> None:
        duel = self.view.duel
        self._board.view, self._board.picked = self.view, duel.seats if duel else self._duellists
        self._board.redraw()
        self._log.show(self.view)
        question, advice, keys = self._waiting_words() if duel else self._words()
        style = "bold $accent" if self._board.picked or self._asking is not Asking.NOTHING else ""
        words = Content.assemble((shown(question), style), "\n", (shown(advice), "$quiet"))
        self._prompt.update(words, layout=False)
        self._pad.show(keys)

    def _waiting_words(self) -> tuple[str, str, list[PadKey]]:
        short_names = tuple(fit(name, 13) for name in self.view.names)
        if self.live.on_the_toy:
            return say("Who lost the duel?"), _PICK, [PadKey("undo", say("Take back"))]
        return (
            waiting(replace(self.view, names=short_names)).headline,
            say("Enter fights it, and Z takes it back."),
            [PadKey.lit("go_on", say("Fight")), PadKey("undo", say("Take back"))],
        )

    def _words(self) -> tuple[str, str, list[PadKey]]:
        names = [fit(self.view.names[seat], 13) for seat in self._duellists]
        toy = self.live.on_the_toy
        cancel = PadKey("menu", say("Cancel"))
        match self._asking:
            case Asking.PLAYER if toy:
                return say("Who lost the duel?"), _PICK, [cancel]
            case Asking.OPPONENT if toy:
                return say("Who beat {name}?", name=names[0]), _PICK, [cancel]
            case Asking.PLAYER:
                return say("Who played the card?"), _PICK, [cancel]
            case Asking.OPPONENT:
                return say("{name} against whom?", name=names[0]), _PICK, [cancel]
            case Asking.CARDS:
                loads = [PadKey.lit(f"digit('{cards}')", str(cards)) for cards in _LOADS]
                question = say("{first} against {second}", first=names[0], second=names[1])
                if toy:
                    question = say("{name} lost to {other}", name=names[0], other=names[1])
                return question, say("For how many cards: 1, 2 or 3?"), [*loads, cancel]
            case Asking.WINNER:
                return say("Who went out?"), _PICK, [cancel]
        keys = [PadKey("duel", say("★ Duel")), PadKey("out", say("Someone is out"))]
        over = say("Round over? Press O.")
        if toy and len(self.view.players) == 2:
            return say("Duel? Press numbers: loser, cards"), over, keys
        if toy:
            return say("Duel? Press numbers: loser, winner, cards"), over, keys
        if len(self.view.players) == 2:
            return say("Duel? Press numbers: who, cards"), over, keys
        return say("Duel? Press numbers: who, against, cards"), over, keys

    def _prompt_for(self, asking: Asking, *duellists: int) -> None:
        self._asking, self._duellists = asking, duellists
        self.show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("duel", "out"):
            return self._playing
        if action in ("toy", "no_toy"):
            wanted = (action == "toy") != self.live.on_the_toy
            return wanted and not self.app.room.units.connected
        return super().check_action(action, parameters)

    def action_duel(self) -> None:
        self._prompt_for(Asking.PLAYER)

    def action_toy(self) -> None:
        self._asking, self._duellists = Asking.NOTHING, ()
        self.switch_toy()

    action_no_toy = action_toy

    def action_out(self) -> None:
        self._prompt_for(Asking.WINNER)

    def action_back(self) -> None:
        if self._asking is Asking.CARDS and len(self.game.seats) > 2:
            self._prompt_for(Asking.OPPONENT, self._duellists[0])
        else:
            self._prompt_for(Asking.NOTHING)

    def action_menu(self) -> None:
        """Esc first drops a question that is half answered, and so does undo."""
        if self._asking is Asking.NOTHING:
            super().action_menu()
        self._prompt_for(Asking.NOTHING)

    def action_undo(self) -> None:
        if self._asking is Asking.NOTHING:
            super().action_undo()
        self._prompt_for(Asking.NOTHING)

    def action_digit(self, digit: str) -> None:
        place, seats = SEAT_KEYS.index(digit), self.game.seats
        if self._asking is not Asking.CARDS:
            if place < len(seats):
                self._pick(seats[place])
            else:
                self.tell(say("Nobody has the number {digit}", digit=digit))
        elif int(digit) in _LOADS:
            first, second = self._duellists
            verdict = [moves.Verdict(second, moves.Result.WINS)] if self.live.on_the_toy else []
            self.do(moves.CallDuel(first, second, int(digit)), *verdict)
        else:
            self.tell(say("A duel is for 1 to {most} cards", most=MAX_DUEL_CARDS))

    def on_scoreboard_clicked(self, clicked: Scoreboard.Clicked) -> None:
        self._pick(clicked.seat)

    async def on_pad_pressed(self, pressed: Pad.Pressed) -> None:
        if not pressed.again:  # another key lies under the pointer by now
            await self.run_action(pressed.value)

    def _pick(self, seat: int) -> None:
        others = [other for other in self.game.seats if other != seat]
        duel = self.view.duel
        if duel and seat in duel.seats and self.live.on_the_toy:
            self.do(moves.Verdict(duel.other(seat), moves.Result.WINS))
            return
        if not self._playing or self.busy:
            return
        if self._asking is Asking.WINNER:
            self.do(moves.GoOut(seat))
        elif seat in self._duellists:
            self.action_back()
        elif self._duellists:
            self._prompt_for(Asking.CARDS, self._duellists[0], seat)
        elif len(others) == 1:
            self._prompt_for(Asking.CARDS, seat, *others)
        else:
            self._prompt_for(Asking.OPPONENT, seat)

    async def _ask_who_fought(self) -> None:
        """A duel was started on the unit alone, which knows only the paddle that lost."""
        verdict = self.live.take_lone_duel()
        detail, skip = lone_duel(verdict), say("Nobody: skip this duel")
        winner: int | None = None
        while winner is None:  # Esc at the second question goes back to the first
            loser = await self.who(say("Who lost the duel?"), detail=detail, nobody=skip)
            if loser is None or loser == NOBODY:
                return
            others = [seat for seat in self.game.seats if seat != loser]
            winner = others[0]
            if len(others) > 1:
                question = say("Who beat {name}?", name=self.view.names[loser])
                winner = await self.who(question, others, detail=detail, nobody=skip)
            if winner is not None and winner != NOBODY:
                self.do(*lone_duel_moves(verdict, winner, loser))
