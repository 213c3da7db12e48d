"""Everything that a player reads or hears goes through here, as whole gettext messages with named fields.

Translate as the words are about to show, never at import: the language can change while the game runs.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from datetime import date
from gettext import NullTranslations

_language = NullTranslations()


def use_language(translations: NullTranslations) -> None:
    global _language
    _language = translations


@contextmanager
def speaking(translations: NullTranslations) -> Iterator[None]:
    before = _language
    use_language(translations)
    try:
        yield
    finally:
        use_language(before)


def language_header(name: str) -> str:
    """From the head of the language's file. English has none."""
    return _language.info().get(name.lower(), "")


def language() -> Hashable:
    """Stands for the language in use. Put it in the key of any cache that holds translated text."""
    return _language


def _(message: str, /, **fields: object) -> str:
    """What a field holds is never read as a message, so a player's name stays as it is."""
    words = _language.gettext(message) if message else ""
    return words.format(**fields) if fields else words


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The message may use `{count}`."""
    return _language.ngettext(singular, plural, count).format(**{"count": number(count)} | fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a message whose English has two meanings, such as `Draw` or `Second`."""
    return _language.pgettext(context, message).format(**fields)


def N_(message: str) -> str:
    """Marks a message that is kept in a table or an enum. Give it to `_` when it is shown."""
    return message


def number(value: float, decimals: int = 0) -> str:
    # Translators: as in 1,500. For a space, use a no-break one.
    marks = {",": pgettext("between thousands", ","), ".": pgettext("before decimals", ".")}
    return "".join(marks.get(each, each) for each in f"{value:,.{decimals}f}")


def percent(share: float, decimals: int = 0) -> str:
    # Translators: if a space comes before the sign, use a no-break one.
    return _("{number}%", number=number(share * 100, decimals))


# Translators: keep the order, and the bars between the names.
_SHORT_MONTHS = N_("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec")
# Translators: keep the order, and the bars between the names. They follow a day's number, so use the case
# that a date takes.
_MONTHS = N_("January|February|March|April|May|June|July|August|September|October|November|December")
# Translators: keep the order, and the bars between the names.
_WEEKDAYS = N_("Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday")


def short_date(day: date) -> str:
    month = _(_SHORT_MONTHS).split("|")[day.month - 1]
    # Translators: a date, with the short name of its month.
    return _("{day} {month} {year}", day=day.day, month=month, year=day.year)


def long_date(day: date) -> str:
    weekday, month = _(_WEEKDAYS).split("|")[day.weekday()], _(_MONTHS).split("|")[day.month - 1]
    # Translators: a date, with the full name of its month.
    return _("{weekday} {day} {month}", weekday=weekday, day=day.day, month=month)
