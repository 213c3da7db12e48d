"""Which puzzles have been solved, and on which days the daily one was, in `puzzles.json`."""

from datetime import date, timedelta

from oxs.storage import values
from oxs.storage.document import Document
from oxs.storage.folder import Folder
from oxs.storage.values import Complain, Tree
from oxs.text import N_


class PuzzleProgress:
    def __init__(self, folder: Folder) -> None:
        self._file = Document(folder, "puzzles.json", _read, {"solved": [], "daily": []})

    @property
    def solved(self) -> frozenset[str]:
        return self._file.value[0]

    @property
    def daily(self) -> frozenset[date]:
        return self._file.value[1]

    def streak(self, today: date) -> int:
        """The days running on which the daily puzzle was solved. Today is not missed until it is over."""
        days = self.daily
        last = today if today in days else today - timedelta(1)
        return next(length for length in range(len(days) + 1) if last - timedelta(length) not in days)

    def mark_solved(self, puzzle_id: str, daily: date | None = None) -> None:
        """`daily` is the day whose daily puzzle this was, if it was played as one."""

        def edit(tree: Tree) -> None:
            values.append(tree, "solved", puzzle_id)
            if daily is not None:
                values.append(tree, "daily", daily.isoformat())

        self._file.change(edit)


def _read(tree: Tree, complain: Complain) -> tuple[frozenset[str], frozenset[date]]:
    solved = values.read_each(tree, "solved", values.text, complain)
    return frozenset(solved), frozenset(values.read_each(tree, "daily", _read_day, complain))


def _read_day(value: object) -> date:
    try:
        return date.fromisoformat(values.text(value).strip())
    except ValueError:
        raise values.UnfitError(N_("{key} should be a date such as 2026-01-31")) from None
