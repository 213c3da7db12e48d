"""A board game as lobbies, leagues, History and the command line see it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from oxs.rules.boards.game import BoardGame
from oxs.rules.boards.match import BoardFormat, Draws, Match
from oxs.screens.boards.format import format_words, match_controls, match_settings
from oxs.screens.boards.game import BoardMatch
from oxs.screens.boards.opponent import Opponent
from oxs.screens.boards.recorder import BoardRecorder
from oxs.screens.boards.review import BoardReview
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.listing import LISTINGS
from oxs.screens.common.setup import Setup
from oxs.storage.settings import Settings
from oxs.ui.theme import CLASSIC
from oxs.ui.widget import Widget


def board_screens(
    game: BoardGame,
    board_controls: Callable[[Setup], tuple[Widget | None, ...]] = lambda setup: (),
    chosen_board: Callable[[Settings], object] | None = None,
) -> GameScreens[Any, Match]:
    """Give the last two for a game that has a choice of board."""

    def format_of(settings: Settings) -> BoardFormat:
        board = chosen_board(settings) if chosen_board else game.usual_board
        format_: BoardFormat = game.options_type(board, settings.best_of, settings.draws)
        return format_

    return GameScreens(
        game=game,
        title=LISTINGS[game.key].title,
        character=CLASSIC,
        screen=lambda organiser: BoardMatch(organiser=organiser),
        recorder=BoardRecorder,
        computer=Opponent,
        review=BoardReview,
        describe=format_words,
        online_controls=lambda setup: (*board_controls(setup), *match_controls(setup)),
        online_options=format_of,
        settings_for=match_settings,
        league_controls=board_controls,
        league_options=lambda settings: replace(format_of(settings), best_of=1, draws=Draws.HALF_POINT),
    )
