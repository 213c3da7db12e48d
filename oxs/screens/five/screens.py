"""Five in a Row as lobbies, leagues, History and the command line see it."""

from oxs.rules.five.game import FIVE
from oxs.screens.boards.screens import board_screens

SCREENS = board_screens(FIVE)
