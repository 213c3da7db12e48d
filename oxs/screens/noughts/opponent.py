"""The computer's seat at noughts and crosses, where it has a personality."""

from dataclasses import dataclass
from random import Random

from oxs.ai.noughts.levels import Level, Personality, choose_move
from oxs.rules.boards.position import Position
from oxs.rules.noughts.board import NoughtsPosition
from oxs.rules.work import Job
from oxs.screens.boards.opponent import Opponent


@dataclass(frozen=True)
class NoughtsOpponent(Opponent):
    personality: Personality = Personality.BALANCED

    def choose(self, position: Position, chance: Random) -> Job[int]:
        assert isinstance(position, NoughtsPosition)
        return choose_move(position, Level(self.level), self.personality, chance)
