"""The records between names, which stand beside the history."""

from collections.abc import Callable
from dataclasses import asdict

from oxs.rules.players import NAME_LIMIT, shown_name
from oxs.screens.common.widgets import grid_rows
from oxs.screens.screen import Context
from oxs.storage.rivalries import Found, Rivalry
from oxs.text import _, ngettext, number
from oxs.ui.build import but, column, heading, icon, panel, row, scroller, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import field
from oxs.ui.widget import Effects, Role, Widget


def head_to_head(ctx: Context, found: Found | None, sought: str, seek: Callable[[str], Effects]) -> Widget:
    """Nothing is `found` until the matches have been counted."""
    across = 2 if ctx.upright else 1
    title, prompt = _("Head to head"), _("Find a name")
    cards = [_rivalry_card(rivalry) for rivalry in found.rivalries] if found else []
    lines = grid_rows(cards, across, gap=8, align=None)
    if found and found.more:
        more = ngettext("And {count} more. Type a name.", "And {count} more. Type a name.", found.more)
        lines.append(text(more, ink="muted"))
    absence = _("Nobody of that name.") if found else _("Counting…")
    name = row(icon("people", "accent.text"), heading(title, 20, grow=1), gap=8)
    search = field(prompt, sought, seek, prompt, NAME_LIMIT, key="find")
    if ctx.upright:
        top = row(but(name, grow=1), but(search, grow=1), gap=8, pad=(8, 0))
    else:
        top = column(name, search, gap=8, pad=(8, 0))
    return panel(
        top,
        scroller("rivalries", *lines or [text(absence, ink="muted")]),
        key="head to head",
        label=title,
        pad=(8, 16),
    )


def _rivalry_card(rivalry: Rivalry) -> Widget:
    (first, second), tally = map(shown_name, rivalry.names), rivalry.tally

    def side(name: str, wins: int, ink: str) -> Widget:
        return row(text(name, fit=True, grow=1), text(number(wins), 18, f"{ink}.text", Weight.BOLD), gap=8)

    shares = ((tally.wins, "blue"), (tally.draws, "outline"), (tally.losses, "orange"))
    bar = (Widget(skin=Skin(ink, radius=3), height=6, grow=count) for count, ink in shares if count)
    return column(
        side(first, tally.wins, "blue"),
        side(second, tally.losses, "orange"),
        row(
            row(*bar, gap=2, grow=1),
            # Translators: matches that ended level.
            text(ngettext("{count} drawn", "{count} drawn", tally.draws), ink="muted"),
            gap=8,
        ),
        role=Role.ITEM,
        label=_(
            "{first} {wins}, {second} {losses}, drawn {draws}", first=first, second=second, **asdict(tally)
        ),
        grow=1,
        skin=Skin("well"),
        pad=(12, 8),
    )
