"""Checks a claimed win on the rules' own positions, by trying every defence.

`advise(position, moves)` gives the attacker's claimed line, of which only the first move is followed. Wrong
advice can only make the check fail.
"""

from functools import cache

from oxs.rules.boards.position import EMPTY, MARKS, straight_lines
from oxs.rules.five.board import SIZE, WINNING_RUN


@cache
def windows_through(cell):
    """With None, all of them."""
    lines = straight_lines(SIZE, WINNING_RUN)
    return [slice(line[0], line[-1] + 1, line[1] - line[0]) for line in lines if cell is None or cell in line]


def fives(position, seat, through=None):
    cells, mark = position.cells, MARKS[seat]
    return {
        window.start + window.step * marks.index(EMPTY)
        for window in windows_through(through)
        if (marks := cells[window]).count(mark) == 4 and EMPTY in marks
    }


class Checker:
    def __init__(self, advise):
        self._advise = advise
        self._checked = set()

    def wins(self, position, moves):
        """Whether the side to move wins within this many moves."""
        line = self._advise(position, moves)
        return bool(line) and self.loses(position.play(line[0]), moves - 1)

    def loses(self, position, moves):
        """Whether the side that has just moved wins within this many more."""
        if position.finished:
            return position.winner is not None and moves >= 0
        if (position.cells, moves) in self._checked:
            return True
        if moves < 1 or fives(position, position.side):
            return False
        threats = fives(position, 1 - position.side)
        if len(threats) > 1:
            return True
        lines = []
        for cell in threats or position.free_cells:
            defended = position.play(cell)
            if defended.finished:
                return False
            if not any(wins_by_fours(defended, cell, line[: 2 * moves - 1 : 2]) for line in lines[:3]):
                line = self._advise(defended, moves)
                if not line or not self.loses(defended.play(line[0]), moves - 1):
                    return False
                lines.insert(0, line)
        self._checked.add((position.cells, moves))
        return True


def wins_by_fours(position, last, attacks):
    """Whether these moves, each a four, win as they stand. Before `last`, neither seat had a four."""
    attacker = position.side
    for cell in attacks[:-1]:
        if position.refusal(cell):
            return False
        position = position.play(cell)
        threats = fives(position, attacker, cell)
        if not threats or fives(position, position.side, last):
            return False
        if len(threats) > 1:
            return True
        last = threats.pop()
        position = position.play(last)
    return False
