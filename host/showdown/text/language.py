"""Turns a message into the words of one language."""

from gettext import NullTranslations

from showdown_rules.messages import Message, Value, say, say_count


class Language:
    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue

    def words(self, text: str) -> str:
        """A message in this language. Any other string is someone's own text, and stays."""
        if not isinstance(text, Message):
            return text
        values = {
            name: self.words(value) if isinstance(value, str) else value
            for name, value in text.values.items()
        }
        return self.template(text).format_map(values)

    def template(self, message: Message) -> str:
        """The translated sentence, with its `{placeholders}` still open."""
        if message.plural is not None:
            count = int(message.values["count"])
            return self._catalogue.ngettext(message.template, message.plural, count)
        if message.context is not None:
            return self._catalogue.pgettext(message.context, message.template)
        return self._catalogue.gettext(message.template)


ENGLISH = Language("en", NullTranslations())
_current = ENGLISH


def use(language: Language) -> None:
    """Set the language of the app's own screens. Each phone has its own."""
    global _current
    _current = language


def current() -> Language:
    return _current


def shown(text: str) -> str:
    """A message in the language of the app's screens."""
    return _current.words(text)


def tr(template: str, /, **values: Value) -> str:
    """A sentence that goes straight on the app's screen: `shown(say(...))`."""
    return shown(say(template, **values))


def tr_count(one: str, many: str, count: int, /, **values: Value) -> str:
    """The same, with plural forms."""
    return shown(say_count(one, many, count, **values))
