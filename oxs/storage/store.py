"""Everything the game keeps between runs, behind one object.

No call raises over a bad file, or a read-only or full folder: it leaves a notice and goes on in memory.
Nothing is read or imported before it is asked for, and nothing is written until something changes.
"""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from oxs.games import KEYS
from oxs.rules.players import Mode
from oxs.storage.document import Document
from oxs.storage.folder import Folder
from oxs.storage.settings import Settings, read_settings, settings_shape, write_settings
from oxs.storage.stats import (
    Result,
    Stats,
    count_bulls_round,
    count_game_round,
    count_level_round,
    count_round,
    read_stats,
    stats_shape,
    write_stats,
)
from oxs.storage.syntax import TOML
from oxs.storage.values import Tree
from oxs.text import N_

if TYPE_CHECKING:
    from oxs.storage.history import History
    from oxs.storage.ladder import LadderProgress
    from oxs.storage.league import Leagues
    from oxs.storage.puzzles import PuzzleProgress
    from oxs.storage.rating import Rating
    from oxs.storage.solo import SoloProgress
    from oxs.storage.tickets import Tickets
    from oxs.storage.window import WindowFile

# What `clear_stats` does, in words for its confirmation.
CLEARING_STATS = N_(
    "This clears the wins, losses and draws of every game, the Bulls & Cows bests, and your ratings. "
    "History, puzzles, medals, leagues and settings stay."
)


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_config_path("OXS", appauthor=False, roaming=True)


class Store:
    def __init__(self, folder: Path, language: str | None = None) -> None:
        """`language` stands in for the stored one, for this run."""
        self.folder = folder
        self._language = language
        self._folder = Folder(folder)
        self._settings_file = Document(self._folder, "settings.toml", read_settings, settings_shape(), TOML)
        self._stats_file = Document(self._folder, "stats.json", read_stats, stats_shape())
        self._settings: Settings | None = None
        self._ratings: dict[str, Rating] = {}

    def take_notices(self) -> list[str]:
        """What the player should be told since the last call, each in a sentence or two."""
        return self._folder.take_notices()

    def save_owed(self) -> None:
        """A last try, before quitting, at whatever could not be saved earlier."""
        self._folder.save_owed()

    @property
    def settings(self) -> Settings:
        """As first read, then as last saved: another copy of the game never changes them under this one."""
        if self._settings is None:
            stored = self._settings_file.value
            self._settings = replace(stored, language=self._language) if self._language else stored
        return self._settings

    def save_settings(self, settings: Settings) -> None:
        """Writes only the values that differ from `self.settings`."""
        before, self._settings = self.settings, settings

        def edit(tree: Tree) -> None:
            if not tree:  # a new file lists every key, for whoever edits it by hand
                write_settings(tree, replace(before, language="") if self._language else before)
            write_settings(tree, settings, since=before)

        if settings != before:
            self._settings_file.change(edit)

    @property
    def stats(self) -> Stats:
        return self._stats_file.value

    def record_round(self, mode: Mode, board_size: int, result: Result) -> None:
        self._stats_file.change(lambda tree: count_round(tree, mode, board_size, result))

    def record_game_round(self, game: str, mode: Mode, result: Result) -> None:
        self._stats_file.change(lambda tree: count_game_round(tree, game, mode, result))

    def record_level_round(self, game: str, level: str, result: Result) -> None:
        self._stats_file.change(lambda tree: count_level_round(tree, game, level, result))

    def record_bulls_round(
        self, mode: Mode, result: Result, attempts: int | None = None, seconds: float | None = None
    ) -> None:
        """Give `attempts` and `seconds` when the code was found. Only a win can set a best."""
        self._stats_file.change(lambda tree: count_bulls_round(tree, mode, result, attempts, seconds))

    def clear_stats(self) -> None:
        self._stats_file.change(lambda tree: write_stats(tree, Stats()))
        for game in KEYS:
            self.rating(game).clear()

    @cached_property
    def history(self) -> "History":
        from oxs.storage.history import History

        return History(self._folder)

    def rating(self, game: str) -> "Rating":
        from oxs.storage.rating import Rating

        if game not in self._ratings:
            self._ratings[game] = Rating(self._folder, game)
        return self._ratings[game]

    @cached_property
    def ladder(self) -> "LadderProgress":
        from oxs.storage.ladder import LadderProgress

        return LadderProgress(self._folder)

    @cached_property
    def puzzles(self) -> "PuzzleProgress":
        from oxs.storage.puzzles import PuzzleProgress

        return PuzzleProgress(self._folder)

    @cached_property
    def solo(self) -> "SoloProgress":
        from oxs.storage.solo import SoloProgress

        return SoloProgress(self._folder)

    @cached_property
    def leagues(self) -> "Leagues":
        from oxs.storage.league import Leagues

        return Leagues(self._folder)

    @cached_property
    def tickets(self) -> "Tickets":
        from oxs.storage.tickets import Tickets

        return Tickets(self._folder)

    @cached_property
    def window(self) -> "WindowFile":
        from oxs.storage.window import WindowFile

        return WindowFile(self._folder)
