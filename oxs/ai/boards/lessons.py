"""What a game's first puzzles teach."""

from collections.abc import Callable
from typing import Any

from oxs.ai.boards.threats import Threat
from oxs.records import Record


class Result(Record):
    """What a move in an exercise comes to. `reply` is played out after it, and `lines` are drawn."""

    correct: bool
    sentence: str
    reply: tuple[int, ...] = ()
    lines: tuple[Threat, ...] = ()


class Exercise(Record):
    """A task that is about the rules, and not about winning. `check` is given the position and the move."""

    task: str
    check: Callable[[Any, int], Result]


class Lesson(Record):
    """`position` is a line that the game's coach reads. Its words are marked with `N_`.

    It asks for a win in `moves`, or for an `exercise`, or else for a defence.
    """

    position: str
    idea: str
    moves: int = 0
    exercise: Exercise | None = None
