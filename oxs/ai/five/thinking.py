"""Finds a move: first a proven win, else the best by alpha-beta among those that allow none."""

from collections.abc import Mapping
from typing import NamedTuple

from oxs.ai.five.budget import Budget, SpentError
from oxs.ai.five.fours import defences
from oxs.ai.five.node import Node
from oxs.ai.five.ordering import best_first, replies_to_three
from oxs.ai.five.prover import Prover, Win
from oxs.ai.five.search import COSTS, DECIDED, PLY, WON, Search
from oxs.ai.five.weights import Weights
from oxs.rules.work import Job

_ROOT_MOVES = 28
_DEPTHS = range(PLY, 20 * PLY, 3)


class Effort(NamedTuple):
    """The work for proving a win, for looking ahead, and for each move's refutation while looking ahead."""

    proving: int
    searching: int
    vetting: int


class Choice(NamedTuple):
    """`scores` has one for each depth that was finished."""

    cell: int
    scores: list[int]


def proven_win(node: Node, work: int) -> Job[Win | None]:
    """The shortest that this much work finds."""
    budget = Budget(work)
    win = yield from Prover(budget).win(node)
    while win and win.moves > 2 and (shorter := (yield from Prover(budget).win(node, win.moves - 1))):
        win = shorter
    return win


def candidates(node: Node, priorities: bytes) -> list[int]:
    """The moves worth a thought, best first. There is always one."""
    side = node.side
    if cells := node.five_cells(side) or node.five_cells(1 - side):
        return cells[:1]
    if node.has_open_three(1 - side) and (cells := replies_to_three(node)):
        return cells
    return best_first(priorities)[:_ROOT_MOVES] or node.free_cells()[:1]


class Thinker:
    """`leanings` adds a little to the scores of some moves, so that games vary."""

    def __init__(self, node: Node, effort: Effort, weights: Weights, leanings: Mapping[int, int]) -> None:
        self._node = node
        self._effort = effort
        self._leanings = leanings
        self._budget = Budget(effort.searching)
        self._search = Search(self._budget, weights)
        self._prover = Prover(Budget())
        self._priorities = weights.ordering.priorities(node)
        self._cells = candidates(node, self._priorities)
        self._vetted: set[int] = set()
        self._refuted: dict[int, int] = {}

    def choice(self) -> Job[Choice]:
        scores: list[int] = []
        try:
            yield from self._add_defences()
            for depth in _DEPTHS:
                scores.append((yield from self._best_safe_score(depth)))
                if not self._cells or (abs(scores[-1]) > DECIDED and depth > 3 * PLY):
                    break
        except SpentError:
            pass
        # The search may have ended on a new favourite, or among lost moves.
        for _ in range(3):
            if not self._cells or not (yield from self._refute(self._cells[0])):
                break
        if not self._cells:
            return Choice(max(self._refuted, key=self._refuted.__getitem__), [-DECIDED])
        return Choice(self._cells[0], scores)

    def _add_defences(self) -> Job[None]:
        """The one defence against a run of fours may look like nothing at a glance."""
        node = self._node
        if node.has_four(1 - node.side) or node.has_open_three(1 - node.side):
            return
        if threat := (yield from Prover(self._budget).fours.win(node.passed(), 10)):
            self._cells = best_first(self._priorities, sorted(defences(node, threat)))

    def _best_safe_score(self, depth: int) -> Job[int]:
        while self._cells:
            score = yield from self._best_score(depth)
            if depth < 3 * PLY or not (yield from self._refute(self._cells[0])):
                return score
        return -DECIDED

    def _best_score(self, depth: int) -> Job[int]:
        """Brings each move that is the best so far to the front, so the search may stop at any time."""
        best, search = -WON, self._search.score
        for rank, cell in enumerate(list(self._cells)):
            child, leaning = self._node.after(cell), self._leanings.get(cell, 0)
            bar = best - leaning
            if rank and -(yield from search(child, depth - COSTS[rank // 2], -bar - 1, -bar, 1)) <= bar:
                continue
            score = -(yield from search(child, depth - PLY, -WON, -bar, 1))
            if score > bar:
                best = score + leaning
                self._cells.insert(0, self._cells.pop(rank))
        return best

    def _refute(self, cell: int) -> Job[bool]:
        """Drops the move if it is proven to lose."""
        if cell in self._vetted:
            return False
        self._vetted.add(cell)
        budget = self._prover.budget
        budget.left = self._effort.vetting
        win = yield from self._prover.win(self._node.after(cell))
        self._budget.left -= self._effort.vetting - budget.left
        if win:
            self._refuted[cell] = win.moves
            self._cells.remove(cell)
        return win is not None
