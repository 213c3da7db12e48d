"""The player's rating over time, in `rating.jsonl`."""

from dataclasses import dataclass
from datetime import datetime

from oxs.storage import values
from oxs.storage.folder import Folder
from oxs.storage.journal import Journal
from oxs.storage.values import Tree

_read_rating = values.number(-100_000, 100_000)


@dataclass(frozen=True)
class RatingPoint:
    date: datetime
    rating: float


class Rating:
    """Each call looks at the file, so keep what it returns and do not ask in every frame."""

    def __init__(self, folder: Folder) -> None:
        self._journal = Journal(folder, "rating.jsonl", _read_point)

    @property
    def points(self) -> tuple[RatingPoint, ...]:
        """Oldest first, one for each rated round."""
        return tuple(filter(None, map(self._journal.record, self._journal.lines())))

    def add(self, point: RatingPoint) -> None:
        self._journal.append({"date": values.date_text(point.date), "rating": round(point.rating, 2)})

    def clear(self) -> None:
        self._journal.clear()


def _read_point(tree: Tree) -> RatingPoint:
    return RatingPoint(values.moment(tree["date"]), _read_rating(tree["rating"]))
