"""The frames that screens and dialogs are set in."""

from oxs.screens.common.hints import hints
from oxs.screens.common.widgets import back_button, emblem, equal_row, shared_out
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import CENTRE, but, column, heading, in_lines, row, scroller, stack, text
from oxs.ui.content import Skin
from oxs.ui.widget import Role, Widget

PAGE_WIDTH = 1120


def frame(*children: Widget | None, max_width: float = PAGE_WIDTH) -> Widget:
    """A full-height column in the middle of the window."""
    return row(
        column(*children, gap=8, grow=1, max_width=max_width), pad=(16, 16), justify=CENTRE, align=None
    )


def footer(ctx: Context, *buttons: Widget | None, back: str = "") -> Widget:
    """Back, the hints and then `buttons`. Those that do not fit one row share several, without hints."""
    back = back or _(Action.BACK.value.label)
    first, *others = every = [back_button(back), *filter(None, buttons)]
    room = min(ctx.width - 32, PAGE_WIDTH) - 16
    spare = room - sum(ctx.width_of(each) + 16 for each in every)
    if spare >= 0:
        legend = hints(ctx, spare, *MOVE, Action.CONFIRM, (Action.BACK, back))
        return row(first, legend, *others, gap=16, pad=(8, 8))
    lines = in_lines(every, room, 16, ctx.width_of)
    return column(*(shared_out(ctx, line) for line in lines), gap=8, pad=(8, 8))


def title_bar(title: str, icon_name: str, subtitle: str = "", introduction: str = "") -> Widget:
    """A screen reader says the title as the screen opens, with its `introduction` or else its subtitle."""
    picture = but(emblem(icon_name, "accent", 56, 32), skin=Skin("accent.wash", radius=16))
    words = column(
        heading(title, description=introduction or subtitle),
        text(subtitle, ink="muted") if subtitle else None,
        grow=1,
    )
    return row(picture, words, gap=16, pad=(8, 8))


def page(
    ctx: Context,
    title: str,
    icon_name: str,
    *body: Widget | None,
    buttons: tuple[Widget | None, ...] = (),
    subtitle: str = "",
    back: str = "",
    lead: Widget | None = None,
) -> Widget:
    """A title, a body that scrolls when it must, and a footer with Back and then `buttons`.

    A `lead`, such as a row of tabs, stays above the body.
    """
    return frame(
        title_bar(title, icon_name, subtitle),
        column(lead, pad=(8, 0)) if lead else None,
        column(scroller("page", *body, gap=16), grow=1, justify=0 if lead else CENTRE),
        footer(ctx, *buttons, back=back),
    )


def side_by_side(ctx: Context, *columns: Widget | None) -> Widget:
    """Give each column a `grow`. They are made as tall as each other, or stacked in an upright window."""
    if ctx.upright:
        return column(*(but(each, grow=0) for each in columns if each), gap=16)
    return row(*columns, gap=16, align=None)


def dialog(title: str, *children: Widget | None, width: float = 480) -> Widget:
    """A card over the darkened screen. It is narrower than `width` where the window is."""
    card = column(
        scroller("dialog", heading(title, 28, at=CENTRE), *children, gap=16),
        key="dialog card",
        role=Role.DIALOG,
        label=title,
        skin=Skin("surface", "border", radius=20, shadow=True),
        pad=(24, 24),
        min_width=width,
        max_width=width,
        anchor=(CENTRE, CENTRE),
    )
    return stack(card, skin=Skin("scrim", radius=0), pad=(16, 16))


def answers(*buttons: Widget) -> Widget:
    """A dialog's buttons, side by side and all of one size."""
    return equal_row(*buttons, pad=(0, 4))
