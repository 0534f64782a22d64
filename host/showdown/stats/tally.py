"""One player's figures, from one game or added up over many."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median

from showdown.storage.practice_log import PracticeDuel
from showdown_rules import Player, Record, name_key
from showdown_rules.effects import DuelFought

Who = tuple[str, str | None]  # a bot is not its human namesake, nor itself at another level

COUNTS = (
    "games",
    "matches",
    "matches_won",
    "rounds_won",
    "duels",
    "duels_won",
    "practice_duels",
    "practice_duels_won",
    "early_presses",
)


def who(name: str, bot: str | None) -> Who:
    return name_key(name), bot


@dataclass
class Tally:
    name: str
    bot: str | None = None
    games: int = 0  # finished or not
    matches: int = 0  # finished
    matches_won: int = 0
    rounds_won: int = 0
    duels: int = 0  # a tie is run again, and is not counted
    duels_won: int = 0
    practice_duels: int = 0
    practice_duels_won: int = 0
    early_presses: int = 0
    game_times_ms: list[float] = field(default_factory=list)  # oldest first
    practice_times_ms: list[float] = field(default_factory=list)
    began_as: str | None = None  # in the tally of one game, the name before any renaming
    head_start_ms: int = 0  # at the end of their latest game

    @property
    def times_ms(self) -> list[float]:
        return self.game_times_ms + self.practice_times_ms

    @property
    def best_ms(self) -> float | None:
        return min(self.times_ms, default=None)

    @property
    def median_ms(self) -> float | None:
        times = self.times_ms
        return round(median(times), 3) if times else None

    def add(self, other: "Tally") -> None:
        for count in COUNTS:
            setattr(self, count, getattr(self, count) + getattr(other, count))
        if other.games:
            self.head_start_ms = other.head_start_ms
        self.game_times_ms += other.game_times_ms
        self.practice_times_ms += other.practice_times_ms


@dataclass
class Stats:
    players: list[Tally] = field(default_factory=list)  # people, then bots; most wins first
    games: int = 0
    practice_duels: int = 0
    skipped: list[str] = field(default_factory=list)  # `FILE:LINE: reason`

    def of(self, player: Player) -> Tally | None:
        wanted = who(player.name, player.bot)
        return next((tally for tally in self.players if who(tally.name, tally.bot) == wanted), None)


def tally_game(record: Record) -> list[Tally]:
    """By seat, under the names that the players had last."""
    game = record.game
    given_up = game.finished and len(game.sheet.rows) == 1  # ended before any round was scored
    winners = [] if given_up else game.winners
    tallies = [
        Tally(p.name, p.bot, games=1, matches=int(bool(winners)), head_start_ms=p.head_start_ms)
        for p in game.players
    ]
    for tally, player in zip(tallies, game.setup.players, strict=False):
        tally.began_as = player.name
    for seat in winners:
        tallies[seat].matches_won = 1
    for row in game.sheet.rows:
        if row.winner is not None:
            tallies[row.winner].rounds_won += 1
    if game.tally and game.tally is not game.sheet.rows[-1] and game.tally.winner is not None:
        tallies[game.tally.winner].rounds_won += 1  # the hands are still being counted
    add_duels(game.duels, tallies)
    return tallies


def add_duels(duels: Iterable[DuelFought], tallies: list[Tally]) -> None:
    """`tallies` is by seat."""
    for fought in duels:
        for seat, ms in zip(fought.duel.seats, fought.times_ms, strict=True):
            tally, early = tallies[seat], fought.early and seat == fought.loser
            tally.game_times_ms += _reaction(ms, early)
            tally.early_presses += early
            if fought.loser is not None:
                tally.duels += 1
                tally.duels_won += seat != fought.loser


def tally_practice(duels: Iterable[PracticeDuel]) -> list[Tally]:
    found: dict[Who, Tally] = {}
    for duel in duels:
        for player, ms, won in (duel.winner, duel.winner_ms, 1), (duel.loser, duel.loser_ms, 0):
            tally = found.setdefault(who(player.name, player.bot), Tally(player.name, player.bot))
            early = duel.early and not won
            tally.practice_times_ms += _reaction(ms, early)
            tally.early_presses += early
            tally.practice_duels += 1
            tally.practice_duels_won += won
    return list(found.values())


def _reaction(ms: float | None, early: bool) -> list[float]:
    """A press before green is not a reaction time."""
    return [] if early or ms is None or ms < 0 else [ms]


def add_up(games: Sequence[list[Tally]], practice: Iterable[Tally]) -> list[Tally]:
    """One tally for each player, under their latest name. `games` are oldest first."""
    renamed = _lasting_renames(games)
    totals: dict[Who, Tally] = {}
    for tally in (*practice, *(tally for game in games for tally in game)):
        key = who(tally.name, tally.bot)
        while key in renamed:
            key = renamed[key]
        total = totals.setdefault(key, Tally(tally.name, tally.bot))
        total.name = tally.name
        total.add(tally)
    return sorted(
        totals.values(),
        key=lambda t: (t.bot is not None, -t.matches_won, -t.duels_won, name_key(t.name), t.bot),
    )


def _lasting_renames(games: Sequence[list[Tally]]) -> dict[Who, Who]:
    """Old name to new, where the new was never used before and the old is never used again.

    Any other renaming may be one person taking over another's seat, and holds for its game alone.
    """
    first: dict[Who, int] = {}
    last: dict[Who, int] = {}
    for number, game in enumerate(games):
        for tally in game:
            first.setdefault(who(tally.name, tally.bot), number)
            last[who(tally.name, tally.bot)] = number
    renamed: dict[Who, Who] = {}
    for number, game in enumerate(games):
        for tally in game:
            old, new = who(tally.began_as or tally.name, tally.bot), who(tally.name, tally.bot)
            if last.get(old, -1) < number == first[new]:
                renamed.setdefault(old, new)
    return renamed
