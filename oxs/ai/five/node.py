"""A position as the searches see it, with every cell's patterns at hand."""

from collections.abc import Iterable

from oxs.ai.five.lines import (
    CELLS,
    FOURS,
    LINE_COUNT,
    OPEN_THREES,
    PULLS,
    SHAPES,
    SURVEY_BYTES,
    URGENCIES,
    crossings,
)
from oxs.ai.five.patterns import FIVE, FOUR, OPEN_FOUR
from oxs.rules.boards.position import seat_of
from oxs.rules.five.board import FivePosition
from oxs.rules.work import Job


def at_least(least: int) -> bytes:
    """A filter: a table for `bytes.translate` that gives 1 for the bytes it lets through."""
    return bytes(least) + b"\1" * (256 - least)


def cells_in(plane: bytes, filter_: bytes) -> list[int]:
    find = plane.translate(filter_).find
    cells, cell = [], find(1)
    while cell >= 0:
        cells.append(cell)
        cell = find(1, cell + 1)
    return cells


_FIVES = at_least(FIVE)
_OPEN_FOURS = at_least(OPEN_FOUR)
_FOURS = at_least(FOUR)
_TWO_FOURS = at_least(2 * FOUR)
_STOPPED = (bytes(range(OPEN_FOUR)) * 256)[:256]


class Node:
    """It never changes. `key` holds the side to move in its lowest bit, and then two bits for each cell."""

    __slots__ = ("_lines", "_total", "key", "side", "survey")

    def __init__(self, key: int, lines: list[int], total: int) -> None:
        self.key = key
        self.side = key & 1
        self._lines = lines
        self._total = total
        self.survey = total.to_bytes(SURVEY_BYTES, "little")

    def after(self, cell: int) -> "Node":
        lines, total, side = self._lines[:], self._total, self.side
        for line, bit, shares in crossings()[side][cell]:
            stones = lines[line]
            lines[line] = more = stones | bit
            total += shares[more] - shares[stones]
        return Node(self.key ^ (2 << 2 * cell + side | 1), lines, total)

    def passed(self) -> "Node":
        return Node(self.key ^ 1, self._lines, self._total)

    def free_cells(self, among: Iterable[int] = range(CELLS)) -> list[int]:
        key = self.key
        return [cell for cell in among if not key >> 2 * cell & 6]

    def shapes(self, seat: int) -> bytes:
        return self.survey[SHAPES[seat]]

    def pulls(self) -> bytes:
        """For each cell, how much it has to do with the stones of both seats. It is 0 if nothing."""
        return self.survey[PULLS]

    def has_four(self, seat: int) -> int:
        return self.survey[FOURS[seat]]

    def has_open_three(self, seat: int) -> int:
        return self.survey[OPEN_THREES[seat]]

    def five_cells(self, seat: int) -> list[int]:
        return cells_in(self.survey[URGENCIES[seat]], _FIVES) if self.survey[FOURS[seat]] else []

    def four_cells(self, seat: int) -> list[int]:
        return cells_in(self.survey[SHAPES[seat]], _FOURS)

    def double_four_cell(self, seat: int) -> int:
        """Where a seat with no four would make two ways to five at once, or -1."""
        if self.survey[OPEN_THREES[seat]]:
            return self.survey[URGENCIES[seat]].translate(_OPEN_FOURS).find(1)
        return self.survey[SHAPES[seat]].translate(_TWO_FOURS).find(1)

    def stoppers(self, seat: int) -> list[int]:
        """The cells where one stone spoils all the open threes of a seat that has some."""
        stopped = self.survey[URGENCIES[seat]].translate(_STOPPED)
        return cells_in(stopped, at_least(self.survey[OPEN_THREES[seat]]))


def node_of(position: FivePosition) -> Job[Node]:
    through = crossings()
    yield
    key, lines, used = int(position.side), [0] * LINE_COUNT, {}
    for cell, mark in enumerate(position.cells):
        if (seat := seat_of(mark)) is not None:
            key |= 2 << 2 * cell + seat
            for line, bit, shares in through[seat][cell]:
                lines[line] |= bit
                used[line] = shares
    total = 0
    for count, (line, shares) in enumerate(used.items()):
        total += shares[lines[line]]
        if count % 8 == 7:
            yield
    return Node(key, lines, total)
