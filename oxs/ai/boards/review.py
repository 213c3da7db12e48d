"""The review of a round: a mark for every move, and the turning point."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from oxs.ai.boards import wording
from oxs.ai.boards.values import Worth
from oxs.ai.boards.wording import Win
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import Position
from oxs.rules.game import Seat
from oxs.rules.work import Job
from oxs.text import _

# Showing what is new costs a layout, so the search first goes on for this many of its steps.
_STEPS_A_BATCH = 40
_LARGEST_BATCH = 16
# The part of a point that a move must throw away to turn the round.
TURNING = 0.25


class Mark(Enum):
    # These rest on a proof. A mistake allows a forced win, where none was known before it.
    BEST = auto()
    SLOWER_WIN = auto()
    MISSED_WIN = auto()
    MISTAKE = auto()
    ALREADY_LOST = auto()
    # These rest on estimates.
    GOOD = auto()
    DOUBTFUL = auto()
    LIKELY_MISTAKE = auto()
    NOTHING_BETTER = auto()


PRAISED = (Mark.BEST, Mark.GOOD)
NOT_COUNTED = (Mark.ALREADY_LOST, Mark.NOTHING_BETTER)
ERRORS = (Mark.MISSED_WIN, Mark.MISTAKE, Mark.LIKELY_MISTAKE)
_ABOUT_A_WIN = {
    Mark.BEST: wording.taken,
    Mark.SLOWER_WIN: wording.slower_than,
    Mark.MISSED_WIN: wording.missed,
    Mark.MISTAKE: wording.allowed,
    Mark.NOTHING_BETTER: wording.allowed,
}


@dataclass(frozen=True)
class MoveReview:
    """`position` is the board before the move, and `index` counts from 0.

    `worth` is the move's to its player, and `cost` the part of a point that it threw away. `win` is the one
    that it took, passed over or allowed. Without one, the message `remark` may name the `better` cell.
    """

    index: int
    position: Position
    cell: int
    mark: Mark
    worth: Worth
    cost: float = 0
    win: Win | None = None
    remark: str = ""
    better: int | None = None

    @property
    def seat(self) -> Seat:
        return self.position.side

    @property
    def comment(self) -> str:
        if self.win:
            return _ABOUT_A_WIN[self.mark](self.win)
        return _(
            self.remark, place="" if self.better is None else self.position.board.place_name(self.better)
        )

    @property
    def named_cell(self) -> int | None:
        """The one that the comment names, if it is not the move's own."""
        named = self.win.cell if self.win else self.better
        return None if named == self.cell else named


@dataclass(frozen=True)
class Review:
    """What is known so far. `moves` is by index, and fills from the last move to the first."""

    round: Round
    mark: Callable[[int], Job[MoveReview]]
    moves: Mapping[int, MoveReview] = field(default_factory=dict)

    @property
    def complete(self) -> bool:
        return len(self.moves) == len(self.round.moves)

    @property
    def turning_point(self) -> MoveReview | None:
        """The last move that turned the round, which is the first to be found. Else the costliest error."""
        errors = [move for move in self.moves.values() if move.mark in ERRORS]
        if turning := [move for move in errors if move.cost >= TURNING]:
            return max(turning, key=lambda move: move.index)
        return max(errors, key=lambda move: move.cost, default=None) if self.complete else None

    def summary(self, piece_names: Sequence[str]) -> str:
        """What decided the round, or nothing while that is unknown."""
        if turn := self.turning_point:
            return turn.comment
        if not self.complete:
            return ""
        if not self.round.board.solved:
            return _("No single move was found that turned the round.")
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
        # A large board's layout is dearer, so once the last moves are shown, the rest come in larger batches.
        steps = _STEPS_A_BATCH * (1 if self.round.board.solved else min(_LARGEST_BATCH, 1 + len(moves) ** 2))
        unknown = list(range(len(self.round.moves) - len(moves)))
        while unknown and spent < steps:
            move, taken = yield from _counting(self.mark(unknown.pop()))
            moves[move.index] = move
            spent += taken
        return replace(self, moves=moves)


def _counting(job: Job[MoveReview]) -> Job[tuple[MoveReview, int]]:
    steps = 0
    try:
        while True:
            yield next(job)
            steps += 1
    except StopIteration as stop:
        return stop.value, steps
