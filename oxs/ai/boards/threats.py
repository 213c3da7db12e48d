"""Threats, as a person sees them and as they are drawn on the board."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from oxs.records import Record
from oxs.rules.boards.position import Line, Position
from oxs.rules.game import Seat, other


class Threat(Record):
    """A line that a seat is building, and the `cells` that carry it on. An `urgent` one would win."""

    seat: Seat
    line: Line
    cells: tuple[int, ...]
    urgent: bool = True


# A seat's threats in a position of one game, whoever is to move.
FindThreats: TypeAlias = Callable[[Any, Seat], tuple[Threat, ...]]


def made_by(find: FindThreats, position: Position, cell: int) -> tuple[Threat, ...]:
    """Those that this move adds to its player's."""
    seat = position.side
    before = find(position, seat)
    return tuple(threat for threat in find(position.play(cell), seat) if threat not in before)


def stopped_by(find: FindThreats, position: Position, cell: int) -> tuple[Threat, ...]:
    """Those that this move takes from the opponent's."""
    opponent = other(position.side)
    left = find(position.play(cell), opponent)
    return tuple(threat for threat in find(position, opponent) if threat not in left)


def lines_of_a_win(find: FindThreats, position: Position, cell: int) -> tuple[Threat, ...]:
    """What shows why this move wins: the lines that it completes, or else the threats that it makes."""
    completed = tuple(each for each in find(position, position.side) if each.urgent and cell in each.cells)
    return completed or made_by(find, position, cell)


def winning_cells(threats: Iterable[Threat]) -> list[int]:
    return sorted({cell for threat in threats if threat.urgent for cell in threat.cells})


def is_fork(threats: Iterable[Threat]) -> bool:
    return len(winning_cells(threats)) > 1
