"""Statistics as a table for people, and as JSON and CSV for programs."""

import csv
import io
import json
import re
import unicodedata

from rich.cells import cell_len

from showdown.stats.tally import COUNTS, Stats, Tally
from showdown_rules.messages import all_of, say, say_as, say_count
from showdown_rules.terms import LEVEL_WORDS

HEADINGS: tuple[str, ...] = (
    say("Player"),
    say("Matches won"),
    say("Duels won"),
    say_as("early presses", "Early"),
    say("Best ms"),
    say("Median ms"),
)
FIELDS = ("name", "bot", *COUNTS, "timed_presses", "best_ms", "median_ms")
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(rf"[-=+@']|\W*\d|({_MONTH})[a-z]*\W*\d|(true|false)$", re.IGNORECASE)


def cells(tally: Tally) -> tuple[str, ...]:
    """A row under `HEADINGS`."""
    return (
        say("{name} ({level} bot)", name=tally.name, level=LEVEL_WORDS[tally.bot])
        if tally.bot
        else tally.name,
        _won_of(tally.matches_won, tally.matches),
        _won_of(tally.duels_won, tally.duels),
        str(tally.early_presses),
        *("-" if ms is None else f"{ms:.0f}" for ms in (tally.best_ms, tally.median_ms)),
    )


def _won_of(won: int, played: int) -> str:
    return say("{won} of {played}", won=won, played=played) if played else "-"


def source(stats: Stats) -> str:
    """`12 games and 5 practice duels`."""
    games = say_count("{count} game", "{count} games", stats.games)
    practice = say_count("{count} practice duel", "{count} practice duels", stats.practice_duels)
    return all_of([games, practice]) if stats.practice_duels else games


def as_table(stats: Stats) -> str:
    rows = [HEADINGS, *map(cells, stats.players)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = [
        name
        + " " * (widths[0] - cell_len(name))
        + "".join(cell.rjust(width + 2) for cell, width in zip(rest, widths[1:], strict=True))
        for name, *rest in rows
    ]
    return "\n".join([*lines, "", f"From {source(stats)}."])


def as_json(stats: Stats) -> str:
    whole = {
        "games": stats.games,
        "practice_duels": stats.practice_duels,
        "players": [_fields(tally) for tally in stats.players],
        "skipped": stats.skipped,
    }
    return json.dumps(whole, indent=2)


def as_csv(stats: Stats) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, FIELDS, quoting=csv.QUOTE_NONNUMERIC)
    text.write(",".join(FIELDS) + "\r\n")
    writer.writerows(_fields(tally) | {"name": _as_text(tally.name)} for tally in stats.players)
    return text.getvalue()


def _fields(tally: Tally) -> dict[str, object]:
    return {
        name: len(tally.times_ms) if name == "timed_presses" else getattr(tally, name)
        for name in FIELDS
    }


def _as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from converting a cell; an apostrophe in front does."""
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name
