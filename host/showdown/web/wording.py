"""Putting a page's messages into one phone's language."""

import re
from typing import Any

from showdown.text import Language
from showdown_rules.messages import Message

MOST_LANGUAGES = 20  # that are looked for, of those which a browser asks for


def in_language(value: Any, language: Language) -> Any:
    """A copy of some JSON, with each `Message` in it translated."""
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
