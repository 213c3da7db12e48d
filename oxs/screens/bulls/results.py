"""How a round ended, and what it was worth."""

from oxs.rules.bulls.round import ATTEMPT_LIMIT, ROUND_POINTS, Ending, Round
from oxs.rules.game import Outcome, other
from oxs.screens.bulls.pieces import TileSize, code_tiles, is_short, unbroken
from oxs.screens.bulls.stage import stage_panel
from oxs.screens.bulls.state import match_of
from oxs.screens.common.table_screen import is_good_news
from oxs.screens.common.wording import spoken_score
from oxs.screens.screen import Context
from oxs.text import _, ngettext, number
from oxs.ui.build import CENTRE, but, caption, column, heading, icon, row, text
from oxs.ui.content import Skin, Weight
from oxs.ui.reading import sentences
from oxs.ui.widget import Entrance, Role, Widget


def result_ink(ctx: Context, outcome: Outcome) -> str:
    """The palette name that a result is washed in."""
    return "win" if is_good_news(ctx, outcome) else "silver"


def how_it_ended(round_: Round, names: tuple[str, str]) -> str:
    winner = round_.outcome.winner if round_.outcome else None
    if winner is None:
        side = round_.sides[0]
        if round_.ending is Ending.FOUND:
            return ngettext(
                "Both found the code in {count} attempt.",
                "Both found the code in {count} attempts.",
                side.attempts,
            )
        # Translators: it follows "After 15 attempts each,".
        level = ngettext("both had {count} bull at best", "both had {count} bulls at best", side.best_bulls)
        return _at_the_limit(level)
    won, lost = round_.sides[winner], round_.sides[other(winner)]
    if round_.ending is Ending.FORFEIT:
        return _("{name} forfeited the round.", name=names[other(winner)])
    if round_.ending is Ending.DEADLOCK:
        # Translators: it follows "After 15 attempts each,".
        closest = ngettext(
            "{name} came closest: {count} bull to {other}",
            "{name} came closest: {count} bulls to {other}",
            won.best_bulls,
            name=names[winner],
            other=lost.best_bulls,
        )
        return _at_the_limit(closest)
    return ngettext(
        "{name} found {code} in {count} attempt.",
        "{name} found {code} in {count} attempts.",
        won.attempts,
        name=names[winner],
        code=unbroken(lost.secret or ""),
    )


def _at_the_limit(result: str) -> str:
    """A message has one plural, so the clause with the second count is a message of its own."""
    # Translators: {result} is a clause, such as "both had 2 bulls at best".
    return ngettext(
        "After {count} attempt each, {result}.",
        "After {count} attempts each, {result}.",
        ATTEMPT_LIMIT,
        result=result,
    )


def spoken_result(ctx: Context) -> str:
    """The score and the points, after a round or the match."""
    match = match_of(ctx)
    outcome = match.outcome or match.round.outcome
    return sentences(
        [
            _("By forfeit") if outcome and outcome.by_forfeit else "",
            _("Match over") if match.outcome else "",
            _code_missed(ctx),
            spoken_score(ctx, [str(totals.wins) for totals in match.totals]),
            _("Points: {first} to {second}", first=match.totals[0].points, second=match.totals[1].points),
        ]
    )


def _code_missed(ctx: Context) -> str:
    """A loser is told the code that escaped them."""
    round_ = match_of(ctx).round
    outcome, secret = round_.outcome, round_.sides[other(ctx.table.seat)].secret
    lost = outcome is not None and outcome.winner is not None and not is_good_news(ctx, outcome)
    return _("The code to find was {code}.", code=unbroken(secret)) if lost and secret else ""


def round_panel(ctx: Context, countdown: Widget) -> Widget:
    round_ = match_of(ctx).round
    outcome = round_.outcome
    assert outcome
    good, winner = is_good_news(ctx, outcome), outcome.winner
    title = _("Round drawn") if winner is None else _("Round won!") if good else _("Round lost")
    hunter = winner if good and winner is not None else ctx.table.seat
    secret = round_.sides[other(hunter)].secret if winner is not None else None
    emblem = row(icon("equal" if winner is None else "flag", "muted", 96), justify=CENTRE)
    sequel = _("The round is played again.") if winner is None else _code_missed(ctx)
    verdict = column(
        heading(title, 48, "win.text" if good else "text", CENTRE, key="verdict", entrance=Entrance.POP),
        code_tiles(secret, TileSize.LARGE, "accent") if secret else emblem,
        text("\n".join(filter(None, (how_it_ended(round_, names_at(ctx)), sequel))), 18, at=CENTRE),
        gap=16,
    )
    return result_panel(ctx, outcome, verdict, _awards(ctx, round_), countdown)


def result_panel(
    ctx: Context, outcome: Outcome, verdict: Widget, entries: list[Widget], foot: Widget | None = None
) -> Widget:
    table = column(*entries, skin=Skin("well", radius=16), pad=(16, 12), gap=8)
    body = column(verdict, table if entries else None, gap=16)
    if entries and (is_short(ctx) or (ctx.upright and len(entries) > 2)):
        body = row(but(verdict, width=344), but(table, grow=1), gap=16)
    return stage_panel(ctx, body, foot=foot, ink=result_ink(ctx, outcome))


def names_at(ctx: Context) -> tuple[str, str]:
    return ctx.table.name(0), ctx.table.name(1)


def _awards(ctx: Context, round_: Round) -> list[Widget]:
    lines = []
    for name, side in zip(names_at(ctx), round_.sides, strict=True):
        if side.award >= ROUND_POINTS:
            lines.append(entry("trophy", _("Round won"), name, f"+{number(ROUND_POINTS)}"))
            if side.award > ROUND_POINTS:
                lines.append(entry("clock", _("Speed bonus"), name, f"+{side.award - ROUND_POINTS}"))
        elif side.award:
            lines.append(entry("equal", _("Shared points"), name, f"+{side.award}"))
        if side.lies:
            lies = ngettext("{count} wrong score", "{count} wrong scores", side.lies)
            lines.append(entry("liar", lies, name, f"−{side.penalty}"))
    return lines


def entry(icon_name: str, title: str, holder: str, figure: str) -> Widget:
    return row(
        icon(icon_name, "accent.text"),
        column(text(title, weight=Weight.SEMIBOLD), caption(holder), grow=1),
        text(figure, 20, weight=Weight.BOLD),
        role=Role.ITEM,
        # Translators: such as "Speed bonus: Ada, +250".
        label=_("{title}: {holder}, {figure}", title=title, holder=holder, figure=figure),
        gap=12,
    )
