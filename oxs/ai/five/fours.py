"""Wins by fours alone, which leave the defender no choice."""

from oxs.ai.five.budget import Budget
from oxs.ai.five.node import Node, at_least, cells_in
from oxs.ai.five.patterns import FOUR, OPEN_TWO
from oxs.rules.boards.position import Line
from oxs.rules.work import Job

# A four that makes nothing else is hardly ever the way on.
_LEADING_FOURS = at_least(FOUR + OPEN_TWO)


def quick_win(node: Node) -> Line | None:
    """A win in one move or two, when the other seat has no four to be blocked."""
    side = node.side
    if node.has_four(side):
        return (node.five_cells(side)[0],)
    if node.has_four(1 - side) or (cell := node.double_four_cell(side)) < 0:
        return None
    return (cell, *node.after(cell).five_cells(side)[:2])


class Fours:
    """What it finds is certain, but it may overlook a win."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._failed: dict[int, int] = {}

    def win(self, node: Node, moves: int) -> Job[Line | None]:
        """The moves of both seats up to a five of the side to move, who makes at most `moves` of them."""
        if line := quick_win(node):
            return line if len(line) < 2 * moves else None
        side = node.side
        if moves < 2 or self._failed.get(node.key, 0) >= moves:
            return None
        shapes = node.shapes(side)
        if forced := node.five_cells(1 - side):
            cells = forced if len(forced) == 1 and shapes[forced[0]] >= FOUR else []
        else:
            cells = cells_in(shapes, _LEADING_FOURS) if moves > 2 else []
            cells.sort(key=shapes.__getitem__, reverse=True)
        for cell in cells:
            if self._budget.spend() | self._budget.spend():
                yield
            four = node.after(cell)
            block, *others = four.five_cells(side)
            if others:
                return cell, block, others[0]
            if line := (yield from self.win(four.after(block), moves - 1)):
                return cell, block, *line
        if cells:
            self._failed[node.key] = moves
        return None


def defences(node: Node, threat: Line) -> set[int]:
    """The only moves that can upset a win by fours which the other seat would have after a pass.

    A stone must either take one of its cells, or give the defender a four at some point on the way.
    """
    defender, cells = node.side, set(threat)
    node = node.passed()
    for cell in threat[:-2]:
        node = node.after(cell)
        if node.side == defender:
            cells.update(node.four_cells(defender))
    return cells
