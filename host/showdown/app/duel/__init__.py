"""The screen that shows a duel, and its parts."""
