"""Marks the moves of an unsolved game: by proof where one is found, and otherwise by estimate."""

from functools import partial
from typing import Any

from oxs.ai.boards.engine import Assessment, Engine, Proof
from oxs.ai.boards.review import TURNING, Mark, MoveReview
from oxs.ai.boards.threats import FindThreats
from oxs.ai.boards.values import Score, Value, of_the_move
from oxs.ai.boards.wording import Win
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import Position
from oxs.rules.game import other
from oxs.rules.work import Job
from oxs.text import N_

_DOUBTFUL = 0.12
_SURELY_SLOWER = 3  # up to this length it is quick to prove that the move played wins no sooner


class EstimatedMarks:
    def __init__(self, round_: Round, engine: Engine[Any], find_threats: FindThreats) -> None:
        self._round, self._engine, self._find_threats = round_, engine, find_threats
        self._known: dict[Position, Assessment] = {}

    def move(self, index: int) -> Job[MoveReview]:
        position, cell = self._round.position_after(index), self._round.moves[index]
        mover, after = position.side, position.play(cell)
        best, reply = (yield from self._assess(position)), (yield from self._assess(after))
        review, worth = partial(MoveReview, index, position, cell), of_the_move(reply.worth)
        if reply.proof and reply.proof.winner == mover:
            kept = Proof(mover, reply.proof.moves + 1, (cell, *reply.proof.line))
            if best.proof and (yield from self._is_slower(after, kept, best.proof)):
                return review(Mark.SLOWER_WIN, worth, win=self._win(position, best.proof))
            return review(Mark.BEST, worth, win=self._win(position, kept))
        if best.proof and best.proof.winner == mover:
            win = self._win(position, best.proof)
            if cell == best.cell:
                return review(Mark.BEST, best.worth, win=win)
            return review(Mark.MISSED_WIN, worth, 1 - worth.share, win)
        if best.proof and best.proof.winner == other(mover):
            lost = Score(Value.LOSS, best.proof.moves)
            return review(Mark.ALREADY_LOST, lost, remark=N_("The game was already lost: that is proven."))
        if best.proof and worth == Score(Value.DRAW):
            return review(Mark.BEST, worth, remark=N_("This holds a proven draw."))
        cost = 0.0
        if cell != best.cell and (reply.proof or best.share - worth.share >= _DOUBTFUL):
            # The engine's own move is judged from as far on as the one that was played.
            cost = 1 - (yield from self._assess(position.play(best.cell))).share - worth.share
        if reply.proof and reply.proof.winner is not None:
            mark = Mark.MISTAKE if cost > 0 else Mark.NOTHING_BETTER
            return review(mark, worth, max(0, cost), self._win(after, reply.proof))
        if cost >= _DOUBTFUL:
            mark = Mark.LIKELY_MISTAKE if cost >= TURNING else Mark.DOUBTFUL
            return review(
                mark, worth, cost, remark=N_("By estimate, {place} was stronger."), better=best.cell
            )
        chosen = N_("The computer would have played this too.")
        return review(
            Mark.GOOD, worth, remark=chosen if cell == best.cell else N_("No clearly better move was found.")
        )

    def _is_slower(self, after: Position, kept: Proof, quickest: Proof) -> Job[bool]:
        if after.finished or not quickest.moves < kept.moves or quickest.moves > _SURELY_SLOWER:
            return False
        return quickest.moves == 1 or not (yield from self._engine.loss_within(after, quickest.moves - 1))

    def _assess(self, position: Position) -> Job[Assessment]:
        if position.finished:
            return Assessment(-1, 0.5 if position.winner is None else 0, Proof(position.winner, 0, ()))
        if position not in self._known:
            self._known[position] = yield from self._engine.assess(position)
        return self._known[position]

    def _win(self, position: Position, proof: Proof) -> Win:
        return Win.of(position, proof, self._find_threats)
