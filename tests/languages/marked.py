"""Languages whose sentences have a mark at each end, so that a cut can be seen.

The made-up one is a third longer than English, and has no plain vowel. So a word with a plain
vowel has not been translated.
"""

import re
from gettext import NullTranslations

from showdown.text import Language
from showdown_rules.messages import Message

_VOWELS = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_PLACEHOLDER = re.compile(r"(\{[^}]*\})")
_WORD = re.compile("[A-Za-z]+")
# Nobody translates these.
_THE_SAME = {"uno", "showdown", "ctrl"}


def _longer(word):
    return (word[0] + word[0][-1] * round(len(word[0]) / 3)).translate(_VOWELS)


def _made_up(template):
    parts = _PLACEHOLDER.split(template)
    parts[::2] = (_WORD.sub(_longer, part) for part in parts[::2])
    return "".join(parts)


class _MadeUp(NullTranslations):
    def gettext(self, message):
        return _made_up(message)

    def ngettext(self, one, many, count):
        return _made_up(one if count == 1 else many)

    def pgettext(self, context, message):
        return _made_up(message)


MADE_UP = Language("xx", _MadeUp(), "Mádé úp")
# A dot under the first letter and a line under the last. They take no room, so a marked language
# is laid out just as it is without them.
START, END = "\u0323", "\u0331"
UNMARK = str.maketrans("", "", START + END)


class Marked(Language):
    def __init__(self, language):
        super().__init__(language.code, language._catalogue, language.name, language.right_to_left)

    def words(self, text, **options):
        words = super().words(text, **options)
        if not isinstance(text, Message):
            return words
        return re.sub(r"(\S)(\s*)$", rf"\1{END}\2", re.sub(r"\S", rf"\g<0>{START}", words, count=1))


def is_cut(text):
    return text.count(START) != text.count(END)


def untranslated(text, allowed=()):
    """The words with a plain vowel, other than single letters, which are keys."""
    words = re.findall(r"[^\W\d_]{2,}", text.translate(UNMARK))
    english = (word for word in words if word.isascii() and re.search("[aeiouAEIOU]", word))
    return sorted({word for word in english if word.lower() not in (*_THE_SAME, *allowed)})
