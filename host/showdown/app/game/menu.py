"""The menu of a game in progress, and the changes to its players."""

from collections.abc import Awaitable, Callable

from showdown.app.base import key
from showdown.app.dialogs import AskText, Choice, Choose, Confirm, ask_number
from showdown.app.game.page import LivePage
from showdown.app.game.sheet import SheetScreen
from showdown.live.room import Pause
from showdown.session import Session, rematch_setup
from showdown_rules import BOT_LEVELS, Mode, Refusal, Waiting, check_name, moves
from showdown_rules.messages import say
from showdown_rules.setup import check_room
from showdown_rules.terms import MAX_HEAD_START_MS, MAX_POINTS

_Action = Callable[[], Awaitable[None]]


def start_rematch(page: LivePage) -> None:
    app, setup = page.app, rematch_setup(page.game)
    app.go_home(then=lambda: app.open_game(Session.new(setup, app.rng)))


class PageWithMenu(LivePage):
    BINDINGS = [key("escape", "menu", "Menu", "Scores, players, and back to the home screen")]

    def action_menu(self) -> None:
        self.ask(GameMenu(self).run, Pause.MENU)

    def action_sheet(self) -> None:
        self.ask(GameMenu(self).sheet, Pause.MENU)


class GameMenu:
    def __init__(self, page: LivePage) -> None:
        self._page = page
        self._ask = page.app.push_screen_wait

    async def run(self) -> None:
        game = self._page.game
        choices: list[Choice[_Action]] = [
            Choice(self._nothing, "Back to the game", "b"),
            Choice(self.sheet, "Score sheet", "s", "see or correct any round"),
        ]
        if not game.winners:
            choices += [
                Choice(self._join, "Add a player", "a", "between rounds"),
                Choice(self._move, "Move a player", "m", "between rounds"),
                Choice(self._leave, "A player leaves", "l"),
                Choice(self._head_start, "Head start", "t", "help a slower hand in duels"),
            ]
        if self._page.app.offers_phones:
            choices.append(Choice(self._phones, say("Phones"), "p", say("each holds a hand")))
        choices += [
            Choice(self._rename, "Rename a player", "n"),
            Choice(self._rematch, "Rematch", "r", "same players, same rules"),
            Choice(self._home, "Home", "h", "resume this game any time"),
            Choice(self._page.app.action_quit, say("Quit"), "q"),
        ]
        detail = self._page.live.make_sure_saved() or "Every move is saved."
        if action := await self._ask(Choose("Menu", choices, detail=detail)):
            await action()

    async def _nothing(self) -> None:
        pass

    async def _phones(self) -> None:
        self._page.app.action_phones()

    async def sheet(self) -> None:
        await self._ask(SheetScreen(self._page.live))

    async def _home(self) -> None:
        self._page.app.go_home()

    async def _rematch(self) -> None:
        question = Confirm("Start a new match?", detail="This one stays in the saved games.")
        sure = bool(self._page.game.winners) or bool(await self._ask(question))
        if sure:
            start_rematch(self._page)

    # Players

    async def _who(self, question: str, besides: int | None = None) -> int | None:
        game = self._page.game
        choices = [Choice(seat, game.names[seat]) for seat in game.seats if seat != besides]
        return await self._ask(Choose(question, choices))

    def _between_rounds(self) -> bool:
        game = self._page.game
        if game.waiting_for is not Waiting.ROUND:
            self._page.refuse(
                "Players join and change places between rounds: finish this one first"
            )
        return game.waiting_for is Waiting.ROUND

    async def _rename(self) -> None:
        if (seat := await self._who("Rename whom?")) is None:
            return
        names = self._page.game.names
        others = names[:seat] + names[seat + 1 :]
        box = AskText("New name", lambda text: check_name(text, others), value=names[seat])
        if (name := await self._ask(box)) and name != names[seat]:
            self._page.do(moves.Rename(seat, name))

    async def _head_start(self) -> None:
        if (seat := await self._who("A head start for whom?")) is None:
            return
        player = self._page.game.players[seat]
        box = ask_number(
            f"{player.name}'s head start, in ms",
            0,
            MAX_HEAD_START_MS,
            value=player.head_start_ms,
            detail="It is added to the other duellist's time.",
        )
        if (ms := await self._ask(box)) is not None and ms != player.head_start_ms:
            self._page.do(moves.HeadStart(seat, ms))

    async def _leave(self) -> None:
        if (seat := await self._who("Who leaves?")) is None:
            return
        name = self._page.game.names[seat]
        detail = "Any cards go under the pile, and the others play on."
        if len(self._page.game.seats) == 2:
            detail = "That ends the match, and the other player wins it."
        if await self._ask(Confirm(f"Does {name} leave the game?", detail=detail)):
            self._page.do(moves.Leave(seat))

    async def _move(self) -> None:
        if not self._between_rounds() or (seat := await self._who("Who moves?")) is None:
            return
        neighbour = await self._who(f"{self._page.game.names[seat]} now plays after whom?", seat)
        if neighbour is not None:
            self._page.do(moves.SitAfter(seat, neighbour))

    async def _join(self) -> None:
        game = self._page.game
        if not self._between_rounds():
            return
        try:
            check_room(len(game.seats))
        except Refusal as refusal:
            self._page.refuse(refusal.message)
            return

        def checked(text: str) -> str:
            return check_name(text, game.names if game.leaver_named(text) is None else ())

        name = await self._ask(AskText("Who joins?", checked))
        if name is not None and (back := game.leaver_named(name)) is not None:
            self._page.do(moves.Join(name, game.players[back].bot))
            return
        if name is None or (level := await self._person_or_bot(name)) is None:
            return
        if (neighbour := await self._who(f"{name} plays after whom?")) is None:
            return
        # A newcomer starts level with whoever is doing worst.
        scores = [game.scores[seat] for seat in game.seats]
        worst = max(scores) if game.setup.rules["scoring"] == "low" else min(scores)
        points = await self._ask(ask_number(f"{name}'s points", 0, MAX_POINTS, value=worst))
        if points is not None:
            seat = len(game.players)
            start = [moves.SetScore(seat, points, 0)] if points else []
            self._page.do(moves.Join(name, level or None), moves.SitAfter(seat, neighbour), *start)

    async def _person_or_bot(self, name: str) -> str | None:
        """A bot's level, empty for a person, or None on Esc."""
        if self._page.game.setup.mode is not Mode.SCREEN:
            return ""
        choices = [Choice("", "A person"), *(Choice(lv, f"A bot: {lv}") for lv in BOT_LEVELS)]
        return await self._ask(Choose(f"Who is {name}?", choices))
