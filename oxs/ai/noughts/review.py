"""The review of a round: an exact mark for every move, and the turning point."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from oxs.ai.noughts import wording
from oxs.ai.noughts.solver import Solver, Value
from oxs.ai.noughts.tactics import winning_cells
from oxs.ai.noughts.wording import Win
from oxs.rules.game import Seat, other
from oxs.rules.noughts.board import Position
from oxs.rules.noughts.match import Round
from oxs.rules.work import Job
from oxs.text import _

# Showing what is new costs a layout, so the search first goes on for this many of its steps.
_STEPS_A_BATCH = 40


class Mark(Enum):
    """A mistake loses a game that was not lost, so in a lost position every move counts as best."""

    BEST = auto()
    SLOWER_WIN = auto()
    MISSED_WIN = auto()
    MISTAKE = auto()


_COMMENTS = {
    Mark.BEST: wording.taken,
    Mark.SLOWER_WIN: wording.slower_than,
    Mark.MISSED_WIN: wording.missed,
    Mark.MISTAKE: wording.allowed,
}


@dataclass(frozen=True)
class MoveReview:
    """`position` is the board before the move, and `values` what each free cell was worth to the mover.

    `index` counts from 0. `win` is the one that the move took, passed over or allowed.
    """

    index: int
    position: Position
    cell: int
    mark: Mark
    values: Mapping[int, Value]
    win: Win | None

    @property
    def seat(self) -> Seat:
        return self.position.side

    @property
    def comment(self) -> str:
        if self.win:
            return _COMMENTS[self.mark](self.win)
        if self.values[self.cell] == Value.LOSS:
            return _("The game was already lost against best play.")
        if winning_cells(self.position, other(self.seat)):
            return _("This blocks the threat.")
        if list(self.values.values()).count(Value.DRAW) == 1 < len(self.values):
            return _("This was the only move that holds the draw.")
        return _("This holds the draw.")


@dataclass(frozen=True)
class Review:
    """What is known so far. `moves` is by index, and fills from the last move to the first."""

    round: Round
    solver: Solver
    moves: Mapping[int, MoveReview] = field(default_factory=dict)

    @classmethod
    def of(cls, round_: Round) -> "Review":
        return cls(round_, Solver(round_.board))

    @property
    def complete(self) -> bool:
        return len(self.moves) == len(self.round.moves)

    @property
    def turning_point(self) -> MoveReview | None:
        """The last move that changed the result, so the first such that is found settles it."""
        errors = (move for move in self.moves.values() if move.mark in (Mark.MISTAKE, Mark.MISSED_WIN))
        return max(errors, key=lambda move: move.index, default=None)

    def summary(self, piece_names: Sequence[str]) -> str:
        """What decided the round, or nothing while that is unknown."""
        if turn := self.turning_point:
            return turn.comment
        if not self.complete:
            return ""
        if self.round.forfeited_by is not None:
            return _("The round was given up before anyone went wrong.")
        if self.round.board.lopsided:
            return _(
                "On this board the first player can force a win, and {piece} held it.",
                piece=piece_names[self.round.starter],
            )
        return _("Neither player went wrong.")

    def extended(self) -> Job["Review"]:
        """With at least one more move, unless it is complete."""
        moves, spent = dict(self.moves), 0
        unknown = list(range(len(self.round.moves) - len(moves)))
        while unknown and spent < _STEPS_A_BATCH:
            move, steps = yield from _counting(self.move(unknown.pop()))
            moves[move.index] = move
            spent += steps
        return replace(self, moves=moves)

    def move(self, index: int) -> Job[MoveReview]:
        position, cell = self.round.position_after(index), self.round.moves[index]
        values = yield from self.solver.values(position)
        mark, win = Mark.BEST, None
        if values[cell] == Value.LOSS and set(values.values()) != {Value.LOSS}:
            mark, win = Mark.MISTAKE, (yield from self._quickest_win(index + 1))
        elif Value.WIN in values.values():
            win = yield from self._quickest_win(index)
            if win.cell != cell:
                mark = Mark.SLOWER_WIN if values[cell] == Value.WIN else Mark.MISSED_WIN
        return MoveReview(index, position, cell, mark, values, win)

    def _quickest_win(self, move_count: int) -> Job[Win]:
        """The one that was played next, if it was."""
        score, quickest = yield from self.solver.best_moves(self.round.position_after(move_count))
        played = [cell for cell in self.round.moves[move_count : move_count + 1] if cell in quickest]
        return Win(self.round.board, (played or quickest)[0], score.moves)


def _counting(job: Job[MoveReview]) -> Job[tuple[MoveReview, int]]:
    steps = 0
    try:
        while True:
            yield next(job)
            steps += 1
    except StopIteration as stop:
        return stop.value, steps
