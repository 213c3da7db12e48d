"""Every code of one length. A set of codes is an integer with a bit for each, so a clue is quick to apply."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import permutations
from operator import and_
from random import Random

from oxs.rules.bulls.codes import DIGITS
from oxs.rules.bulls.round import Row
from oxs.rules.work import Job


@dataclass(frozen=True)
class Space:
    """`at[place][digit]` is the set of codes with that digit there, and `holding[digit]` with it anywhere."""

    codes: tuple[str, ...]
    at: tuple[dict[str, int], ...]
    holding: dict[str, int]

    @property
    def everything(self) -> int:
        return (1 << len(self.codes)) - 1

    def fitting(self, rows: Iterable[Row]) -> int:
        """The secrets that would have given every one of these rows."""
        possible = self.everything
        for row in rows:
            by_bulls, by_shared = self._sorted(possible, row.guess)
            possible = by_bulls[row.score.bulls] & by_shared[row.score.bulls + row.score.cows]
        return possible

    def part_sizes(self, possible: int, guess: str) -> list[int]:
        """How many secrets would be left after each score that the guess could get, short of finding it."""
        by_bulls, by_shared = self._sorted(possible, guess)
        return [
            (with_bulls & shared).bit_count()
            for bulls, with_bulls in enumerate(by_bulls[:-1])
            for shared in by_shared[bulls:]
        ]

    def members(self, possible: int) -> list[str]:
        bits = f"{possible:b}"[::-1]
        return [code for code, bit in zip(self.codes, bits, strict=False) if bit == "1"]

    def pick(self, possible: int, chance: Random) -> str:
        """One of a set that is not empty, each as likely as the next."""
        skip = chance.randrange(possible.bit_count())
        low, high = 0, len(self.codes)
        while high - low > 1:
            middle = (low + high) // 2
            below = (possible & ((1 << middle) - 1)).bit_count()
            low, high = (middle, high) if below <= skip else (low, middle)
        return self.codes[low]

    def only(self, code: str) -> int:
        return reduce(and_, (self.at[place][digit] for place, digit in enumerate(code)))

    def _sorted(self, possible: int, guess: str) -> tuple[list[int], list[int]]:
        """The secrets by their number of bulls, and by their number of bulls and cows together."""
        in_place = [self.at[place][digit] for place, digit in enumerate(guess)]
        return _by_count(possible, in_place), _by_count(possible, [self.holding[digit] for digit in guess])


_SPACES: dict[int, Space] = {}


def space_of(digits: int) -> Job[Space]:
    """Made on first use."""
    if digits not in _SPACES:
        codes: list[str] = []
        for first in DIGITS:
            codes += (first + "".join(rest) for rest in permutations(DIGITS.replace(first, ""), digits - 1))
            yield
        columns = "".join(reversed(codes))
        at: tuple[dict[str, int], ...] = tuple({} for _ in range(digits))
        for digit in DIGITS:
            marks = columns.translate({ord(each): "01"[each == digit] for each in DIGITS})
            for place in range(digits):
                at[place][digit] = int(marks[place::digits], 2)
            yield
        holding = {digit: sum(place[digit] for place in at) for digit in DIGITS}
        _SPACES[digits] = Space(tuple(codes), at, holding)
    return _SPACES[digits]


def _by_count(possible: int, sets: list[int]) -> list[int]:
    """Entry n is the part of `possible` that lies in exactly n of the sets."""
    counts = [possible]
    for members in sets:
        inside = [part & members for part in counts]
        counts = [part ^ moved for part, moved in zip(counts, inside, strict=True)] + [0]
        for count, moved in enumerate(inside, 1):
            counts[count] |= moved
    return counts
