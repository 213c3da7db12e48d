"""The top of the table: the live status, the round and the mode."""

from oxs.ai.bulls.breaker import Breaker
from oxs.ai.bulls.levels import Level
from oxs.rules.bulls.match import MatchView
from oxs.rules.bulls.round import Stage
from oxs.screens.bulls.between_turns import cracked_words, feedback_verdict, hand_over_words
from oxs.screens.bulls.format import mode_badge
from oxs.screens.bulls.layout import title_lines
from oxs.screens.bulls.pieces import spoken
from oxs.screens.bulls.results import spoken_result
from oxs.screens.bulls.state import match_of
from oxs.screens.common.table_screen import latency_badge, rematch_news, spoken_offer
from oxs.screens.common.wording import best_of_words, outcome_words, round_words, waiting_for_rival
from oxs.screens.screen import Context
from oxs.text import N_, _, ngettext
from oxs.ui.build import badge, text
from oxs.ui.reading import sentences
from oxs.ui.widget import Widget

_COMPUTERS = {
    Level.EASY: N_("Easy computer"),
    Level.MEDIUM: N_("Medium computer"),
    Level.HARD: N_("Hard computer"),
}


def header(ctx: Context, running_score: Widget | None) -> Widget:
    match, computer = match_of(ctx), ctx.session.computer
    news = _news(ctx, match)
    standing = f"{round_words(match.round)} · {best_of_words(match.format.best_of)}"
    news_ink = "win.text" if match.round.last_chance and match.mine.found else "warning.text"
    return title_lines(
        _status(ctx, match),
        sentences([_briefing(ctx, match), spoken_offer(ctx)]),
        text(news or standing, 18, news_ink if news else "muted", fit=True, key="standing"),
        mode_badge(match.format.hard),
        badge(_(_COMPUTERS[computer.level]), "amber", "computer") if isinstance(computer, Breaker) else None,
        latency_badge(ctx),
        running_score,
    )


def _status(ctx: Context, match: MatchView) -> str:
    round_, table = match.round, ctx.table
    if outcome := match.outcome or round_.outcome:
        return outcome_words(table, outcome)
    me, awaited = table.name(match.seat), match.seat in match.awaited
    match round_.stage:
        case Stage.SECRETS:
            return _("{name}, set your secret", name=me) if awaited else waiting_for_rival(ctx)
        case Stage.HAND_OVER if match.same_hands:
            return _("{name} starts", name=me)
        case Stage.HAND_OVER:
            return _("Pass the device to {name}", name=me)
        case Stage.VALIDATE if awaited:
            return _("{name}, validate the guess", name=me)
        case Stage.VALIDATE:
            return _("Waiting for {name} to validate…", name=ctx.table.rival_name)
        case Stage.FEEDBACK:
            return _("{name}'s result", name=table.name(round_.last_guesser))
    return _("{name}'s turn", name=table.name(round_.guesser))


def _briefing(ctx: Context, match: MatchView) -> str:
    """Spoken after the status: what a glance at the stage's panel would tell."""
    round_, awaited = match.round, match.seat in match.awaited
    if match.outcome or round_.outcome:
        return spoken_result(ctx)
    match round_.stage:
        case Stage.SECRETS if awaited:
            task = ngettext(
                "Choose {count} different digit.", "Choose {count} different digits.", round_.digits
            )
            return sentences([round_words(round_), task])
        case Stage.HAND_OVER:
            return sentences(hand_over_words(ctx))
        case Stage.VALIDATE if awaited:
            return _("They guessed {code}. Type the bulls, then the cows.", code=spoken(round_.pending or ""))
        case Stage.FEEDBACK:
            return feedback_verdict(ctx)[0]
    return _news(ctx, match)


def _news(ctx: Context, match: MatchView) -> str:
    if match.outcome:
        return rematch_news(ctx)
    if not match.round.last_chance:
        return ""
    return cracked_words(ctx) if match.mine.found else _("Last chance: find the code to draw")
