"""Yardsticks for the lowest level."""

from oxs.ai.boards.arena import duel, points_for
from oxs.ai.five.threats import Kind, threats
from oxs.rules.boards.position import MARKS
from oxs.rules.five.board import FiveBoard
from oxs.rules.game import other
from tests.ai.five.checker import windows_through


def child(chance):
    """Sees every four and open three on the board, and otherwise adds to its own fullest lines."""

    def appeal(position, cell):
        mine, theirs = MARKS[position.side], MARKS[other(position.side)]
        windows = (position.cells[window] for window in windows_through(cell))
        return sum(3 ** marks.count(mine) for marks in windows if theirs not in marks) + chance.random()

    def move(round_):
        position = round_.position
        seen = threats(position, position.side) + threats(position, other(position.side))
        pressing = [threat for threat in seen if threat.kind is not Kind.OPEN_THREE] or seen
        return max(pressing[0].cells if pressing else position.free_cells, key=lambda c: appeal(position, c))

    return move


def share(one, rival, games):
    return sum(points_for(*result) for result in duel(FiveBoard(), one, rival, games, seed=1)) / games
