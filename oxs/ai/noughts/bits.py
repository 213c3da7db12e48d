"""Boards as the search sees them.

A set of cells is an int with bit `cell` set. A player's prospects are a list of needs: for each line that
the opponent has not touched, the set of its cells that are still free.
"""

from functools import cache
from typing import TypeAlias

from oxs.rules.noughts.board import Board, NoughtsPosition

Needs: TypeAlias = list[int]

MOST_CELLS = 25
EVERYWHERE = (1 << MOST_CELLS) - 1
_BINARY = (str.maketrans("XO.", "100"), str.maketrans("XO.", "010"))


def cells_of(cells: int) -> list[int]:
    found = []
    while cells:
        lowest = cells & -cells
        found.append(lowest.bit_length() - 1)
        cells ^= lowest
    return found


def stones(position: NoughtsPosition) -> tuple[int, int]:
    """The cells of the side to move, and of the other side."""
    backwards = position.cells[::-1]
    return (
        int(backwards.translate(_BINARY[position.side]), 2),
        int(backwards.translate(_BINARY[1 - position.side]), 2),
    )


def last_cells(needs: Needs) -> int:
    """The cells that would complete a line."""
    cells = 0
    for need in needs:
        if not need & (need - 1):
            cells |= need
    return cells


class Geometry:
    """One board's lines and symmetries."""

    def __init__(self, board: Board) -> None:
        self.everywhere = (1 << board.cell_count) - 1
        self.lines = _lines_by_straight(board)
        self.symmetries = _symmetries(board.size)

    def needs(self, own: int, other: int) -> Needs:
        return [line & ~own for line in self.lines if not line & other]

    def canonical(self, own: int, other: int) -> tuple[int, int]:
        """The same pair for all eight turns and reflections of a position."""
        own_cells, other_cells = cells_of(own), cells_of(other)
        return min(
            (sum(map(image.__getitem__, own_cells)), sum(map(image.__getitem__, other_cells)))
            for image in self.symmetries
        )


@cache
def geometry(board: Board) -> Geometry:
    return Geometry(board)


def _lines_by_straight(board: Board) -> list[int]:
    """Overlapping lines of one row, column or diagonal come next to each other, as pairing needs."""

    def straight(line: tuple[int, ...]) -> tuple[int, int]:
        (row, column), (next_row, next_column) = divmod(line[0], board.size), divmod(line[1], board.size)
        return line[1] - line[0], row * (next_column - column) - column * (next_row - row)

    return [sum(1 << cell for cell in line) for line in sorted(board.lines, key=straight)]


def _symmetries(size: int) -> list[list[int]]:
    """For each symmetry, the bit that each cell goes to."""
    last = size - 1
    places = [divmod(cell, size) for cell in range(size * size)]
    images = []
    for _ in range(4):
        places = [(column, last - row) for row, column in places]
        images.append([1 << row * size + column for row, column in places])
        images.append([1 << column * size + row for row, column in places])
    return images
