"""The rating against the computer, with its chart over time and the record against each level."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from oxs.ai.boards.rating import Rating
from oxs.screens.common.widgets import explanation
from oxs.screens.screen import Context
from oxs.storage.rating import RatingPoint, Trend
from oxs.storage.stats import Tally
from oxs.text import _, ngettext, short_date
from oxs.ui.build import CENTRE, but, column, heading, icon, panel, row, spacer, stack, text
from oxs.ui.content import Skin, Strokes
from oxs.ui.reading import sentences
from oxs.ui.widget import Role, Widget

_MOST_POINTS = 120
_STEP = 50
_GRID = Strokes(tuple(((0.0, y), (1.0, y)) for y in (0.0, 0.5, 1.0)), "border", 1)


class LevelRecord(NamedTuple):
    name: str
    rating: int
    tally: Tally


def rating_section(
    ctx: Context,
    games: Widget,
    latest: RatingPoint | None,
    trend: Trend | None,
    levels: Sequence[LevelRecord],
) -> Widget:
    """A rating with no trend is one whose past is still being read."""
    if latest:
        figure = f"{latest.rating:.0f}"
        spoken, absence = _("Rating: {rating}", rating=figure), _("Drawing the chart…")
        rounds = _rounds_words(trend) if trend else _("Counting rounds…")
    else:
        figure, spoken, rounds = "–", _("Rating: none"), _("Not rated yet")
        absence = _("Play the computer to earn a rating. A hinted round cannot raise it.")
    summary = column(
        row(icon("chart", "accent.text"), heading(_("Rating"), 20), gap=8),
        heading(figure, 48, "accent.text", role=Role.TEXT, label=spoken),
        text(rounds, ink="muted"),
        grow=1,
        justify=CENTRE,
    )
    # Translators: short for wins, losses and draws.
    heads = _columns(_("Level"), _("Rating"), _("W – L – D"), ink="muted")
    ladder = column(heads, *map(_level, levels), gap=6, grow=2, justify=CENTRE)
    empty = column(explanation(absence), skin=Skin("well"), pad=(24, 8), justify=CENTRE)
    chart = stack(_chart(trend) if trend else empty, min_height=192 if ctx.upright else 128)
    if ctx.upright or ctx.settings.text_size > 1:
        parts = [row(summary, ladder, gap=24), chart]
    else:
        parts = [row(summary, but(chart, grow=2.6), ladder, gap=24, align=None)]
    return panel(games, *parts, key="rating", label=_("Rating"), gap=16)


def _level(level: LevelRecord) -> Widget:
    name, rating, tally = level
    record = _(
        "Wins {wins}, Losses {losses}, Draws {draws}", wins=tally.wins, losses=tally.losses, draws=tally.draws
    )
    spoken = sentences([_("{level} is rated {rating}", level=name, rating=rating), record])
    return but(
        _columns(name, str(rating), f"{tally.wins} – {tally.losses} – {tally.draws}"),
        role=Role.ITEM,
        label=spoken,
    )


def _columns(name: str, rating: str, record: str, ink: str = "text") -> Widget:
    cell = partial(text, fit=True, role=Role.NONE)
    return row(
        cell(name, ink="muted", grow=1),
        cell(rating, ink=ink, at=1, grow=1),
        cell(record, ink=ink, at=1, grow=1.6),
        gap=8,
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
