"""A best move and the reason for it. The same position always gets the same hint."""

from dataclasses import dataclass
from enum import Enum, auto

from oxs.ai.noughts.solver import Score, Solver, Value
from oxs.ai.noughts.tactics import fork_cells, pressure, winning_cells
from oxs.rules.game import other
from oxs.rules.noughts.board import Board, Position
from oxs.rules.work import Job
from oxs.text import N_, _, ngettext


class HintReason(Enum):
    WINS = auto()
    FORKS = auto()
    FORCES_A_WIN = auto()
    BLOCKS = auto()
    BLOCKS_IN_VAIN = auto()
    STOPS_A_FORK = auto()
    THREATENS_FIRST = auto()
    HOLDS_THE_DRAW = auto()
    RESISTS = auto()


_SENTENCES = {
    # Translators: in the hints, {place} is a cell, such as "Row 1, column 3".
    HintReason.WINS: N_("{place} wins."),
    HintReason.FORKS: N_("{place} makes a fork: two threats at once."),
    HintReason.BLOCKS: N_("{place} blocks the threat."),
    HintReason.BLOCKS_IN_VAIN: N_("{place} blocks a threat, though best play still beats you."),
    HintReason.STOPS_A_FORK: N_("{place} stops a fork."),
    HintReason.THREATENS_FIRST: N_("{place} stops a fork by making a threat that must be answered first."),
    HintReason.HOLDS_THE_DRAW: N_("{place} holds the draw."),
    HintReason.RESISTS: N_("{place} holds out longest, though best play still beats you."),
}


@dataclass(frozen=True)
class Hint:
    board: Board
    cell: int
    reason: HintReason
    score: Score

    @property
    def sentence(self) -> str:
        place = self.board.place_title(self.cell)
        if self.reason is HintReason.FORCES_A_WIN:
            return ngettext(
                "{place} forces a win in {count} move.",
                "{place} forces a win in {count} moves.",
                self.score.moves,
                place=place,
            )
        return _(_SENTENCES[self.reason], place=place)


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
    return Hint(position.board, cell, _reason(position, cell, score, stops_fork=bool(forks)), score)


def _reason(position: Position, cell: int, score: Score, stops_fork: bool) -> HintReason:
    opponent = other(position.side)
    blocks = cell in winning_cells(position, opponent)
    if score.value == Value.WIN:
        return {1: HintReason.WINS, 2: HintReason.FORKS}.get(score.moves, HintReason.FORCES_A_WIN)
    if score.value == Value.LOSS:
        return HintReason.BLOCKS_IN_VAIN if blocks else HintReason.RESISTS
    if blocks:
        return HintReason.BLOCKS
    if stops_fork:
        return (
            HintReason.THREATENS_FIRST
            if fork_cells(position.play(cell), opponent)
            else HintReason.STOPS_A_FORK
        )
    return HintReason.HOLDS_THE_DRAW
