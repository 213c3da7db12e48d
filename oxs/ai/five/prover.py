"""Threat-space search: proves wins in which every move is a four or threatens to win by fours.

The attacker tries only promising moves, so a win may be overlooked. The defender tries every move that could
matter, so a win that is found is certain.
"""

from collections.abc import Callable
from typing import NamedTuple

from oxs.ai.five.budget import Budget, SpentError
from oxs.ai.five.fours import Fours, defences
from oxs.ai.five.node import Node, at_least, cells_in
from oxs.ai.five.ordering import ranked, replies_to_three, tactical_ordering
from oxs.ai.five.patterns import FOUR, OPEN_THREE, THREE
from oxs.rules.boards.position import Line
from oxs.rules.work import Job

LONGEST = 30  # own moves in a win
_LONGEST_BY_FOURS = 10
_FORCING = at_least(OPEN_THREE)
_BUILDING = at_least(THREE)
# The depth that an attacking move uses up, by its rank. Likely lines are followed much further than others.
_COSTS = (2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, *[9] * 200)
_DEPTHS = range(4, 60, 2)


class Win(NamedTuple):
    """The winner needs at most `moves` more. `line` starts with the side to move, and ends with the five."""

    moves: int
    line: Line

    @classmethod
    def by(cls, line: Line) -> "Win":
        """From a line that leaves the loser no choice."""
        return cls((len(line) + 1) // 2, line)

    def after_attack(self, cell: int) -> "Win":
        return Win(self.moves + 1, (cell, *self.line))

    def after_defence(self, cell: int) -> "Win":
        return Win(self.moves, (cell, *self.line))


class Prover:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.fours = Fours(budget)
        self.won: dict[int, Win] = {}
        self._failed: dict[int, int] = {}
        # Counts the lines given up for lack of depth. With none, a deeper search would find no more.
        self.cut_short = 0

    def win(self, node: Node, moves: int = LONGEST) -> Job[Win | None]:
        """For the side to move, as far as the budget goes."""
        return self._deepen(lambda depth: self.attack(node, moves, depth))

    def loss(self, node: Node, moves: int = LONGEST) -> Job[Win | None]:
        """For the side that has just moved."""
        return self._deepen(lambda depth: self.defend(node, moves, depth))

    def _deepen(self, search: Callable[[int], Job[Win | None]]) -> Job[Win | None]:
        try:
            for depth in _DEPTHS:
                self.cut_short = 0
                win = yield from search(depth)
                if win or not self.cut_short:
                    return win
        except SpentError:
            pass
        return None

    def attack(self, node: Node, moves: int, depth: int, before: bytes | None = None) -> Job[Win | None]:
        """`before` holds the attacker's shapes as they were a move ago."""
        if self.budget.spend():
            yield
        if (win := self.won.get(node.key)) and win.moves <= moves:
            return win
        if (searched := self._failed.get(node.key, -1)) >= depth:
            self.cut_short += searched < _DEPTHS.stop
            return None
        if line := (yield from self.fours.win(node, min(moves, _LONGEST_BY_FOURS))):
            return Win.by(line)
        if moves < 3:
            return None
        if forced := node.five_cells(1 - node.side):
            if len(forced) > 1:
                return None
            win = yield from self.defend(node.after(forced[0]), moves - 1, depth, before)
            return win and win.after_attack(forced[0])

        cut_before, shapes = self.cut_short, node.shapes(node.side)
        if depth < _COSTS[0]:
            self.cut_short += 1
            return None
        for cell, cost in zip(self.attacks(node, before), _COSTS, strict=False):
            if cost > depth:
                self.cut_short += 1
                break
            if win := (yield from self.defend(node.after(cell), moves - 1, depth - cost, shapes)):
                win = self.won[node.key] = win.after_attack(cell)
                return win
        self._failed[node.key] = depth if self.cut_short > cut_before else _DEPTHS.stop
        return None

    def attacks(self, node: Node, before: bytes | None) -> list[int]:
        side = node.side
        shapes, pulls, promise = node.shapes(side), node.pulls(), tactical_ordering().promises
        if node.has_open_three(1 - side):
            cells = replies_to_three(node)
        else:
            cells = cells_in(shapes, _BUILDING if max(shapes) >= FOUR else _FORCING)
        earlier = before or shapes

        def appeal(cell: int) -> int:
            builds_on_last_move = shapes[cell] > earlier[cell]
            return 4 * promise[shapes[cell]] + pulls[cell] + 40 * builds_on_last_move

        return sorted(cells, key=appeal, reverse=True)

    def defend(self, node: Node, moves: int, depth: int, before: bytes | None = None) -> Job[Win | None]:
        if self.budget.spend():
            yield
        side = node.side
        if node.has_four(side):
            return None
        least = 2
        if cells := node.five_cells(1 - side):
            if len(cells) > 1:
                return Win(1, tuple(cells[:2]))
        elif node.double_four_cell(side) >= 0:
            return None
        elif node.has_open_three(1 - side):
            cells = replies_to_three(node) or ranked(node)[:1]
        elif threat := (yield from self.fours.win(node.passed(), min(moves, _LONGEST_BY_FOURS))):
            cells, least = ranked(node, sorted(defences(node, threat))), Win.by(threat).moves
        else:
            cells = yield from self.defences_to_quiet_move(node, moves, depth)

        longest = None
        for cell in cells:
            win = yield from self.attack(node.after(cell), moves, depth, before)
            if not win:
                return None
            if not longest or win.moves > longest.moves:
                longest = win.after_defence(cell)
        return longest and Win(max(longest.moves, least), longest.line)

    def defences_to_quiet_move(self, node: Node, moves: int, depth: int) -> Job[list[int]]:
        """None at all, which gives the attack up: only `benchmarks/forced_wins.py` can afford every cell."""
        yield from ()
        return []
