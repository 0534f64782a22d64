"""The list of players on the set-up screen."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from showdown.app.base import key
from showdown.app.dialogs import AskText, Choice, Choose, ask_number
from showdown.app.setup.background import in_background
from showdown.app.setup.panel import Panel
from showdown.app.widgets.text import fit
from showdown.live.phones import Holder
from showdown.text import tr
from showdown.text.names import BOT_LABELS, BOTS
from showdown_rules import BOT_LEVELS, Player, Refusal, check_name, name_key
from showdown_rules.messages import say
from showdown_rules.setup import check_room
from showdown_rules.terms import MAX_HEAD_START_MS, MAX_PLAYERS

BOT_NAMES = ("Robo", "Sparky", "Bolt", "Gizmo", "Pixel", "Cog", "Widget", "Chip", "Dot", "Zap")
_LEVEL_NOTES = {
    "easy": say("slow, and forgets to call UNO"),
    "normal": say("plays like a keen grown-up"),
    "hard": say("quick, and remembers the cards"),
}
_ADD, _ADD_BOT = "add", "add-bot"
_ADD_KNOWN = "add-known"
_PHONES = "phones"


def placeholder() -> Player:
    """Stands in the list until somebody is named."""
    return Player(tr("Player 1"))


class PlayersPanel(Panel):
    BINDINGS = [
        key("shift+up,less_than_sign", "shift(-1)", "Earlier", "Seat them earlier", show=False),
        key("shift+down,greater_than_sign", "shift(1)", "Later", "Seat them later", show=False),
        key("delete,backspace", "remove", "Remove", "Remove the marked player", display="del"),
    ]

    def __init__(self, title: str, players: Sequence[Player], *, bots: bool) -> None:
        super().__init__(title)
        self.players = list(players)
        self.bots = bots
        self._known = [player for player in self.app.settings.players if not player.bot]

    def on_mount(self) -> None:
        self.run_worker(self._find_known(), group="roster")

    async def _find_known(self) -> None:
        self._known = await in_background(
            self.app, partial(_roster, list(self.app.settings.players))
        )
        marked, values = self.marked, [line.value for line in self.lines()]
        self.show(values.index(marked) if marked in values else None)

    @property
    def absent(self) -> list[Player]:
        """The people who have played before, and are not in the list."""
        here = {name_key(player.name) for player in (placeholder(), *self.players)}
        return [player for player in self._known if name_key(player.name) not in here]

    @property
    def full(self) -> bool:
        return len(self.players) >= MAX_PLAYERS

    def lines(self) -> list[Choice[str]]:
        lines = []
        for seat, player in enumerate(self.players):
            lines.append(
                Choice(str(seat), f"{seat + 1:>2} {fit(player.name, 20)}", note=_note(player))
            )
        if not self.full:
            lines.append(Choice(_ADD, say(" + Add a person")))
            if self.absent:
                lines.append(Choice(_ADD_KNOWN, say(" + Add a past player")))
            if self.bots:
                lines.append(Choice(_ADD_BOT, say(" + Add a bot")))
        if self.app.offers_phones:
            lines.append(Choice(_PHONES, say(" + Join by phone"), note=say("press P")))
        return lines

    def explain(self) -> str:
        if self.marked == _PHONES:
            return say("Everyone scans a code, and holds their own hand. No app, no internet.")
        if self.marked == _ADD:
            return say("Type one name after another. There is room for ten players.")
        if self.marked == _ADD_KNOWN:
            return say("Pick from everyone in your saved games, with their head start. Or press F.")
        if self.marked == _ADD_BOT:
            return say("A bot plays by itself, and duels with a human's reaction time.")
        return say("Enter renames or moves this player, or gives them a head start in duels.")

    async def change(self, line: str) -> None:
        if line == _ADD:
            await self.app.push_screen_wait(AddPeople(self))
        elif line == _ADD_KNOWN:
            await self._add_known()
        elif line == _ADD_BOT:
            await self._add_bot()
        elif line == _PHONES:
            self.app.action_phones()
        elif line == "suggest":
            await self._suggest()
        elif int(line) < len(self.players):  # Delete may have come straight after Enter
            await self._edit(int(line))

    def add_person(self) -> None:
        self.start_change(_ADD)

    def add_known(self) -> None:
        self.start_change(_ADD_KNOWN)

    def add_bot(self) -> None:
        self.start_change(_ADD_BOT)

    def suggest(self) -> None:
        self.start_change("suggest")

    def next_place(self, held: Collection[str] | None = None) -> int:
        """Where a new person goes: in the placeholder's place, unless a phone holds that."""
        if held is None:
            seats = self.app.phones.seats if self.app.phones else []
            held = [seat.name for seat in seats if seat.holder is Holder.PHONE]
        spare = placeholder()
        is_free = spare in self.players and spare.name not in held
        return self.players.index(spare) if is_free else len(self.players)

    def seat(self, name: str, held: Collection[str] | None = None) -> Player:
        """Add a person, or raise Refusal. One who has played before keeps their head start."""
        place = self.next_place(held)
        before, after = self.players[:place], self.players[place + 1 :]
        check_room(len(before + after))
        player = Player(name, head_start_ms=self._head_start_of(name)).beside(before + after)
        self.players[:] = [*before, player, *after]
        self.show(place)
        return player

    def _head_start_of(self, name: str) -> int:
        known = self._known
        return next((p.head_start_ms for p in known if name_key(p.name) == name_key(name)), 0)

    async def _add_known(self) -> None:
        while self.absent and not self.full:
            people = [Choice(one.name, fit(one.name, 20), note=_note(one)) for one in self.absent]
            detail = say("Pick one after another, clockwise. Esc when everyone is in.")
            name = await self.app.push_screen_wait(Choose(say("Who plays?"), people, detail=detail))
            if name is None or self.full:
                return
            with suppress(Refusal):  # they have joined from a phone meanwhile
                self.seat(name)

    async def _add_bot(self) -> None:
        levels = [
            Choice(level, BOT_LABELS[level], level[0], _LEVEL_NOTES[level]) for level in BOT_LEVELS
        ]
        level = await self.app.push_screen_wait(Choose(say("How good a bot?"), levels, cursor=1))
        if level is None or self.full:
            return
        for name in BOT_NAMES:
            try:
                self.players.append(Player(name, level).beside(self.players))
            except Refusal:
                continue
            self.show(len(self.players) - 1)
            return

    async def _edit(self, seat: int) -> None:
        player = self.players[seat]
        kind = BOTS[player.bot] if player.bot else say("person")
        choices = [
            Choice("name", say("Rename"), "r"),
            Choice("head start", say("Head start"), "h", say("{ms} ms", ms=player.head_start_ms)),
            *([Choice("kind", say("Person or bot"), "b", kind)] if self.bots else []),
            Choice("up", say("Move up"), "u", say("or Shift+↑ in the list")),
            Choice("down", say("Move down"), "d", say("or Shift+↓")),
            Choice("remove", say("Remove"), "x", say("or Delete")),
        ]
        ask = self.app.push_screen_wait
        match await ask(Choose(player.name, choices)):
            case "name":
                others = [other.name for other in self.players if other is not player]
                name = await ask(
                    AskText(
                        say("New name"), lambda text: check_name(text, others), value=player.name
                    )
                )
                self.players[seat] = replace(player, name=name or player.name)
            case "head start":
                ms = await ask(
                    ask_number(
                        say("Head start for {name}, in milliseconds", name=player.name),
                        0,
                        MAX_HEAD_START_MS,
                        value=player.head_start_ms,
                        detail=say(
                            "It is added to the opponent's time. Try 100 for a young child, "
                            "or press H on the set-up screen for a suggestion."
                        ),
                    )
                )
                if ms is not None:
                    self.players[seat] = replace(player, head_start_ms=ms)
            case "kind":
                kinds = [Choice("", say("Person"), "p")]
                kinds += [Choice(v, BOT_LABELS[v], v[0], _LEVEL_NOTES[v]) for v in BOT_LEVELS]
                level = await ask(Choose(say("Who plays as {name}?", name=player.name), kinds))
                if level is not None:
                    self.players[seat] = replace(player, bot=level or None)
            case "up":
                self._shift(seat, -1)
            case "down":
                self._shift(seat, 1)
            case "remove":
                del self.players[seat]

    async def _suggest(self) -> None:
        people = [player.name for player in self.players if not player.bot]
        found = await asyncio.to_thread(_suggestions, [p for p in self.players if not p.bot])
        if not self.screen.is_active:
            return
        if len(found) < 2:
            self.notify(say("Too few timed duels so far. Play or practise, then ask again."))
            return
        detail = "\n".join(
            tr("{name}: {ms} ms", name=name, ms=found[name])
            if name in found
            else tr("{name}: too few duels to tell", name=name)
            for name in people
        )
        choices = [Choice(True, say("Use them"), "y"), Choice(False, say("Leave as they are"), "n")]
        question = Choose(
            say("Head starts that would even out your past duels"), choices, detail=detail
        )
        if await self.app.push_screen_wait(question):
            self.players = [
                replace(player, head_start_ms=found.get(player.name, player.head_start_ms))
                for player in self.players
            ]

    def _shift(self, seat: int, step: int) -> None:
        to = (seat + step) % len(self.players)
        self.players.insert(to, self.players.pop(seat))
        self.show(to)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("shift", "remove") or self.cursor < len(self.players)

    def action_shift(self, step: int) -> None:
        self._shift(self.cursor, step)

    def action_remove(self) -> None:
        del self.players[self.cursor]
        self.show()


class AddPeople(AskText[str]):
    """Stays open from name to name, so that quick typing never falls through to the keys below."""

    TAKES_SEVERAL = True

    def __init__(self, roster: PlayersPanel) -> None:
        self._roster = roster
        super().__init__(
            self._ask_next(), self._seat, detail=say("Leave it empty when everyone is in.")
        )

    def _ask_next(self) -> str:
        return say("Name of player {number}", number=self._roster.next_place() + 1)

    def _seat(self, name: str) -> str:
        if name and not self._roster.full:
            self._roster.seat(name)
        return name

    def accept(self, answer: str) -> None:
        if answer and not self._roster.full:
            self.ask_again(self._ask_next())
        else:
            self.dismiss(None)


def _note(player: Player) -> str:
    ms = player.head_start_ms
    if player.bot:
        return say("{bot} +{ms}", bot=BOTS[player.bot], ms=ms) if ms else BOTS[player.bot]
    return say("head start {ms} ms", ms=ms) if ms else ""


def _roster(last_set_up: list[Player], progress: Callable[[int, int], object]) -> list[Player]:
    from showdown.stats import gather
    from showdown.stats.roster import roster

    return roster(gather(progress=progress), last_set_up)


def _suggestions(people: list[Player]) -> dict[str, int]:
    from showdown import stats

    return stats.suggest_head_starts(people, stats.gather())
