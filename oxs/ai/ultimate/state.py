"""A position in the form that is quick to search.

A move is 16 × its small board + its spot. A rated move is 256 × its score + the move, so they sort by score.
"""

from oxs.ai.ultimate import network
from oxs.ai.ultimate.patterns import ALL, NEVER, has_line
from oxs.ai.ultimate.small_boards import SEAT_BITS, SmallBoard, Workshop
from oxs.rules.boards.position import MARKS
from oxs.rules.game import Seat
from oxs.rules.ultimate.board import CELLS, UltimatePosition, marks_in
from oxs.rules.work import Job

# Beyond any score of the network's.
WON = 1 << 16
MOVE = 255  # the mask that takes the move from a rated one
FREE = 9  # in place of the board that a player is sent to

_ONES = int.from_bytes(bytes([1] * 8))
_TOPS = _ONES << 7, _ONES << 7 + SEAT_BITS
_LOW_BYTES = (1 << 2 * SEAT_BITS) - 1
# Less a tally, each leaves a byte's top bit set where at most that many marks are lacking.
_AT_MOST = tuple((_ONES | _ONES << SEAT_BITS) * (128 + marks) for marks in range(NEVER))
_EITHER = _TOPS[0] | _TOPS[1]
_NODE_WORK = 4
_OTHER: tuple[Seat, Seat] = 1, 0


def cell_of(move: int) -> int:
    return CELLS[move >> 4][move & 15]


class State:
    """`units` are the network's for the side to move, before it is `sent`, and `next_units` the other's."""

    __slots__ = ("boards", "key", "next_units", "sent", "shop", "side", "tally", "units")

    def __init__(
        self,
        shop: Workshop,
        boards: list[SmallBoard],
        side: Seat,
        sent: int,
        tally: int,
        units: int,
        next_units: int,
    ) -> None:
        self.shop = shop
        self.boards = boards
        self.side = side
        self.sent = sent
        self.tally = tally
        self.units = units
        self.next_units = next_units
        self.key = tally << 5 | sent << 1 | side

    def after(self, move: int) -> "State":
        side, place, spot = self.side, move >> 4, move & 15
        boards = self.boards.copy()
        old = boards[place]
        new = boards[place] = (old.moves[side] or self.shop.moves(old, side))[spot]
        self.shop.work += _NODE_WORK
        return State(
            self.shop,
            boards,
            _OTHER[side],
            spot if boards[spot].is_open else FREE,
            self.tally - old.tally + new.tally,
            self.next_units - old.units[1 - side] + new.units[1 - side],
            self.units - old.units[side] + new.units[side],
        )

    def could_win(self, seat: Seat, moves: int = NEVER - 1) -> bool:
        """Whether so many marks, wherever the seat liked, would make a line of boards."""
        return bool(_AT_MOST[moves] - (self.tally & _LOW_BYTES) & _TOPS[seat])

    def playable(self) -> list[SmallBoard]:
        if self.sent == FREE:
            return [board for board in self.boards if board.is_open]
        return [self.boards[self.sent]]

    def rated_moves(self) -> list[int]:
        """The best first. A move that wins scores `WON`, and one that lets the other win at once `-WON`."""
        boards, shop, side, other = self.boards, self.shop, self.side, _OTHER[self.side]
        score = network.score
        rated = []
        for board in self.playable():
            place = board.place
            others = self.next_units - board.units[other]
            for spot, new in (board.moves[side] or shop.moves(board, side)).items():
                target = new if spot == place else boards[spot]
                rated.append(place * 16 + spot - 256 * score(others + new.units[other] + target.sent[other]))
        shop.work += len(rated)
        if _AT_MOST[1] - (self.tally & _LOW_BYTES) & _EITHER:
            self._mark_decisive(rated)
        rated.sort(reverse=True)
        return rated

    def _mark_decisive(self, rated: list[int]) -> None:
        boards, side, other = self.boards, self.side, _OTHER[self.side]
        mine, theirs = self._decisive_boards(side), self._decisive_boards(other)
        self.shop.work += _NODE_WORK
        for number, each in enumerate(rated):
            place, spot = each >> 4 & 15, each & 15
            new = self.shop.moves(boards[place], side)[spot]
            left = theirs if new.to_go[other] == 1 else theirs & ~(1 << place)
            if mine >> place & 1 and new.to_go[side] == 0:
                rated[number] = WON * 256 + (each & MOVE)
            elif left & (1 << spot if (new if spot == place else boards[spot]).is_open else ALL):
                rated[number] = -WON * 256 + (each & MOVE)

    def _decisive_boards(self, seat: Seat) -> int:
        """Those in which one more mark would win the round."""
        if not self.could_win(seat, 1):
            return 0
        won = decisive = 0
        for board in self.boards:
            if board.to_go[seat] == 0:
                won |= 1 << board.place
        for board in self.boards:
            if board.to_go[seat] == 1 and has_line(won | 1 << board.place):
                decisive |= 1 << board.place
        return decisive


def state_of(position: UltimatePosition) -> Job[State]:
    """The start of a search, with a workshop of its own."""
    shop = Workshop((yield from network.load()))
    side = position.side
    boards = []
    for place in range(9):
        marks = marks_in(position.cells, place)
        x, o = (sum(1 << spot for spot in range(9) if marks[spot] == mark) for mark in MARKS)
        boards.append(shop.board(place, x, o))
        shop.moves(boards[-1], side)
        if shop.should_pause():
            yield
    return State(
        shop,
        boards,
        side,
        FREE if position.sent_to is None else position.sent_to,
        sum(board.tally for board in boards),
        sum((board.units[side] for board in boards), network.ZEROS),
        sum((board.units[1 - side] for board in boards), network.ZEROS),
    )
