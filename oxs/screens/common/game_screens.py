"""What lobbies, leagues and the history need from a game's screens, so that they serve any game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from oxs.games import ByGame, Part
from oxs.rules.game import Game, Options, View
from oxs.rules.players import Player
from oxs.screens.common.recorder import MatchRecorder
from oxs.screens.common.setup import Setup
from oxs.screens.screen import Screen
from oxs.storage.settings import Settings
from oxs.text import N_
from oxs.ui.theme import Theme
from oxs.ui.widget import Widget


@dataclass(frozen=True, eq=False)
class GameScreens(Generic[Options, View]):
    game: Game[Options, Any, View]
    title: str  # like `online_title`, marked with `N_` and translated where it is shown
    character: Theme
    # The screen of a match. It is given the screen that organised the match, if one did.
    screen: Callable[[type[Screen] | None], Screen]
    recorder: type[MatchRecorder[Any]]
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


GAME_SCREENS: ByGame[GameScreens[Any, Any]] = ByGame(Part.SCREENS)
