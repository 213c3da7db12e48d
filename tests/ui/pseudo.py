"""A pseudo-language: English in look-alike letters, and longer. It can be read back into English."""

import re
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from oxs.text import language, use_language
from oxs.ui.effects import Notify
from tests.driver import Driver
from tools.messages import extract

GROWTH = 0.4
LOOK_ALIKES = "áбçđéƒğĥíĵķĺщñóþðŕšţúνŵхýžÁБÇĐÉҒĞĤÍĴĶĹМÑÓÞØŔŠŢÚΛŴХÝŽ"
FILLER = "ŝ"

_FILLER_WORD = 7
_FIELD = re.compile(r"(\{[^{}]*\})")
_DISGUISE = str.maketrans(ascii_letters, LOOK_ALIKES)
_REVEAL = str.maketrans(LOOK_ALIKES, ascii_letters)

catalogue = cache(extract)


def pseudo(message):
    return "|".join(map(_disguised, message.split("|")))


def _disguised(message):
    """Words of filler follow the last letter, so that a sentence still ends as it did."""
    parts = _FIELD.split(message)
    parts[::2] = [part.translate(_DISGUISE) for part in parts[::2]]
    extra = round(len("".join(parts[::2])) * GROWTH)
    filler = "".join(FILLER if place % _FILLER_WORD or place == extra - 1 else " " for place in range(extra))
    return re.sub(f"(?s).*[{LOOK_ALIKES}]", lambda words: words[0] + filler, "".join(parts), count=1)


def english(words):
    return re.sub(f" ?{FILLER}+", "", words).translate(_REVEAL)


def compiled(messages):
    """By way of a .mo file, as any language would come."""
    translated, file = Catalog("en", fuzzy=False), BytesIO()
    for message in filter(lambda message: message.id, messages):
        words = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
        translated.add(message.id, words, context=message.context)
    write_mo(file, translated)
    return GNUTranslations(BytesIO(file.getvalue()))


@cache
def pseudo_language():
    return compiled(catalogue())


@contextmanager
def speaking(translations):
    before = language()
    use_language(translations)
    try:
        yield
    finally:
        use_language(before)


class Interpreter(Driver):
    """Lets a tour that is written in English play a game that runs in the pseudo-language."""

    typed = ()  # the player's own text

    @property
    def elements(self):
        return [replace(element, widget=_in_english(element.widget)) for element in super().elements]

    @property
    def focus(self):
        return english(super().focus)

    def control(self, name, role=None):
        return super().control(english(name), role)

    def choose(self, group, option):
        return super().choose(english(group), english(option))

    def fill(self, name, value):
        self.typed += (str(value),)
        return super().fill(name, value)

    def type(self, text):
        self.typed += (text,)
        return super().type(text)

    def do(self, action):
        """A notice that a tour makes up stands for one of the game's."""
        return super().do(Notify(pseudo(english(action.text))) if isinstance(action, Notify) else action)


def _in_english(widget):
    return replace(widget, label=english(widget.label), description=english(widget.description))
