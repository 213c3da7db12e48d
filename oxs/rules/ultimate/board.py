"""The board and its positions.

A cell counts over the whole 9×9 grid. The nine small boards count from 0 too, row by row, and so does a
cell's `spot` within its own.
"""

from dataclasses import dataclass
from functools import lru_cache

from oxs.rules.boards.position import (
    EMPTY,
    MARKS,
    Grid,
    Line,
    Position,
    X,
    seat_of,
    straight_lines,
)
from oxs.rules.game import Seat, other
from oxs.rules.refusals import Refusal
from oxs.text import N_, _

SIZE = 9
FULL = "="
LINES = straight_lines(3, 3)
# By small board, and then by spot.
CELLS = tuple(
    tuple((small // 3 * 3 + spot // 3) * SIZE + small % 3 * 3 + spot % 3 for spot in range(9))
    for small in range(9)
)
_MIDDLE = 4
_NAMES = (
    # Translators: these nine name Ultimate's small boards, in the middle of a sentence. They fill
    # {board}, after “wins”, “in” and “to”. If a noun would have to be declined, give only the position here,
    # such as “top left”, and put the word for board in those messages.
    N_("the top left board"),
    N_("the top board"),
    N_("the top right board"),
    N_("the left board"),
    N_("the centre board"),
    N_("the right board"),
    N_("the bottom left board"),
    N_("the bottom board"),
    N_("the bottom right board"),
)


def small_board_name(small: int) -> str:
    return _(_NAMES[small])


def small_board_of(cell: int) -> int:
    return cell // 27 * 3 + cell % 9 // 3


def spot_of(cell: int) -> int:
    return cell // 9 % 3 * 3 + cell % 3


@dataclass(frozen=True)
class UltimateBoard(Grid):
    size = SIZE
    game = "ultimate"

    @property
    def name(self) -> str:
        # Translators: the name of a game, Ultimate noughts and crosses.
        return _("Ultimate")

    def start(self, side: Seat = X) -> "UltimatePosition":
        return UltimatePosition(self, EMPTY * self.cell_count, side)


@dataclass(frozen=True)
class UltimatePosition(Position):
    """`results` has for each small board its winner's mark, `FULL`, or `EMPTY` while it is open.

    `sent_to` is the small board that must be played in, or None when any open one may be.
    """

    results: str = EMPTY * 9
    sent_to: int | None = None

    @property
    def winning_boards(self) -> tuple[Line, ...]:
        """The lines of small boards that win."""
        return completed(self.results)

    @property
    def winning_lines(self) -> tuple[Line, ...]:
        """Through the middle cells of the small boards that win, whatever those cells hold."""
        return tuple(tuple(CELLS[small][_MIDDLE] for small in line) for line in self.winning_boards)

    @property
    def winner(self) -> Seat | None:
        lines = self.winning_boards
        return seat_of(self.results[lines[0][0]]) if lines else None

    @property
    def finished(self) -> bool:
        return bool(self.winning_boards) or EMPTY not in self.results

    @property
    def line_possible(self) -> bool:
        def could_take(small: int, mark: str) -> bool:
            marks, result = marks_in(self.cells, small), self.results[small]
            return result == mark or (result == EMPTY and bool(completed(marks.replace(EMPTY, mark))))

        return any(all(could_take(small, mark) for small in line) for mark in MARKS for line in LINES)

    @property
    def playable_boards(self) -> tuple[int, ...]:
        if self.sent_to is not None:
            return (self.sent_to,)
        return tuple(small for small, result in enumerate(self.results) if result == EMPTY)

    @property
    def free_cells(self) -> tuple[int, ...]:
        cells = (cell for small in self.playable_boards for cell in CELLS[small])
        return tuple(sorted(cell for cell in cells if self.cells[cell] == EMPTY))

    def sends_to(self, cell: int) -> int | None:
        """The `sent_to` that a legal move leads to."""
        return self.play(cell).sent_to

    def refusal(self, cell: int) -> Refusal | None:
        if refusal := super().refusal(cell):
            return refusal
        small = small_board_of(cell)
        if self.results[small] != EMPTY:
            return Refusal.BOARD_WON
        return None if self.sent_to in (None, small) else Refusal.SENT_ELSEWHERE

    def _after(self, cell: int, cells: str) -> "UltimatePosition":
        small, spot = small_board_of(cell), spot_of(cell)
        results = self.results[:small] + result_of(marks_in(cells, small)) + self.results[small + 1 :]
        sent_to = spot if results[spot] == EMPTY else None
        return UltimatePosition(self.board, cells, other(self.side), results, sent_to)


def marks_in(cells: str, small: int) -> str:
    """A small board's own nine cells."""
    corner = CELLS[small][0]
    return "".join(cells[start : start + 3] for start in range(corner, corner + 3 * SIZE, SIZE))


def result_of(marks: str) -> str:
    if lines := completed(marks):
        return marks[lines[0][0]]
    return EMPTY if EMPTY in marks else FULL


@lru_cache(maxsize=4096)
def completed(marks: str) -> tuple[Line, ...]:
    """The lines that one player holds among nine cells, or among nine small boards."""
    return tuple((a, b, c) for a, b, c in LINES if marks[a] in MARKS and marks[a] == marks[b] == marks[c])
