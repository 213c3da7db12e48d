"""Tallies of finished rounds, and their place in `stats.json`."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from functools import cache
from itertools import islice

from oxs.games import KEYS
from oxs.records import Record
from oxs.rules.game import Outcome, Seat
from oxs.rules.noughts.board import SIZES
from oxs.rules.players import MODES, Mode
from oxs.storage import values
from oxs.storage.keys import nearest, slip
from oxs.storage.values import Complain, Reader, Tree

_KEYS_CHECKED = 50
_LEVELS = ("easy", "medium", "hard", "perfect", "master")
_COUNT = values.whole(0)
_BESTS: dict[str, Reader[float]] = {"fewestAttempts": values.whole(1), "fastestWin": values.number(0)}


class Result(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"

    @classmethod
    def of(cls, outcome: Outcome, seat: Seat) -> "Result":
        """The outcome from one seat's side."""
        return cls.DRAW if outcome.winner is None else cls.WIN if outcome.winner == seat else cls.LOSS


_KEYS = {Result.WIN: "wins", Result.LOSS: "losses", Result.DRAW: "draws"}


class Tally(Record):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def win_rate(self) -> float | None:
        """Wins over all games, from 0 to 1."""
        return self.wins / self.games if self.games else None


class GameStats(Record):
    """What is kept under a game's key."""

    overall: Tally = Tally()
    by_mode: Mapping[Mode, Tally] = field(default_factory=lambda: dict.fromkeys(MODES, Tally()))


class BullsStats(GameStats):
    """The bests are over rounds won by finding the code. `fastest_win` is in seconds."""

    fewest_attempts: int | None = None
    fastest_win: float | None = None


class Stats(Record):
    """The first three count noughts and crosses alone. Every mode and size has an entry."""

    overall: Tally = Tally()
    by_mode: Mapping[Mode, Tally] = field(default_factory=lambda: dict.fromkeys(MODES, Tally()))
    by_board: Mapping[int, Tally] = field(default_factory=lambda: dict.fromkeys(SIZES, Tally()))
    bulls: BullsStats = BullsStats()
    other_games: Mapping[str, GameStats] = field(
        default_factory=lambda: dict.fromkeys(_other_games(), GameStats())
    )
    # By game and the computer's level. Only those that have been played have an entry.
    by_level: Mapping[tuple[str, str], Tally] = field(default_factory=dict)


def _other_games() -> list[str]:
    """The first two have figures of their own, in places that other programs rely on."""
    return [key for key in KEYS if key not in ("noughts", "bulls")]


def read_stats(tree: Tree, complain: Complain) -> Stats:
    def tally(*path: str) -> Tally:
        return Tally(*(values.read(tree, (*path, key), _COUNT, 0, complain) for key in _KEYS.values()))

    def tallies(game: str) -> tuple[Tally, dict[Mode, Tally]]:
        return tally(game, "overall"), {mode: tally(game, "byMode", mode) for mode in MODES}

    _point_out_slips(tree, stats_shape(), (), complain)
    fewest, fastest = (values.read(tree, ("bulls", key), how, None, complain) for key, how in _BESTS.items())
    return Stats(
        overall=tally("overall"),
        by_mode={mode: tally("byMode", mode) for mode in MODES},
        by_board={size: tally("byBoardSize", f"{size}x{size}") for size in SIZES},
        bulls=BullsStats(*tallies("bulls"), None if fewest is None else int(fewest), fastest),
        other_games={game: GameStats(*tallies(game)) for game in _other_games()},
        by_level={pair: kept for pair in _levels_in(tree) if (kept := tally("byLevel", *pair)).games},
    )


def _levels_in(tree: Tree) -> list[tuple[str, str]]:
    games = tree.get("byLevel")
    levels = {game: games.get(game) for game in KEYS} if isinstance(games, dict) else {}
    return [
        (game, level)
        for game, kept in levels.items()
        if isinstance(kept, dict)
        for level in _LEVELS
        if level in kept
    ]


def write_stats(tree: Tree, stats: Stats) -> None:
    """Puts in every figure, and leaves unknown keys alone."""
    tallies: dict[tuple[str, ...], Tally] = {
        ("overall",): stats.overall,
        **{("byMode", mode): tally for mode, tally in stats.by_mode.items()},
        **{("byBoardSize", f"{size}x{size}"): tally for size, tally in stats.by_board.items()},
    }
    for pair in (*_levels_in(tree), *stats.by_level):
        tallies["byLevel", *pair] = stats.by_level.get(pair, Tally())
    for game, kept in {"bulls": stats.bulls, **stats.other_games}.items():
        tallies[game, "overall"] = kept.overall
        tallies |= {(game, "byMode", mode): tally for mode, tally in kept.by_mode.items()}
    for path, tally in tallies.items():
        for key in _KEYS.values():
            values.branch(tree, *path)[key] = getattr(tally, key)
    bests = {"fewestAttempts": stats.bulls.fewest_attempts, "fastestWin": stats.bulls.fastest_win}
    values.branch(tree, "bulls").update(bests)


@cache
def stats_shape() -> Tree:
    shape: Tree = {}
    write_stats(shape, Stats(bulls=BullsStats(fastest_win=0.0)))
    return shape


def _point_out_slips(tree: Tree, shape: Tree, path: tuple[str, ...], complain: Complain) -> None:
    """An unknown key passes in silence, unless it looks like one of ours that is missing."""
    missing = [key for key in shape if key not in tree]
    for key in islice(tree, _KEYS_CHECKED) if missing else ():
        if key not in shape and (meant := nearest(key, missing)):
            complain(slip((*path, key), meant))
    for key, inner in shape.items():
        if isinstance(inner, dict) and isinstance(tree.get(key), dict):
            _point_out_slips(tree[key], inner, (*path, key), complain)


def count_round(tree: Tree, mode: Mode, board_size: int, result: Result) -> None:
    _count(tree, result, ("overall",), ("byMode", mode), ("byBoardSize", f"{board_size}x{board_size}"))


def count_game_round(tree: Tree, game: str, mode: Mode, result: Result) -> None:
    _count(tree, result, (game, "overall"), (game, "byMode", mode))


def count_level_round(tree: Tree, game: str, level: str, result: Result) -> None:
    _count(tree, result, ("byLevel", game, level))


def count_bulls_round(
    tree: Tree, mode: Mode, result: Result, attempts: int | None, seconds: float | None
) -> None:
    count_game_round(tree, "bulls", mode, result)
    for (key, reader), figure in zip(_BESTS.items(), (attempts, seconds), strict=True):
        best = values.read(tree, ("bulls", key), reader, None, values.ignore)
        if result == Result.WIN and figure is not None and (best is None or figure < best):
            values.branch(tree, "bulls")[key] = round(figure, 2)


def _count(tree: Tree, result: Result, *paths: tuple[str, ...]) -> None:
    write_stats(tree, read_stats(tree, values.ignore))  # the file always has its whole shape
    for path in paths:
        so_far = values.read(tree, (*path, _KEYS[result]), _COUNT, 0, values.ignore)
        values.branch(tree, *path)[_KEYS[result]] = min(so_far + 1, values.LARGEST)
