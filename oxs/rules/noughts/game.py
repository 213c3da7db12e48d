"""Noughts and crosses at a table."""

from dataclasses import dataclass, field

from oxs.rules.boards.game import BoardGame
from oxs.rules.boards.match import BoardFormat, Draws
from oxs.rules.noughts.board import Board


@dataclass(frozen=True)
class Format(BoardFormat):
    board: Board = field(default_factory=Board)


SPOOKY = Format(Board(4, 4), best_of=None, draws=Draws.NO_SCORE, x_always_starts=True)
NOUGHTS = BoardGame("noughts", Format)
