"""The player's rating at a game over time, in `rating.jsonl` or one such as `rating-five.jsonl`."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from oxs.games import KEYS
from oxs.rules.work import Job, finish
from oxs.storage import values
from oxs.storage.folder import Folder
from oxs.storage.journal import Journal
from oxs.storage.values import Tree

# No rating falls below 100, so 1.016 is a slip and not a rating.
_read_rating = values.number(100, 100_000)


@dataclass(frozen=True)
class RatingPoint:
    date: datetime
    rating: float


@dataclass(frozen=True)
class Trend:
    """Every rating, oldest first, with the dates of the first and the last."""

    ratings: Sequence[float]
    lowest: float
    highest: float
    since: datetime
    until: datetime


class Rating:
    """Each call looks at the file, so keep what it returns and do not ask in every frame."""

    def __init__(self, folder: Folder, game: str) -> None:
        self._journal = Journal(
            folder, "rating.jsonl" if game == KEYS[0] else f"rating-{game}.jsonl", _read_point
        )

    def latest(self, count: int) -> tuple[RatingPoint, ...]:
        """Oldest first. Only the end of the file is read, so this is quick however long it is."""
        return tuple(reversed(finish(self._journal.newest(count))))

    def trend(self) -> Job[Trend | None]:
        """None before the first rated round."""
        ratings = array("d")  # not objects, which the garbage collector would have to walk and free
        trend = None
        for batch in self._journal.batches():
            if points := [point for line in batch if (point := self._journal.parse(line, _read_point))]:
                figures = [point.rating for point in points]
                ratings.extend(figures)
                figures += (trend.lowest, trend.highest) if trend else ()
                until = trend.until if trend else points[0].date
                trend = Trend(ratings, min(figures), max(figures), points[-1].date, until)
            yield
        ratings.reverse()
        return trend

    def add(self, point: RatingPoint) -> None:
        self._journal.append({"date": values.date_text(point.date), "rating": round(point.rating, 2)})

    def clear(self) -> None:
        self._journal.clear()


def _read_point(tree: Tree) -> RatingPoint:
    return RatingPoint(values.moment(tree["date"]), _read_rating(tree["rating"]))
