"""Fitting people's words into cells. Widths are terminal cells, not characters."""

from typing import Literal

from rich.cells import cell_len, set_cell_size

Align = Literal["left", "centre", "right"]


def fit(text: str, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than `width` cells."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


def wrapped(sentence: str, width: int) -> list[str]:
    """The sentence in rows, broken at its spaces."""
    rows = [""]
    for word in sentence.split(" "):
        if rows[-1] and cell_len(f"{rows[-1]} {word}") > width:
            rows.append(word)
        else:
            rows[-1] = f"{rows[-1]} {word}".lstrip()
    return rows


def pad(text: str, width: int, align: Align = "left") -> str:
    """The text in exactly `width` cells."""
    text = fit(text, width)
    spare = max(0, width - cell_len(text))
    before = {"left": 0, "centre": spare // 2, "right": spare}[align]
    return " " * before + text + " " * (spare - before)
