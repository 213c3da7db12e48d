"""The review of a round: an exact mark for every move, and the turning point in a sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from oxs.ai.noughts.solver import Solver, Value
from oxs.ai.noughts.tactics import winning_cells
from oxs.ai.noughts.wording import win_phrase
from oxs.rules.game import Seat, other
from oxs.rules.noughts.board import MARKS, Position
from oxs.rules.noughts.match import Round
from oxs.rules.work import Job


class Mark(StrEnum):
    """A mistake loses a game that was not lost, so in a lost position every move counts as best."""

    BEST = "best"
    SLOWER_WIN = "slower win"
    MISSED_WIN = "missed win"
    MISTAKE = "mistake"


@dataclass(frozen=True)
class MoveReview:
    """`position` is the board before the move, and `values` what each free cell was worth to the mover.

    `index` counts from 0. `comment` is one plain sentence.
    """

    index: int
    position: Position
    cell: int
    mark: Mark
    values: Mapping[int, Value]
    comment: str

    @property
    def seat(self) -> Seat:
        return self.position.side

    @property
    def name(self) -> str:
        """As in "Move 2, O at row 1, column 2: mistake"."""
        return f"{_move_name(self.index, self.position, self.cell)}: {self.mark}"


@dataclass(frozen=True)
class TurningPoint:
    """`index` is the last move that changed the result, or None if there was none."""

    index: int | None
    sentence: str


class Review:
    """Works out one round's moves, in any order. Going from the last to the first fills a list soonest."""

    def __init__(self, round_: Round) -> None:
        self.round = round_
        self._solver = Solver(round_.board)

    def name(self, index: int) -> str:
        """What to call a move until its mark is known, as in "Move 2, O at row 1, column 2"."""
        return _move_name(index, self.round.position_after(index), self.round.moves[index])

    def move(self, index: int) -> Job[MoveReview]:
        position, cell = self.round.position_after(index), self.round.moves[index]
        values = yield from self._solver.values(position)
        if values[cell] == Value.LOSS and set(values.values()) != {Value.LOSS}:
            mark, comment = Mark.MISTAKE, f"This allowed {(yield from self._quickest_win(index + 1))}."
        elif Value.WIN in values.values():
            mark, comment = yield from self._judge_with_a_win_on(index, values[cell])
        else:
            mark, comment = Mark.BEST, _without_a_win_on(position, values[cell], values)
        return MoveReview(index, position, cell, mark, values, comment)

    def turning_point(self, moves: Sequence[MoveReview]) -> TurningPoint:
        """Given the reviews of all the round's moves, in any order."""
        errors = [move for move in moves if move.mark in (Mark.MISTAKE, Mark.MISSED_WIN)]
        if errors:
            last = max(errors, key=lambda move: move.index)
            return TurningPoint(last.index, last.comment)
        if self.round.forfeited_by is not None:
            return TurningPoint(None, "The round was given up before anyone went wrong.")
        if self.round.board.lopsided:
            starter = MARKS[self.round.starter]
            return TurningPoint(
                None, f"On this board the first player can force a win, and {starter} held it."
            )
        return TurningPoint(None, "Neither player went wrong.")

    def _judge_with_a_win_on(self, index: int, played: Value) -> Job[tuple[Mark, str]]:
        if played != Value.WIN:
            return Mark.MISSED_WIN, f"This missed {(yield from self._quickest_win(index))}."
        score, quickest = yield from self._solver.best_moves(self.round.position_after(index))
        if self.round.moves[index] not in quickest:
            win = win_phrase(self.round.board, quickest[0], score.moves)
            return Mark.SLOWER_WIN, f"This still wins, but there was {win}."
        if score.moves <= 2:
            return Mark.BEST, "This wins." if score.moves == 1 else "This makes a fork: two threats at once."
        return Mark.BEST, f"This forces a win in {score.moves} moves."

    def _quickest_win(self, move_count: int) -> Job[str]:
        """The one that was played next, if it was."""
        score, quickest = yield from self._solver.best_moves(self.round.position_after(move_count))
        played = [cell for cell in self.round.moves[move_count : move_count + 1] if cell in quickest]
        return win_phrase(self.round.board, (played or quickest)[0], score.moves)


def _without_a_win_on(position: Position, played: Value, values: Mapping[int, Value]) -> str:
    if played == Value.LOSS:
        return "The game was already lost against best play."
    if winning_cells(position, other(position.side)):
        return "This blocks the threat."
    if list(values.values()).count(Value.DRAW) == 1 < len(values):
        return "This was the only move that holds the draw."
    return "This holds the draw."


def _move_name(index: int, position: Position, cell: int) -> str:
    return f"Move {index + 1}, {MARKS[position.side]} at {position.board.place_name(cell)}"
