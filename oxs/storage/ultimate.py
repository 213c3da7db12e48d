"""Ultimate as it is stored."""

from oxs.rules.ultimate.game import UltimateFormat
from oxs.storage.boards import on_one_board

STORED_FORM = on_one_board(UltimateFormat)
