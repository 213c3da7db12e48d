"""The four levels: how each chooses a move."""

from enum import StrEnum
from random import Random

from oxs.ai.noughts.hard import hard_move
from oxs.ai.noughts.medium import medium_move
from oxs.ai.noughts.perfect import perfect_move
from oxs.ai.noughts.personality import Personality
from oxs.rules.noughts.board import NoughtsPosition
from oxs.rules.work import Job

__all__ = ["Level", "Personality", "choose_move"]


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"


def choose_move(
    position: NoughtsPosition, level: Level, personality: Personality, chance: Random
) -> Job[int]:
    """The cell to play in an unfinished position. Easy has no personality."""
    if level == Level.EASY:
        return chance.choice(position.free_cells)
    if level == Level.MEDIUM:
        return medium_move(position, personality, chance)
    play = hard_move if level == Level.HARD else perfect_move
    return (yield from play(position, personality, chance))
