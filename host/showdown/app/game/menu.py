"""The menu of a game in progress, and the changes to its players."""

from collections.abc import Awaitable, Callable
from functools import partial

from showdown.app.base import key
from showdown.app.dialogs import AskText, Choice, Choose, Confirm, ask_number
from showdown.app.game.changing_rules import change_rules, end_now, play_on
from showdown.app.game.page import LivePage
from showdown.app.game.sheet import SheetScreen
from showdown.live.room import Pause
from showdown.session import Session, rematch_setup
from showdown.text.names import BOT_LABELS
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
        page, game = self._page, self._page.game
        choices: list[Choice[_Action]] = [
            Choice(self._nothing, say("Back to the game"), "b"),
            Choice(self.sheet, say("Score sheet"), "s", say("see or correct any round")),
        ]
        if not game.winners:
            choices += [
                Choice(self._join, say("Add a player"), "a", say("between rounds")),
                Choice(self._move, say("Move a player"), "m", say("between rounds")),
                Choice(self._leave, say("A player leaves"), "l"),
                Choice(
                    self._head_start, say("Head start"), "t", say("help a slower hand in duels")
                ),
                Choice(
                    partial(change_rules, page), say("Target and rules"), "c", say("between rounds")
                ),
                Choice(
                    partial(end_now, page), say("End the match now"), "e", say("the leader wins")
                ),
            ]
        elif game.can_change_rules:
            choices.append(
                Choice(partial(play_on, page), say("Play on"), "o", say("keep these scores"))
            )
        if self._page.app.offers_phones:
            note = "" if page.live.real_cards else say("each holds a hand")
            choices.append(Choice(self._phones, say("Phones"), "p", note))
        sound = say("Turn the sound off") if page.app.settings.sound else say("Turn the sound on")
        choices += [
            Choice(self._mute, sound, "u", "F2"),
            Choice(self._rename, say("Rename a player"), "n"),
            Choice(self._rematch, say("Rematch"), "r", say("same players, same rules")),
            Choice(
                self._home,
                say("Home"),
                "h",
                "" if game.winners else say("resume this game any time"),
            ),
            Choice(self._page.app.action_quit, say("Quit"), "q"),
        ]
        detail = self._page.live.make_sure_saved() or say("Every move is saved.")
        if action := await self._ask(Choose(say("Menu"), choices, detail=detail)):
            await action()

    async def _nothing(self) -> None:
        pass

    async def _phones(self) -> None:
        self._page.app.action_phones()

    async def _mute(self) -> None:
        self._page.app.action_mute()

    async def sheet(self) -> None:
        await self._ask(SheetScreen(self._page.live))

    async def _home(self) -> None:
        self._page.app.go_home()

    async def _rematch(self) -> None:
        question = Confirm(
            say("Start a new match?"), detail=say("This one stays in the saved games.")
        )
        sure = bool(self._page.game.winners) or bool(await self._ask(question))
        if sure:
            start_rematch(self._page)

    # Players

    async def _who(self, question: str, besides: int | None = None) -> int | None:
        seats = [seat for seat in self._page.game.seats if seat != besides]
        return await self._page.who(question, seats)

    def _between_rounds(self) -> bool:
        game = self._page.game
        if game.waiting_for is not Waiting.ROUND:
            self._page.refuse(
                say("Players join and change places between rounds: finish this one first")
            )
        return game.waiting_for is Waiting.ROUND

    async def _rename(self) -> None:
        if (seat := await self._who(say("Rename whom?"))) is None:
            return
        names = self._page.game.names
        others = names[:seat] + names[seat + 1 :]
        box = AskText(say("New name"), lambda text: check_name(text, others), value=names[seat])
        if (name := await self._ask(box)) and name != names[seat]:
            self._page.do(moves.Rename(seat, name))

    async def _head_start(self) -> None:
        if (seat := await self._who(say("A head start for whom?"))) is None:
            return
        player = self._page.game.players[seat]
        box = ask_number(
            say("{name}'s head start, in ms", name=player.name),
            0,
            MAX_HEAD_START_MS,
            value=player.head_start_ms,
            detail=say("It is added to the other duellist's time."),
        )
        if (ms := await self._ask(box)) is not None and ms != player.head_start_ms:
            self._page.do(moves.HeadStart(seat, ms))

    async def _leave(self) -> None:
        if (seat := await self._who(say("Who leaves?"))) is None:
            return
        name = self._page.game.names[seat]
        detail = say("Any cards go under the pile, and the others play on.")
        if len(self._page.game.seats) == 2:
            detail = say("That ends the match, and the other player wins it.")
        if await self._ask(Confirm(say("Does {name} leave the game?", name=name), detail=detail)):
            self._page.do(moves.Leave(seat))

    async def _move(self) -> None:
        if not self._between_rounds() or (seat := await self._who(say("Who moves?"))) is None:
            return
        question = say("{name} now plays after whom?", name=self._page.game.names[seat])
        neighbour = await self._who(question, seat)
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

        name = await self._ask(AskText(say("Who joins?"), checked))
        if name is not None and (back := game.leaver_named(name)) is not None:
            self._page.do(moves.Join(name, game.players[back].bot))
            return
        if name is None or (level := await self._person_or_bot(name)) is None:
            return
        if (neighbour := await self._who(say("{name} plays after whom?", name=name))) is None:
            return
        # A newcomer starts level with whoever is doing worst.
        scores = [game.scores[seat] for seat in game.seats]
        worst = max(scores) if game.rules["scoring"] == "low" else min(scores)
        points = await self._ask(
            ask_number(say("{name}'s points", name=name), 0, MAX_POINTS, value=worst)
        )
        if points is not None:
            seat = len(game.players)
            start = [moves.SetScore(seat, points, 0)] if points else []
            self._page.do(moves.Join(name, level or None), moves.SitAfter(seat, neighbour), *start)

    async def _person_or_bot(self, name: str) -> str | None:
        """A bot's level, empty for a person, or None on Esc."""
        if self._page.game.setup.mode is not Mode.SCREEN:
            return ""
        choices = [Choice("", say("A person")), *(Choice(lv, BOT_LABELS[lv]) for lv in BOT_LEVELS)]
        return await self._ask(Choose(say("Who is {name}?", name=name), choices))
