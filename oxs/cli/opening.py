"""Turns `play`, `host` and `join` into the action that leads on from the main menu."""

import argparse
from collections.abc import Callable
from dataclasses import replace

from oxs.errors import UsageError
from oxs.rules.noughts.board import Board
from oxs.rules.noughts.match import SPOOKY as SPOOKY_FORMAT
from oxs.rules.noughts.match import Format
from oxs.screens.noughts.format import proposed_line
from oxs.screens.noughts.start import SPOOKY_NAMES, USUAL_NAMES, start_against_computer, start_local
from oxs.screens.screen import Context
from oxs.storage.settings import Settings
from oxs.ui.theme import CLASSIC, SPOOKY
from oxs.ui.widget import Effects

Opening = Callable[[Context], Effects]


def opening(args: argparse.Namespace) -> Opening:
    """Raises UsageError at once for options that do not go together, before any window opens."""
    if args.command in ("host", "join"):
        return _online(args)
    if args.mode == "bulls":
        from oxs.cli.bulls import play_bulls

        return play_bulls(args)
    return _play_noughts(args)


def _online(args: argparse.Namespace) -> Opening:
    from oxs.cli.bulls import bulls_format
    from oxs.cli.online import host_opening, join_opening

    if args.command == "join":
        return join_opening(args)
    return host_opening(args, bulls_format(args) if args.game == "bulls" else _noughts_format(args, Format()))


def _play_noughts(args: argparse.Namespace) -> Opening:
    spooky = args.mode == "spooky"
    format_ = _noughts_format(args, SPOOKY_FORMAT if spooky else Format())
    theme, names = (SPOOKY, SPOOKY_NAMES) if spooky else (CLASSIC, USUAL_NAMES)
    if args.mode == "ai" or (spooky and args.level):
        return lambda ctx: start_against_computer(_plain(ctx, args.level or "medium"), format_, theme)
    return lambda ctx: start_local(ctx.settings, format_, theme, names)


def _plain(ctx: Context, level: str) -> Settings:
    """The remembered names and colours, but none of the remembered ways to play."""
    return replace(ctx.settings, level=level, symbol="X", adaptive=False, personality="balanced")


def _noughts_format(args: argparse.Namespace, usual: Format) -> Format:
    _refuse(args, "noughts and crosses", "digits", "hard")
    size = args.board or usual.board.size
    try:
        board = Board(size, args.line or proposed_line(size))
    except ValueError as error:
        raise UsageError(str(error)) from None
    return replace(usual, board=board, best_of=args.best_of or usual.best_of)


def _refuse(args: argparse.Namespace, game: str, *options: str) -> None:
    for option in options:
        if getattr(args, option, None):
            raise UsageError(f"--{option} is not an option of {game}")
