"""Noughts and crosses as lobbies, leagues and the history see it."""

from dataclasses import replace

from oxs.rules.noughts.game import NOUGHTS
from oxs.rules.noughts.match import Draws
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.noughts.format import board_controls, format_controls, format_of, format_words
from oxs.screens.noughts.game import NoughtsGame
from oxs.screens.noughts.recorder import NoughtsRecorder
from oxs.screens.noughts.review import NoughtsReview
from oxs.text import N_
from oxs.ui.theme import CLASSIC

SCREENS = GameScreens(
    game=NOUGHTS,
    title=N_("Noughts & Crosses"),
    character=CLASSIC,
    screen=lambda organiser: NoughtsGame(organiser=organiser),
    recorder=NoughtsRecorder,
    review=NoughtsReview,
    describe=format_words,
    online_controls=format_controls,
    online_options=format_of,
    league_controls=board_controls,
    league_options=lambda settings: replace(format_of(settings), best_of=1, draws=Draws.HALF_POINT),
)
