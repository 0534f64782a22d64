"""Counts that stand on their own, as in a list or on a button."""

from showdown_rules.messages import Message, say_count


def cards(count: int) -> Message:
    return say_count("{count} card", "{count} cards", count)


def points(count: int) -> Message:
    return say_count("{count} point", "{count} points", count)
