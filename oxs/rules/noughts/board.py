"""The six boards, and their positions."""

from dataclasses import dataclass
from functools import cached_property

from oxs.rules.boards.position import (
    EMPTY,
    MARKS,
    Grid,
    Line,
    O,
    Position,
    X,
    has_open_line,
    runs,
    straight_lines,
)
from oxs.rules.game import Seat, other
from oxs.text import N_, _

SIZES = (3, 4, 5)
SHORTEST_LINE = 3
_NAMES = {
    3: N_("{size}×{size}, three in a row"),
    4: N_("{size}×{size}, four in a row"),
    5: N_("{size}×{size}, five in a row"),
}


@dataclass(frozen=True)
class Board(Grid):
    size: int = 3
    line: int = 3
    game = "noughts"
    solved = True

    def __post_init__(self) -> None:
        if self.size not in SIZES:
            raise ValueError(f"a board is 3, 4 or 5 cells wide, not {self.size}")
        if not SHORTEST_LINE <= self.line <= self.size:
            raise ValueError(f"a {self.size}×{self.size} board cannot be played to {self.line} in a row")

    @property
    def name(self) -> str:
        return _(_NAMES[self.line], size=self.size)

    @property
    def lines(self) -> tuple[Line, ...]:
        """Every winning line, each in order from one end to the other."""
        return straight_lines(self.size, self.line)

    @property
    def lopsided(self) -> bool:
        return self.line == SHORTEST_LINE < self.size

    def start(self, side: Seat = X) -> "NoughtsPosition":
        return NoughtsPosition(self, EMPTY * self.cell_count, side)


BOARDS = tuple(Board(size, line) for size in SIZES for line in range(SHORTEST_LINE, size + 1))


@dataclass(frozen=True)
class NoughtsPosition(Position):
    board: Board

    @cached_property
    def winning_lines(self) -> tuple[Line, ...]:
        board, cells = self.board, self.cells
        complete = (MARKS[X] * board.line, MARKS[O] * board.line)
        return tuple([line for line, run in runs(board.size, board.line) if cells[run] in complete])

    @property
    def line_possible(self) -> bool:
        return has_open_line(self.cells, self.board.size, self.board.line)

    def _after(self, cell: int, cells: str) -> "NoughtsPosition":
        return NoughtsPosition(self.board, cells, other(self.side))
