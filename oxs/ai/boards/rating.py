"""A player's Elo rating, from rounds against the computer's levels or from puzzles."""

import json
from dataclasses import dataclass
from functools import cache

from oxs.assets import asset
from oxs.errors import FatalError

LOWEST = 100.0
# A newcomer's rating moves twice as fast, to find its place within a few matches.
PROVISIONAL_ROUNDS = 10
_STEP = 24


@dataclass(frozen=True)
class Rating:
    """`Rating()` is a newcomer's. Store `points` as it is, and round it to show it."""

    points: float = 1000.0
    rounds: int = 0

    @property
    def provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS

    def after(self, opponent: float, points: float) -> "Rating":
        """`points` is the part of a point that was taken from an opponent with this rating."""
        surprise = points - expected_score(self.points, opponent)
        step = 2 * _STEP if self.provisional else _STEP
        return Rating(max(LOWEST, self.points + step * surprise), self.rounds + 1)


def expected_score(points: float, opponent: float) -> float:
    """The share of the points that a player should take, counting a draw as half."""
    return 1 / (1 + 10 ** ((opponent - points) / 400))


@cache
def level_ratings(game: str) -> dict[str, int]:
    """By level, easiest first. They are fitted to games between the levels, by a script in `tools/`."""
    try:
        ratings = json.loads(asset(ratings_file(game)).read_bytes())["ratings"]
        return {level: int(rating) for level, rating in ratings.items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise FatalError(f"the file {ratings_file(game)} is damaged; reinstall OXS") from None


def ratings_file(game: str) -> str:
    return f"data/{game}-ratings.json"
