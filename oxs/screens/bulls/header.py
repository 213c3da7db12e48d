"""The top of the table: the live status, the round and the mode."""

from oxs.ai.bulls.breaker import Breaker
from oxs.rules.bulls.match import MatchView
from oxs.rules.bulls.round import Stage
from oxs.rules.game import other
from oxs.screens.bulls.format import mode_words, round_words
from oxs.screens.bulls.interludes import feedback_verdict, hand_over_words
from oxs.screens.bulls.pieces import spoken
from oxs.screens.bulls.results import spoken_result
from oxs.screens.bulls.scratch import match_of
from oxs.screens.common.table_screen import latency_badge, rematch_news, spoken_offer
from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, badge, but, column, heading, row, text
from oxs.ui.reading import sentences
from oxs.ui.widget import Role, Widget


def header(ctx: Context) -> Widget:
    match, computer = match_of(ctx), ctx.session.computer
    level = (
        badge(f"{computer.level.capitalize()} computer", "amber", "computer")
        if isinstance(computer, Breaker)
        else None
    )
    aside = _aside(ctx, match)
    standing = f"{round_words(match.round)} · Best of {match.format.best_of}"
    facts = row(
        text(aside or standing, 18, "warning.text" if aside else "muted", fit=True, key="standing"),
        badge(mode_words(match.format), "red" if match.format.hard else "green"),
        level,
        latency_badge(ctx),
        gap=16,
        justify=CENTRE,
    )
    status = heading(_status(ctx, match), 32, at=CENTRE, role=Role.STATUS, key="status")
    return column(
        but(status, description=sentences([_briefing(ctx, match), spoken_offer(ctx)])), facts, gap=4
    )


def _status(ctx: Context, match: MatchView) -> str:
    round_, table = match.round, ctx.table
    if outcome := match.outcome or round_.outcome:
        return "Draw" if outcome.winner is None else f"{table.name(outcome.winner)} wins"
    me, rival = table.name(match.seat), table.name(other(match.seat))
    awaited = match.seat in match.awaited
    match round_.stage:
        case Stage.SECRETS:
            return f"{me}, set your secret" if awaited else f"Waiting for {rival}…"
        case Stage.HAND_OVER:
            return f"{me} starts" if match.same_hands else f"Pass the device to {me}"
        case Stage.VALIDATE:
            return f"{me}, validate the guess" if awaited else f"Waiting for {rival} to validate…"
        case Stage.FEEDBACK:
            return f"{table.name(round_.last_guesser)}'s result"
    return f"{table.name(round_.guesser)}'s turn"


def _briefing(ctx: Context, match: MatchView) -> str:
    """Spoken after the status: what a glance at the console would tell."""
    round_, awaited = match.round, match.seat in match.awaited
    if match.outcome or round_.outcome:
        return spoken_result(ctx)
    match round_.stage:
        case Stage.SECRETS if awaited:
            return f"{round_words(round_)}. Choose {match.format.digits} different digits."
        case Stage.HAND_OVER:
            return sentences(hand_over_words(ctx))
        case Stage.VALIDATE if awaited:
            return f"They guessed {spoken(round_.pending or '')}. Type the bulls, then the cows."
        case Stage.FEEDBACK:
            return feedback_verdict(ctx)[0]
    return _aside(ctx, match)


def _aside(ctx: Context, match: MatchView) -> str:
    if match.outcome:
        return rematch_news(ctx)
    return "Last chance: find the code to draw" if match.round.last_chance else ""
