"""Typed words of two languages, as their catalogues would give them."""

from gettext import NullTranslations

from showdown.entry.vocabulary import SPELLINGS, Word
from showdown.text import Language
from showdown_rules import Colour


class _Catalogue(NullTranslations):
    def __init__(self, words):
        super().__init__()
        self._words = {SPELLINGS[meaning].template: text for meaning, text in words.items()}

    def pgettext(self, context, message):
        return self._words.get(message, message) if context == "typed words" else message


def _language(code, colours, numbers, words):
    words |= dict(zip(Colour, colours, strict=True)) | dict(enumerate(numbers.split()))
    return Language(code, _Catalogue(words))


SPANISH = _language(
    "es",
    ["rojo, roja, r", "verde, v", "azul, a", "amarillo, amarilla, a"],
    "cero uno dos tres cuatro cinco seis siete ocho nueve",
    {
        Word.SKIP: "salta, salto",
        Word.REVERSE: "reversa, cambio de sentido",
        Word.WILD: "comodín",
        Word.PLUS: "más",
        Word.AND: "y",
        Word.DRAW: "roba, robar",
        Word.OUT: "sale",
        Word.DIRECTION: "sentido",
        Word.RIGHT: "derecha",
    },
)
GERMAN = _language(
    "de",
    ["rot, rote, r", "grün, grüne, g", "blau, blaue, b", "gelb, gelbe, g"],
    "null eins zwei drei vier fünf sechs sieben acht neun",
    {
        Word.SKIP: "Aussetzen",
        Word.REVERSE: "Richtungswechsel, Retour",
        Word.WILD: "Farbwahl",
        Word.AND: "und",
        Word.DRAW: "zieh, zieht, z",
    },
)
