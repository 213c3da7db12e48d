"""Five in a Row as it is stored."""

from oxs.rules.five.game import FiveFormat
from oxs.storage.boards import on_one_board

STORED_FORM = on_one_board(FiveFormat)
