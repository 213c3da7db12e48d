"""The next guess at each level, from one seat's own guesses and their scores and nothing else."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from oxs.ai.bulls.space import Space, space_of
from oxs.ai.bulls.strategy import planned_guess
from oxs.rules.bulls.round import Row
from oxs.rules.work import Job


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


# The lower levels err as people do: each guess fits the latest few clues and may contradict older ones.
CLUES_HEEDED = {Level.EASY: 2, Level.MEDIUM: 3}
# The live search weighs this many guesses that could be the secret, and as many that need not be.
_GUESSES_WEIGHED = 150


def next_guess(level: Level, digits: int, rows: Sequence[Row], chance: Random) -> Job[str]:
    """`rows` are oldest first. No guess in them is made again."""
    space = yield from space_of(digits)
    if level == Level.HARD and (planned := (yield from planned_guess(digits, rows, chance))):
        return planned
    heeded = rows[-CLUES_HEEDED[level] :] if level in CLUES_HEEDED else rows
    untried = space.everything
    for row in rows:
        untried &= ~space.only(row.guess)
    # Only a dishonest host can give scores that no secret fits.
    possible = space.fitting(heeded) & untried or untried
    if level != Level.HARD or possible.bit_count() <= 2:
        return space.pick(possible, chance)
    return (yield from _sharpest(space, possible, chance))


def _sharpest(space: Space, possible: int, chance: Random) -> Job[str]:
    """The guess, of a sample, that leaves the fewest secrets on average."""
    yield
    members = space.members(possible)
    yield
    guesses = chance.sample(members, min(len(members), _GUESSES_WEIGHED))
    guesses += chance.sample(space.codes, _GUESSES_WEIGHED)
    left = {}
    for guess in guesses:
        yield
        left[guess] = sum(size * size for size in space.part_sizes(possible, guess))
    return min(left, key=left.__getitem__)
