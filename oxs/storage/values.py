"""Keys and values as people type them. Each reader returns the value meant, or raises ValueError."""

import math
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Tree: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[object], T]
Complain: TypeAlias = Callable[[str], None]

_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_MOST = 10**15


def ignore(problem: str) -> None:
    """For a reading whose complaints are made elsewhere."""


@lru_cache(maxsize=512)
def fold(word: str) -> str:
    """`Master-Volume`, `masterVolume` and `master_volume` are one word."""
    plain = word.casefold().replace("color", "colour").replace("×", "x")
    return "".join(character for character in plain if character.isalnum())


def spelling(tree: Tree, key: str) -> str:
    """The key as this table spells it."""
    if key in tree:
        return key
    wanted = fold(key)
    return next((found for found in tree if fold(found) == wanted), key)


def get(tree: Tree, key: str) -> Any:
    return tree.get(spelling(tree, key))


def put(tree: Tree, key: str, value: object) -> None:
    tree[spelling(tree, key)] = value


def branch(tree: Tree, *keys: str) -> Tree:
    """The table under these keys, made where it is missing."""
    for key in keys:
        if not isinstance(get(tree, key), dict):
            put(tree, key, {})
        tree = get(tree, key)
    return tree


def read(tree: Tree, path: tuple[str, ...], reader: Reader[T], default: T, complain: Complain) -> T:
    """The value at the path. A missing one gives the default, and so does a bad one, with a complaint."""
    found: Any = tree
    for depth, key in enumerate(path):
        if not isinstance(found, dict):
            complain(f"{'.'.join(path[:depth])} should be a table of values, so it was ignored")
            return default
        found = get(found, key)
        if found is None:
            return default
    try:
        return reader(found)
    except ValueError as error:
        complain(f"{'.'.join(path)} should be {error}, so it was ignored")
        return default


def read_each(tree: Tree, key: str, reader: Reader[T], complain: Complain) -> list[T]:
    """The entries of a list, less the bad ones."""
    entries = []
    found: list[Any] = read(tree, (key,), listed, [], complain)
    for entry in found:
        try:
            entries.append(reader(entry))
        except ValueError as error:
            complain(f"an entry of {key} should be {error}, so it was ignored")
    return entries


def append(tree: Tree, key: str, entry: object) -> None:
    """Adds an entry to a list that does not hold it yet."""
    if not isinstance(get(tree, key), list):
        put(tree, key, [])
    if entry not in get(tree, key):
        get(tree, key).append(entry)


def listed(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise ValueError("a list")
    return value


def table(value: object) -> Tree:
    if not isinstance(value, dict):
        raise ValueError("a table of values")
    return value


def moment(value: object) -> datetime:
    return _zoned(datetime.fromisoformat(text(value)))


def date_text(date: datetime) -> str:
    return _zoned(date).isoformat(timespec="seconds")


def _zoned(date: datetime) -> datetime:
    """A time without a zone is local time."""
    return date if date.tzinfo else date.astimezone()


def switch(value: object) -> bool:
    if isinstance(value, int | str) and (word := str(value).strip().lower()) in _TRUTHS:
        return _TRUTHS[word]
    raise ValueError("true or false")


def text(value: object) -> str:
    if isinstance(value, str) or type(value) is int:
        return str(value)
    raise ValueError("text")


def number(least: float, most: float = _MOST) -> Reader[float]:
    def reader(value: object) -> float:
        amount = _amount(value)
        if not least <= amount <= most:
            raise ValueError(f"a number from {least:g}" + (f" to {most:g}" if most < _MOST else " up"))
        return amount

    return reader


def whole(least: int, most: int = _MOST) -> Reader[int]:
    def reader(value: object) -> int:
        if type(value) is int and least <= value <= most:
            return value
        # In a whole number, a comma or a space can only group thousands.
        amount = _amount(_ungrouped(value) if isinstance(value, str) else value)
        if not (least <= amount <= most and amount.is_integer()):
            raise ValueError(f"a whole number from {least}" + (f" to {most}" if most < _MOST else " up"))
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
            raise ValueError("one of " + ", ".join(str(choice) for choice in by_word.values()))
        return by_word[word]

    return reader


def _ungrouped(typed: str) -> str:
    first, *groups = typed.replace(",", " ").split() or [""]
    return first + "".join(groups) if all(len(group) == 3 for group in groups) else typed


def _amount(value: object) -> float:
    """NaN, which is in no range, for anything that is not a number."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return math.nan
    try:
        if not isinstance(value, str):
            return float(value)
        typed = value.strip().replace(",", ".")
        return float(typed[:-1]) / 100 if typed.endswith("%") else float(typed)
    except (ValueError, OverflowError):
        return math.nan
