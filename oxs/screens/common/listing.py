"""How a game is listed on the menu, in History and in Statistics, before any of its screens is opened.

Launch imports every game's listing, so a listing imports a screen only in the function that opens it.
All words here are marked with `N_`, and translated where they are shown.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from oxs.games import KEYS, ByGame, GamePart
from oxs.rules.players import Mode
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.build import column
from oxs.ui.controls import choice
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Widget

EMBLEM_SIZE = 40
LADDER_LEVEL = "ladder"  # what is stored for an opponent whose strength a rung sets
MODE_NAMES: dict[Mode, str] = {"local": N_("Local"), "ai": N_("vs AI"), "network": N_("Network")}


class Group(Enum):
    """The parts of the main menu, in their order."""

    WAYS_TO_PLAY = auto()
    GAMES = auto()
    EXTRAS = auto()


class MenuEntry(NamedTuple):
    """A game's `picture` is a model's name, or makes a picture of a given size. The others have an icon's."""

    key: str
    name: str
    picture: str | Callable[[Theme, float], Widget]
    open: Callable[[Context], Effects]
    group: Group = Group.GAMES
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
    rules: str = ""  # in brief, for How to play
    home: Callable[[Context], Effects] | None = None  # opens its front page, if it has one

    def level_name(self, level: str) -> str:
        """One that this release does not know keeps its stored word."""
        # Translators: a series of challenges against the computer. Each is a rung.
        return _({LADDER_LEVEL: N_("Ladder"), **self.levels}.get(level, "")) or level

    def level_names(self) -> dict[str, str]:
        return {level: _(name) for level, name in self.levels.items()}


def level_setting(game: str) -> str:
    """The field of Settings that remembers the computer's level."""
    return "level" if game == KEYS[0] else f"{game}_level"


def game_choice(games: Iterable[str], chosen: str, choose: Callable[[str], Effects]) -> Widget:
    """The options alone, with no caption: they are the names of games."""
    titles = {game: _(LISTINGS[game].title) for game in games}
    return column(choice(_("Game"), titles, chosen, choose, key="game").children[-1])


LISTINGS: ByGame[Listing] = ByGame(GamePart.LISTING)
