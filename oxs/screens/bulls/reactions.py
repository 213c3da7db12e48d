"""The sounds, words and celebrations that follow what happens at the table."""

from oxs.rules.bulls.messages import (
    AwaitingValidation,
    CaughtLying,
    RoundEnded,
    Scored,
    SecretLocked,
    TimedOut,
)
from oxs.rules.bulls.round import Stage
from oxs.rules.game import Event, Outcome
from oxs.screens.bulls.interludes import correction
from oxs.screens.bulls.results import story
from oxs.screens.bulls.scratch import match_of
from oxs.screens.common.table_screen import is_good_news, verdict_sound
from oxs.screens.effects import After, IgnoreSecondPress
from oxs.screens.screen import Change, Context
from oxs.table.messages import MatchEnded
from oxs.ui.effects import Confetti, Notify, Rumble, Say, Shake, Sound
from oxs.ui.widget import Effects

TABLE = "table"
_POP_SECONDS = 0.18
_RED_SECONDS = 1.2


def react(event: Event, ctx: Context) -> Effects:
    match, table = match_of(ctx), ctx.table
    cut = IgnoreSecondPress() if match.format.shared else None
    match event:
        case SecretLocked(seat):
            return Sound("place"), Say(f"{table.name(seat)} has locked in a secret."), cut
        case AwaitingValidation(seat):
            return Sound("place"), IgnoreSecondPress() if seat != match.seat else None
        case Scored():
            return _to_score(ctx, event), cut
        case CaughtLying():
            return _to_lie(ctx, event)
        case TimedOut(seat):
            return Sound("error"), _tell(ctx, f"{table.name(seat)} ran out of time."), cut
        case RoundEnded(outcome) if match.outcome is None:
            return _to_result(ctx, outcome)
        case MatchEnded(outcome):
            return _to_result(ctx, outcome)
    return None


def _to_score(ctx: Context, scored: Scored) -> Effects:
    match = match_of(ctx)
    said = Say(f"{ctx.table.name(scored.seat)} guessed {scored.row.label}")
    late = Notify("Time ran out, so the score was filled in.") if scored.filled_in else None
    if match.round.outcome or not (match.format.shared or scored.seat == match.seat):
        return said, late, None if match.round.outcome else Sound("place")
    pops = (
        After(place * _POP_SECONDS, (Sound(kind), Change({"popped": place + 1})), f"pop {place}")
        for place, kind in enumerate(scored.row.score.clues(len(scored.row.guess)))
    )
    return said, late, Rumble(0.25, 0.06), Change({"popped": 0}), *pops


def _to_lie(ctx: Context, lie: CaughtLying) -> Effects:
    match = match_of(ctx)
    if not match.format.shared and lie.seat != match.seat:
        return Notify(f"{ctx.table.name(lie.seat)} scored your guess wrongly, and it was put right.")
    red = Change({"caught": True}), After(_RED_SECONDS, Change({"caught": False}), "red")
    return Sound("error"), Rumble(0.9, 0.4), Shake(TABLE), red, _tell(ctx, correction(lie.actual))


def _to_result(ctx: Context, outcome: Outcome) -> Effects:
    match, table = match_of(ctx), ctx.table
    sound = verdict_sound(ctx, outcome, whole_match=match.outcome is not None)
    told = None if outcome.by_forfeit else Say(story(match.round, (table.name(0), table.name(1))))
    return (
        sound,
        told,
        IgnoreSecondPress(),
        (Confetti(), Rumble(0.7, 0.3)) if is_good_news(ctx, outcome) else None,
    )


def _tell(ctx: Context, words: str) -> Effects:
    """A feedback stage shows the news itself. Without one it needs a notice."""
    return Say(words) if match_of(ctx).round.stage is Stage.FEEDBACK else Notify(words)
