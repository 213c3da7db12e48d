"""The shipped puzzles of each game, and how one is chosen. `tools/make_puzzles.py` writes the files."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cache
from random import Random
from typing import Any
from zlib import crc32

from oxs.ai.boards.coach import COACHES, Coach
from oxs.ai.boards.lessons import Exercise, Lesson
from oxs.ai.boards.notation import played
from oxs.ai.boards.themes import Theme
from oxs.assets import asset
from oxs.errors import FatalError
from oxs.rules.boards.position import Grid, Position
from oxs.text import _, ngettext


class Goal(StrEnum):
    WIN = "win"
    DEFEND = "defend"
    EXERCISE = "exercise"


class Grade(StrEnum):
    LESSON = "lesson"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    OWN = "own"  # made from a round that the player lost


# A grade's puzzles are rated evenly over this span, in their order.
_RATINGS = {Grade.EASY: 700, Grade.MEDIUM: 950, Grade.HARD: 1200, Grade.EXPERT: 1450}
_SPAN = 250
GRADES = tuple(_RATINGS)
_RUN_STEP, _RUN_CHOICE = 45, 6


@dataclass(frozen=True)
class Puzzle:
    """The player is the side to move, and has `moves` moves: always one in a defence.

    A defence must leave the opponent no win within `danger` moves. `id` is for storing progress, `number` is
    its place within its grade, and `key` is a first move that solves it. Lessons have no `rating`.
    """

    id: str
    line: str  # as the game's coach reads it
    game: str
    goal: Goal
    moves: int
    grade: Grade
    danger: int = 0
    key: int | None = None
    theme: Theme | None = None
    number: int = 0
    rating: int | None = None
    idea: str = ""
    exercise: Exercise | None = None

    @property
    def position(self) -> Position:
        return played(*_read(self.game, self.line))

    @property
    def board(self) -> Grid:
        return _read(self.game, self.line)[0].board

    @property
    def last_move(self) -> int | None:
        return next(reversed(_read(self.game, self.line)[1]), None)

    @property
    def lesson(self) -> str:
        """A line of teaching, empty outside `Grade.LESSON`."""
        return _(self.idea)

    def task(self, piece_titles: Sequence[str]) -> str:
        start, moves = _read(self.game, self.line)
        piece = piece_titles[(start.side + len(moves)) % 2]
        if self.exercise:
            return _(self.exercise.task, piece=piece)
        if self.goal == Goal.DEFEND and self.theme == Theme.ONLY_DEFENCE:
            return _("{piece} to play: find the only defence", piece=piece)
        if self.goal == Goal.DEFEND:
            return _("{piece} to play: find a defence", piece=piece)
        # Translators: {count} is a number of moves.
        return ngettext(
            "{piece} to play and win in {count}",
            "{piece} to play and win in {count}",
            self.moves,
            piece=piece,
        )


@cache
def _read(game: str, line: str) -> tuple[Position, tuple[int, ...]]:
    return COACHES[game].read(line.split())


def puzzles_file(game: str) -> str:
    return f"data/{game}-puzzles.json"


@cache
def all_puzzles(game: str) -> tuple[Puzzle, ...]:
    """The lessons, then the rest from the easiest. Read on first use."""
    coach = COACHES[game]
    lessons = [_lesson(coach, lesson, number) for number, lesson in enumerate(coach.lessons, 1)]
    try:
        entries = json.loads(asset(puzzles_file(game)).read_bytes())
        return (*lessons, *_numbered([_stored(game, entry) for entry in entries]))
    except (OSError, ValueError, LookupError, TypeError):
        raise FatalError(f"the file {puzzles_file(game)} is damaged; reinstall OXS") from None


def _stored(game: str, entry: dict[str, Any]) -> Puzzle:
    theme = Theme(entry["theme"]) if entry["theme"] else None
    kinds: dict[str, Any] = {"goal": Goal(entry["goal"]), "grade": Grade(entry["grade"]), "theme": theme}
    return Puzzle(game=game, **entry | kinds)


def _lesson(coach: Coach, lesson: Lesson, number: int) -> Puzzle:
    position, goal = coach.position(lesson.position), _goal_of(lesson)
    puzzle = Puzzle(
        coach.puzzle_id(position), lesson.position, position.board.game, goal, lesson.moves or 1, Grade.LESSON
    )
    # Every defence on a solved board is the only one. Elsewhere a line can be stopped at either end.
    theme = Theme.ONLY_DEFENCE if goal == Goal.DEFEND and position.board.solved else None
    return replace(
        puzzle, danger=coach.reach, theme=theme, number=number, idea=lesson.idea, exercise=lesson.exercise
    )


def _goal_of(lesson: Lesson) -> Goal:
    if lesson.exercise:
        return Goal.EXERCISE
    return Goal.WIN if lesson.moves else Goal.DEFEND


def _numbered(puzzles: list[Puzzle]) -> list[Puzzle]:
    totals, seen = Counter(puzzle.grade for puzzle in puzzles), Counter[Grade]()
    numbered = []
    for puzzle in puzzles:
        rating = _RATINGS[puzzle.grade] + _SPAN * seen[puzzle.grade] // totals[puzzle.grade]
        seen[puzzle.grade] += 1
        numbered.append(replace(puzzle, number=seen[puzzle.grade], rating=rating))
    return numbered


def graded_puzzles(game: str) -> list[Puzzle]:
    return [puzzle for puzzle in all_puzzles(game) if puzzle.rating]


def daily_puzzle(game: str, day: date) -> Puzzle:
    """The same for everyone. None returns until all but the lessons have had their day."""
    puzzles = sorted(graded_puzzles(game), key=lambda puzzle: crc32(puzzle.id.encode()))
    return puzzles[day.toordinal() % len(puzzles)]


def suited_to(puzzles: Sequence[Puzzle], rating: float, *avoided: Collection[str]) -> Puzzle:
    """The one that is rated nearest. It keeps out of each group of ids in turn, as far as any is left."""
    return min(puzzles, key=lambda p: (*(p.id in ids for ids in avoided), abs((p.rating or 0) - rating)))


def next_in_run(game: str, so_far: Sequence[str], chance: Random) -> Puzzle | None:
    """Each is a little harder than the last. None once all have been solved."""
    aim = _RATINGS[Grade.EASY] + _RUN_STEP * len(so_far)
    left = sorted(
        (p for p in graded_puzzles(game) if p.id not in so_far), key=lambda p: abs((p.rating or 0) - aim)
    )
    return chance.choice(left[:_RUN_CHOICE]) if left else None
