"""The options of `play bulls` and `host --game bulls`."""

import argparse
from collections.abc import Callable

from oxs.ai.bulls.levels import Level
from oxs.errors import UsageError
from oxs.rules.bulls.match import Format, Seating
from oxs.screens.bulls.start import start_match
from oxs.screens.screen import Context
from oxs.ui.widget import Effects


def play_bulls(args: argparse.Namespace) -> Callable[[Context], Effects]:
    """Leads straight to Player 1's secret. With a level, the computer is the other player."""
    if args.level not in (None, *Level):
        raise UsageError(f"the code breaker plays at easy, medium or hard, not {args.level}")
    level = Level(args.level) if args.level else None
    format_ = bulls_format(args, Seating.COMPUTER if level else Seating.SHARED)
    return lambda ctx: start_match(ctx.settings, format_, level)


def bulls_format(args: argparse.Namespace, seating: Seating = Seating.ONLINE) -> Format:
    for option in ("board", "line"):
        if getattr(args, option, None):
            raise UsageError(f"--{option} is not an option of Bulls & Cows")
    usual = Format()
    try:
        return Format(args.digits or usual.digits, args.best_of or usual.best_of, args.hard, seating=seating)
    except ValueError as error:
        raise UsageError(str(error)) from None
