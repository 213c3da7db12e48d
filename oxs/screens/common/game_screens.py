"""What lobbies, leagues, History and the command line need of a game once it is opened."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from oxs.games import ByGame, GamePart
from oxs.rules.game import Game, Options, Seat, View
from oxs.rules.players import Colour, Player, numbered_name, shown_name
from oxs.screens.common.players import computer_player, own_player, player
from oxs.screens.common.recorder import MatchRecorder
from oxs.screens.common.setup import Setup
from oxs.screens.effects import Play, Replace
from oxs.screens.screen import Context, Screen
from oxs.storage.settings import Settings
from oxs.table.computer import ComputerPlayer
from oxs.text import N_, _
from oxs.ui.build import solid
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
    # The settings that stand for these options.
    settings_for: Callable[[Settings, Options], Settings] = lambda settings, _options: settings
    # The options with an assist for these seats, or unchanged where the game allows none.
    with_assists: Callable[[Options, tuple[bool, bool]], Options] = lambda options, _seats: options
    # A league's options for a fixture with the computer in this seat, where that changes them.
    against_computer: Callable[[Options, Seat], Options] = lambda options, _seat: options

    def figure(self, ctx: Context, seat: Seat, colour: Colour, size: float) -> Widget:
        """The seat's mascot if the game has them, or else the piece that it plays."""
        if self.mascots:
            return solid(self.mascots[seat], size)
        piece = ctx.theme.pieces[seat]
        return solid(piece.model, size, piece.ink or f"{colour}.mark")

    def title_and_rules(self, options: Options) -> list[str]:
        """A board that has its game's name is not named twice."""
        return list(dict.fromkeys((_(self.title), *self.describe(options))))

    def default_name(self, seat: Seat) -> str:
        return shown_name(self._given_name(seat))

    def _given_name(self, seat: Seat) -> str:
        return self.default_names[seat] if self.default_names else numbered_name(seat)

    def start(self, settings: Settings, options: Options, level: str | None = None) -> Effects:
        """A match at this device. With a `level`, the computer takes the second seat."""
        if level:
            players = own_player(settings, 0), computer_player(settings)
        else:
            players = (
                player(settings.name_one, self._given_name(0), settings.colour_one),
                player(settings.name_two, self._given_name(1), settings.colour_two),
            )
        play = Play(self.game, options, players, self.recorder(), self.computer(level) if level else None)
        return play, Replace(self.screen(None))


class GamePage(Screen):
    """A page that serves any game, and wears its theme."""

    screens: GameScreens[Any, Any]

    def character(self) -> Theme:
        return self.screens.character


GAME_SCREENS: ByGame[GameScreens[Any, Any]] = ByGame(GamePart.SCREENS)
