"""A best move and the reason for it. The same position always gets the same hint."""

from dataclasses import dataclass
from enum import StrEnum

from oxs.ai.noughts.solver import Score, Solver, Value
from oxs.ai.noughts.tactics import fork_cells, pressure, winning_cells
from oxs.rules.game import other
from oxs.rules.noughts.board import Position
from oxs.rules.work import Job


class Reason(StrEnum):
    WINS = "wins"
    FORKS = "forks"
    FORCES_A_WIN = "forces a win"
    BLOCKS = "blocks"
    STOPS_A_FORK = "stops a fork"
    HOLDS_THE_DRAW = "holds the draw"
    RESISTS = "holds out longest"


@dataclass(frozen=True)
class Hint:
    """`sentence` names the cell and the reason, as in "Row 1, column 3 blocks the threat."."""

    cell: int
    reason: Reason
    sentence: str


def hint(position: Position) -> Job[Hint]:
    """For an unfinished position."""
    solver = Solver(position.board)
    score, best = yield from solver.best_moves(position)
    opponent = other(position.side)
    # A fork that the opponent could make is worth naming only if ignoring it would lose.
    forking = score.value == Value.DRAW and len(best) < len(position.free_cells)
    forks = fork_cells(position, opponent) if forking else []
    own, theirs = pressure(position, position.side), pressure(position, opponent)
    cell = max(best, key=lambda cell: (cell in forks, own[cell] + theirs[cell]))
    reason, words = _explain(score, blocks=cell in winning_cells(position, opponent), stops_fork=bool(forks))
    if reason == Reason.STOPS_A_FORK and fork_cells(position.play(cell), opponent):
        words = "stops a fork by making a threat that must be answered first"
    return Hint(cell, reason, f"{position.board.place_name(cell).capitalize()} {words}.")


def _explain(score: Score, *, blocks: bool, stops_fork: bool) -> tuple[Reason, str]:
    match score:
        case Score(Value.WIN, 1):
            return Reason.WINS, "wins"
        case Score(Value.WIN, 2):
            return Reason.FORKS, "makes a fork: two threats at once"
        case Score(Value.WIN, moves):
            return Reason.FORCES_A_WIN, f"forces a win in {moves} moves"
        case Score(Value.LOSS) if blocks:
            return Reason.BLOCKS, "blocks a threat, though best play still beats you"
        case Score(Value.LOSS):
            return Reason.RESISTS, "holds out longest, though best play still beats you"
    if blocks:
        return Reason.BLOCKS, "blocks the threat"
    return (Reason.STOPS_A_FORK, "stops a fork") if stops_fork else (Reason.HOLDS_THE_DRAW, "holds the draw")
