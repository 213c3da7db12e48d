"""Boards and positions. Cells count from 0, row by row. Seat 0 plays X and seat 1 plays O."""

from dataclasses import dataclass
from functools import cache
from typing import Self

from oxs.rules.game import RefusedError, Seat, other
from oxs.rules.refusals import Refusal
from oxs.text import _

X: Seat = 0
O: Seat = 1
MARKS = "XO"
EMPTY = "."
# Down and to the right: along a row, down a column, and the two diagonals.
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))

_ONE_SIDE: tuple[set[str], ...] = (set(), {"X"}, {"O"})

Line = tuple[int, ...]


class Grid:
    """A game's board, `size` cells across."""

    size: int
    game = ""  # its key in the register
    solved = False  # whether the computer knows the value of every position

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def cell_count(self) -> int:
        return self.size * self.size

    @property
    def lopsided(self) -> bool:
        """Whether the first player is known to have an easy forced win."""
        return False

    def start(self, side: Seat = X) -> "Position":
        raise NotImplementedError

    def place_name(self, cell: int) -> str:
        row, column = divmod(cell, self.size)
        # Translators: a cell of the board, in the middle of a sentence. It fills {place}, mostly after “at”.
        return _("row {row}, column {column}", row=row + 1, column=column + 1)

    def place_title(self, cell: int) -> str:
        row, column = divmod(cell, self.size)
        # Translators: a cell of the board, at the start of a sentence.
        return _("Row {row}, column {column}", row=row + 1, column=column + 1)


@dataclass(frozen=True)
class Position:
    """`cells` holds one of `X`, `O` and `.` for each cell. `side` is to move."""

    board: Grid
    cells: str
    side: Seat

    @property
    def mover(self) -> Seat:
        """Who made the last move."""
        return other(self.side)

    @property
    def winning_lines(self) -> tuple[Line, ...]:
        """Each in order from one end to the other."""
        raise NotImplementedError

    @property
    def winner(self) -> Seat | None:
        return self.owner(self.winning_lines[0][0]) if self.winning_lines else None

    @property
    def finished(self) -> bool:
        return bool(self.winning_lines) or EMPTY not in self.cells

    @property
    def line_possible(self) -> bool:
        """Whether either side could still win, even with the other's help."""
        raise NotImplementedError

    @property
    def free_cells(self) -> tuple[int, ...]:
        """Those that `side` may play in, while the round goes on."""
        return tuple(cell for cell, mark in enumerate(self.cells) if mark == EMPTY)

    def owner(self, cell: int) -> Seat | None:
        return seat_of(self.cells[cell])

    def refusal(self, cell: int) -> Refusal | None:
        """Why `side` may not play there."""
        if self.finished:
            return Refusal.ROUND_OVER
        if not 0 <= cell < len(self.cells):
            return Refusal.OFF_THE_BOARD
        return None if self.cells[cell] == EMPTY else Refusal.CELL_TAKEN

    def play(self, cell: int) -> Self:
        if refusal := self.refusal(cell):
            raise RefusedError(refusal)
        return self._after(cell, self.cells[:cell] + MARKS[self.side] + self.cells[cell + 1 :])

    def _after(self, cell: int, cells: str) -> Self:
        """The position that a legal move leads to. `cells` already holds it."""
        raise NotImplementedError


def seat_of(mark: str) -> Seat | None:
    return X if mark == MARKS[X] else O if mark == MARKS[O] else None


def has_open_line(marks: str, size: int, length: int) -> bool:
    """Whether some run of this many cells holds only one side's marks and empty cells."""
    return any(set(marks[run]) - {EMPTY} in _ONE_SIDE for _line, run in runs(size, length))


@cache
def runs(size: int, length: int) -> tuple[tuple[Line, slice], ...]:
    """A line's cells are evenly spaced, so one slice reads them all."""
    lines = straight_lines(size, length)
    return tuple((line, slice(line[0], line[-1] + 1, line[1] - line[0])) for line in lines)


@cache
def straight_lines(size: int, length: int) -> tuple[Line, ...]:
    """Every run of this many cells on a square board."""
    reach = length - 1
    return tuple(
        tuple((row + down * step) * size + column + right * step for step in range(length))
        for down, right in DIRECTIONS
        for row in range(size - down * reach)
        for column in range(size)
        if 0 <= column + right * reach < size
    )
