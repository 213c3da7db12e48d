"""Values as people type them. Each reader returns the value meant, or raises ValueError."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, TypeAlias, TypeVar

from oxs.text import N_, _

T = TypeVar("T")
Tree: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[object], T]
Complain: TypeAlias = Callable[[str], None]

QUOTES = "\"'“”‘’„‚«»"
BRACKETED_IPV6 = r"\[[\w.]*+:[\w.]*+:[\w:.%]*+\](?::\d++)?"
LARGEST = 10**15

_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3})+")
_LONGEST_QUOTE = 60


class GuessError(ValueError):
    """What was typed could mean more than one thing, or had to be changed. `value` is the best reading."""

    def __init__(self, value: Any, advice: str) -> None:
        super().__init__(advice)
        self.value = value


class UnfitError(ValueError):
    """`requirement` is a message that says what `{key}` should be, with any other `fields` that it has."""

    def __init__(self, requirement: str, **fields: object) -> None:
        self._requirement, self._fields = requirement, fields
        super().__init__(self.about(_("a value")))

    def about(self, key: str) -> str:
        return _(self._requirement, key=key, **self._fields)


# Translators: here and nearby, {key} is a name in a file, such as network.port.
_NOT_A_TABLE = N_("{key} should be a table of values")


def _ignored(key: str, error: ValueError) -> str:
    if isinstance(error, UnfitError):
        problem = error.about(key)
    else:
        problem = _("{key} should be {expected}", key=key, expected=error)
    # Translators: the problem is a clause, such as "network.port should be a whole number from 1 to 65535".
    return _("{problem}, so it was ignored", problem=problem)


def ignore(problem: str) -> None:
    """For a reading whose complaints are made elsewhere."""


def quoted(typed: str) -> str:
    """For a notice: short, and with nothing that a terminal or the text engine would act on."""
    return repr(typed[:_LONGEST_QUOTE])


def fold(word: str) -> str:
    """`Master-Volume`, `masterVolume` and `master_volume` are one word."""
    plain = unicodedata.normalize("NFKC", word).casefold().replace("color", "colour").replace("×", "x")
    return _NOT_ALPHANUMERIC.sub("", plain)


def branch(tree: Tree, *keys: str) -> Tree:
    """The table under these keys, made where it is missing."""
    for key in keys:
        if not isinstance(tree.get(key), dict):
            tree[key] = {}
        tree = tree[key]
    return tree


def read(tree: Tree, path: tuple[str, ...], reader: Reader[T], default: T, complain: Complain) -> T:
    """The value at the path. A missing one gives the default, and so does a bad one, with a complaint."""
    found: Any = tree
    for depth, key in enumerate(path):
        if not isinstance(found, dict):
            complain(_ignored(".".join(path[:depth]), UnfitError(_NOT_A_TABLE)))
            return default
        if key not in found or (found[key] is None and default is None):
            return default
        found = found[key]
    try:
        return reader(found)
    except GuessError as guess:
        best: T = guess.value
        complain(_("{key} was read as {value}; {advice}", key=".".join(path), value=repr(best), advice=guess))
        return best
    except ValueError as error:
        complain(_ignored(".".join(path), error))
        return default


def read_each(tree: Tree, key: str, reader: Reader[T], complain: Complain) -> list[T]:
    """The entries of a list, less the bad ones."""
    entries = []
    found: list[Any] = read(tree, (key,), listed, [], complain)
    for entry in found:
        try:
            entries.append(reader(entry))
        except ValueError as error:
            complain(_ignored(_("an entry of {key}", key=key), error))
    return entries


def append(tree: Tree, key: str, entry: object) -> None:
    """Adds an entry to a list that does not hold it yet."""
    if not isinstance(tree.get(key), list):
        tree[key] = []
    if entry not in tree[key]:
        tree[key].append(entry)


def listed(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise UnfitError(N_("{key} should be a list"))
    return value


def table(value: object) -> Tree:
    if not isinstance(value, dict):
        raise UnfitError(_NOT_A_TABLE)
    return value


def moment(value: object) -> datetime:
    return _zoned(datetime.fromisoformat(text(value)))


def date_text(date: datetime) -> str:
    return _zoned(date).isoformat(timespec="seconds")


def _zoned(date: datetime) -> datetime:
    """A time without a zone is local time."""
    return date if date.tzinfo else date.astimezone()


def switch(value: object) -> bool:
    if isinstance(value, int | str) and (word := _plain(str(value)).lower()) in _TRUTHS:
        return _TRUTHS[word]
    raise UnfitError(N_("{key} should be true or false"))


def text(value: object) -> str:
    if isinstance(value, str) or type(value) is int:
        return str(value)
    raise UnfitError(N_("{key} should be text"))


def number(least: float, most: float = LARGEST) -> Reader[float]:
    def reader(value: object) -> float:
        amount, thousands = _amount(value), _thousands(value)
        if least <= thousands <= most:
            if least <= amount <= most:
                raise GuessError(amount, _("if you meant {number}, write that", number=round(thousands)))
            return thousands
        if not least <= amount <= most:
            bounded = N_("{key} should be a number from {least} to {most}")
            requirement = bounded if most < LARGEST else N_("{key} should be a number from {least} up")
            raise UnfitError(requirement, least=f"{least:g}", most=f"{most:g}")
        return amount

    return reader


def whole(least: int, most: int = LARGEST) -> Reader[int]:
    def reader(value: object) -> int:
        if type(value) is int and least <= value <= most:
            return value
        # In a whole number, a comma or a space can only group thousands, and a point most likely does.
        amount = _amount(_ungrouped(value) if isinstance(value, str) else value)
        if isinstance(value, str | float) and "." in str(value) and least <= _thousands(str(value)) <= most:
            raise GuessError(int(_thousands(str(value))), _("write it with no point"))
        if not (least <= amount <= most and amount.is_integer()):
            bounded = N_("{key} should be a whole number from {least} to {most}")
            requirement = bounded if most < LARGEST else N_("{key} should be a whole number from {least} up")
            raise UnfitError(requirement, least=least, most=most)
        return int(amount)

    return reader


def one_of(choices: Iterable[T]) -> Reader[T]:
    by_word = {fold(str(choice)): choice for choice in choices}

    def reader(value: object) -> T:
        if isinstance(value, str) and value in by_word:
            return by_word[value]
        amount = _amount(value)
        word = "off" if value is False else fold(value) if isinstance(value, str) else ""
        if not math.isnan(amount):
            word = f"{amount:g}"
        if word not in by_word:
            allowed = ", ".join(map(str, by_word.values()))
            raise UnfitError(N_("{key} should be one of {choices}"), choices=allowed)
        return by_word[word]

    return reader


def _plain(typed: str) -> str:
    """Full-width letters and digits become the usual ones."""
    return unicodedata.normalize("NFKC", typed).strip()


def _thousands(value: object) -> float:
    """What `1.000` or `1,000` is if the mark groups thousands. NaN for anything else."""
    if isinstance(value, str) and _GROUPED.fullmatch(typed := _plain(value)):
        return float(_NOT_ALPHANUMERIC.sub("", typed))
    return math.nan


def _ungrouped(typed: str) -> str:
    first, *groups = typed.replace(",", " ").split() or [""]
    return first + "".join(groups) if first != "0" and all(len(group) == 3 for group in groups) else typed


def _amount(value: object) -> float:
    """NaN, which is in no range, for anything that is not a number."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return math.nan
    try:
        if not isinstance(value, str):
            return float(value)
        typed = _plain(value).replace(",", ".")
        return float(typed[:-1]) / 100 if typed.endswith("%") else float(typed)
    except (ValueError, OverflowError):
        return math.nan
