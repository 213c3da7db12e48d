"""Noughts and crosses as lobbies, leagues, History and the command line see it."""

from dataclasses import replace

from oxs.rules.noughts.board import Board
from oxs.rules.noughts.game import NOUGHTS
from oxs.screens.boards.format import match_settings
from oxs.screens.boards.game import BoardMatch
from oxs.screens.boards.screens import board_screens
from oxs.screens.noughts.format import board_controls
from oxs.screens.noughts.recorder import NoughtsRecorder
from oxs.text import N_
from oxs.ui.theme import SPOOKY

SCREENS = replace(
    board_screens(NOUGHTS, board_controls, lambda settings: Board(settings.board, settings.line)),
    recorder=NoughtsRecorder,
    settings_for=lambda settings, format_: replace(
        match_settings(settings, format_), board=format_.board.size, line=format_.board.line
    ),
)
SPOOKY_SCREENS = replace(
    SCREENS,
    character=SPOOKY,
    screen=lambda organiser: BoardMatch(SPOOKY, organiser=organiser),
    default_names=(N_("Player X"), N_("Player O")),
)
