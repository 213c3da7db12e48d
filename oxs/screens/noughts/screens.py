"""Noughts and crosses as lobbies, leagues, History and the command line see it."""

from dataclasses import replace

from oxs.ai.noughts.levels import Level
from oxs.rules.noughts.game import NOUGHTS
from oxs.rules.noughts.match import Draws
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.noughts.format import board_controls, format_controls, format_of, format_words
from oxs.screens.noughts.game import NoughtsGame
from oxs.screens.noughts.listing import LISTING
from oxs.screens.noughts.opponent import Opponent
from oxs.screens.noughts.recorder import NoughtsRecorder
from oxs.screens.noughts.review import NoughtsReview
from oxs.text import N_
from oxs.ui.theme import CLASSIC, SPOOKY

SCREENS = GameScreens(
    game=NOUGHTS,
    title=LISTING.title,
    character=CLASSIC,
    screen=lambda organiser: NoughtsGame(organiser=organiser),
    recorder=NoughtsRecorder,
    computer=lambda level: Opponent(Level(level)),
    review=NoughtsReview,
    describe=format_words,
    online_controls=format_controls,
    online_options=format_of,
    league_controls=board_controls,
    league_options=lambda settings: replace(format_of(settings), best_of=1, draws=Draws.HALF_POINT),
)
SPOOKY_SCREENS = replace(
    SCREENS,
    character=SPOOKY,
    screen=lambda organiser: NoughtsGame(SPOOKY, organiser=organiser),
    default_names=(N_("Player X"), N_("Player O")),
)
