"""What a position or a move is worth to the side to move."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias


class Value(StrEnum):
    WIN = "W"
    DRAW = "D"
    LOSS = "L"


@dataclass(frozen=True)
class Score:
    """A proven value. `moves` counts the winner's own moves, the last included, and is 0 in a draw.

    On a solved board that is against the best resistance. On another, the win may be quicker than was found.
    """

    value: Value
    moves: int = 0

    @property
    def share(self) -> float:
        return {Value.WIN: 1.0, Value.DRAW: 0.5, Value.LOSS: 0.0}[self.value]


@dataclass(frozen=True)
class Estimate:
    """The part of a point that can be expected."""

    share: float


Worth: TypeAlias = Score | Estimate


def turned(worth: Worth) -> Worth:
    """As the other side sees it."""
    if isinstance(worth, Estimate):
        return Estimate(1 - worth.share)
    opposite = {Value.WIN: Value.LOSS, Value.LOSS: Value.WIN}.get(worth.value, Value.DRAW)
    return Score(opposite, worth.moves)


def of_the_move(worth_after: Worth) -> Worth:
    """What a move is worth to its player, from the worth of the position that it leaves."""
    worth = turned(worth_after)
    if isinstance(worth, Score) and worth.value == Value.WIN:
        return Score(Value.WIN, worth.moves + 1)
    return worth
