"""What lobbies, leagues, History and the command line need of a game once it is opened."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from oxs.games import ByGame, GamePart
from oxs.rules.game import SEATS, Game, Options, View
from oxs.rules.players import Player, clean_name, spare_colour
from oxs.screens.common.recorder import MatchRecorder
from oxs.screens.common.setup import Setup
from oxs.screens.effects import Play, Replace
from oxs.screens.screen import Screen
from oxs.storage.settings import Settings
from oxs.table.computer import ComputerPlayer
from oxs.text import N_, _
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Widget


@dataclass(frozen=True, eq=False)
class GameScreens(Generic[Options, View]):
    game: Game[Options, Any, View]
    title: str  # like `online_title`, marked with `N_` and translated where it is shown
    character: Theme
    # The screen of a match. It is given the screen that organised the match, if one did.
    screen: Callable[[type[Screen] | None], Screen]
    recorder: type[MatchRecorder[Any]]
    # The computer at a level that the game's `Listing` names.
    computer: Callable[[str], ComputerPlayer]
    # The review of a finished match from the history.
    review: Callable[[Any, tuple[Player, Player]], Screen]
    describe: Callable[[Options], tuple[str, ...]]
    # The controls that choose the options, and the options that a setup's draft then stands for.
    online_controls: Callable[[Setup], tuple[Widget | None, ...]]
    online_options: Callable[[Settings], Options]
    league_controls: Callable[[Setup], tuple[Widget | None, ...]]
    league_options: Callable[[Settings], Options]
    # How online play is spoken of, and the models that stand for the seats where pieces will not do.
    online_title: str = N_("Network Play")
    speaks_of_rooms: bool = False
    mascots: tuple[str, str] | None = None
    # What two people at one device are called, where Player 1 and Player 2 will not do.
    default_names: tuple[str, str] | None = None

    def start(self, settings: Settings, options: Options, level: str | None = None) -> Effects:
        """A match at this device. With a `level`, the computer takes the second seat."""
        names = [_("Player {number}", number=seat + 1) for seat in SEATS]
        if self.default_names and not level:
            names = [_(name) for name in self.default_names]
        first = Player(clean_name(settings.name_one, names[0]), settings.colour_one)
        second = Player(clean_name(settings.name_two, names[1]), settings.colour_two)
        if level:
            second = Player(_("Computer"), spare_colour(first.colour))
        play = Play(
            self.game, options, (first, second), self.recorder(), self.computer(level) if level else None
        )
        return play, Replace(self.screen(None))


GAME_SCREENS: ByGame[GameScreens[Any, Any]] = ByGame(GamePart.SCREENS)
