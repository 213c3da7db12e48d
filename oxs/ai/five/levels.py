"""How each level chooses its move."""

from random import Random

from oxs.ai.boards.engine import Level
from oxs.ai.five.fours import quick_win
from oxs.ai.five.lines import CELLS
from oxs.ai.five.node import Node
from oxs.ai.five.ordering import best_first
from oxs.ai.five.thinking import Effort, Thinker, candidates, proven_win
from oxs.ai.five.weights import shipped_weights
from oxs.rules.five.board import SIZE
from oxs.rules.work import Job

EFFORTS = {Level.HARD: Effort(20, 100, 10), Level.MASTER: Effort(12_000, 45_000, 5_000)}
# The most that chance adds to a move's score.
_LEANINGS = {Level.HARD: 120, Level.MASTER: 8}
# A four only puts off whatever the search fears, so it is kept until it clearly gains something.
_FOUR_IN_HAND = 25
# The chance that Easy notices each kind of threat.
_EASY_SEES_FOUR = 0.95
_EASY_SEES_THREE = 0.8
# The spread, in logarithms, of the chance that scales each cell's priority.
_EASY_BLUR = 0.22
_MEDIUM_BLUR = 0.1
CENTRE = CELLS // 2


def choose(node: Node, level: Level, chance: Random) -> Job[int]:
    if len(node.free_cells()) == CELLS:
        return CENTRE + chance.randint(-1, 1) * SIZE + chance.randint(-1, 1)
    priorities = shipped_weights().ordering.priorities(node)
    if level is Level.EASY:
        return _easy(node, priorities, chance)
    if line := quick_win(node):
        return line[0]
    cells = candidates(node, priorities)
    if level is Level.MEDIUM or len(cells) == 1:
        return _at_a_glance(priorities, cells, _MEDIUM_BLUR, chance)
    if win := (yield from proven_win(node, EFFORTS[level].proving)):
        return win.line[0]
    leanings = {cell: chance.randint(0, _LEANINGS[level]) for cell in best_first(priorities)}
    for cell in node.four_cells(node.side):
        leanings[cell] -= _FOUR_IN_HAND
    return (yield from Thinker(node, EFFORTS[level], shipped_weights(), leanings).choice()).cell


def _easy(node: Node, priorities: bytes, chance: Random) -> int:
    """It builds its own lines and finishes them, but now and then overlooks the other seat's."""
    side = node.side
    if line := quick_win(node):
        return line[0]
    sees = chance.random() < (_EASY_SEES_FOUR if node.has_four(1 - side) else _EASY_SEES_THREE)
    cells = candidates(node, priorities)
    if not sees and (node.has_four(1 - side) or node.has_open_three(1 - side)):
        cells = [cell for cell in best_first(priorities) if cell not in cells] or cells
    return _at_a_glance(priorities, cells, _EASY_BLUR, chance)


def _at_a_glance(priorities: bytes, cells: list[int], blur: float, chance: Random) -> int:
    return max(cells, key=lambda cell: priorities[cell] * chance.lognormvariate(0, blur))
