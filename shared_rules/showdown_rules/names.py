"""Players' names: which are allowed, and when two are the same."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import permutations

from showdown_rules.errors import Refusal, quote
from showdown_rules.messages import say
from showdown_rules.terms import BOT_LEVELS

MAX_NAME_LENGTH = 20
_JOINERS = "\u200c\u200d"  # part of ordinary spelling in Persian and in Indic scripts
# Phones and word processors type the curly apostrophe, and some keyboards have only accents.
_SAME_SIGNS = str.maketrans(dict.fromkeys("’‘ʼʻ′´`", "'") | dict.fromkeys("‐‑–", "-"))
_READS_AS_BOT = re.compile(rf".* bot( \S+)?|bot ({'|'.join(BOT_LEVELS)})", re.IGNORECASE)


def tidy(text: str) -> str:
    """The text with single spaces and composed accents."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def name_key(name: str) -> str:
    """Equal for two spellings of one name: in any letter case, and with any apostrophe."""
    return spelling_key(name).translate(_SAME_SIGNS)


def spelling_key(name: str) -> str:
    """Equal only where letter case is the whole difference."""
    # Turkish has a dotted capital and a dotless small i, which fold to neither's plain form.
    return tidy(name.casefold().replace("ı", "i").replace("i\u0307", "i"))


def check_name(text: str, others: Iterable[str] = (), *, stored: bool = False) -> str:
    """Return the name tidied, or refuse it beside the other players' names.

    A `stored` name may differ from another in its apostrophe alone, since saved games can.
    """
    name = tidy(text)
    if not name.strip(_JOINERS):
        raise Refusal(say("A name needs at least one character"), code="name-empty")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(
            say(
                "{text} is too long: a name has {most} characters at most",
                text=quote(name),
                most=MAX_NAME_LENGTH,
            ),
            code="name-too-long",
        )
    if not all(c.isprintable() or c in _JOINERS for c in name):
        raise Refusal(
            say("{text} holds a character that cannot be printed: take it out", text=quote(name)),
            code="name-unprintable",
        )
    if ":" in name:
        raise Refusal(
            say("A name cannot hold a colon, which ends the name in a record"),
            code="name-has-colon",
        )
    if "#" in name:
        raise Refusal(
            say("A name cannot hold a #, which starts a comment in a record"), code="name-has-hash"
        )
    if _READS_AS_BOT.fullmatch(name):
        raise Refusal(
            say(
                "{text} would read as a bot and its level in a record: leave out the "
                "word 'bot', or join it to the word before",
                text=quote(name),
            ),
            code="name-reads-as-bot",
        )
    _check_apart(name, list(others), spelling_key if stored else name_key)
    return name


def _check_apart(name: str, others: list[str], key: Callable[[str], str]) -> None:
    keys = {key(other): other for other in others}
    if key(name) in keys:
        raise Refusal(
            say("There is already a {name}: choose another name", name=keys[key(name)]),
            code="name-taken",
        )
    keys[key(name)] = name
    # A `duel` line holds two names with nothing between them.
    pairs = set()
    for first, second in permutations(keys, 2):
        pair = f"{first} {second}"
        if pair in pairs:
            raise Refusal(
                say(
                    "With {name} in the game, 'duel {first} {second}' could mean two "
                    "different duels: choose another name",
                    name=name,
                    first=keys[first],
                    second=keys[second],
                ),
                code="name-ambiguous",
            )
        pairs.add(pair)
