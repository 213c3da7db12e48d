"""Starts a match at this device, from the settings of a setup page or of the command line."""

from oxs.ai.bulls.breaker import Breaker
from oxs.ai.bulls.levels import Level
from oxs.rules.bulls.game import BULLS
from oxs.rules.bulls.match import Format
from oxs.rules.players import Player, spare_colour
from oxs.screens.bulls.game import BullsGame
from oxs.screens.bulls.recorder import BullsRecorder
from oxs.screens.common.players import default_name, player
from oxs.screens.effects import Play, Replace
from oxs.storage.settings import Settings
from oxs.text import _
from oxs.ui.widget import Effects


def start_match(settings: Settings, format_: Format, level: Level | None = None) -> Effects:
    """With a `level`, the computer takes the second seat."""
    first = player(settings.name_one, default_name(0), settings.colour_one)
    second = player(settings.name_two, default_name(1), settings.colour_two)
    if level:
        second = Player(_("Computer"), spare_colour(first.colour))
    computer = Breaker(level) if level else None
    return Play(BULLS, format_, (first, second), BullsRecorder(), computer), Replace(BullsGame())
