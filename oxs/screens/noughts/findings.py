"""What is known so far about a round under review, and the work that finds out the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from oxs.ai.noughts.review import MoveReview, Review, TurningPoint
from oxs.rules.work import Job
from oxs.screens.noughts.marks import MARK_SIGNS, PENDING, Sign

# Showing what is new costs a layout, so the search first goes on for this many of its steps.
_STEPS_A_BATCH = 40


@dataclass(frozen=True)
class Findings:
    """`moves` is by index, and fills from the last move to the first."""

    review: Review
    moves: Mapping[int, MoveReview] = field(default_factory=dict)

    @property
    def complete(self) -> bool:
        return len(self.moves) == len(self.review.round.moves)

    @property
    def turning_point(self) -> TurningPoint | None:
        """It is the last error of the round, so the first one found settles it."""
        found = self.review.turning_point(list(self.moves.values()))
        return found if self.complete or found.index is not None else None

    def name(self, index: int) -> str:
        return self.moves[index].name if index in self.moves else self.review.name(index)

    def sign(self, index: int) -> Sign:
        return MARK_SIGNS[self.moves[index].mark] if index in self.moves else PENDING

    def extended(self) -> Job["Findings"]:
        """With at least one more move, unless it is complete."""
        moves, spent = dict(self.moves), 0
        unknown = list(range(len(self.review.round.moves) - len(moves)))
        while unknown and spent < _STEPS_A_BATCH:
            move, steps = yield from _counting(self.review.move(unknown.pop()))
            moves[move.index] = move
            spent += steps
        return Findings(self.review, moves)


def _counting(job: Job[MoveReview]) -> Job[tuple[MoveReview, int]]:
    steps = 0
    try:
        while True:
            yield next(job)
            steps += 1
    except StopIteration as stop:
        return stop.value, steps
