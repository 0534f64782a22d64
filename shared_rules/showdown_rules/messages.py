"""Sentences for players: a template and its values, so that each viewer can get their language.

A template is one whole sentence, written out where it is used, with `{name}` for each value.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Self

Value = str | int | float


class Message(str):
    """A sentence that remembers how it was made. As a string, it is the English.

    A value that is itself a message, such as a card's name, is translated with it. Any other
    string is somebody's own text, and is left as it is.
    """

    template: str
    values: Mapping[str, Value]
    plural: str | None  # the template for a `count` other than one
    context: str | None  # tells apart two meanings of one template

    def __new__(
        cls,
        template: str,
        values: Mapping[str, Value],
        plural: str | None = None,
        context: str | None = None,
    ) -> Self:
        english = template if plural is None or values["count"] == 1 else plural
        message = super().__new__(cls, english.format_map(values))
        message.template = template
        message.values = values
        message.plural = plural
        message.context = context
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.template, self.values, self.plural, self.context)


class Decimals(str):
    """A number such as `1.5`, as a value of a message. Each language has its own point."""


def say(template: str, /, **values: Value) -> Message:
    """`say("{name} passes", name="Ann")`."""
    return Message(template, values)


def say_count(one: str, many: str, count: int, /, **values: Value) -> Message:
    """`say_count("{count} card", "{count} cards", 2)`."""
    return Message(one, {**values, "count": count}, plural=many)


def say_as(context: str, template: str, /, **values: Value) -> Message:
    """For a short text with more than one meaning: `say_as("direction", "left")`."""
    return Message(template, values, context=context)


def all_of(items: Sequence[str]) -> str:
    """`Ann, Bo and Cy`."""
    if len(items) < 2:
        return items[0] if items else ""
    return say_as("list", "{first} and {last}", first=with_commas(items[:-1]), last=items[-1])


def one_of(items: Sequence[str]) -> str:
    """`red, green or blue`."""
    if len(items) < 2:
        return items[0] if items else ""
    return say_as("list", "{first} or {last}", first=with_commas(items[:-1]), last=items[-1])


def with_commas(items: Sequence[str]) -> str:
    """`Ann, Bo, Cy`."""
    if len(items) < 2:
        return items[0] if items else ""
    half = len(items) // 2  # by halves, so that a long list does not nest deeply
    first, last = with_commas(items[:half]), with_commas(items[half:])
    return say_as("list", "{first}, {last}", first=first, last=last)


def reason(error: BaseException) -> str:
    """What an error says, as a message if it was raised with one."""
    said = getattr(error, "message", None) or (error.args[0] if len(error.args) == 1 else None)
    return said if isinstance(said, Message) else str(error)
