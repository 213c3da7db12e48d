"""The rating against the computer, with its chart over time."""

from collections.abc import Mapping
from itertools import starmap

from oxs.ai.noughts.levels import Level
from oxs.ai.noughts.rating import Rating
from oxs.screens.common.widgets import explanation
from oxs.screens.noughts.listing import LISTING
from oxs.screens.screen import Context
from oxs.storage.rating import RatingPoint, Trend
from oxs.text import _, ngettext, short_date
from oxs.ui.build import CENTRE, but, column, heading, icon, panel, row, spacer, stack, text
from oxs.ui.content import Skin, Strokes
from oxs.ui.widget import Role, Widget

_MOST_POINTS = 120
_STEP = 50
_GRID = Strokes(tuple(((0.0, y), (1.0, y)) for y in (0.0, 0.5, 1.0)), "border", 1)


def rating_section(
    ctx: Context, latest: RatingPoint | None, trend: Trend | None, levels: Mapping[Level, int]
) -> Widget:
    """A rating with no trend is one whose past is still being read."""
    if latest:
        figure = f"{latest.rating:.0f}"
        spoken, absence = _("Rating: {rating}", rating=figure), _("Drawing the chart…")
        rounds = _rounds_words(trend) if trend else _("Counting rounds…")
    else:
        figure, spoken, rounds = "–", _("Rating: none"), _("Not rated yet")
        absence = _("Play the computer to earn a rating. Hinted rounds and lopsided boards are not rated.")
    summary = column(
        row(icon("chart", "accent.text"), heading(_("Rating"), 20), gap=8),
        heading(figure, 48, "accent.text", role=Role.TEXT, label=spoken),
        text(rounds, ink="muted"),
        grow=1,
        justify=CENTRE,
    )
    ladder = column(*starmap(_level, levels.items()), gap=6, grow=0.8, justify=CENTRE)
    empty = column(explanation(absence), skin=Skin("well"), pad=(24, 8), justify=CENTRE)
    chart = stack(_chart(trend) if trend else empty, min_height=192 if ctx.upright else 128)
    if ctx.upright:
        parts = [row(but(summary, grow=1.6), ladder, gap=24), chart]
    else:
        parts = [row(summary, but(chart, grow=3.4 / ctx.settings.text_size), ladder, gap=24, align=None)]
    return panel(*parts, key="rating", label=_("Rating"), gap=16)


def _level(level: Level, rating: int) -> Widget:
    name = LISTING.level_name(level)
    spoken = _("{level} is rated {rating}", level=name, rating=rating)
    return row(
        text(name, ink="muted", fit=True, grow=1), text(str(rating)), role=Role.ITEM, label=spoken, gap=8
    )


def _rounds_words(trend: Trend) -> str:
    rating = Rating(trend.ratings[-1], len(trend.ratings))
    if rating.provisional:
        return ngettext("{count} round, provisional", "{count} rounds, provisional", rating.rounds)
    return ngettext("{count} round", "{count} rounds", rating.rounds)


def _chart(trend: Trend) -> Widget:
    start, rounds = Rating().points, len(trend.ratings)
    lowest, highest = min(start, trend.lowest), max(start, trend.highest)
    low, high = lowest // _STEP * _STEP, (highest // _STEP + 1) * _STEP

    def depth(share: float) -> float:
        played = round(share * rounds)
        return (high - (trend.ratings[played - 1] if played else start)) / (high - low)

    steps = min(rounds, _MOST_POINTS - 1)
    path = tuple((step / steps, depth(step / steps)) for step in range(steps + 1))
    first, last = short_date(trend.since), short_date(trend.until)
    spoken = _(
        "Rating chart: from {start} on {first_day} to {end} on {last_day}. "
        "Highest {highest}, lowest {lowest}.",
        start=round(start),
        first_day=first,
        end=round(trend.ratings[-1]),
        last_day=last,
        highest=round(highest),
        lowest=round(lowest),
    )

    def small(words: str) -> Widget:
        return text(words, ink="muted", at=1)

    scale = column(small(f"{high:.0f}"), spacer(), small(f"{low:.0f}"), small(" "))
    lines = stack(
        Widget(content=_GRID), Widget(content=Strokes((path,), "accent.text", 3)), grow=1, pad=(0, 11)
    )
    plot = column(lines, row(small(first), spacer(), small(last)), grow=1)
    return row(scale, plot, key="rating chart", role=Role.IMAGE, label=spoken, gap=8, align=None)
