"""Turns `play`, `host` and `join` into the action that leads on from the main menu."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from oxs.cli.games import COMMAND_LINES, CommandLine, every_flag
from oxs.errors import UsageError
from oxs.screens.common.game_screens import GAME_SCREENS
from oxs.screens.common.listing import LISTINGS
from oxs.screens.screen import Context
from oxs.ui.widget import Effects

T = TypeVar("T")
Opening = Callable[[Context], Effects]


def opening(args: argparse.Namespace) -> Opening:
    """Raises UsageError at once for options that do not go together, before any window opens."""
    if args.command == "play":
        return _play(args)
    from oxs.cli.online import host_opening, join_opening

    if args.command == "join":
        return join_opening(args)
    game = COMMAND_LINES[args.game]
    return host_opening(args, _read(args, game, game.host))


def _play(args: argparse.Namespace) -> Opening:
    key, game = next((key, game) for key, game in COMMAND_LINES.items() if args.mode in game.modes)
    *easier, hardest = levels = LISTINGS[key].levels
    if args.level and args.level not in levels:
        raise UsageError(f"{game.computer_name} plays at {', '.join(easier)} or {hardest}, not {args.level}")
    match = _read(args, game, game.play)
    if callable(match):
        return match
    screens = match.screens or GAME_SCREENS[key]
    return lambda ctx: screens.start(ctx.settings, match.options, match.level)


def _read(args: argparse.Namespace, game: CommandLine, reader: Callable[[argparse.Namespace], T]) -> T:
    for flag in every_flag():
        if flag not in game.flags and getattr(args, flag[2:].replace("-", "_"), None):
            raise UsageError(f"{flag} is not an option of {game.name}")
    try:
        return reader(args)
    except ValueError as error:
        raise UsageError(str(error)) from None
