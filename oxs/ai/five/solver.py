"""The exact search for short wins, quiet moves included.

It rests on one fact: a stone never harms its owner. So a move that would not win even if the defender passed
is no win, and only moves that pass this test need their defences tried.
"""

import sys

from oxs.ai.five.budget import Budget
from oxs.ai.five.fours import Fours, defences, quick_win
from oxs.ai.five.node import Node, at_least, cells_in
from oxs.ai.five.ordering import ranked, replies_to_three
from oxs.ai.five.patterns import OPEN_THREE, THREE
from oxs.ai.five.prover import Win
from oxs.rules.work import Job

_OPEN_THREES = at_least(OPEN_THREE)
_THREES = at_least(THREE)
_KEPT = 20_000


class Solver:
    def __init__(self) -> None:
        self._budget = Budget(sys.maxsize)
        self._failed: dict[int, int] = {}
        # By the moves left, the move that last won: most defences change nothing.
        self._killers: dict[int, int] = {}

    def win(self, node: Node, moves: int) -> Job[Win | None]:
        """The quickest win of the side to move, if it takes at most this many moves."""
        if self._budget.spend():
            yield
        if line := quick_win(node):
            return Win.by(line) if len(line) < 2 * moves else None
        if forced := node.five_cells(1 - node.side):
            if len(forced) > 1 or moves < 2:
                return None
            win = yield from self.loss(node.after(forced[0]), moves - 1)
            return win and win.after_attack(forced[0])
        for length in range(self._failed.get(node.key, 2) + 1, moves + 1):
            cells = _attacks(node, length)
            if (killer := self._killers.get(length)) in cells:
                cells.insert(0, cells.pop(cells.index(killer)))
            for cell in cells:
                if win := (yield from self.loss(node.after(cell), length - 1)):
                    self._killers[length] = cell
                    return win.after_attack(cell)
            if len(self._failed) >= _KEPT:
                self._failed.clear()
            self._failed[node.key] = length
        return None

    def loss(self, node: Node, moves: int) -> Job[Win | None]:
        """The slowest loss of the side to move, if every move loses within this many of the winner's."""
        if self._budget.spend():
            yield
        side = node.side
        if moves < 1 or node.has_four(side):
            return None
        if cells := node.five_cells(1 - side):
            if len(cells) > 1:
                return Win(1, tuple(cells[:2]))
        elif moves < 2 or node.double_four_cell(side) >= 0:
            return None
        elif node.has_open_three(1 - side):
            cells = replies_to_three(node) or ranked(node)[:1]
        elif moves > 2 or node.double_four_cell(1 - side) >= 0:
            cells = yield from self._defences(node, moves)

        longest = None
        for cell in cells:
            win = yield from self.win(node.after(cell), moves)
            if not win:
                return None
            if not longest or win.moves > longest.moves:
                longest = win.after_defence(cell)
        return longest

    def _defences(self, node: Node, moves: int) -> Job[list[int]]:
        """Those that could outlast a pass. There are none to try if a pass would do."""
        passed = node.passed()
        threat = yield from self.win(passed, moves)
        if not threat:
            return []
        if by_fours := (yield from Fours(self._budget).win(passed, threat.moves)):
            return ranked(node, sorted(defences(node, by_fours)))
        return ranked(node, node.free_cells())


def _attacks(node: Node, moves: int) -> list[int]:
    """Every move that could start a win of this length, given that there is none shorter."""
    side = node.side
    if node.has_open_three(1 - side):
        return replies_to_three(node)
    if moves == 3:
        # A closed three threatens a double four only where it crosses another.
        return ranked(node, cells_in(node.shapes(side), _THREES if node.four_cells(side) else _OPEN_THREES))
    return ranked(node) if moves == 4 else ranked(node, node.free_cells())
