"""How a code that was hunted alone ended, how it compares, and the result that can be shared."""

from collections import Counter

from oxs.components.motion import Turning
from oxs.rules.bulls.round import ATTEMPT_LIMIT
from oxs.rules.bulls.solo import Solo
from oxs.screens.bulls.pieces import TileSize, code_tiles, is_short, spoken
from oxs.screens.bulls.stage import stage_panel
from oxs.screens.common.widgets import explanation
from oxs.screens.screen import Context
from oxs.storage.solo import MISSED, SoloResults
from oxs.text import _, ngettext, number, pgettext, short_date
from oxs.ui.build import CENTRE, but, caption, column, heading, icon, panel, row, scroller, solid, text
from oxs.ui.content import Skin, Weight
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.widget import Entrance, Role, Widget

# The chart's bars, each for a run of attempts.
_BARS = (
    range(1, 4),
    *(range(count, count + 1) for count in range(4, 10)),
    range(10, ATTEMPT_LIMIT + 1),
    range(MISSED, 1),
)


def cracked_in(attempts: int) -> str:
    return ngettext("Cracked in {count} attempt", "Cracked in {count} attempts", attempts)


def streak_words(days: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", days)


def result_ink(solo: Solo) -> str:
    return "win" if solo.cracked else "silver"


def verdict(solo: Solo, par: int | None) -> tuple[str, str]:
    """A few words, and the sentence that explains them."""
    if not solo.cracked:
        return _("Not this time"), _("The code was {code}.", code=spoken(solo.secret))
    if par is None:
        return _("Cracked!"), ""
    needs = ngettext(
        "The code breaker needs {count} attempt.", "The code breaker needs {count} attempts.", par
    )
    over = len(solo.rows) - par
    if over < 0:
        return ngettext("{count} under par", "{count} under par", -over), needs
    return ngettext("{count} over par", "{count} over par", over) if over else _("Level with par"), needs


def shared_result(solo: Solo, par: int | None, streak: int) -> str:
    """Any code could have earned these scores, as long as the guesses stay unknown."""
    assert solo.day
    title = _("OXS Bulls & Cows, {date}", date=short_date(solo.day))
    facts = (
        cracked_in(len(solo.rows)) if solo.cracked else _("The code got away"),
        _("Par {par}", par=par) if par else "",
        streak_words(streak) if streak > 1 else "",
    )
    scores = (f"\N{DIRECT HIT}{each.score.bulls} \N{COW}{each.score.cows}" for each in solo.rows)
    return "\n".join((title, " · ".join(filter(None, facts)), *scores))


def result_panel(ctx: Context, solo: Solo, par: int | None, main: Widget) -> Widget:
    title, detail = verdict(solo, par)
    prize = icon("flag", "muted", 96)
    if solo.cracked:
        model, metal = ("trophy", "gold") if len(solo.rows) <= (par or 0) else ("medal", "silver")
        prize = solid(
            model,
            128 if is_short(ctx) else 192 / ctx.settings.text_size,
            metal,
            key="prize",
            entrance=Entrance.TUMBLE,
        )
        prize = but(prize, components=(Turning(),), pulse=RESTING_AFTER)
    return stage_panel(
        ctx,
        row(prize, justify=CENTRE),
        heading(
            title, 32, "win.text" if solo.cracked else "text", CENTRE, key="verdict", entrance=Entrance.POP
        ),
        None if solo.cracked else code_tiles(solo.secret, TileSize.SLOT, "accent"),
        explanation(detail) if detail and solo.cracked else None,
        caption(_("A new code comes tomorrow"), CENTRE) if solo.day == ctx.today else None,
        foot=but(main, min_height=56),
        ink=result_ink(solo),
    )


def record_panel(ctx: Context, solo: Solo, par: int | None, results: SoloResults | None) -> Widget:
    """Par, and the player's earlier codes of the same kind."""
    # Translators: as in golf: the attempts that the computer needs for this code.
    figures, chart = [(_("Par"), number(par) if par else "–")], Counter[int]()
    if results and solo.day:
        chart = results.daily_chart
        figures += [
            (_("Streak"), number(results.streak(ctx.today))),
            (_("Best streak"), number(results.best_streak)),
        ]
    elif results:
        chart = results.charts[solo.rules.digits]
        cracked = chart.total() - chart[MISSED]
        average = (
            number(sum(attempts * count for attempts, count in chart.items()) / cracked, 1)
            if cracked
            else "–"
        )
        figures += [(pgettext("how many codes", "Cracked"), number(cracked)), (_("Average"), average)]
    latest = (len(solo.rows) if solo.cracked else MISSED) if solo.over else None
    counts = [sum(chart[attempts] for attempts in span) for span in _BARS]
    bars = (
        _bar(ctx, span, count, max(counts), latest in span) for span, count in zip(_BARS, counts, strict=True)
    )
    crowded = is_short(ctx) or ctx.settings.text_size > 1
    top = (
        row(*(_figure(*each) for each in figures), gap=8, align=None)
        if ctx.wide and not crowded
        else column(*(_figure_line(*each) for each in figures))
    )
    title = caption(_("Attempts taken"), pad=(0, 4), role=Role.HEADING)
    body = scroller(
        "record body",
        top,
        column(title, *bars, gap=2 if crowded else 16),
        gap=8 if crowded else 24,
    )
    return panel(body, key="record", label=_("Your record"), pad=(8, 8), grow=1)


def _figure(name: str, figure: str) -> Widget:
    return column(
        heading(figure, 32, "accent.text", CENTRE),
        caption(name, CENTRE, fit=True),
        role=Role.ITEM,
        label=_("{name}: {value}", name=name, value=figure),
        skin=Skin("well", radius=12),
        pad=(4, 12),
        grow=1,
    )


def _figure_line(name: str, figure: str) -> Widget:
    label = _("{name}: {value}", name=name, value=figure)
    return row(
        caption(name, fit=True, grow=1),
        heading(figure, 20, "accent.text"),
        role=Role.ITEM,
        label=label,
        gap=8,
    )


def _bar(ctx: Context, span: range, count: int, most: int, latest: bool) -> Widget:
    first, last = span[0], span[-1]
    if first == MISSED:
        name, spoken_name = row(icon("close", "muted", 20), justify=CENTRE), _("Missed")
    elif first == last:
        name, spoken_name = (
            caption(str(first), CENTRE),
            ngettext("{count} attempt", "{count} attempts", first),
        )
    else:
        name = caption(f"{first}+" if last == ATTEMPT_LIMIT else f"{first}–{last}", CENTRE, fit=True)
        spoken_name = ngettext("{least} to {count} attempt", "{least} to {count} attempts", last, least=first)
    bar = Widget(
        skin=Skin("win" if latest and first != MISSED else "text" if latest else "accent", radius=6),
        height=20,
        grow=count,
    )
    track = row(
        bar if count else None, Widget(grow=most - count), skin=Skin("well", radius=6), height=20, grow=1
    )
    figure = text(number(count), 16, "text" if count else "muted", Weight.BOLD, at=1, fit=True, width=32)
    label = _("{name}: {value}", name=spoken_name, value=number(count))
    return row(
        but(name, width=36 * ctx.settings.text_size), track, figure, role=Role.ITEM, label=label, gap=8
    )
