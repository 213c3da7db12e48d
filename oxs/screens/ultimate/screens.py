"""Ultimate as lobbies, leagues, History and the command line see it."""

from oxs.rules.ultimate.game import ULTIMATE
from oxs.screens.boards.screens import board_screens

SCREENS = board_screens(ULTIMATE)
