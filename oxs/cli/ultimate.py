"""`play ultimate` and `host --game ultimate`."""

from oxs.cli.games import on_one_board
from oxs.rules.ultimate.game import ULTIMATE

COMMAND_LINE = on_one_board(ULTIMATE, "Ultimate")
