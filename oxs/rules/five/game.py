"""Five in a Row at a table."""

from dataclasses import dataclass, field

from oxs.rules.boards.game import BoardGame
from oxs.rules.boards.match import BoardFormat
from oxs.rules.five.board import FiveBoard


@dataclass(frozen=True)
class FiveFormat(BoardFormat):
    board: FiveBoard = field(default_factory=FiveBoard)


FIVE = BoardGame("five", FiveFormat)
