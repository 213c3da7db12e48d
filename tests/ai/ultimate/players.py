"""Yardsticks for the lowest level."""

from oxs.ai.boards.arena import duel, points_for
from oxs.rules.boards.position import MARKS
from oxs.rules.game import other
from oxs.rules.ultimate.board import UltimateBoard, marks_in, result_of, small_board_of, spot_of


def takes_board(position, cell, seat):
    marks, spot = marks_in(position.cells, small_board_of(cell)), spot_of(cell)
    return result_of(marks[:spot] + MARKS[seat] + marks[spot + 1 :]) == MARKS[seat]


def careless(chance):
    return lambda round_: chance.choice(round_.position.free_cells)


def child(chance):
    """Wins if it can, looks at what the reply could take, takes a board, blocks, and plans nothing."""

    def appeal(position, cell):
        after, rival = position.play(cell), other(position.side)
        if after.finished:
            return 100 * (after.winner is not None)
        gifts = [reply for reply in after.free_cells if takes_board(after, reply, rival)]
        if any(after.play(reply).winner == rival for reply in gifts):
            return -100
        takes, blocks = (takes_board(position, cell, seat) for seat in (position.side, rival))
        return 4 * takes + blocks - 2 * bool(gifts) + chance.random()

    return lambda round_: max(round_.position.free_cells, key=lambda cell: appeal(round_.position, cell))


def share(one, rival, games):
    return sum(points_for(*result) for result in duel(UltimateBoard(), one, rival, games, seed=1)) / games
