"""The register of games. See docs/adding-a-game.md.

A game has a part in several layers, each in a module named after its key. A layer asks only for its own
parts, and each is imported when first wanted: the room server loads no screen, and launch no computer.
"""

from collections.abc import Iterator, Mapping
from enum import Enum
from importlib import import_module
from typing import Any, TypeVar

T = TypeVar("T")

# A key names its game on the command line, on the wire and in stored files. The first is the default.
BOARD_GAMES = ("noughts", "ultimate", "five")  # of X and O, on a square board
KEYS = [*BOARD_GAMES, "bulls"]


class GamePart(Enum):
    """Where each game keeps it, as `module:name`."""

    RULES = "oxs.rules.{key}.game:{KEY}"
    STORED_FORM = "oxs.storage.{key}:STORED_FORM"
    LISTING = "oxs.screens.{key}.listing:LISTING"
    SCREENS = "oxs.screens.{key}.screens:SCREENS"
    COMMAND_LINE = "oxs.cli.{key}:COMMAND_LINE"
    # Only the board games have these.
    ENGINE = "oxs.ai.{key}.engine:ENGINE"
    COACH = "oxs.ai.{key}.coach:COACH"
    BOARD_VIEW = "oxs.screens.{key}.board:BOARD_VIEW"

    def place(self, key: str) -> list[str]:
        return self.value.format(key=key, KEY=key.upper()).split(":")

    def games(self) -> list[str]:
        """Those that have it."""
        return list(BOARD_GAMES) if self in (GamePart.ENGINE, GamePart.COACH, GamePart.BOARD_VIEW) else KEYS

    def load(self, key: str) -> Any:
        module, name = self.place(key)
        return getattr(import_module(module), name)


class ByGame(Mapping[str, T]):
    """One part of every game that has it, by the game's key."""

    def __init__(self, part: GamePart) -> None:
        self._part = part
        self._loaded: dict[str, T] = {}

    def __getitem__(self, key: str) -> T:
        if key not in self:  # it may come from a file or another machine, and must never name a module
            raise KeyError(key)
        if key not in self._loaded:
            self._loaded[key] = self._part.load(key)
        return self._loaded[key]

    def __contains__(self, key: object) -> bool:
        return key in self._part.games()

    def __iter__(self) -> Iterator[str]:
        return iter(self._part.games())

    def __len__(self) -> int:
        return len(self._part.games())


def modules() -> list[str]:
    """No import statement names these, so a bundle has to be told of them."""
    return [part.place(key)[0] for part in GamePart for key in part.games()]
