"""How a game is listed on the menu, in History and in Statistics, before any of its screens is opened.

Launch imports every game's listing, so a listing imports a screen only in the function that opens it.
All words here are marked with `N_`, and translated where they are shown.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from oxs.games import ByGame, GamePart
from oxs.rules.players import Mode
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Widget

EMBLEM_SIZE = 40
MODE_NAMES: dict[Mode, str] = {"local": N_("Local"), "ai": N_("vs AI"), "network": N_("Network")}


class Group(Enum):
    """The parts of the main menu, in their order."""

    WAYS_TO_PLAY = auto()
    GAMES = auto()
    EXTRAS = auto()


class MenuEntry(NamedTuple):
    """A way to play has an icon for its `picture`, and a `detail`. The others have a model, in an `ink`."""

    key: str
    name: str
    picture: str
    open: Callable[[Context], Effects]
    group: Group = Group.GAMES
    ink: str = "white"
    detail: str = ""


class MatchSummary(NamedTuple):
    """A finished match as History lists it, translated. `played` names the game and its board."""

    emblem: Widget
    played: str
    scores: tuple[str, str]


class Listing(NamedTuple):
    title: str
    icon: str
    entries: tuple[MenuEntry, ...]
    # The names of the computer's levels, easiest first, by the word that is typed and stored.
    levels: Mapping[str, str]
    summarise: Callable[[Any, Theme], MatchSummary]

    def level_name(self, level: str) -> str:
        """One that this release does not know keeps its stored word."""
        return _(self.levels[level]) if level in self.levels else level

    def level_names(self) -> dict[str, str]:
        return {level: _(name) for level, name in self.levels.items()}


LISTINGS: ByGame[Listing] = ByGame(GamePart.LISTING)
