"""The four levels: how each chooses a move, and how long it seems to think."""

from enum import StrEnum
from random import Random

from oxs.ai.noughts.hard import hard_move
from oxs.ai.noughts.medium import medium_move
from oxs.ai.noughts.perfect import perfect_move
from oxs.ai.noughts.personality import Personality
from oxs.rules.noughts.board import Position
from oxs.rules.work import Job

__all__ = ["Level", "Personality", "choose_move", "thinking_pause"]


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"


_PAUSES = {
    Level.EASY: (0.5, 0.8),
    Level.MEDIUM: (0.6, 1.0),
    Level.HARD: (0.7, 1.0),
    Level.PERFECT: (0.7, 1.0),
}


def choose_move(position: Position, level: Level, personality: Personality, chance: Random) -> Job[int]:
    """The cell to play in an unfinished position. Easy has no personality."""
    if level == Level.EASY:
        return chance.choice(position.free_cells)
    if level == Level.MEDIUM:
        return medium_move(position, personality, chance)
    play = hard_move if level == Level.HARD else perfect_move
    return (yield from play(position, personality, chance))


def thinking_pause(level: Level, chance: Random) -> float:
    """The least number of seconds before a move, search included."""
    return chance.uniform(*_PAUSES[level])
