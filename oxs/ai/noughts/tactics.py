"""What a person sees on the board without searching: wins, threats, forks and blocks."""

from collections.abc import Iterator
from itertools import combinations

from oxs.ai.boards.threats import Threat
from oxs.rules.boards.position import EMPTY, MARKS
from oxs.rules.game import Seat, other
from oxs.rules.noughts.board import NoughtsPosition


def open_lines(position: NoughtsPosition, seat: Seat) -> Iterator[list[int]]:
    """The free cells of each line that this seat could still complete."""
    cells, blocker = position.cells, MARKS[other(seat)]
    for line in position.board.lines:
        if blocker not in [cells[cell] for cell in line]:
            yield [cell for cell in line if cells[cell] == EMPTY]


def winning_cells(position: NoughtsPosition, seat: Seat) -> list[int]:
    """Where this seat would complete a line."""
    return sorted({free[0] for free in open_lines(position, seat) if len(free) == 1})


def threats(position: NoughtsPosition, seat: Seat) -> dict[int, set[int]]:
    """For each cell where this seat would make a threat, the cells it would then threaten to win on."""
    made: dict[int, set[int]] = {}
    for free in open_lines(position, seat):
        if len(free) == 2:
            made.setdefault(free[0], set()).add(free[1])
            made.setdefault(free[1], set()).add(free[0])
    return made


def fork_cells(position: NoughtsPosition, seat: Seat) -> list[int]:
    """Where this seat would make two threats at once."""
    return sorted(cell for cell, threatened in threats(position, seat).items() if len(threatened) > 1)


def pressure(position: NoughtsPosition, seat: Seat) -> list[int]:
    """How much each cell matters to this seat's lines: the nearer a line is to complete, the more.

    For the side to move it says how attacking a move is; for the opponent, how much the move blocks.
    """
    weights = [0] * len(position.cells)
    for free in open_lines(position, seat):
        for cell in free:
            weights[cell] += 4 ** (position.board.line - len(free))
    return weights


def crossings(position: NoughtsPosition, seat: Seat) -> list[int]:
    """The forks this seat could build: the free cells, as bits, of each two lines that share just one."""
    needs = {sum(1 << cell for cell in free) for free in open_lines(position, seat) if len(free) > 1}
    return [one | two for one, two in combinations(sorted(needs), 2) if (one & two).bit_count() == 1]


def threatened_lines(position: NoughtsPosition, seat: Seat) -> tuple[Threat, ...]:
    """Those that lack one piece."""
    return tuple(line for line in _unblocked(position, seat) if line.urgent)


def lines_through(position: NoughtsPosition, seat: Seat, cell: int) -> tuple[Threat, ...]:
    """Those that this seat could still complete."""
    return tuple(line for line in _unblocked(position, seat) if cell in line.line)


def _unblocked(position: NoughtsPosition, seat: Seat) -> Iterator[Threat]:
    for line in position.board.lines:
        if other(seat) not in map(position.owner, line):
            free = tuple(cell for cell in line if position.cells[cell] == EMPTY)
            yield Threat(seat, line, free, urgent=len(free) == 1)
