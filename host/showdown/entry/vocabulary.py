"""The words that can be typed. A language's own come from its catalogue, beside the English."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache

from showdown.text import Language
from showdown_rules import Colour, name_key
from showdown_rules.messages import Message, say_as


class Word(Enum):
    SKIP = auto()
    REVERSE = auto()
    DRAW_TWO = auto()
    WILD = auto()
    DRAW_FOUR = auto()
    SHOWDOWN = auto()
    WILD_DRAW_FOUR = auto()
    WILD_SHOWDOWN = auto()
    POINTS = auto()
    PLUS = auto()
    AND = auto()
    THEN = auto()
    PLAYS = auto()
    DRAW = auto()
    PASS = auto()
    UNO = auto()
    CATCH = auto()
    LATE_CATCH = auto()
    CHALLENGE = auto()
    GUILTY = auto()
    INNOCENT = auto()
    OVERRULE = auto()
    OUT = auto()
    TURN = auto()
    LEAVES = auto()
    COUNT = auto()
    TOP = auto()
    COLOUR = auto()
    DIRECTION = auto()
    LEFT = auto()
    RIGHT = auto()
    WINS = auto()
    LOSES = auto()
    EARLY = auto()
    TIE = auto()


Meaning = Word | Colour | int

# Translators: each "typed words" entry lists, with commas between them, all that a player may
# type for one thing. Give your language's words only, as many as you like: the English ones
# always work. Case and accents do not matter. A word with two meanings makes the app ask.
SPELLINGS: dict[Meaning, Message] = {
    Colour.RED: say_as("typed words", "red, r"),
    Colour.GREEN: say_as("typed words", "green, g, grn"),
    Colour.BLUE: say_as("typed words", "blue, b, blu"),
    Colour.YELLOW: say_as("typed words", "yellow, y, yel, ylw"),
    0: say_as("typed words", "zero, nought"),
    1: say_as("typed words", "one"),
    2: say_as("typed words", "two"),
    3: say_as("typed words", "three"),
    4: say_as("typed words", "four"),
    5: say_as("typed words", "five"),
    6: say_as("typed words", "six"),
    7: say_as("typed words", "seven"),
    8: say_as("typed words", "eight"),
    9: say_as("typed words", "nine"),
    10: say_as("typed words", "ten"),
    11: say_as("typed words", "eleven"),
    12: say_as("typed words", "twelve"),
    13: say_as("typed words", "thirteen"),
    14: say_as("typed words", "fourteen"),
    15: say_as("typed words", "fifteen"),
    16: say_as("typed words", "sixteen"),
    17: say_as("typed words", "seventeen"),
    18: say_as("typed words", "eighteen"),
    19: say_as("typed words", "nineteen"),
    20: say_as("typed words", "twenty"),
    30: say_as("typed words", "thirty"),
    40: say_as("typed words", "forty"),
    50: say_as("typed words", "fifty"),
    60: say_as("typed words", "sixty"),
    70: say_as("typed words", "seventy"),
    80: say_as("typed words", "eighty"),
    90: say_as("typed words", "ninety"),
    Word.POINTS: say_as("typed words", "points, point, pts"),
    Word.SKIP: say_as("typed words", "skip, s, sk, block, stop, miss a turn"),
    Word.REVERSE: say_as("typed words", "reverse, r, rev, rv"),
    Word.DRAW_TWO: say_as("typed words", "draw two, d2, dt, take two, pick up two"),
    Word.WILD: say_as("typed words", "wild, w, wild card, joker"),
    Word.DRAW_FOUR: say_as("typed words", "draw four, d4, take four, pick up four"),
    Word.SHOWDOWN: say_as("typed words", "showdown, sd"),
    Word.WILD_DRAW_FOUR: say_as("typed words", "wild draw four, wdf"),
    Word.WILD_SHOWDOWN: say_as("typed words", "wild showdown, ws"),
    Word.PLUS: say_as("typed words", "plus"),
    Word.AND: say_as("typed words", "and"),
    Word.THEN: say_as("typed words", "then, and then"),
    Word.PLAYS: say_as("typed words", "plays, play"),
    Word.DRAW: say_as("typed words", "draw, d, draws"),
    Word.PASS: say_as("typed words", "pass, p, passes"),
    Word.UNO: say_as("typed words", "uno, u"),
    Word.CATCH: say_as("typed words", "catch, c, catches"),
    Word.LATE_CATCH: say_as("typed words", "late catch, overrule catch"),
    Word.CHALLENGE: say_as("typed words", "challenge, ch, challenges"),
    Word.GUILTY: say_as("typed words", "guilty, g"),
    Word.INNOCENT: say_as("typed words", "innocent, i"),
    Word.OVERRULE: say_as("typed words", "overrule"),
    Word.OUT: say_as("typed words", "out, is out"),
    Word.TURN: say_as("typed words", "turn"),
    Word.LEAVES: say_as("typed words", "leaves"),
    Word.COUNT: say_as("typed words", "count, has"),
    Word.TOP: say_as("typed words", "top, top card"),
    Word.COLOUR: say_as("typed words", "colour, color"),
    Word.DIRECTION: say_as("typed words", "direction, dir"),
    Word.LEFT: say_as("typed words", "left, clockwise"),
    Word.RIGHT: say_as("typed words", "right, anticlockwise, counterclockwise"),
    Word.WINS: say_as("typed words", "wins"),
    Word.LOSES: say_as("typed words", "loses, lost"),
    Word.EARLY: say_as("typed words", "early"),
    Word.TIE: say_as("typed words", "tie"),
}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

Vocabulary = dict[str, list[tuple[str, Meaning]]]  # the spellings, by their first letter


@lru_cache(maxsize=16)
def vocabulary(language: Language) -> Vocabulary:
    found: Vocabulary = {}
    for meaning, english in SPELLINGS.items():
        for spelling in dict.fromkeys(_forms(f"{english},{language.words(english)}")):
            found.setdefault(spelling[0], []).append((spelling, meaning))
    return found


def _forms(listed: str) -> Iterator[str]:
    for phrase in filter(None, map(name_key, re.split("[,，、،]", listed))):
        for spelling in plain(phrase), plain(phrase.translate(_UMLAUTS)):
            yield from (spelling, spelling.replace(" ", "-"), spelling.replace(" ", ""))


def plain(text: str) -> str:
    """The text with no accents, and with ASCII digits and signs. Its length stays the same."""
    return text if text.isascii() else "".join(map(_plain, text))


@cache
def _plain(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if character in "、،":
        return ","
    if "！" <= character <= "～":  # the wide forms that Chinese and Japanese keyboards type
        return unicodedata.normalize("NFKC", character)
    base, *marks = list(unicodedata.normalize("NFD", character))
    return base if all("\u0300" <= mark <= "\u036f" for mark in marks) else character
