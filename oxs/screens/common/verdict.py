"""How a result feels from this side of the table."""

from oxs.rules.game import Outcome
from oxs.screens.screen import Context
from oxs.ui.effects import Sound


def is_good_news(ctx: Context, outcome: Outcome) -> bool:
    """On a shared device every win is somebody's."""
    return outcome.winner is not None and (ctx.session.mode == "local" or outcome.winner == ctx.session.seat)


def verdict_sound(ctx: Context, outcome: Outcome, whole_match: bool) -> Sound:
    if outcome.winner is None:
        return Sound("draw")
    return Sound(f"{'match' if whole_match else 'round'}_{'win' if is_good_news(ctx, outcome) else 'lose'}")
