"""`play bulls` and `host --game bulls`."""

import argparse

from oxs.cli.games import BEST_OF, CommandLine, MatchRequest
from oxs.rules.bulls.match import Format, Seating


def _format(args: argparse.Namespace, seating: Seating) -> Format:
    usual = Format()
    return Format(args.digits or usual.digits, args.best_of or usual.best_of, args.hard, seating=seating)


COMMAND_LINE = CommandLine(
    name="Bulls & Cows",
    modes=("bulls",),
    flags={
        **BEST_OF,
        "--digits": {"type": int, "choices": (3, 4), "help": "Bulls & Cows: digits in a secret"},
        "--hard": {"action": "store_true", "help": "Bulls & Cows: Hard mode"},
    },
    play=lambda args: MatchRequest(
        _format(args, Seating.COMPUTER if args.level else Seating.SHARED), args.level
    ),
    host=lambda args: _format(args, Seating.ONLINE),
    computer_name="the code breaker",
)
