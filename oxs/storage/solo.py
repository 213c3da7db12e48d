"""Bulls & Cows played alone, in `solo.json`: how many attempts each code took, and each day's code."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from oxs.storage import values
from oxs.storage.document import Document
from oxs.storage.folder import Folder
from oxs.storage.values import Complain, Tree
from oxs.text import N_

# In a chart, this many attempts stands for a code that was never found.
MISSED = 0

_CHARTS = {3: "threeDigits", 4: "fourDigits"}
_KEYS = {attempts: str(attempts) for attempts in range(1, 16)} | {MISSED: "missed"}
_SHAPE: Tree = {name: dict.fromkeys(_KEYS.values(), 0) for name in _CHARTS.values()} | {"daily": {}}
_DAILY_GUESS = re.compile(r"(?!.*(.).*\1)[0-9]{4}")
_RESULTS = {"open": None, "cracked": True, "missed": False}


@dataclass(frozen=True)
class Day:
    """`cracked` is None while the day's code is still being hunted."""

    guesses: tuple[str, ...] = ()
    cracked: bool | None = None


@dataclass(frozen=True)
class SoloResults:
    """A chart counts codes by their attempts. `charts` has one for each number of digits."""

    charts: Mapping[int, Counter[int]]
    days: Mapping[date, Day]

    @property
    def daily_chart(self) -> Counter[int]:
        finished = (day for day in self.days.values() if day.cracked is not None)
        return Counter(len(day.guesses) if day.cracked else MISSED for day in finished)

    def streak(self, today: date) -> int:
        """The days running on which the code was cracked. Today is not missed until it is lost or over."""
        undecided = self.days.get(today, Day()).cracked is None
        return self._streaks().get(today - timedelta(undecided), 0)

    @property
    def best_streak(self) -> int:
        return max(self._streaks().values(), default=0)

    def _streaks(self) -> dict[date, int]:
        """How long the streak was on each day that was cracked."""
        lengths: dict[int, int] = {}
        for number in sorted(when.toordinal() for when, day in self.days.items() if day.cracked):
            lengths[number] = lengths.get(number - 1, 0) + 1
        return {date.fromordinal(number): length for number, length in lengths.items()}


class SoloProgress:
    def __init__(self, folder: Folder) -> None:
        self._file = Document(folder, "solo.json", _read, _SHAPE)

    @property
    def results(self) -> SoloResults:
        return self._file.value

    def count_code(self, digits: int, attempts: int) -> None:
        def edit(tree: Tree) -> None:
            before = _count(tree, digits, attempts, values.ignore)
            values.branch(tree, _CHARTS[digits])[_KEYS[attempts]] = before + 1

        self._file.change(edit)

    def save_day(self, when: date, day: Day) -> None:
        """A day has one result: the first, if two copies of the game play it."""

        def edit(tree: Tree) -> None:
            if _day(tree, when.isoformat(), values.ignore).cracked is None:
                result = next(word for word, cracked in _RESULTS.items() if cracked is day.cracked)
                values.branch(tree, "daily", when.isoformat()).update(
                    guesses=list(day.guesses), result=result
                )

        self._file.change(edit)


def _read(tree: Tree, complain: Complain) -> SoloResults:
    charts = {
        digits: +Counter({attempts: _count(tree, digits, attempts, complain) for attempts in _KEYS})
        for digits in _CHARTS
    }
    stored: Tree = values.read(tree, ("daily",), values.table, {}, complain)
    dates = values.read_each({"daily": list(stored)}, "daily", _read_date, complain)
    return SoloResults(charts, {when: _day(tree, when.isoformat(), complain) for when in dates})


def _count(tree: Tree, digits: int, attempts: int, complain: Complain) -> int:
    return values.read(tree, (_CHARTS[digits], _KEYS[attempts]), values.whole(0), 0, complain)


def _day(tree: Tree, key: str, complain: Complain) -> Day:
    guesses: tuple[str, ...] = values.read(tree, ("daily", key, "guesses"), _read_guesses, (), complain)
    result = values.read(tree, ("daily", key, "result"), values.one_of(_RESULTS), "open", complain)
    return Day(guesses, _RESULTS[result])


def _read_guesses(value: object) -> tuple[str, ...]:
    guesses = tuple(map(values.text, values.listed(value)))
    if len(guesses) > max(_KEYS) or not all(map(_DAILY_GUESS.fullmatch, guesses)):
        raise values.UnfitError(N_("{key} should be up to 15 guesses of four different digits"))
    return guesses


def _read_date(value: object) -> date:
    try:
        if (when := date.fromisoformat(values.text(value))).isoformat() == value:
            return when
    except ValueError:
        pass
    raise values.UnfitError(N_("{key} should be a date such as 2026-01-31"))
