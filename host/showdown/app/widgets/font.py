"""A typeface five dots high, drawn with half blocks so that the dots come out square."""

import unicodedata
from functools import lru_cache

_SHEET = (
    (
        "ABCDEFGHIJKLM",
        """
        .#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...#
        #.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.##
        ### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.#
        #.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...#
        #.# ##. .## ##. ### #.. .### #.# ### .#. #..# ### #...#
        """,
    ),
    (
        "NOPQRSTUVWXYZ",
        """
        #..# .##. ##. .##. ##. .## ### #..# #.# #...# #.# #.# ###
        ##.# #..# #.# #..# #.# #.. .#. #..# #.# #...# #.# #.# ..#
        #.## #..# ##. #..# ##. .#. .#. #..# #.# #.#.# .#. .#. .#.
        #..# #..# #.. #.#. #.# ..# .#. #..# #.# ##.## #.# .#. #..
        #..# .##. #.. .#.# #.# ##. .#. .##. .#. #...# #.# .#. ###
        """,
    ),
    (
        "0123456789",
        """
        ### .#. ### ### #.# ### ### ### ### ###
        #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
        #.# .#. ### .## ### ### ### .#. ### ###
        #.# .#. #.. ..# ..# ..# #.# .#. #.# ..#
        ### ### ### ### ..# ### ### .#. ### ###
        """,
    ),
    (
        "!?.,:'’+-=/()& ¡¿",
        """
        # ##. . .. . # # ... ... ... ..# .# #. .#.. .. # .#.
        # ..# . .. # # # .#. ... ### ..# #. .# #.#. .. . ...
        # .#. . .. . . . ### ### ... .#. #. .# .#.. .. # .#.
        . ... . .# # . . .#. ... ### #.. #. .# #.## .. # #..
        # .#. # #. . . . ... ... ... #.. .# #. .##. .. # .##
        """,
    ),
)
_GLYPHS = {
    letter: rows
    for letters, art in _SHEET
    for letter, rows in zip(
        letters, zip(*(row.split() for row in art.strip().splitlines()), strict=True), strict=True
    )
}
# Grave, acute, circumflex, tilde, macron, dot, diaeresis, ring, caron: one row of dots above.
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0307\u0308\u030a\u030c",
        ("##.", ".##", ".#.", "###", "###", ".#.", "#.#", ".#.", ".#."),
        strict=True,
    )
)
_CEDILLA = "\u0327"
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
_ACCENT_DOTS = 2  # the accent, and a gap under it


def _letters(text: str) -> list[tuple[str, ...]] | None:
    """Each letter as seven rows of dots, or None if one is not in the typeface."""
    letters: list[tuple[str, ...]] = []
    for character in unicodedata.normalize("NFD", text.upper()):
        if character in _GLYPHS:
            rows = _GLYPHS[character]
            letters.append(("." * len(rows[0]),) * _ACCENT_DOTS + rows)
        elif character == _CEDILLA and letters:
            continue  # there is no room under the line, and a plain C still reads
        elif character in _ACCENTS and letters and len(letters[-1][0]) >= 3:
            dots = _ACCENTS[character]
            accent = dots[0] + dots[1] * (len(letters[-1][0]) - 2) + dots[2]
            letters[-1] = (accent, *letters[-1][1:])
        else:
            return None
    return letters


@lru_cache(maxsize=512)
def draw(text: str, scale: int = 1, tight: bool = False) -> tuple[str, ...] | None:
    """One line of big type as rows of equal width, or None if the typeface lacks a letter.

    Scale 1 is three rows high and scale 2 is five; an accent adds `scale` rows, or one dot
    if it is set `tight` on its letter.
    """
    letters = _letters(text)
    if not letters:
        return None
    dots = [".".join(row) for row in zip(*letters, strict=True)]
    if "#" not in dots[0]:
        dots = dots[_ACCENT_DOTS:]
    elif tight:
        del dots[1]
    return blocks(["".join(dot * scale for dot in row) for row in dots for _ in range(scale)])


def blocks(dots: list[str]) -> tuple[str, ...]:
    """Rows of `#` and `.` as half as many rows of block characters."""
    if len(dots) % 2:
        dots = ["." * len(dots[0]), *dots]
    return tuple(
        "".join(_BLOCKS[upper + lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(dots[::2], dots[1::2], strict=True)
    )
