"""Small boards with all that a search asks of them worked out once."""

from oxs.ai.ultimate.network import BOARD_ROWS, FREE_ROW, SENT_ROWS, Rows
from oxs.ai.ultimate.patterns import ALL, FEATURES, members, plain, prospects
from oxs.rules.game import Seat
from oxs.rules.ultimate.board import LINES

# A tally is an integer that adds up over the nine boards. For each seat and each line of boards, one of its
# low bytes counts the marks that the seat lacks there. The bits above those hold the marks themselves.
SEAT_BITS = 8 * len(LINES)
_LINES_THROUGH = tuple(
    sum(1 << 8 * number for number, line in enumerate(LINES) if place in line) for place in range(9)
)

# The work between two pauses, and that of making a small board.
SLICE = 500
_BOARD_WORK = 10


class SmallBoard:
    """The pairs are by seat. `units` are its part of the network's when that seat is to move, and `sent`
    is added to them when the last move pointed here.
    """

    __slots__ = ("is_open", "marks", "moves", "place", "sent", "tally", "to_go", "units")

    def __init__(self, place: int, x: int, o: int, rows: Rows) -> None:
        for_x, for_o = prospects(x, o), prospects(o, x)
        self.place = place
        self.marks = x, o
        self.is_open = x | o != ALL
        self.to_go = for_x.to_go, for_o.to_go
        lacking = _LINES_THROUGH[place] * (for_x.to_go | for_o.to_go << SEAT_BITS)
        self.tally = lacking | (x | o << 9) << 2 * SEAT_BITS + 18 * place
        self.units = _sums(rows, place * BOARD_ROWS, for_x.features, for_o.features)
        self.sent = rows[FREE_ROW], rows[FREE_ROW]
        if self.is_open:
            self.sent = _sums(rows, SENT_ROWS + place * BOARD_ROWS, for_x.features, for_o.features)
        self.moves: list[dict[int, SmallBoard] | None] = [None, None]


def _sums(rows: Rows, mover: int, of_x: tuple[int, ...], of_o: tuple[int, ...]) -> tuple[int, int]:
    waiter = mover + FEATURES
    x_to_move = o_to_move = 0
    for feature in of_x:
        x_to_move += rows[mover + feature]
        o_to_move += rows[waiter + feature]
    for feature in of_o:
        x_to_move += rows[waiter + feature]
        o_to_move += rows[mover + feature]
    return x_to_move, o_to_move


class Workshop:
    """Makes each small board that one search meets, and counts that search's work.

    A unit of work is the rating of one move. Nothing is shared between searches, so none depends on another.
    """

    def __init__(self, rows: Rows) -> None:
        self.work = 0
        self._pause_at = 0
        self._rows = rows
        self.made: dict[int, SmallBoard] = {}

    def board(self, place: int, x: int, o: int) -> SmallBoard:
        x, o = plain(x, o)
        key = place << 18 | x << 9 | o
        if key not in self.made:
            self.work += _BOARD_WORK
            self.made[key] = SmallBoard(place, x, o, self._rows)
        return self.made[key]

    def moves(self, board: SmallBoard, side: Seat) -> dict[int, SmallBoard]:
        """What the board becomes, by the spot played."""
        moves = board.moves[side]
        if moves is None:
            x, o = board.marks
            moves = board.moves[side] = {
                spot: self.board(board.place, x | (1 - side) << spot, o | side << spot)
                for spot in members(ALL & ~(x | o))
            }
        return moves

    def should_pause(self) -> bool:
        if self.work < self._pause_at:
            return False
        self._pause_at = self.work + SLICE
        return True
