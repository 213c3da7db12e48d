"""The threats on a board, for naming them to players."""

from oxs.ai.boards.threats import Threat
from oxs.rules.boards.position import EMPTY, MARKS
from oxs.rules.game import Seat
from oxs.rules.ultimate.board import CELLS, LINES, UltimatePosition, completed, marks_in, small_board_of


def threats(position: UltimatePosition, seat: Seat) -> tuple[Threat, ...]:
    """The lines that would win a small board. One is urgent if that board would win the round."""
    found, mark, results = [], MARKS[seat], position.results
    for small in (small for small, result in enumerate(results) if result == EMPTY):
        marks, urgent = (
            marks_in(position.cells, small),
            bool(completed(results[:small] + mark + results[small + 1 :])),
        )
        for line in LINES:
            if sorted(marks[spot] for spot in line) == [EMPTY, mark, mark]:
                cells = tuple(CELLS[small][spot] for spot in line)
                found.append(
                    Threat(seat, cells, tuple(c for c in cells if position.cells[c] == EMPTY), urgent)
                )
    return tuple(found)


def playable_threats(position: UltimatePosition) -> tuple[Threat, ...]:
    """Those that the side to move can complete at once."""
    boards = () if position.finished else position.playable_boards
    return tuple(each for each in threats(position, position.side) if small_board_of(each.cells[0]) in boards)
