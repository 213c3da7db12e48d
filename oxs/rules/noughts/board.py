"""Boards and positions. Cells count from 0, row by row. Seat 0 plays X and seat 1 plays O."""

from dataclasses import dataclass
from functools import cache, cached_property

from oxs.rules.game import RefusedError, Seat, other
from oxs.rules.refusals import Refusal
from oxs.text import _

X: Seat = 0
O: Seat = 1
MARKS = "XO"
EMPTY = "."
SIZES = (3, 4, 5)
SHORTEST_LINE = 3

Line = tuple[int, ...]


@dataclass(frozen=True)
class Board:
    size: int = 3
    line: int = 3

    def __post_init__(self) -> None:
        if self.size not in SIZES:
            raise ValueError(f"a board is 3, 4 or 5 cells wide, not {self.size}")
        if not SHORTEST_LINE <= self.line <= self.size:
            raise ValueError(f"a {self.size}×{self.size} board cannot be played to {self.line} in a row")

    @property
    def cell_count(self) -> int:
        return self.size * self.size

    @property
    def lines(self) -> tuple[Line, ...]:
        """Every winning line, each in order from one end to the other."""
        return _lines(self.size, self.line)

    @property
    def lopsided(self) -> bool:
        """Whether the first player can force a win."""
        return self.line == SHORTEST_LINE < self.size

    def place_name(self, cell: int) -> str:
        row, column = divmod(cell, self.size)
        # Translators: a cell of the board, in the middle of a sentence.
        return _("row {row}, column {column}", row=row + 1, column=column + 1)

    def place_title(self, cell: int) -> str:
        row, column = divmod(cell, self.size)
        # Translators: a cell of the board, at the start of a sentence.
        return _("Row {row}, column {column}", row=row + 1, column=column + 1)


BOARDS = tuple(Board(size, line) for size in SIZES for line in range(SHORTEST_LINE, size + 1))


@dataclass(frozen=True)
class Position:
    """`cells` holds one of `X`, `O` and `.` for each cell. `side` is to move."""

    board: Board
    cells: str
    side: Seat

    @classmethod
    def empty(cls, board: Board, side: Seat = X) -> "Position":
        return cls(board, EMPTY * board.cell_count, side)

    @property
    def free_cells(self) -> tuple[int, ...]:
        return tuple(cell for cell, mark in enumerate(self.cells) if mark == EMPTY)

    @cached_property
    def winning_lines(self) -> tuple[Line, ...]:
        board, cells = self.board, self.cells
        complete = (MARKS[X] * board.line, MARKS[O] * board.line)
        return tuple([line for line, run in _runs(board.size, board.line) if cells[run] in complete])

    @property
    def winner(self) -> Seat | None:
        return self.owner(self.winning_lines[0][0]) if self.winning_lines else None

    @property
    def finished(self) -> bool:
        return bool(self.winning_lines) or EMPTY not in self.cells

    def owner(self, cell: int) -> Seat | None:
        mark = self.cells[cell]
        return None if mark == EMPTY else X if mark == MARKS[X] else O

    def play(self, cell: int) -> "Position":
        if self.finished:
            raise RefusedError(Refusal.ROUND_OVER)
        if not 0 <= cell < len(self.cells):
            raise RefusedError(Refusal.OFF_THE_BOARD)
        if self.cells[cell] != EMPTY:
            raise RefusedError(Refusal.CELL_TAKEN)
        cells = self.cells[:cell] + MARKS[self.side] + self.cells[cell + 1 :]
        return Position(self.board, cells, other(self.side))


@cache
def _runs(size: int, length: int) -> tuple[tuple[Line, slice], ...]:
    """A line's cells are evenly spaced, so one slice reads them all."""
    return tuple((line, slice(line[0], line[-1] + 1, line[1] - line[0])) for line in _lines(size, length))


@cache
def _lines(size: int, length: int) -> tuple[Line, ...]:
    reach = length - 1
    return tuple(
        tuple((row + down * step) * size + column + right * step for step in range(length))
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        for row in range(size - down * reach)
        for column in range(size)
        if 0 <= column + right * reach < size
    )
