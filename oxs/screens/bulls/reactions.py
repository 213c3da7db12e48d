"""The sounds, words and celebrations that follow what happens at the table."""

from collections.abc import Callable

from oxs.ai.bulls.assist import codes_left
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
from oxs.screens.bulls.clues import codes_left_words
from oxs.screens.bulls.layout import TABLE
from oxs.screens.bulls.results import how_it_ended
from oxs.screens.bulls.state import match_of
from oxs.screens.bulls.tally import arrivals
from oxs.screens.common.table_screen import is_good_news, verdict_sound
from oxs.screens.effects import After, IgnoreSecondPress
from oxs.screens.screen import Context
from oxs.table.messages import MatchEnded
from oxs.text import _
from oxs.ui.effects import Confetti, Notify, Rumble, Say, Shake, Sound
from oxs.ui.widget import Effects

_RED_SECONDS = 1.2


def react(
    event: Event, ctx: Context, show_clues: Callable[[int], Effects], turn_red: Callable[[bool], Effects]
) -> Effects:
    match, table = match_of(ctx), ctx.table
    hold_input = IgnoreSecondPress() if match.format.shared else None
    match event:
        case SecretLocked(seat):
            return Sound("place"), Say(_("{name} has locked in a secret.", name=table.name(seat))), hold_input
        case AwaitingValidation(seat):
            return Sound("place"), IgnoreSecondPress() if seat != match.seat else None
        case Scored():
            return _to_score(ctx, event, show_clues), hold_input
        case CaughtLying():
            return _to_lie(ctx, event, turn_red)
        case TimedOut(seat):
            return Sound("error"), _tell(ctx, _("{name} ran out of time.", name=table.name(seat))), hold_input
        case RoundEnded(outcome) if match.outcome is None:
            return _to_result(ctx, outcome)
        case MatchEnded(outcome):
            return _to_result(ctx, outcome)
    return None


def _to_score(ctx: Context, scored: Scored, show_clues: Callable[[int], Effects]) -> Effects:
    match = match_of(ctx)
    said = Say(_("{name} guessed {guess}", name=ctx.table.name(scored.seat), guess=scored.row.label))
    late = Notify(_("Time ran out, so the score was filled in.")) if scored.filled_in else None
    if match.round.outcome or not (match.format.shared or scored.seat == match.seat):
        return said, late, None if match.round.outcome else Sound("place")
    assisted = scored.seat == match.seat and match.format.assists[match.seat] and not scored.row.found
    left = Say(codes_left_words(codes_left(match.format.digits, match.mine.rows))) if assisted else None
    return said, left, late, arrivals(scored.row, show_clues)


def _to_lie(ctx: Context, lie: CaughtLying, turn_red: Callable[[bool], Effects]) -> Effects:
    match = match_of(ctx)
    if not match.format.shared and lie.seat != match.seat:
        return Notify(
            _("{name} scored your guess wrongly, and it was put right.", name=ctx.table.name(lie.seat))
        )
    red = turn_red(True), After(_RED_SECONDS, turn_red(False), "red")
    correction = _("Incorrect! The true score is {score}.", score=lie.actual)
    return Sound("error"), Rumble(0.9, 0.4), Shake(TABLE), red, _tell(ctx, correction)


def _to_result(ctx: Context, outcome: Outcome) -> Effects:
    match, table = match_of(ctx), ctx.table
    sound = verdict_sound(ctx, outcome, whole_match=match.outcome is not None)
    told = None if outcome.by_forfeit else Say(how_it_ended(match.round, (table.name(0), table.name(1))))
    return (
        sound,
        told,
        IgnoreSecondPress(),
        (Confetti(), Rumble(0.7, 0.3)) if is_good_news(ctx, outcome) else None,
    )


def _tell(ctx: Context, words: str) -> Effects:
    """A feedback stage shows the news itself. Without one it needs a notice."""
    return Say(words) if match_of(ctx).round.stage is Stage.FEEDBACK else Notify(words)
