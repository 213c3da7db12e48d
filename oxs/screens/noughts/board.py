"""The six boards look as a board does unless its game says otherwise."""

from oxs.screens.boards.view import BoardView

BOARD_VIEW = BoardView
