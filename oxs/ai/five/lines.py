"""The board's lines, and what each adds to its survey.

The survey is a string of bytes: a few counts, then planes that hold a byte for each cell. Kept as one large
integer it is the sum of the lines' shares, so a move updates every cell's patterns in eight additions.
"""

from functools import cache
from struct import Struct

from oxs.ai.five.patterns import stretch
from oxs.rules.boards.position import DIRECTIONS
from oxs.rules.five.board import SIZE, WINNING_RUN, ray
from oxs.rules.game import SEATS

CELLS = SIZE * SIZE

# Where things are in the survey. Pairs are by seat.
FOURS = (0, 1)
OPEN_THREES = (2, 3)
WINDOWS_AT = 4
WINDOWS = Struct("<4H")  # those with one stone and with two, for X and then for O
_PLANES_AT = WINDOWS_AT + WINDOWS.size
_PLANES = [slice(_PLANES_AT + CELLS * index, _PLANES_AT + CELLS * (index + 1)) for index in range(5)]
PULLS = _PLANES[0]
SHAPES = _PLANES[1], _PLANES[2]
URGENCIES = _PLANES[3], _PLANES[4]  # last because they are mostly 0, which keeps the integers short
SURVEY_BYTES = _PLANES[-1].stop

_SHARES_KEPT = 480  # for each line, at about 1 KB each


class Shares(dict[int, int]):
    """One line's share of the survey, by its stones: a bit a cell for X, and above those for O."""

    def __init__(self, cells: range) -> None:
        self.cells = cells

    def __missing__(self, stones: int) -> int:
        if len(self) >= _SHARES_KEPT:
            self.clear()
        share = self[stones] = self._share(stones & (1 << SIZE) - 1, stones >> SIZE)
        return share

    def _share(self, *stones: int) -> int:
        survey, windows, pulls = bytearray(SURVEY_BYTES), [0, 0, 0, 0], [0, 0]
        cells = self.cells
        first, step, count = cells.start, cells.step, len(cells)
        for seat in SEATS:
            walls, start = stones[1 - seat] | 1 << count, 0
            while start + WINNING_RUN <= count:
                ahead = walls >> start
                length = (ahead & -ahead).bit_length() - 1
                if length >= WINNING_RUN and (own := stones[seat] >> start & (1 << length) - 1):
                    shapes, urgencies, pull, four, open_three, singles, pairs = stretch(length, own)
                    at = SHAPES[seat].start + first + start * step
                    survey[at : at + length * step : step] = shapes
                    if four or open_three:
                        at = URGENCIES[seat].start + first + start * step
                        survey[at : at + length * step : step] = urgencies
                        survey[FOURS[seat]] += four
                        survey[OPEN_THREES[seat]] += open_three
                    windows[2 * seat] += singles
                    windows[2 * seat + 1] += pairs
                    pulls[seat] += int.from_bytes(pull, "little") << 8 * start
                start += length + 1
        at = PULLS.start + first
        survey[at : at + count * step : step] = sum(pulls).to_bytes(count, "little")
        WINDOWS.pack_into(survey, WINDOWS_AT, *windows)
        return int.from_bytes(survey.rstrip(b"\0"), "little")


# A line through a cell: its number, the cell's bit among its stones, and its shares.
Crossing = tuple[int, int, Shares]
LINE_COUNT = 2 * SIZE + 2 * (2 * (SIZE - WINNING_RUN) + 1)


@cache
def crossings() -> tuple[list[list[Crossing]], ...]:
    """By seat and cell. Lines too short for five are left out."""
    found: tuple[list[list[Crossing]], ...] = tuple([[] for _ in range(CELLS)] for _ in SEATS)
    for number, cells in enumerate(board_lines()):
        shares = Shares(cells)
        for place, cell in enumerate(cells):
            for seat in SEATS:
                found[seat][cell].append((number, 1 << place + SIZE * seat, shares))
    return found


@cache
def board_lines() -> list[range]:
    top, left, right = range(SIZE), range(0, CELLS, SIZE), range(SIZE - 1, CELLS, SIZE)
    starts = left, top, [*top, *left[1:]], [*top, *right[1:]]
    lines = []
    for direction, firsts in zip(DIRECTIONS, starts, strict=True):
        for first in firsts:
            rest = ray(first, *direction)
            if len(rest) + 1 >= WINNING_RUN:
                lines.append(range(first, rest.stop, rest.step))
    return lines
