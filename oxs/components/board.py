"""What is on a board. A screen gives these to its widgets, and their entities carry them."""

from oxs.records import Record
from oxs.rules.game import Seat


class Cell(Record):
    """With a pad for each player, only that of the seat `to_move` works it."""

    index: int
    to_move: Seat | None = None


class Symbol(Record):
    """A player's piece. It tumbles in when it is placed, and is swept off when the board is cleared."""

    seat: Seat


class Winning(Record):
    """The symbol is in a winning line. The winners leap in the order of their `place` along it."""

    place: int


class LastMove(Record):
    """The cell that was played last, which keeps a small mark."""
