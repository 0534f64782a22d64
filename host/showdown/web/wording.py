"""Putting a page's messages into one phone's language."""

import re
from typing import Any

from showdown.text import Language
from showdown_rules.messages import Message

MOST_LANGUAGES = 20  # that are looked for, of those which a browser asks for
_PLAIN = frozenset({str, int, float, bool, type(None)})


class Shared:
    """Some JSON that many phones get, and that is translated once for each language."""

    def __init__(self, value: Any) -> None:
        self._value = value
        self._translated: dict[Language, Any] = {}

    def in_language(self, language: Language) -> Any:
        if language not in self._translated:
            self._translated[language] = in_language(self._value, language)
        return self._translated[language]


def in_language(value: Any, language: Language) -> Any:
    """A copy of some JSON, with each `Message` in it translated."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Shared):
        return value.in_language(language)
    if isinstance(value, Message):
        return language.words(value, isolate=True)
    if isinstance(value, dict):
        return {key: in_language(item, language) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [in_language(item, language) for item in value]
    return value


def accepted_languages(header: str) -> list[str]:
    """The codes in an `Accept-Language` header, which browsers send best first."""
    return re.findall(r"(?:^|,)\s*([A-Za-z][A-Za-z0-9-]{0,34})", header)[:MOST_LANGUAGES]
