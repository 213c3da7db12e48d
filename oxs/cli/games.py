"""What each game adds to `play` and `host`."""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from oxs.games import ByGame, GamePart
from oxs.rules.game import Game
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.listing import LISTINGS
from oxs.screens.screen import Context
from oxs.ui.widget import Effects

BEST_OF = {"--best-of": {"type": int, "choices": (1, 3, 5, 7), "help": "rounds in the match"}}


@dataclass(frozen=True)
class MatchRequest:
    """What `play` is to start. Give `screens` only for a mode that does not look as its game does."""

    options: object
    level: str | None
    screens: GameScreens[Any, Any] | None = None


@dataclass(frozen=True)
class CommandLine:
    """`host` gives the game's options. It and `play` raise ValueError for flags that do not go together.

    For a mode that is played at no table, `play` gives what opens it.
    """

    name: str
    modes: tuple[str, ...]  # the words that may follow `play`
    flags: Mapping[str, Mapping[str, Any]]  # as `add_argument` takes them; games that share one must agree
    play: Callable[[argparse.Namespace], MatchRequest | Callable[[Context], Effects]]
    host: Callable[[argparse.Namespace], object]
    computer_name: str = "the computer"


COMMAND_LINES: ByGame[CommandLine] = ByGame(GamePart.COMMAND_LINE)


def every_flag() -> dict[str, Mapping[str, Any]]:
    return {flag: how for game in COMMAND_LINES.values() for flag, how in game.flags.items()}


def switches() -> list[str]:
    """The flags that take no value."""
    return [flag for flag, how in every_flag().items() if how.get("action") == "store_true"]


def add_options(play: argparse.ArgumentParser, host: argparse.ArgumentParser) -> None:
    play.add_argument("mode", choices=[mode for game in COMMAND_LINES.values() for mode in game.modes])
    for flag, how in every_flag().items():
        play.add_argument(flag, **how)
        host.add_argument(flag, **how)
    levels = dict.fromkeys(level for listing in LISTINGS.values() for level in listing.levels)
    play.add_argument("--level", choices=list(levels), help="the computer's level")


def on_one_board(game: Game[Any, Any, Any], name: str) -> CommandLine:
    """For a game whose only option is the length of the match. A `--level` seats the computer."""

    def options(args: argparse.Namespace) -> object:
        return game.options_type(best_of=args.best_of or 1)

    return CommandLine(
        name, (game.key,), BEST_OF, lambda args: MatchRequest(options(args), args.level), options
    )
