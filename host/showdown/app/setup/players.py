"""The list of players on the set-up screen."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from showdown.app.base import key
from showdown.app.dialogs import AskText, Choice, Choose, ask_number
from showdown.app.setup.panel import Panel
from showdown.app.widgets.text import fit
from showdown_rules import BOT_LEVELS, Player, Refusal, check_name, name_key
from showdown_rules.terms import MAX_HEAD_START_MS, MAX_PLAYERS

BOT_NAMES = ("Robo", "Sparky", "Bolt", "Gizmo", "Pixel", "Cog", "Widget", "Chip", "Dot", "Zap")
_LEVEL_NOTES = {
    "easy": "slow, and forgets to call UNO",
    "normal": "plays like a keen grown-up",
    "hard": "quick, and remembers the cards",
}
_ADD, _ADD_BOT = "add", "add-bot"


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

    @property
    def full(self) -> bool:
        return len(self.players) >= MAX_PLAYERS

    def lines(self) -> list[Choice[str]]:
        lines = []
        for seat, player in enumerate(self.players):
            note = f"head start {player.head_start_ms} ms" if player.head_start_ms else ""
            if player.bot:
                note = f"{player.bot} bot" + (f" +{player.head_start_ms}" if note else "")
            lines.append(Choice(str(seat), f"{seat + 1:>2} {fit(player.name, 20)}", note=note))
        if not self.full:
            lines.append(Choice(_ADD, " + Add a person"))
            if self.bots:
                lines.append(Choice(_ADD_BOT, " + Add a bot"))
        return lines

    def explain(self) -> str:
        if self.marked == _ADD:
            return "Type one name after another. There is room for ten players."
        if self.marked == _ADD_BOT:
            return "A bot plays by itself, and duels with a human's reaction time."
        return "Enter renames or moves this player, or gives them a head start in duels."

    async def change(self, line: str) -> None:
        if line == _ADD:
            await self.app.push_screen_wait(AddPeople(self))
        elif line == _ADD_BOT:
            await self._add_bot()
        elif line == "suggest":
            await self._suggest()
        else:
            await self._edit(int(line))

    def add_person(self) -> None:
        self.start_change(_ADD)

    def add_bot(self) -> None:
        self.start_change(_ADD_BOT)

    def suggest(self) -> None:
        self.start_change("suggest")

    def seat(self, name: str) -> None:
        """Add a person, or raise Refusal. One who played last time keeps their head start."""
        player = Player(name, head_start_ms=self._head_start_of(name))
        self.players.append(player.beside(self.players))
        self.show(len(self.players) - 1)

    def _head_start_of(self, name: str) -> int:
        known = self.app.settings.players
        return next((p.head_start_ms for p in known if name_key(p.name) == name_key(name)), 0)

    async def _add_bot(self) -> None:
        levels = [
            Choice(level, level.title(), level[0], _LEVEL_NOTES[level]) for level in BOT_LEVELS
        ]
        level = await self.app.push_screen_wait(Choose("How good a bot?", levels, cursor=1))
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
        kind = f"{player.bot} bot" if player.bot else "person"
        choices = [
            Choice("name", "Rename", "r"),
            Choice("head start", "Head start", "h", f"{player.head_start_ms} ms"),
            *([Choice("kind", "Person or bot", "b", kind)] if self.bots else []),
            Choice("up", "Move up", "u", "or Shift+↑ in the list"),
            Choice("down", "Move down", "d", "or Shift+↓"),
            Choice("remove", "Remove", "x", "or Delete"),
        ]
        ask = self.app.push_screen_wait
        match await ask(Choose(player.name, choices)):
            case "name":
                others = [other.name for other in self.players if other is not player]
                name = await ask(
                    AskText("New name", lambda text: check_name(text, others), value=player.name)
                )
                self.players[seat] = replace(player, name=name or player.name)
            case "head start":
                ms = await ask(
                    ask_number(
                        f"Head start for {player.name}, in milliseconds",
                        0,
                        MAX_HEAD_START_MS,
                        value=player.head_start_ms,
                        detail="It is added to the opponent's time. Try 100 for a young child, "
                        "or press H on the set-up screen for a suggestion.",
                    )
                )
                if ms is not None:
                    self.players[seat] = replace(player, head_start_ms=ms)
            case "kind":
                kinds = [Choice("", "Person", "p")]
                kinds += [Choice(v, f"{v.title()} bot", v[0], _LEVEL_NOTES[v]) for v in BOT_LEVELS]
                level = await ask(Choose(f"Who plays as {player.name}?", kinds))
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
        if self.app.screen is not self.screen:
            return
        if len(found) < 2:
            self.notify("Too few timed duels so far. Play or practise, then ask again.")
            return
        detail = "\n".join(
            f"{name}: {found[name]} ms" if name in found else f"{name}: too few duels to tell"
            for name in people
        )
        choices = [Choice(True, "Use them", "y"), Choice(False, "Leave as they are", "n")]
        question = Choose("Head starts that would even out your past duels", choices, detail=detail)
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
        super().__init__(self._ask_next(), self._seat, detail="Leave it empty when everyone is in.")

    def _ask_next(self) -> str:
        return f"Name of player {len(self._roster.players) + 1}"

    def _seat(self, name: str) -> str:
        if name and not self._roster.full:
            self._roster.seat(name)
        return name

    def accept(self, answer: str) -> None:
        if answer and not self._roster.full:
            self.ask_again(self._ask_next())
        else:
            self.dismiss(None)


def _suggestions(people: list[Player]) -> dict[str, int]:
    from showdown import stats

    return stats.suggest_head_starts(people, stats.gather())
