"""What each guess of a finished round was worth, beside the best that could have been made."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from oxs.ai.bulls.space import Space, space_of
from oxs.rules.bulls.codes import DIGITS
from oxs.rules.bulls.round import Row
from oxs.rules.work import Job

# Shares of the best guess's narrowing.
_SHARP, _FAIR = 0.9, 0.6
_CODES_A_STEP = 16


class Grade(Enum):
    FOUND = auto()
    SHARP = auto()
    LUCKY = auto()
    FAIR = auto()
    WEAK = auto()
    WASTED = auto()


@dataclass(frozen=True)
class Prospect:
    """A guess before its score is known, and how many codes it leaves on average. Finding leaves none."""

    guess: str
    leaves: float


@dataclass(frozen=True)
class ReviewedGuess:
    row: Row
    possible_before: int
    possible_after: int
    made: Prospect
    best: Prospect

    @property
    def grade(self) -> Grade:
        """A guess that could not be the secret is as good as any other that tells as much."""
        if self.row.found:
            return Grade.FOUND
        if self.made.leaves == self.possible_before:
            return Grade.WASTED
        share = self._narrowing(self.made) / self._narrowing(self.best)
        if share >= _SHARP:
            return Grade.SHARP
        if self.possible_after <= self.best.leaves:
            return Grade.LUCKY
        return Grade.FAIR if share >= _FAIR else Grade.WEAK

    @property
    def better(self) -> Prospect | None:
        return None if self.grade in (Grade.FOUND, Grade.SHARP) else self.best

    def _narrowing(self, prospect: Prospect) -> float:
        """In halvings of the field. The one that is added keeps a sure win from counting as endless."""
        return math.log2((self.possible_before + 1) / (prospect.leaves + 1))


def review(digits: int, rows: Sequence[Row]) -> Job[tuple[ReviewedGuess, ...]]:
    """`rows` are all of one side's, from a finished round."""
    space = yield from space_of(digits)
    reviewed = []
    possible, unplayed = space.everything, DIGITS
    for row in rows:
        made = _prospect(space, possible, row.guess)
        best = made if row.found else (yield from _best(space, possible, unplayed))
        before, possible = possible, possible & space.fitting([row])
        reviewed.append(ReviewedGuess(row, before.bit_count(), possible.bit_count(), made, best))
        unplayed = "".join(digit for digit in unplayed if digit not in row.guess)
        yield
    return tuple(reviewed)


def _prospect(space: Space, possible: int, guess: str) -> Prospect:
    squares = sum(size * size for size in space.part_sizes(possible, guess))
    return Prospect(guess, squares / possible.bit_count())


def _best(space: Space, possible: int, unplayed: str) -> Job[Prospect]:
    """Of guesses that leave as few, one that could be the secret."""
    count, best = possible.bit_count(), Prospect("", math.inf)
    for index, guess in enumerate(_in_order(space, possible)):
        if index % _CODES_A_STEP == 0:
            yield
        # Digits that no guess has held are all alike, so only the first way of bringing them in is weighed.
        if unplayed.startswith("".join(digit for digit in guess if digit in unplayed)):
            best = min(best, _prospect(space, possible, guess), key=lambda each: each.leaves)
            if best.leaves <= (count - 1) / count:  # it tells every code from every other
                break
    return best


def _in_order(space: Space, possible: int) -> Iterator[str]:
    yield from space.members(possible)
    yield from space.members(space.everything ^ possible)
