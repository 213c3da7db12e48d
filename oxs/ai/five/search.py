"""Selective alpha-beta. Its wins and losses are strong hints, but never proofs."""

from math import log2

from oxs.ai.five.budget import Budget
from oxs.ai.five.fours import Fours
from oxs.ai.five.lines import CELLS, FOURS, OPEN_THREES
from oxs.ai.five.node import Node, at_least
from oxs.ai.five.ordering import best_first, ranked, replies_to_three
from oxs.ai.five.patterns import FOUR, OPEN_THREE, THREE
from oxs.ai.five.weights import Weights
from oxs.rules.work import Job

WON = 30_000
DECIDED = WON - 1_000
PLY = 4  # depth is counted in quarters of a move
# The depth that a move uses up, by its rank. One that turns out well is searched again at the first's cost.
COSTS = tuple(PLY + round(5 * log2(1 + rank / 2)) for rank in range(CELLS))
_REPLY_COST = 1
_MARGIN = 12  # what a quarter of a move may change the score by
# The moves tried at the least depth, and how many each quarter of a move adds.
_NARROWEST = 6
_WIDENING = 0.67
_FOURS_AHEAD = 6
_STRONG_FOURS = at_least(FOUR + THREE)
_FOUR_THREES = at_least(FOUR + OPEN_THREE)


class Search:
    def __init__(self, budget: Budget, weights: Weights) -> None:
        self._evaluate = weights.evaluation.score
        self._priorities = weights.ordering.priorities
        self._budget = budget
        self._fours = Fours(budget)
        # The depth searched, the least and most that the score can be, and the best move.
        self._known: dict[int, tuple[int, int, int, int]] = {}
        self._killers: dict[int, int] = {}

    def score(self, node: Node, depth: int, alpha: int, beta: int, ply: int) -> Job[int]:
        if self._budget.spend():
            yield
        side, survey = node.side, node.survey
        if survey[FOURS[side]]:
            return WON - ply
        if survey[FOURS[1 - side]]:
            block, *others = node.five_cells(1 - side)
            if others:
                return ply + 1 - WON
            return -(yield from self.score(node.after(block), depth, -beta, -alpha, ply + 1))
        if survey[OPEN_THREES[side]]:
            return WON - ply - 2

        first = -1
        if known := self._known.get(node.key):
            searched, least, most, first = known
            if least >= beta and (searched >= depth or least > DECIDED):
                return least
            if searched >= depth and (most <= alpha or least == most):
                return most
        elif 1 in node.shapes(side).translate(_STRONG_FOURS) and (
            line := (yield from self._fours.win(node, _FOURS_AHEAD))
        ):
            return WON - ply - len(line) + 1

        if replying := survey[OPEN_THREES[1 - side]]:
            cells = replies_to_three(node) if depth > 0 else ranked(node, node.stoppers(1 - side))
            if not cells:
                return ply + 3 - WON
        else:
            standing = self._evaluate(node)
            if depth <= 0:
                return standing
            if standing - _MARGIN * depth >= beta and 1 not in node.shapes(1 - side).translate(_FOUR_THREES):
                return standing
            cells = best_first(self._priorities(node))[: _NARROWEST + int(depth * _WIDENING)]
            if not cells:
                return 0
            if (killer := self._killers.get(ply)) in cells[2:]:
                cells.insert(1, cells.pop(cells.index(killer)))
        if first >= 0:
            cells = [first, *(cell for cell in cells if cell != first)]

        best, floor, score = -WON, alpha, 0
        full = depth - (_REPLY_COST if replying else PLY)
        for rank, cell in enumerate(cells):
            child = node.after(cell)
            if rank:
                reduced = full + PLY - COSTS[rank]
                score = -(yield from self.score(child, reduced, -alpha - 1, -alpha, ply + 1))
            if not rank or (score > alpha and full > 0):
                score = -(yield from self.score(child, full, -beta, -alpha, ply + 1))
            if score > best:
                best = score
                if score > alpha:
                    alpha, first = score, cell
                    if score >= beta:
                        self._killers[ply] = cell
                        break
        self._known[node.key] = depth, best if best > floor else -WON, best if best < beta else WON, first
        return best
