"""The board and its positions. Five or more in a line win, and no move is forbidden."""

from dataclasses import dataclass
from itertools import takewhile

from oxs.rules.boards.position import DIRECTIONS, EMPTY, Grid, Line, Position, X, has_open_line
from oxs.rules.game import Seat, other
from oxs.text import _

SIZE = 15
WINNING_RUN = 5


@dataclass(frozen=True)
class FiveBoard(Grid):
    size = SIZE
    game = "five"

    @property
    def name(self) -> str:
        return _("Five in a Row")

    def start(self, side: Seat = X) -> "FivePosition":
        return FivePosition(self, EMPTY * self.cell_count, side)


@dataclass(frozen=True)
class FivePosition(Position):
    """`completed` holds the lines that the last move won with, which saves searching the board for them."""

    completed: tuple[Line, ...] = ()

    @property
    def winning_lines(self) -> tuple[Line, ...]:
        return self.completed

    @property
    def line_possible(self) -> bool:
        return has_open_line(self.cells, SIZE, WINNING_RUN)

    def _after(self, cell: int, cells: str) -> "FivePosition":
        runs = (run_through(cells, cell, direction, cells[cell]) for direction in DIRECTIONS)
        won = tuple(run for run in runs if len(run) >= WINNING_RUN)
        return FivePosition(self.board, cells, other(self.side), won)


def ray(cell: int, down: int, right: int) -> range:
    """The cells beyond this one, as far as the edge."""
    row, column = divmod(cell, SIZE)
    room = min(_room(row, down), _room(column, right))
    step = down * SIZE + right
    return range(cell + step, cell + step * (room + 1), step)


def run_through(cells: str, cell: int, direction: tuple[int, int], mark: str) -> Line:
    """The cell, with the unbroken run of this mark on either side of it."""
    down, right = direction
    before = takewhile(lambda each: cells[each] == mark, ray(cell, -down, -right))
    after = takewhile(lambda each: cells[each] == mark, ray(cell, down, right))
    return (*reversed(list(before)), cell, *after)


def _room(place: int, step: int) -> int:
    return SIZE if step == 0 else place if step < 0 else SIZE - 1 - place
