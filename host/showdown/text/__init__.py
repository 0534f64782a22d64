"""Sentences for players, in each player's language."""

from showdown.text.language import ENGLISH, Language, current, shown, tr, tr_count, use

__all__ = ["ENGLISH", "Language", "current", "shown", "tr", "tr_count", "use"]
