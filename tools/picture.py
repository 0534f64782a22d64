"""A running app's screen as an SVG picture.

Textual's own export leaves stripes through big type and fetches a web font. This one draws
block characters as rectangles and pins every run of text to its cells.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Any

from rich.cells import cell_len
from rich.color import Color
from rich.style import Style
from textual.app import App

WIDTH, HEIGHT, MARGIN = 12, 24, 12  # of a cell, and around the screen
_FONT = "'DejaVu Sans Mono',Menlo,Consolas,monospace"
_BLOCKS = {"█": (0, HEIGHT), "▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT // 2)}


def _hex(colour: Color | None, default: str) -> str:
    return colour.get_truecolor().hex if colour else default


def _runs(text: str) -> Iterator[str]:
    """Stretches that one font draws at one width. Any other character stands alone."""

    def kind(character: str) -> str | None:
        if character in _BLOCKS or character in "─━":
            return character
        return "plain" if character.isascii() else None

    for key, run in groupby(unicodedata.normalize("NFC", text), kind):
        text = "".join(run)
        yield from [text] if key else text


def picture(app: App[Any]) -> str:
    theme = app.current_theme
    paper, ink = theme.background or "#000000", theme.foreground or "#ffffff"
    grounds: defaultdict[str, str] = defaultdict(str)
    blocks: defaultdict[str, str] = defaultdict(str)
    words = []
    for row, strip in enumerate(app.screen._compositor.render_strips()):
        x, y = MARGIN, MARGIN + row * HEIGHT
        for text, given, _ in strip.simplify():
            style = given or Style()
            colour, ground = _hex(style.color, ink), _hex(style.bgcolor, paper)
            if style.reverse:
                colour, ground = ground, colour
            if ground != paper:
                grounds[ground] += _box(x, y, cell_len(text) * WIDTH, HEIGHT)
            for run in _runs(text):
                if run[0] in _BLOCKS:
                    top, height = _BLOCKS[run[0]]
                    blocks[colour] += _box(x, y + top, len(run) * WIDTH, height)
                elif inked := run.strip():
                    left = x + run.index(inked) * WIDTH
                    weight = ' font-weight="bold"' if style.bold else ""
                    words.append(
                        f'<text x="{left}" y="{y + 19}" textLength="{cell_len(inked) * WIDTH}" '
                        f'fill="{colour}"{weight}>{escape(inked)}</text>'
                    )
                x += cell_len(run) * WIDTH
    width, height = app.size.width * WIDTH + 2 * MARGIN, app.size.height * HEIGHT + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" font-family="{_FONT}" font-size="19.93" xml:space="preserve">',
            "<style>text { white-space: pre }</style>",  # Chromium would join spaces
            f'<rect width="{width}" height="{height}" rx="10" fill="{paper}"/>',
            *(
                f'<path fill="{colour}" shape-rendering="crispEdges" d="{path}"/>'
                for colour, path in (*grounds.items(), *blocks.items())
            ),
            *words,
            "</svg>\n",
        ]
    )


def _box(x: int, y: int, width: int, height: int) -> str:
    return f"M{x} {y}h{width}v{height}h-{width}z"
