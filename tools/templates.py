"""Finds every sentence for players in the source, for the catalogues to translate."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
_SOURCES = ROOT / "host" / "showdown", ROOT / "shared_rules" / "showdown_rules"
# The builder's commands stay English.
_ENGLISH_ONLY = ("commands", "doctor", "flashing", "simulation")
# These only pass on a template that was written out elsewhere.
_PASS_THROUGH = ("text/language.py", "app/base.py")
# What a phone never shows: the app's own screens, what is typed, and files.
NOT_ON_PHONES = (
    "app/",
    "deck.py",
    "entry/line.py",
    "entry/table_",
    "entry/vocabulary.py",
    "files.py",
    "record/",
    "stats/",
    "storage/",
    "text/chronicle.py",
    "text/names.py",
    "text/prompts.py",
    "text/table.py",
    "unit/client_words.py",
    "unit/link.py",
    "unit/ports.py",
    "unit/troubles.py",
    "web/addresses.py",
    "web/server.py",
)

# For each function that takes templates, the places of their arguments.
_CALLS: dict[str, list[dict[str, int]]] = {
    "say": [{"text": 0}],
    "tr": [{"text": 0}],
    "say_count": [{"text": 0, "plural": 1}],
    "tr_count": [{"text": 0, "plural": 1}],
    "say_as": [{"context": 0, "text": 1}],
    "key": [{"text": 2}, {"text": 3}],
}


@dataclass(frozen=True)
class Template:
    text: str
    plural: str | None = None
    context: str | None = None


class NotLiteral(Exception):
    """A template is put together by code, so nobody could translate it."""


def templates(*, phones_only: bool = False) -> dict[Template, list[str]]:
    """Each template, with the files that use it."""
    found: dict[Template, list[str]] = {}
    for source in _SOURCES:
        for path in sorted(source.rglob("*.py")):
            name = path.relative_to(source).as_posix()
            if name.startswith(_ENGLISH_ONLY) or (phones_only and name.startswith(NOT_ON_PHONES)):
                continue
            for template in templates_in(path.read_text("utf-8"), name):
                places = found.setdefault(template, [])
                if name not in places:
                    places.append(name)
    return found


def templates_in(source: str, name: str) -> Iterator[Template]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        function = call.func.id if isinstance(call.func, ast.Name) else ""
        for places in _CALLS.get(function, ()):
            if len(call.args) <= max(places.values()):
                continue  # another function of the same name
            parts = {part: _literal(call.args[place]) for part, place in places.items()}
            if all(parts.values()):
                yield Template(**parts)
            elif name not in _PASS_THROUGH:
                raise NotLiteral(f"{name}:{call.lineno}: write the template out in the call")


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
