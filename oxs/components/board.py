"""What is on a board. A screen gives these to its widgets, and their entities carry them."""

from dataclasses import dataclass

from oxs.rules.game import Seat


@dataclass(frozen=True, slots=True)
class Cell:
    """With a pad for each player, only that of the seat `to_move` works it."""

    index: int
    to_move: Seat | None = None


@dataclass(frozen=True, slots=True)
class Symbol:
    """A player's piece. It tumbles in when it is placed, and is swept off when the board is cleared."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Winning:
    """The symbol is in a winning line. The winners leap in the order of their `place` along it."""

    place: int


@dataclass(frozen=True, slots=True)
class LastMove:
    """The cell that was played last, which keeps a small mark."""
