"""`play five` and `host --game five`."""

from oxs.cli.games import on_one_board
from oxs.rules.five.game import FIVE

COMMAND_LINE = on_one_board(FIVE, "Five in a Row")
