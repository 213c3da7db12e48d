"""A computer player's taste. It only ever chooses among moves that its level finds equally good."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from oxs.ai.noughts.tactics import pressure
from oxs.rules.game import other
from oxs.rules.noughts.board import Position


class Personality(StrEnum):
    AGGRESSIVE = "aggressive"
    BALANCED = "balanced"
    DEFENSIVE = "defensive"

    @property
    def attack(self) -> float:
        """The share of its attention that goes to its own lines. The rest goes to the opponent's."""
        return {"aggressive": 0.7, "balanced": 0.5, "defensive": 0.3}[self.value]


def by_taste(position: Position, cells: Sequence[int], personality: Personality, chance: Random) -> list[int]:
    """The cells, favourite first. Each move is made in a mood to attack or to defend; chance breaks ties."""
    attacking = chance.random() < personality.attack
    weights = pressure(position, position.side if attacking else other(position.side))
    return sorted(chance.sample(cells, len(cells)), key=lambda cell: -weights[cell])
