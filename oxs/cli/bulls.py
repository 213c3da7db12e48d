"""`play bulls` and `host --game bulls`."""

import argparse
from collections.abc import Callable

from oxs.cli.games import BEST_OF, CommandLine, MatchRequest
from oxs.rules.bulls.match import Format, Seating
from oxs.rules.bulls.solo import DAILY_DIGITS, SoloRules
from oxs.screens.screen import Context
from oxs.ui.widget import Effects


def _format(args: argparse.Namespace, seating: Seating) -> Format:
    usual = Format()
    return Format(args.digits or usual.digits, args.best_of or usual.best_of, args.hard, seating=seating)


def _play(args: argparse.Namespace) -> MatchRequest | Callable[[Context], Effects]:
    if not (args.solo or args.daily):
        return MatchRequest(_format(args, Seating.COMPUTER if args.level else Seating.SHARED), args.level)
    from oxs.screens.bulls.solo import daily_code, new_code

    if args.daily:
        _refuse(args, "--daily", "--solo", "--best-of", "--level", "--hard")
        if args.digits not in (None, DAILY_DIGITS):
            raise ValueError(f"the daily code has {DAILY_DIGITS} digits, not {args.digits}")
        return daily_code
    _refuse(args, "--solo", "--best-of", "--level")
    return lambda ctx: new_code(ctx, SoloRules(args.digits or Format().digits, args.hard))


def _host(args: argparse.Namespace) -> Format:
    _refuse(args, "host", "--solo", "--daily")
    return _format(args, Seating.ONLINE)


def _refuse(args: argparse.Namespace, mode: str, *flags: str) -> None:
    for flag in flags:
        if getattr(args, flag[2:].replace("-", "_")):
            raise ValueError(f"{flag} does not go with {mode}")


COMMAND_LINE = CommandLine(
    name="Bulls & Cows",
    modes=("bulls",),
    flags={
        **BEST_OF,
        "--digits": {"type": int, "choices": (3, 4), "help": "Bulls & Cows: digits in a secret"},
        "--hard": {"action": "store_true", "help": "Bulls & Cows: Hard mode"},
        "--solo": {"action": "store_true", "help": "Bulls & Cows: crack a code alone"},
        "--daily": {"action": "store_true", "help": "Bulls & Cows: crack today's code"},
    },
    play=_play,
    host=_host,
    computer_name="the code breaker",
)
