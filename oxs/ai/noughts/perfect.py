"""Perfect: it never gives up value, wins fastest, loses slowest, and sets traps in a draw.

Each move gets a solver of its own, so the work done, and with it the choice, depends on the seed alone.
"""

from random import Random

from oxs.ai.boards.values import Value
from oxs.ai.noughts.personality import Personality, by_taste
from oxs.ai.noughts.solver import Solver
from oxs.ai.noughts.tactics import crossings, winning_cells
from oxs.rules.game import other
from oxs.rules.noughts.board import NoughtsPosition
from oxs.rules.work import Job

# No further move's traps are counted after this much search: about a tenth of a second.
_TRAP_WORK = 8_000


def perfect_move(position: NoughtsPosition, personality: Personality, chance: Random) -> Job[int]:
    solver = Solver(position.board)
    score, best = yield from solver.best_moves(position)
    return (yield from pick(solver, position, score.value, best, personality, chance))


def pick(
    solver: Solver,
    position: NoughtsPosition,
    value: Value,
    cells: list[int],
    personality: Personality,
    chance: Random,
) -> Job[int]:
    """One of several moves that are all as good as each other."""
    opening = len(position.free_cells) == position.board.cell_count
    attacking = personality.attacks(chance)
    cells = by_taste(position, cells, attacking, chance)
    if value != Value.DRAW or len(cells) == 1:
        return chance.choice(cells) if opening else cells[0]

    traps: dict[int, int] = {}
    enough = solver.search.work + _TRAP_WORK
    for cell in cells:
        traps[cell] = yield from count_traps(solver, position.play(cell))
        if solver.search.work > enough:
            break
    if opening:
        return chance.choices(list(traps), [1 + count for count in traps.values()])[0]
    if any(traps.values()) or not attacking or personality == Personality.AGGRESSIVE:
        return max(traps, key=traps.__getitem__)

    # With no trap to set yet, the patient personalities build towards a fork and save their threats for it.
    promise = {}
    for cell in cells:
        promise[cell] = sum(3 ** -fork.bit_count() for fork in crossings(position.play(cell), position.side))
        yield
    return max(promise, key=promise.__getitem__)


def count_traps(solver: Solver, position: NoughtsPosition) -> Job[int]:
    """How many ways the side to move has to go wrong. A plain threat is no trap: everyone blocks it."""
    if position.finished or winning_cells(position, other(position.side)):
        return 0
    return len((yield from solver.losing_moves(position)))
