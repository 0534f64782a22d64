"""The dialogs of table mode: what a card left out, and putting the app right."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from textual.content import Content

from showdown.app.dialogs import Choice, Choose, ask_number
from showdown.app.game.choosing import ask_colour
from showdown.app.game.real_cards import NOBODY, RealCardsScreen
from showdown.entry.table_moves import (
    Entry,
    Lack,
    after,
    allowed,
    answered,
    lack,
    opponents,
    table_round,
)
from showdown.text import counts, shown
from showdown.text.duels import lone_duel
from showdown.text.table import WHAT_TO_TYPE
from showdown_rules import Waiting, moves
from showdown_rules.cards import MAX_DUEL_CARDS
from showdown_rules.messages import say
from showdown_rules.terms import MAX_HAND

_Action = Callable[[], Awaitable[object]]
_TABLE_IS_RIGHT = say("The table is always right.")


class Questions:
    """Run each with the screen's `ask`. Esc at any point leaves the game as it was."""

    def __init__(self, page: RealCardsScreen) -> None:
        self._page = page
        self._ask = page.app.push_screen_wait

    async def what_to_type(self) -> None:
        lines = Content().join(
            Content.assemble((f"\n{keys:<18}", "bold $accent"), shown(what))
            for keys, what in WHAT_TO_TYPE
        )
        box = Choose(say("What you can type"), [Choice(0, say("Close"), "c")], detail=lines)
        await self._ask(box.add_class("wide"))

    async def complete(self, entry: Entry) -> None:
        """Ask for whatever the entry lacks, and make it."""
        while lacking := lack(entry, self._page.game):
            if (answer := await self._answer(entry, lacking)) is None:
                return
            entry = answered(entry, lacking, answer)
        self._page.do(*entry.moves)

    async def _answer(self, entry: Entry, lacking: Lack) -> object:
        game, move = self._page.game, entry.move
        assert isinstance(move, moves.SeatMove)
        name = game.names[move.seat]
        if lacking is Lack.COLOUR:
            return await ask_colour(self._page)
        if lacking is Lack.CARDS:
            loads = [Choice(n, counts.cards(n)) for n in range(1, MAX_DUEL_CARDS + 1)]
            return await self._ask(Choose(say("A duel for how many cards?"), loads))
        if lacking is Lack.FINDING:
            findings = [
                Choice(True, say("Yes: guilty"), "y"),
                Choice(False, say("No: innocent"), "n"),
            ]
            question = say("Did the hand hold the colour in force before the Wild Draw Four?")
            return await self._ask(Choose(question, findings))
        others = opponents(entry, game)
        if len(others) == 1:
            return others[0]
        if isinstance(move, moves.Play) and move.card.wild:
            return await self._page.who(say("Whom does {name} duel?", name=name), others)
        return await self._page.who(say("Whom does {name} swap hands with?", name=name), others)

    # The table is always right

    async def object_to(self, entry: Entry, reason: str) -> None:
        """Explain why the rules refuse an entry, and offer what would let it stand."""
        ways = [
            Choice[_Action](partial(self.complete, way), label, hot_key)
            for way, label, hot_key in self._ways_round(entry)
            if allowed(way, self._page.game)
        ]
        if isinstance(entry.move, moves.Play) and self._page.game.waiting_for is Waiting.MOVE:
            ways.append(Choice(partial(self._reassign, entry), say("Someone else played it"), "s"))
        choices = [
            Choice[_Action](self._nothing, say("Take it back"), "b"),
            *ways,
            *self._corrections(),
        ]
        await self._run(Choose(reason, choices, detail=_TABLE_IS_RIGHT))

    def _ways_round(self, entry: Entry) -> list[tuple[Entry, str, str]]:
        game, move = self._page.game, entry.move
        current = table_round(game)
        ways: list[tuple[Entry, str, str]] = []
        if isinstance(move, moves.Play) and current.stack and current.turn is not None:
            draw = moves.Draw(current.turn)
            seat = after(game, [draw]).turn
            if seat is not None:
                label = say(
                    "{name} drew, then {other} played it",
                    name=game.names[current.turn],
                    other=game.names[seat],
                )
                ways.append((replace(_by(entry, seat), before=(draw,)), label, "d"))
        if isinstance(move, moves.Play):
            ways.append((replace(entry, overruled=True), say("Overrule: the card stands"), "o"))
        for call in move, *entry.after:
            if isinstance(call, moves.Uno) and not allowed(replace(entry, overruled=True), game):
                fix = moves.SetCount(call.seat, 1 if call is move else 2)
                label = say("{name} is down to one card: correct it", name=game.names[call.seat])
                way = replace(entry, before=(*entry.before, fix))
                ways.append((replace(way, overruled=not allowed(way, game)), label, "u"))
        if isinstance(move, moves.Draw):
            way = Entry(move, (moves.TakeTurn(move.seat),))
            ways.append((way, say("Overrule: {name} draws now", name=game.names[move.seat]), "o"))
        if isinstance(move, moves.Catch):
            way = Entry(moves.SetCount(move.caught, current.count(move.caught) + 2))
            ways.append(
                (
                    way,
                    say("Overrule: {name} draws {count}", name=game.names[move.caught], count=2),
                    "o",
                )
            )
        return ways

    async def _reassign(self, entry: Entry) -> None:
        if (seat := await self._page.who(say("Who played it?"))) is not None:
            passing = tuple(m for m in entry.before if isinstance(m, moves.Pass) and m.seat != seat)
            entry = replace(_by(entry, seat), before=passing)
            await self.complete(replace(entry, overruled=not allowed(entry, self._page.game)))

    async def correct(self) -> None:
        choices = self._corrections()
        if self._page.live.lone_duels:
            choices.insert(
                0, Choice(self._unit_duel, say("Settle the duel fought on the unit"), "d")
            )
        await self._run(Choose(say("Correct the app"), choices, detail=_TABLE_IS_RIGHT))

    def _corrections(self) -> list[Choice[_Action]]:
        return [
            Choice(self._count, say("Correct a count"), "c"),
            Choice(self._turn, say("Set whose turn it is"), "t"),
            Choice(self._out, say("A player is out"), "p", say("ends the round")),
        ]

    async def _run(self, menu: Choose[_Action]) -> None:
        if action := await self._ask(menu):
            await action()

    async def _nothing(self) -> None:
        pass

    async def _count(self) -> None:
        game = self._page.game
        if (seat := await self._page.who(say("Whose count is wrong?"))) is None:
            return
        question = say("How many cards does {name} hold?", name=game.names[seat])
        box = ask_number(question, 1, MAX_HAND, value=game.count(seat))
        if (cards := await self._ask(box)) is not None and cards != game.count(seat):
            self._page.do(moves.SetCount(seat, cards))

    async def _turn(self) -> None:
        if (seat := await self._page.who(say("Whose turn is it?"))) is not None:
            self._page.do(moves.TakeTurn(seat))

    async def _out(self) -> None:
        if (seat := await self._page.who(say("Who has no cards left?"))) is not None:
            self._page.do(moves.GoOut(seat))

    async def _unit_duel(self) -> None:
        page = self._page
        verdict = page.live.lone_duels[0]
        detail = say("{duel} No card was entered for it.", duel=lone_duel(verdict))
        seat = await page.who(
            say("Who took the cards?"), detail=detail, nobody=say("Nobody: forget it")
        )
        if seat is None:
            return
        page.live.take_lone_duel()
        if seat != NOBODY:
            page.do(moves.SetCount(seat, table_round(page.game).count(seat) + verdict.cards))


def _by(entry: Entry, seat: int) -> Entry:
    """The same play by another player."""
    assert isinstance(entry.move, moves.Play)
    opponent = None if entry.move.opponent == seat else entry.move.opponent
    play = replace(entry.move, seat=seat, opponent=opponent)
    return Entry(play, after=tuple(moves.Uno(seat) for _ in entry.after))
