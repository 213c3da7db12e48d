"""What is on a board. A screen gives these to its widgets, and their entities carry them."""

from collections.abc import Callable

from oxs.records import Record
from oxs.rules.game import Seat
from oxs.ui.actions import Action
from oxs.ui.content import Solid
from oxs.ui.widget import Effects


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


class Prospect(Record):
    """A cell's tint under the pointer, and the faint piece that shows there and under the focus.

    It changes with every turn. Were it part of the tile, each move would paint the whole board again.
    """

    tint: str | None
    piece: Solid | None = None


class Previews(Record):
    """While the pointer or the focus is on this control, the widgets with these keys show their preview."""

    keys: tuple[str, ...]


class BoardKeys(Record):
    """Answers the keys that ask about the board or leap across it. It is given the focused cell, if any."""

    respond: Callable[[Action, int | None], Effects]
