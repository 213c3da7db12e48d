"""In `puzzles.json`: which puzzles are solved, the daily streak, the puzzle ratings and the best runs."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from oxs.games import KEYS
from oxs.storage import values
from oxs.storage.document import Document
from oxs.storage.folder import Folder
from oxs.storage.values import Complain, Tree
from oxs.text import N_

_RATING, _COUNT = values.number(100, 100_000), values.whole(0)
_LISTS = ("solved", "helped", "tried", "hinted")


class Standing(NamedTuple):
    """At one game's puzzles. `daily` is the days whose puzzle was solved unaided."""

    daily: frozenset[date]
    rating: float | None
    rated: int
    best_run: int


class _Kept(NamedTuple):
    ids: Mapping[str, frozenset[str]]
    games: Mapping[str, Standing]


class PuzzleProgress:
    def __init__(self, folder: Folder) -> None:
        figures: Tree = {"daily": [], "rating": 0.0, "rated": 0, "bestRun": 0}
        shape: Tree = {name: [] for name in _LISTS} | figures | dict.fromkeys(KEYS[1:], figures)
        self._file = Document(folder, "puzzles.json", _read, shape)

    @property
    def solved(self) -> frozenset[str]:
        """With no hint."""
        return self._file.value.ids["solved"]

    @property
    def helped(self) -> frozenset[str]:
        """Solved only with a hint."""
        return self._file.value.ids["helped"] - self.solved

    def is_fresh(self, puzzle_id: str) -> bool:
        """Only the first try at a puzzle is rated."""
        return not any(puzzle_id in self._file.value.ids[name] for name in ("solved", "helped", "tried"))

    def was_hinted(self, puzzle_id: str, today: date) -> bool:
        """A hint counts for the rest of its day, so that leaving and coming back does not hide it."""
        return f"{today} {puzzle_id}" in self._file.value.ids["hinted"]

    def helped_on(self, today: date) -> frozenset[str]:
        """Those that have been solved, and were hinted today."""
        hints = (each.partition(" ") for each in self._file.value.ids["hinted"])
        return (self.solved | self.helped) & {puzzle_id for day, _, puzzle_id in hints if day == str(today)}

    def standing(self, game: str) -> Standing:
        return self._file.value.games[game]

    def streak(self, today: date) -> int:
        """The days running on which some daily puzzle was solved. Today is not missed until it is over."""
        days = frozenset[date]().union(*(each.daily for each in self._file.value.games.values()))
        last = today if today in days else today - timedelta(1)
        return next(length for length in range(len(days) + 1) if last - timedelta(length) not in days)

    def mark_solved(self, puzzle_id: str, daily: date | None = None, game: str = KEYS[0]) -> None:
        """`daily` is the day whose daily puzzle this was, if it was played as one."""

        def edit(tree: Tree) -> None:
            values.append(tree, "solved", puzzle_id)
            if daily is not None:
                values.append(values.branch(tree, *_home(game)), "daily", daily.isoformat())

        self._file.change(edit)

    def mark_helped(self, puzzle_id: str) -> None:
        self._file.change(lambda tree: values.append(tree, "helped", puzzle_id))

    def mark_hinted(self, puzzle_id: str, today: date) -> None:
        def edit(tree: Tree) -> None:
            hinted = values.read_each(tree, "hinted", values.text, values.ignore)
            tree["hinted"] = [each for each in hinted if each.startswith(str(today))]
            values.append(tree, "hinted", f"{today} {puzzle_id}")
            values.append(tree, "tried", puzzle_id)

        self._file.change(edit)

    def rate(self, game: str, puzzle_id: str, rating_after: Callable[[Standing], float]) -> None:
        def edit(tree: Tree) -> None:
            before = _standing(tree, game, values.ignore)
            values.branch(tree, *_home(game)).update(
                rating=round(rating_after(before), 2), rated=before.rated + 1
            )
            values.append(tree, "tried", puzzle_id)

        self._file.change(edit)

    def record_run(self, game: str, length: int) -> None:
        def edit(tree: Tree) -> None:
            best = _standing(tree, game, values.ignore).best_run
            values.branch(tree, *_home(game))["bestRun"] = max(best, length)

        if length > self.standing(game).best_run:
            self._file.change(edit)


def _home(game: str) -> tuple[str, ...]:
    """The figures of noughts and crosses are at the top, where release 1.0.0 has its `daily`."""
    return () if game == KEYS[0] else (game,)


def _read(tree: Tree, complain: Complain) -> _Kept:
    ids = {name: frozenset(values.read_each(tree, name, values.text, complain)) for name in _LISTS}
    return _Kept(ids, {game: _standing(tree, game, complain) for game in KEYS})


def _standing(tree: Tree, game: str, complain: Complain) -> Standing:
    home = _home(game)
    own = tree.get(game) if home else tree
    return Standing(
        frozenset(values.read_each(own, "daily", _read_day, complain) if isinstance(own, dict) else ()),
        values.read(tree, (*home, "rating"), _RATING, None, complain),
        values.read(tree, (*home, "rated"), _COUNT, 0, complain),
        values.read(tree, (*home, "bestRun"), _COUNT, 0, complain),
    )


def _read_day(value: object) -> date:
    try:
        return date.fromisoformat(values.text(value).strip())
    except ValueError:
        raise values.UnfitError(N_("{key} should be a date such as 2026-01-31")) from None
