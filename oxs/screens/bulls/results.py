"""How a round ended and what it was worth, and the summary of a match."""

from oxs.rules.bulls.match import Best, Match
from oxs.rules.bulls.round import ATTEMPT_LIMIT, ROUND_POINTS, Ending, Round
from oxs.rules.game import SEATS, Outcome, other
from oxs.screens.bulls.console import console
from oxs.screens.bulls.pieces import Tile, avatar, code_tiles, counted, unbroken
from oxs.screens.bulls.scratch import match_of
from oxs.screens.common.table_screen import is_good_news, spoken_score
from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, caption, column, heading, icon, row, solid, text
from oxs.ui.content import Skin, Weight
from oxs.ui.reading import sentences
from oxs.ui.widget import Entrance, Role, Widget


def mood(ctx: Context, outcome: Outcome) -> str:
    """The palette name that a result is washed in."""
    return "win" if is_good_news(ctx, outcome) else "silver"


def story(round_: Round, names: tuple[str, str]) -> str:
    """How a finished round was decided, in a sentence."""
    winner = round_.outcome.winner if round_.outcome else None
    if winner is None:
        side = round_.sides[0]
        if round_.ending is Ending.FOUND:
            return f"Both found the code in {counted(side.attempts, 'attempt')}."
        return f"After {ATTEMPT_LIMIT} attempts each, both had {counted(side.best_bulls, 'bull')} at best."
    won, lost = round_.sides[winner], round_.sides[other(winner)]
    if round_.ending is Ending.FORFEIT:
        return f"{names[other(winner)]} forfeited the round."
    if round_.ending is Ending.DEADLOCK:
        lead = f"{counted(won.best_bulls, 'bull')} to {lost.best_bulls}"
        return f"After {ATTEMPT_LIMIT} attempts each, {names[winner]} came closest: {lead}."
    return f"{names[winner]} found {unbroken(lost.secret or '')} in {counted(won.attempts, 'attempt')}."


def spoken_result(ctx: Context) -> str:
    """The score and the points, after a round or the match."""
    match = match_of(ctx)
    outcome = match.outcome or match.round.outcome
    forfeited = outcome is not None and outcome.by_forfeit
    points = " to ".join(str(totals.points) for totals in match.totals)
    return sentences(
        [
            "By forfeit" if forfeited else "",
            "Match over" if match.outcome else "",
            _code_missed(ctx),
            spoken_score(ctx, [str(totals.wins) for totals in match.totals]),
            f"Points: {points}",
        ]
    )


def _code_missed(ctx: Context) -> str:
    """A loser is told the code that escaped them."""
    round_ = match_of(ctx).round
    outcome, secret = round_.outcome, round_.sides[other(ctx.table.seat)].secret
    lost = outcome is not None and outcome.winner is not None and not is_good_news(ctx, outcome)
    return f"The code to find was {unbroken(secret)}." if lost and secret else ""


def round_console(ctx: Context, countdown: Widget) -> Widget:
    round_ = match_of(ctx).round
    outcome = round_.outcome
    assert outcome
    good, winner = is_good_news(ctx, outcome), outcome.winner
    title = "Round drawn" if winner is None else "Round won!" if good else "Round lost"
    hunter = winner if good and winner is not None else ctx.table.seat
    secret = round_.sides[other(hunter)].secret if winner is not None else None
    escaped = f"\n{missed}" if (missed := _code_missed(ctx)) else ""
    replayed = "\nThe round is played again." if winner is None else ""
    return console(
        heading(title, 48, "win.text" if good else "text", CENTRE, key="verdict", entrance=Entrance.POP),
        code_tiles(secret, Tile.LARGE, "accent")
        if secret
        else row(icon(_emblem(outcome), "muted", 96), justify=CENTRE),
        text(story(round_, _names(ctx)) + escaped + replayed, 18, at=CENTRE),
        _table(*_awards(ctx, round_)),
        foot=countdown,
        ink=mood(ctx, outcome),
    )


def match_console(ctx: Context) -> Widget:
    match, names = match_of(ctx), _names(ctx)
    outcome = match.outcome
    assert outcome
    winner = outcome.winner
    seats = SEATS if winner is None else (winner,)
    faces = (avatar(ctx.table.chairs[seat].player.colour, 96) for seat in seats)
    trophy = None if winner is None else solid("trophy", 128, "gold", key="trophy", entrance=Entrance.TUMBLE)
    score = " – ".join(str(totals.wins) for totals in match.totals)
    told = story(match.round, names)
    if outcome.by_forfeit and winner is not None:
        told = f"{names[winner]} wins by forfeit."
    return console(
        column(
            row(*faces, trophy, gap=16, justify=CENTRE),
            heading("Honours even" if winner is None else names[winner], 32, at=CENTRE),
            heading(score, 48, "accent.text", CENTRE, role=Role.TEXT, label=f"Final score: {score}"),
            text(told, 18, at=CENTRE),
        ),
        _table(*_honours(match, names)),
        ink=mood(ctx, outcome),
    )


def _names(ctx: Context) -> tuple[str, str]:
    return ctx.table.name(0), ctx.table.name(1)


def _emblem(outcome: Outcome) -> str:
    return "equal" if outcome.winner is None else "flag"


def _awards(ctx: Context, round_: Round) -> list[Widget]:
    lines = []
    for name, side in zip(_names(ctx), round_.sides, strict=True):
        if side.award >= ROUND_POINTS:
            lines.append(_entry("trophy", "Round won", name, f"+{ROUND_POINTS:,}"))
            if side.award > ROUND_POINTS:
                lines.append(_entry("clock", "Speed bonus", name, f"+{side.award - ROUND_POINTS}"))
        elif side.award:
            lines.append(_entry("equal", "Shared points", name, f"+{side.award}"))
        if side.lies:
            lines.append(_entry("liar", counted(side.lies, "wrong score"), name, f"−{side.penalty}"))
    return lines


def _honours(match: Match, names: tuple[str, str]) -> list[Widget]:
    def honour(icon_name: str, title: str, best: Best | None, figure: str) -> Widget:
        if best is None:
            return _entry(icon_name, title, "Nobody", "–")
        holder = names[best.seats[0]] if len(best.seats) == 1 else "Both players"
        return _entry(icon_name, title, holder, figure.format(best.figure))

    summary = match.summary
    one_error = summary.fewest_errors is not None and summary.fewest_errors.figure == 1
    return [
        honour("clock", "Fastest win", summary.fastest_win, "{:.1f} s"),
        honour("target", "Fewest attempts", summary.fewest_attempts, "{:.0f}"),
        honour("bulb", "Logic Master", summary.fewest_errors, "1 error" if one_error else "{:.0f} errors"),
    ]


def _entry(icon_name: str, title: str, holder: str, figure: str) -> Widget:
    return row(
        icon(icon_name, "accent.text"),
        column(text(title, weight=Weight.SEMIBOLD), caption(holder), grow=1),
        text(figure, 20, weight=Weight.BOLD),
        role=Role.ITEM,
        label=f"{title}: {holder}, {figure}",
        gap=12,
    )


def _table(*lines: Widget) -> Widget:
    return column(*lines, skin=Skin("well", radius=16), pad=(16, 12), gap=8)
