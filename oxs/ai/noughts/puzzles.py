"""The shipped puzzles, and the judging of moves in one. `tools/make_puzzles.py` writes the file."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, StrEnum, auto
from functools import cache
from itertools import count
from zlib import crc32

from oxs.ai.noughts.bits import geometry, stones
from oxs.ai.noughts.notation import read_position
from oxs.ai.noughts.solver import Solver, Value
from oxs.ai.noughts.wording import Win, allows
from oxs.assets import asset
from oxs.errors import FatalError
from oxs.rules.noughts.board import Position
from oxs.rules.work import Job
from oxs.text import N_, _, ngettext

FILE = "data/puzzles.json"

# By the id of the puzzle that teaches it.
_LESSONS = {
    "33-11-28": N_("A line that needs one more mark is a threat. Complete yours to win."),
    "33-1-14": N_("A threat wins next move unless you block it. Take its last cell."),
    "33-11-102": N_("A fork makes two threats at once. Only one can be blocked."),
    "33-2-5": N_("Stop a fork before it is made: take the cell where the lines cross."),
    "33-10-2": N_("A threat forces the reply. Make one that sets up a fork."),
}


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

    `id` is for storing progress. `number` is its place within its grade, from 1.
    """

    id: str
    position: Position
    goal: Goal
    moves: int
    grade: Grade
    number: int = 0

    @property
    def lesson(self) -> str:
        """A line of teaching, empty outside `Grade.LESSON`."""
        return _(_LESSONS.get(self.id, ""))

    def task(self, piece_titles: Sequence[str]) -> str:
        piece = piece_titles[self.position.side]
        if self.goal == Goal.DEFEND:
            return _("{piece} to play: find the only defence", piece=piece)
        # Translators: {count} is a number of moves.
        return ngettext(
            "{piece} to play and win in {count}",
            "{piece} to play and win in {count}",
            self.moves,
            piece=piece,
        )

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


class Answer(Enum):
    """What a move in a puzzle comes to."""

    SOLVES = auto()
    ADVANCES = auto()
    TOO_SLOW = auto()
    DRAWS = auto()
    LOSES = auto()


@dataclass(frozen=True)
class Verdict:
    """After a correct move `attempt` holds it and the computer's `reply`, which is None once solved.

    After a wrong one `attempt` is unchanged. If it loses, `reply` starts a win in `reply_wins_in` moves.
    """

    answer: Answer
    attempt: Attempt
    reply: int | None = None
    reply_wins_in: int = 0

    @property
    def correct(self) -> bool:
        return self.answer in (Answer.SOLVES, Answer.ADVANCES)

    @property
    def sentence(self) -> str:
        match self.answer:
            case Answer.SOLVES if self.attempt.puzzle.goal == Goal.DEFEND:
                return _("Every other move loses.")
            case Answer.SOLVES:
                return _("There was no quicker way.")
            case Answer.ADVANCES if self.attempt.moves_left == 1:
                return _("Right. Now finish it.")
            case Answer.ADVANCES:
                moves = self.attempt.moves_left
                # Translators: {count} is a number of moves.
                return ngettext("Right. Now win in {count}.", "Right. Now win in {count}.", moves)
            case Answer.TOO_SLOW:
                return _("That wins too, but there is a quicker way.")
            case Answer.DRAWS:
                return _("That lets the win slip away.")
        assert self.reply is not None
        return allows(Win(self.attempt.position.board, self.reply, self.reply_wins_in))


def puzzle_id(position: Position) -> str:
    """Follows from the position alone, however it is turned, so progress outlives any change to the set."""
    own, other = geometry(position.board).canonical(*stones(position))
    return f"{position.board.size}{position.board.line}-{own:x}-{other:x}"


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """The lessons, then the rest from the easiest. Read on first use."""
    numbers = {grade: count(1) for grade in Grade}
    try:
        return tuple(
            Puzzle(
                entry["id"],
                read_position(entry["position"]),
                Goal(entry["goal"]),
                entry["moves"],
                Grade(entry["grade"]),
                next(numbers[entry["grade"]]),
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
    solved = Verdict(Answer.SOLVES, Attempt(puzzle, after, 0))
    if after.winner is not None:
        return solved
    solver = Solver(after.board)
    opponent = yield from solver.score(after)
    if opponent.value == Value.WIN:
        return Verdict(Answer.LOSES, attempt, (yield from solver.best_move(after)), opponent.moves)
    if puzzle.goal == Goal.DEFEND:
        return solved
    if opponent.value == Value.DRAW:
        return Verdict(Answer.DRAWS, attempt)
    if opponent.moves >= attempt.moves_left:
        return Verdict(Answer.TOO_SLOW, attempt)
    reply = yield from solver.best_move(after)
    return Verdict(Answer.ADVANCES, Attempt(puzzle, after.play(reply), attempt.moves_left - 1), reply)


def solution(attempt: Attempt) -> Job[int]:
    """A correct next move of an unsolved attempt."""
    return Solver(attempt.position.board).best_move(attempt.position)
