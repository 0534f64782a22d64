"""The first names of what is in `bot_match`, kept for programs that import them."""

from showdown.simulation.bot_match import MAX_DECISIONS, BotMatch, Stalled

__all__ = ["MAX_DECISIONS", "Stalled", "Table"]

Table = BotMatch
