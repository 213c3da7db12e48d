"""A computer player's taste. It only ever chooses among moves that its level finds equally good."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from oxs.ai.noughts.tactics import pressure
from oxs.rules.game import other
from oxs.rules.noughts.board import NoughtsPosition


class Personality(StrEnum):
    AGGRESSIVE = "aggressive"
    BALANCED = "balanced"
    DEFENSIVE = "defensive"

    def attacks(self, chance: Random) -> bool:
        """Whether it looks to its own lines on this move, and not the opponent's."""
        return chance.random() < _SHARE_OF_ATTACKS[self]


_SHARE_OF_ATTACKS = {Personality.AGGRESSIVE: 0.7, Personality.BALANCED: 0.5, Personality.DEFENSIVE: 0.3}


def by_taste(position: NoughtsPosition, cells: Sequence[int], attacking: bool, chance: Random) -> list[int]:
    """The cells, most attacking or most blocking first. Chance breaks ties."""
    weights = pressure(position, position.side if attacking else other(position.side))
    return sorted(chance.sample(cells, len(cells)), key=lambda cell: -weights[cell])
