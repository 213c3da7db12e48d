"""What the computer offers in a game that is too large to solve.

Every search is bounded by work done and never by time, so the same question always gets the same answer.
"""

from enum import StrEnum
from random import Random
from typing import Any, Protocol, TypeVar

from oxs.ai.boards.values import Estimate, Score, Value, Worth
from oxs.games import ByGame, GamePart
from oxs.records import Record
from oxs.rules.boards.position import Position
from oxs.rules.game import Seat
from oxs.rules.work import Job

P_contra = TypeVar("P_contra", bound=Position, contravariant=True)


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


class Proof(Record):
    """A result that no play can change. A `winner` needs at most `moves` more moves of their own.

    `line` is one way to it, from the side to move, with the loser holding out. A win's ends the round.
    """

    winner: Seat | None
    moves: int
    line: tuple[int, ...]


class Assessment(Record):
    """`cell` is the strongest move found, and `share` the part of a point that the side to move can expect.

    With a `proof` that is exactly 0, ½ or 1. Without one it is an estimate, strictly between 0 and 1.
    """

    cell: int
    share: float
    proof: Proof | None = None

    @property
    def worth(self) -> Worth:
        if self.proof is None:
            return Estimate(self.share)
        if self.proof.winner is None:
            return Score(Value.DRAW)
        return Score(Value.WIN if self.share == 1 else Value.LOSS, self.proof.moves)


class Engine(Protocol[P_contra]):
    """Each is asked about an unfinished position, in which either seat may have started."""

    def choose(self, position: P_contra, level: Level, chance: Random) -> Job[int]:
        """Every level above Easy takes an immediate win, and allows none that it could have prevented."""

    def assess(self, position: P_contra) -> Job[Assessment]:
        """For hints and reviews: about a fifth of Master's work."""

    def win_within(self, position: P_contra, moves: int) -> Job[Proof | None]:
        """The quickest forced win of the side to move, if it takes at most this many moves of their own.

        It is exact both ways, so None proves that there is none. It is quick only for a puzzle's few moves.
        """

    def loss_within(self, position: P_contra, moves: int) -> Job[Proof | None]:
        """As `win_within`, for the side that has just moved. The line starts with the longest defence."""


def worth_of(engine: Engine[Any], position: Position) -> Job[Worth]:
    """For any position, finished or not."""
    if position.finished:
        return Score(Value.DRAW if position.winner is None else Value.LOSS)
    return (yield from engine.assess(position)).worth


ENGINES: ByGame[Engine[Any]] = ByGame(GamePart.ENGINE)
