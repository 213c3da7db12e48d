"""The shipped puzzles, and the judging of moves in one. `tools/make_puzzles.py` writes the file."""

import json
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache
from zlib import crc32

from oxs.ai.noughts.bits import geometry, stones
from oxs.ai.noughts.notation import read_position
from oxs.ai.noughts.solver import Solver, Value
from oxs.ai.noughts.wording import win_phrase
from oxs.assets import asset
from oxs.errors import FatalError
from oxs.rules.noughts.board import MARKS, Position
from oxs.rules.work import Job

FILE = "data/puzzles.json"


class Goal(StrEnum):
    WIN = "win"
    DEFEND = "defend"


class Grade(StrEnum):
    LESSON = "lesson"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True)
class Puzzle:
    """The player is the side to move, and has `moves` moves: always one in a defence.

    `id` is for storing progress. `lesson` is a line of teaching, empty outside `Grade.LESSON`.
    """

    id: str
    position: Position
    goal: Goal
    moves: int
    grade: Grade
    lesson: str = ""

    @property
    def task(self) -> str:
        """As in "X to play and win in 3"."""
        aim = f" and win in {self.moves}" if self.goal == Goal.WIN else ": find the only defence"
        return f"{MARKS[self.position.side]} to play{aim}"

    def attempt(self) -> "Attempt":
        return Attempt(self, self.position, self.moves)


@dataclass(frozen=True)
class Attempt:
    """How far a player has come. Until it is solved, it is the player's move in `position`."""

    puzzle: Puzzle
    position: Position
    moves_left: int

    @property
    def solved(self) -> bool:
        return self.moves_left == 0


@dataclass(frozen=True)
class Verdict:
    """After a correct move `attempt` holds it and the computer's `reply`, which is None once solved.

    After a wrong one `attempt` is unchanged, and `reply` is the move that punishes it, if it loses.
    """

    correct: bool
    sentence: str
    reply: int | None
    attempt: Attempt


def puzzle_id(position: Position) -> str:
    """Follows from the position alone, however it is turned, so progress outlives any change to the set."""
    own, other = geometry(position.board).canonical(*stones(position))
    return f"{position.board.size}{position.board.line}-{own:x}-{other:x}"


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """The lessons, then the rest from the easiest. Read on first use."""
    try:
        return tuple(
            Puzzle(
                entry["id"],
                read_position(entry["position"]),
                Goal(entry["goal"]),
                entry["moves"],
                Grade(entry["grade"]),
                entry.get("lesson", ""),
            )
            for entry in json.loads(asset(FILE).read_bytes())
        )
    except (OSError, ValueError, LookupError, TypeError):
        raise FatalError(f"the file {FILE} is damaged; reinstall OXS") from None


def daily_puzzle(day: date) -> Puzzle:
    """The same for everyone. None returns until all but the lessons have had their day."""
    puzzles = [puzzle for puzzle in all_puzzles() if puzzle.grade != Grade.LESSON]
    puzzles.sort(key=lambda puzzle: crc32(puzzle.id.encode()))
    return puzzles[day.toordinal() % len(puzzles)]


def judge(attempt: Attempt, cell: int) -> Job[Verdict]:
    """Accepts any move that still reaches the goal in time. A taken cell raises RefusedError."""
    puzzle, after = attempt.puzzle, attempt.position.play(cell)
    if after.winner is not None:
        return Verdict(True, "Solved!", None, Attempt(puzzle, after, 0))
    solver = Solver(after.board)
    opponent = yield from solver.score(after)
    if opponent.value == Value.WIN:
        reply = yield from solver.best_move(after)
        return Verdict(
            False, f"That allows {win_phrase(after.board, reply, opponent.moves)}.", reply, attempt
        )
    if puzzle.goal == Goal.DEFEND:
        return Verdict(True, "Solved! Every other move loses.", None, Attempt(puzzle, after, 0))
    if opponent.value == Value.DRAW:
        return Verdict(False, "That lets the win slip away.", None, attempt)
    if opponent.moves >= attempt.moves_left:
        return Verdict(False, "That wins too, but there is a quicker way.", None, attempt)
    reply = yield from solver.best_move(after)
    left = attempt.moves_left - 1
    sentence = "Right. Now finish it." if left == 1 else f"Right. Now win in {left}."
    return Verdict(True, sentence, reply, Attempt(puzzle, after.play(reply), left))


def solution(attempt: Attempt) -> Job[int]:
    """A correct next move of an unsolved attempt."""
    return Solver(attempt.position.board).best_move(attempt.position)
