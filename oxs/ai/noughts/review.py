"""Marks the moves of a round on a solved board, exactly."""

from functools import partial

from oxs.ai.boards.review import Mark, MoveReview
from oxs.ai.boards.values import Score, Value
from oxs.ai.boards.wording import Win
from oxs.ai.noughts.engine import proof_of
from oxs.ai.noughts.solver import Solver
from oxs.ai.noughts.tactics import threatened_lines, winning_cells
from oxs.rules.boards.match import Round
from oxs.rules.game import other
from oxs.rules.noughts.board import Board, NoughtsPosition
from oxs.rules.work import Job
from oxs.text import N_


class ExactMarks:
    def __init__(self, round_: Round) -> None:
        assert isinstance(round_.board, Board)
        self._round, self._solver = round_, Solver(round_.board)

    def move(self, index: int) -> Job[MoveReview]:
        position, cell = self._position(index), self._round.moves[index]
        values = yield from self._solver.values(position)
        review, worth = partial(MoveReview, index, position, cell), Score(values[cell])
        cost = max(Score(value).share for value in values.values()) - worth.share
        if values[cell] == Value.LOSS:
            if cost:
                return review(Mark.MISTAKE, worth, cost, (yield from self._quickest_win(index + 1)))
            return review(Mark.ALREADY_LOST, worth, remark=N_("The game was already lost against best play."))
        if Value.WIN in values.values():
            win = yield from self._quickest_win(index)
            mark = Mark.BEST if win.cell == cell else Mark.MISSED_WIN if cost else Mark.SLOWER_WIN
            return review(mark, worth, cost, win)
        if winning_cells(position, other(position.side)):
            return review(Mark.BEST, worth, remark=N_("This blocks the threat."))
        if list(values.values()).count(Value.DRAW) == 1 < len(values):
            return review(Mark.BEST, worth, remark=N_("This was the only move that holds the draw."))
        return review(Mark.BEST, worth, remark=N_("This holds the draw."))

    def _position(self, move_count: int) -> NoughtsPosition:
        position = self._round.position_after(move_count)
        assert isinstance(position, NoughtsPosition)
        return position

    def _quickest_win(self, move_count: int) -> Job[Win]:
        """The one that was played next, if it was."""
        position = self._position(move_count)
        score, quickest = yield from self._solver.best_moves(position)
        played = [cell for cell in self._round.moves[move_count : move_count + 1] if cell in quickest]
        proof = yield from proof_of(self._solver, position, score, (played or quickest)[0])
        return Win.of(position, proof, threatened_lines)
