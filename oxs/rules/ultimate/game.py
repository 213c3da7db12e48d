"""Ultimate at a table."""

from dataclasses import dataclass, field

from oxs.rules.boards.game import BoardGame
from oxs.rules.boards.match import BoardFormat
from oxs.rules.ultimate.board import UltimateBoard


@dataclass(frozen=True)
class UltimateFormat(BoardFormat):
    board: UltimateBoard = field(default_factory=UltimateBoard)


ULTIMATE = BoardGame("ultimate", UltimateFormat)
