"""The rating against the computer, with its chart over time."""

from collections.abc import Sequence

from oxs.ai.noughts.levels import Level
from oxs.ai.noughts.rating import Rating, level_rating
from oxs.storage.rating import RatingPoint
from oxs.ui.build import CENTRE, PANEL, column, heading, icon, row, spacer, stack, text
from oxs.ui.content import Skin, Strokes
from oxs.ui.widget import Role, Widget

_MOST_POINTS = 120
_STEP = 50
_GRID = Strokes(tuple(((0.0, y), (1.0, y)) for y in (0.0, 0.5, 1.0)), "border", 1)
_HOW = "Play the computer to earn a rating. Hinted rounds and lopsided boards are not rated."


def rating_section(points: Sequence[RatingPoint]) -> Widget:
    rating = Rating(points[-1].rating, len(points)) if points else Rating()
    rounds = f"{rating.rounds:,} {'round' if rating.rounds == 1 else 'rounds'}"
    standing = rounds + ", provisional" * rating.provisional if points else "Not rated yet"
    figure = f"{rating.points:.0f}" if points else "–"
    summary = column(
        row(icon("chart", "accent.text"), heading("Rating", 20), gap=8),
        heading(figure, 48, "accent.text", role=Role.TEXT, label=f"Rating: {figure if points else 'none'}"),
        text(standing, ink="muted"),
        grow=1,
        justify=CENTRE,
    )
    levels = column(
        *(
            row(
                text(level.capitalize(), ink="muted", fit=True, grow=1),
                text(str(level_rating(level))),
                role=Role.ITEM,
                label=f"{level.capitalize()} is rated {level_rating(level)}",
                gap=8,
            )
            for level in reversed(Level)
        ),
        gap=6,
        grow=0.8,
        justify=CENTRE,
    )
    empty = column(text(_HOW, 18, "muted", at=CENTRE), skin=Skin("well"), pad=(24, 8), justify=CENTRE)
    chart = stack(_chart(points) if points else empty, grow=3.4, min_height=128)
    return row(
        summary, chart, levels, role=Role.GROUP, label="Rating", skin=PANEL, pad=(24, 16), gap=24, align=None
    )


def _chart(points: Sequence[RatingPoint]) -> Widget:
    ratings = [Rating().points, *(point.rating for point in points)]
    low, high = min(ratings) // _STEP * _STEP, (max(ratings) // _STEP + 1) * _STEP
    count = min(len(ratings), _MOST_POINTS)
    shares = [index / (count - 1) for index in range(count)]
    path = tuple((x, (high - ratings[round(x * (len(ratings) - 1))]) / (high - low)) for x in shares)
    first, last = (f"{point.date.day} {point.date:%b %Y}" for point in (points[0], points[-1]))
    spoken = (
        f"Rating chart: from {ratings[0]:.0f} on {first} to {ratings[-1]:.0f} on {last}. "
        f"Highest {max(ratings):.0f}, lowest {min(ratings):.0f}."
    )

    def small(words: str) -> Widget:
        return text(words, ink="muted", at=1)

    scale = column(small(f"{high:.0f}"), spacer(), small(f"{low:.0f}"), small(" "))
    lines = stack(
        Widget(content=_GRID), Widget(content=Strokes((path,), "accent.text", 3)), grow=1, pad=(0, 11)
    )
    plot = column(lines, row(small(first), spacer(), small(last)), grow=1)
    return row(scale, plot, key="rating chart", role=Role.IMAGE, label=spoken, gap=8, align=None)
