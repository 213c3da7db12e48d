"""Bulls & Cows as lobbies, leagues, History and the command line see it."""

from oxs.ai.bulls.breaker import Breaker
from oxs.ai.bulls.levels import Level
from oxs.rules.bulls.game import BULLS
from oxs.rules.bulls.match import Seating
from oxs.screens.bulls.format import (
    against_computer,
    format_of,
    format_words,
    league_format,
    online_controls,
    round_controls,
    settings_for,
    with_assists,
)
from oxs.screens.bulls.game import BullsGame
from oxs.screens.bulls.listing import LISTING
from oxs.screens.bulls.recorder import BullsRecorder
from oxs.screens.bulls.review import BullsReview
from oxs.screens.common.game_screens import GameScreens
from oxs.text import N_
from oxs.ui.theme import BARN

SCREENS = GameScreens(
    game=BULLS,
    title=LISTING.title,
    character=BARN,
    screen=lambda organiser: BullsGame(organiser=organiser),
    recorder=BullsRecorder,
    computer=lambda level: Breaker(Level(level)),
    review=BullsReview,
    describe=format_words,
    online_controls=online_controls,
    online_options=lambda settings: format_of(settings, Seating.ONLINE),
    league_controls=lambda setup: round_controls(setup, Seating.SHARED),
    league_options=league_format,
    online_title=N_("Vs Friend"),
    speaks_of_rooms=True,
    mascots=("target", "cow"),
    settings_for=settings_for,
    with_assists=with_assists,
    against_computer=against_computer,
)
