"""The computer at Five in a Row."""

from random import Random

from oxs.ai.boards.engine import Assessment, Engine, Level, Proof
from oxs.ai.five import levels
from oxs.ai.five.budget import Budget
from oxs.ai.five.evaluation import share
from oxs.ai.five.lines import board_lines
from oxs.ai.five.node import node_of
from oxs.ai.five.prover import Prover, Win
from oxs.ai.five.solver import Solver
from oxs.ai.five.thinking import Effort, Thinker, proven_win
from oxs.ai.five.weights import shipped_weights
from oxs.rules.boards.position import EMPTY, MARKS
from oxs.rules.five.board import WINNING_RUN, FivePosition
from oxs.rules.game import Seat, other
from oxs.rules.work import Job

_ASSESSING = Effort(1_500, 3_500, 500)


class FiveEngine:
    """`win_within` and `loss_within` are practical up to 4 moves. At 5 they may take many seconds."""

    def choose(self, position: FivePosition, level: Level, chance: Random) -> Job[int]:
        node = yield from node_of(position)
        return (yield from levels.choose(node, level, chance))

    def assess(self, position: FivePosition) -> Job[Assessment]:
        if position.cells.count(EMPTY) == len(position.cells):
            reply = yield from self.assess(position.play(levels.CENTRE))
            return Assessment(levels.CENTRE, 1 - reply.share)
        node = yield from node_of(position)
        if _no_five_fits(position):
            free = position.free_cells
            return Assessment(free[0], 0.5, Proof(None, 0, free))
        yield
        if win := (yield from proven_win(node, _ASSESSING.proving)):
            return Assessment(win.line[0], 1.0, _proof(position.side, win))
        if loss := (yield from Prover(Budget(_ASSESSING.proving)).loss(node)):
            return Assessment(loss.line[0], 0.0, _proof(other(position.side), loss))
        cell, scores = yield from Thinker(node, _ASSESSING, shipped_weights(), {}).choice()
        last = scores[-2:] or [0]  # scores swing with the side that moves last
        return Assessment(cell, sum(map(share, last)) / len(last))

    def win_within(self, position: FivePosition, moves: int) -> Job[Proof | None]:
        win = yield from Solver().win((yield from node_of(position)), moves)
        return _proof(position.side, win) if win else None

    def loss_within(self, position: FivePosition, moves: int) -> Job[Proof | None]:
        loss = yield from Solver().loss((yield from node_of(position)), moves)
        return _proof(other(position.side), loss) if loss else None


def _no_five_fits(position: FivePosition) -> bool:
    """Whether no window can be filled, with the moves that each seat has left."""
    free = position.cells.count(EMPTY)
    for seat, turns in ((position.side, (free + 1) // 2), (other(position.side), free // 2)):
        for line in board_lines():
            for marks in position.cells[line.start : line.stop : line.step].split(MARKS[other(seat)]):
                starts = range(len(marks) - WINNING_RUN + 1)
                if any(marks.count(EMPTY, start, start + WINNING_RUN) <= turns for start in starts):
                    return False
    return True


def _proof(winner: Seat, win: Win) -> Proof:
    return Proof(winner, win.moves, win.line)


ENGINE: Engine[FivePosition] = FiveEngine()
