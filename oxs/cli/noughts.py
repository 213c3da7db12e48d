"""`play local`, `play ai`, `play spooky` and `host --game noughts`."""

import argparse
from dataclasses import replace

from oxs.cli.games import BEST_OF, CommandLine, MatchRequest
from oxs.rules.noughts.board import Board
from oxs.rules.noughts.game import SPOOKY, Format


def _play(args: argparse.Namespace) -> MatchRequest:
    from oxs.screens.noughts.screens import SPOOKY_SCREENS

    if args.mode == "spooky":
        return MatchRequest(_format(args, SPOOKY), args.level, SPOOKY_SCREENS)
    return MatchRequest(_format(args, Format()), (args.level or "medium") if args.mode == "ai" else None)


def _format(args: argparse.Namespace, usual: Format) -> Format:
    from oxs.screens.noughts.format import proposed_line

    size = args.board or usual.board.size
    board = Board(size, args.line or proposed_line(size))
    return replace(usual, board=board, best_of=args.best_of or usual.best_of)


COMMAND_LINE = CommandLine(
    name="noughts and crosses",
    modes=("local", "ai", "spooky"),
    flags={
        "--board": {"type": int, "choices": (3, 4, 5), "help": "cells across"},
        "--line": {"type": int, "choices": (3, 4, 5), "help": "how many in a row win"},
        **BEST_OF,
    },
    play=_play,
    host=lambda args: _format(args, Format()),
)
