"""What a stone would make in each cell of a stretch: a part of a line that holds none of the opponent's.

A window is five cells running. Two windows that lack the same cells but one make an open shape, since one
block cannot spoil both.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from operator import mul
from typing import NamedTuple

from oxs.rules.five.board import WINNING_RUN

# A cell's shape is the sum of these over its four lines. They are spaced so that the sum fits in a byte and
# can be taken apart again, though four of one kind may read as the next. An open four or five counts as FOUR.
OPEN_TWO = 1
THREE = 4
OPEN_THREE = 14
FOUR = 57

# A cell's urgency is a sum in the same way.
STOPS_THREE = 1
OPEN_FOUR = 5
FIVE = 25

_WINDOW = (1 << WINNING_RUN) - 1
# What a window adds to the pull of its cells, by the stones in it.
_PULL = (0, 1, 2, 2, 2, 0)


class Stretch(NamedTuple):
    """A byte for each cell, and then counts for the whole stretch."""

    shapes: bytes
    urgencies: bytes
    pulls: bytes
    has_four: bool
    has_open_three: bool
    single_windows: int
    pair_windows: int


@lru_cache(maxsize=16_000)
def stretch(length: int, stones: int) -> Stretch:
    """`stones` has a bit for each cell."""
    # Each list is by the stones in a window, and holds empty cells as bits.
    windows: list[list[int]] = [[] for _ in range(WINNING_RUN + 1)]
    pulls = bytearray(length)
    for start in range(length - WINNING_RUN + 1):
        gaps = _WINDOW << start & ~stones
        held = WINNING_RUN - gaps.bit_count()
        if held:
            windows[held].append(gaps)
            for place in _places(gaps):
                pulls[place] += _PULL[held]
    twos, threes, fours = (_open_pairs(windows[held]) for held in (1, 2, 3))

    shapes = bytearray(length)
    for shape, masks in (
        (OPEN_TWO, [one & another for one, another in twos]),
        (THREE, windows[2]),
        (OPEN_THREE, [one & another for one, another in threes]),
        (FOUR, windows[3] + windows[4]),
    ):
        for place in _places(_union(masks)):
            shapes[place] = shape

    stoppers = -1 if fours else 0
    for one, another in fours:
        stoppers &= one | another
    urgencies = bytearray(length)
    for urgency, mask in (
        (STOPS_THREE, stoppers),
        (OPEN_FOUR, _union([one & another for one, another in fours])),
        (FIVE, _union(windows[4])),
    ):
        for place in _places(mask):
            urgencies[place] += urgency

    counts = bool(windows[4]), bool(fours), len(windows[1]), len(windows[2])
    return Stretch(bytes(shapes), bytes(urgencies), bytes(pulls), *counts)


@cache
def traits(shape: int) -> tuple[int, ...]:
    """What is counted of a cell: the shapes that a stone would make there, and the ways that they cross."""
    fours, rest = divmod(shape, FOUR)
    open_threes, rest = divmod(rest, OPEN_THREE)
    threes, twos = divmod(rest, THREE)
    lesser = threes + twos
    return (
        twos,
        threes,
        open_threes,
        fours,
        max(0, twos - 1),
        max(0, lesser - 1) if threes else 0,
        twos if open_threes and not fours else 0,
        threes if open_threes and not fours else 0,
        twos if fours else 0,
        threes if fours else 0,
        open_threes > 1 and not fours,
        fours > 0 and fours + open_threes > 1,
    )


def weighed_shapes(weights: Sequence[float], most: int, base: int = 0) -> bytes:
    """A table for `bytes.translate`, from each shape to the weighted sum of its traits."""
    worths: Iterator[float] = (sum(map(mul, weights, traits(shape))) for shape in range(256))
    return bytes(max(0, min(most, base + round(worth))) for worth in worths)


def _open_pairs(windows: list[int]) -> list[tuple[int, int]]:
    return [(one, another) for one, another in combinations(windows, 2) if (one ^ another).bit_count() == 2]


def _union(masks: list[int]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union


def _places(mask: int) -> list[int]:
    places = []
    while mask:
        places.append(mask.bit_length() - 1)
        mask ^= 1 << places[-1]
    return places
