"""Words that remember their message, so that they can be said again in another language."""

from copy import copy
from gettext import NullTranslations

from oxs.records import Record
from oxs.text import language, speaking


class Traced(str):
    """`again` gives it in the language that is then in use."""

    def __new__(cls, words, again):
        traced = super().__new__(cls, words)
        traced.again = again
        return traced

    def format(self, **fields):
        def again():
            return self.again().format(**{name: retold(each) for name, each in fields.items()})

        return Traced(super().format(**fields), again)


class Tracing(NullTranslations):
    def __init__(self, translations):
        super().__init__()
        self._translations = translations

    def info(self):
        return self._translations.info()

    def gettext(self, *message):
        return self._traced("gettext", message)

    def ngettext(self, *message):
        return self._traced("ngettext", message)

    def pgettext(self, *message):
        return self._traced("pgettext", message)

    def _traced(self, method, message):
        words = getattr(self._translations, method)(*message)
        return Traced(words, lambda: getattr(language(), method)(*message))


def retold(value, depth=3):
    """With the words that it holds put into the language in use. A dialog holds its question, for one."""
    if isinstance(value, Traced):
        return value.again()
    if depth and type(value) is tuple:
        return tuple(retold(each, depth - 1) for each in value)
    if depth and isinstance(value, Record):
        twin = copy(value)
        vars(twin).update((name, retold(each, depth - 1)) for name, each in vars(value).items())
        return twin
    return value


def in_english(words):
    with speaking(NullTranslations()):
        return retold(words)
