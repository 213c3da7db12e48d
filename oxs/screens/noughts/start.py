"""Starts a game at this device, from the settings of a setup page or of the command line."""

from oxs.ai.noughts.levels import Level, Personality
from oxs.rules.game import Seat, other, with_seat
from oxs.rules.noughts.board import MARKS, O, X
from oxs.rules.noughts.game import NOUGHTS
from oxs.rules.noughts.match import Format
from oxs.rules.players import Player, spare_colour
from oxs.screens.common.players import player
from oxs.screens.effects import Play, Replace
from oxs.screens.noughts.game import NoughtsGame
from oxs.screens.noughts.opponent import COMPUTER_NAME, Opponent
from oxs.screens.noughts.recorder import NoughtsRecorder
from oxs.storage.settings import Settings
from oxs.ui.theme import CLASSIC, Theme
from oxs.ui.widget import Effects

USUAL_NAMES = ("Player 1", "Player 2")
SPOOKY_NAMES = ("Player X", "Player O")


def start_local(
    settings: Settings, format_: Format, theme: Theme = CLASSIC, names: tuple[str, str] = USUAL_NAMES
) -> Effects:
    players = (
        player(settings.name_one, names[0], settings.colour_one),
        player(settings.name_two, names[1], settings.colour_two),
    )
    return Play(NOUGHTS, format_, players, NoughtsRecorder()), Replace(NoughtsGame(theme))


def start_against_computer(settings: Settings, format_: Format, theme: Theme = CLASSIC) -> Effects:
    seat = human_seat(settings)
    computer = Player(COMPUTER_NAME, spare_colour(settings.colour_one))
    players = with_seat(
        (computer, computer), seat, player(settings.name_one, USUAL_NAMES[0], settings.colour_one)
    )
    opponent = Opponent(Level(settings.level), Personality(settings.personality), settings.adaptive)
    return Play(NOUGHTS, format_, players, NoughtsRecorder(), opponent, other(seat)), Replace(
        NoughtsGame(theme)
    )


def human_seat(settings: Settings) -> Seat:
    return X if settings.symbol == MARKS[X] else O
