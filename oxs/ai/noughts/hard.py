"""Hard: Perfect, but for rare slips. A slip is the losing move that takes longest to punish."""

from random import Random

from oxs.ai.boards.values import Value
from oxs.ai.noughts.perfect import pick
from oxs.ai.noughts.personality import Personality, by_taste
from oxs.ai.noughts.solver import Solver
from oxs.ai.noughts.tactics import crossings, winning_cells
from oxs.rules.game import other
from oxs.rules.noughts.board import Board, NoughtsPosition
from oxs.rules.work import Job

# The chance of a slip when one is on offer, having moved first and second. Boards and seats offer slips at
# very different rates, so each is set to lose one game in ten to Perfect: see benchmarks/levels.py.
_SLIP_CHANCES = {
    Board(3, 3): (0.165, 0.047),
    Board(4, 4): (0.095, 0.085),
    Board(5, 4): (0.026, 0.018),
    Board(5, 5): (0.115, 0.108),
}
_LOPSIDED_SLIP_CHANCE = 0.1


def hard_move(position: NoughtsPosition, personality: Personality, chance: Random) -> Job[int]:
    solver = Solver(position.board)
    score, best = yield from solver.best_moves(position)
    plain_to_see = winning_cells(position, other(position.side)) or 0 < score.moves <= 2
    if score.value != Value.LOSS and not plain_to_see and chance.random() < _slip_chance(position):
        slips = yield from slowest_losses(solver, position)
        if slips:
            return by_taste(position, slips, personality.attacks(chance), chance)[0]
    if score.value == Value.DRAW and position.board.line == position.board.size > 3:
        best = _overlooking_a_fork(position, best, chance)
    return (yield from pick(solver, position, score.value, best, personality, chance))


def slowest_losses(solver: Solver, position: NoughtsPosition) -> Job[list[int]]:
    """Of the moves that lose, those that take longest to."""
    slowest = yield from solver.losing_moves(position)
    for moves in range(1, len(position.free_cells)):
        sooner = yield from solver.losing_moves(position, moves)
        later = [cell for cell in slowest if cell not in sooner]
        if not later:
            break
        slowest = later
    return slowest


def _slip_chance(position: NoughtsPosition) -> float:
    if position.board.lopsided:
        return _LOPSIDED_SLIP_CHANCE
    moved_second = (position.board.cell_count - len(position.free_cells)) % 2
    return _SLIP_CHANCES[position.board][moved_second]


def _overlooking_a_fork(position: NoughtsPosition, drawing: list[int], chance: Random) -> list[int]:
    """Leaves the opponent's nearest fork alone for as long as that is safe.

    Where a line spans the board a few early blocks end all danger, and no slip would ever be on offer.
    """
    forks = crossings(position, other(position.side))
    nearest = min(chance.sample(forks, len(forks)), key=int.bit_count, default=0)
    return [cell for cell in drawing if not nearest >> cell & 1] or drawing
