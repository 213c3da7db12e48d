"""A pseudo-language: English in look-alike letters, and longer. It can be read back into English."""

import re
from dataclasses import replace
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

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


class Interpreter(Driver):
    """Lets a tour that is written in English play a game in any language that `english` reads back."""

    english = staticmethod(english)
    typed = ()  # the player's own text

    @property
    def elements(self):
        return [replace(element, widget=self._in_english(element.widget)) for element in super().elements]

    @property
    def focus(self):
        return self.english(super().focus)

    def control(self, name, role=None):
        return super().control(self.english(name), role)

    def choose(self, group, option):
        return super().choose(self.english(group), self.english(option))

    def fill(self, name, value):
        self.typed += (str(value),)
        return super().fill(name, value)

    def type(self, text):
        self.typed += (text,)
        return super().type(text)

    def do(self, action):
        """A notice that a tour makes up stands for one of the game's."""
        made_up = isinstance(action, Notify) and self.english is english
        return super().do(Notify(pseudo(english(action.text))) if made_up else action)

    def _in_english(self, widget):
        return replace(widget, label=self.english(widget.label), description=self.english(widget.description))
