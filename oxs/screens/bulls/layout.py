"""Where the stage's panel and the boards stand, at a table and alone."""

from collections.abc import Iterable

from oxs.screens.bulls.pieces import is_short
from oxs.screens.common.page import frame
from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, but, column, heading, row, stack
from oxs.ui.content import Skin
from oxs.ui.widget import Role, Widget

TABLE = "table"
_WIDTH = 1248
# Heights, and what each gains as the text grows: the header and the buttons; a result, which is mostly words.
_AROUND_TABLE = (184, 64)
_FOR_A_RESULT = (0, 128)


def grown(ctx: Context, height: tuple[int, int]) -> float:
    usual, growth = height
    return usual + growth * (ctx.settings.text_size - 1)


def board_height(ctx: Context, over: bool) -> float:
    """Upright, the boards have the upper half of the table, and the stage's panel what is left."""
    table = ctx.height - grown(ctx, _AROUND_TABLE)
    if not ctx.upright:
        return table
    return table // 2 - (grown(ctx, _FOR_A_RESULT) if over else 0)


def bar_width(ctx: Context) -> float:
    return min(ctx.width - 32, _WIDTH) - 16


def clues_in_the_middle(
    ctx: Context, stage: Widget, clues: Widget, aside: Widget, over: bool = False
) -> Widget:
    if ctx.upright:
        return _upright(ctx, but(clues, grow=400), but(aside, grow=256), stage, over)
    shares = (376, 448, 376) if ctx.wide else (344, 372, 236)
    return _across(ctx, zip((stage, clues, aside), shares, strict=True))


def stage_in_the_middle(ctx: Context, first: Widget, stage: Widget, second: Widget, over: bool) -> Widget:
    """For when there is nothing to deduce."""
    if ctx.upright:
        return _upright(ctx, first, second, stage, over)
    shares = (376, 448, 376) if ctx.wide else (268, 416, 268)
    return _across(ctx, zip((first, stage, second), shares, strict=True))


def playing_page(header: Widget, table: Widget, bar: Widget, wash: str | None) -> Widget:
    """`wash` is a bare palette name, for the whole window."""
    backdrop = Widget(key="backdrop", skin=Skin(wash and f"{wash}.wash", radius=0))
    return stack(backdrop, frame(header, but(table, key=TABLE, pad=(8, 4), grow=1), bar, max_width=_WIDTH))


def title_lines(status: str, briefing: str, *facts: Widget | None) -> Widget:
    """A screen reader says the `briefing` after the status."""
    title = heading(status, 32, at=CENTRE, role=Role.STATUS, key="status", description=briefing)
    # Without a key, the badges' pills would be drawn under a result's wash.
    return column(title, row(*facts, key="facts", gap=16, justify=CENTRE, min_height=32))


def button_bar(*children: Widget | None) -> Widget:
    return row(*children, gap=16, pad=(8, 4))


def _across(ctx: Context, columns: Iterable[tuple[Widget, float]]) -> Widget:
    return row(*(but(each, grow=share) for each, share in columns), gap=16 if ctx.wide else 12, align=None)


def _upright(ctx: Context, left: Widget, right: Widget, stage: Widget, over: bool) -> Widget:
    boards = row(left, right, gap=16, height=board_height(ctx, over), align=None)
    return column(boards, stage, gap=8 if is_short(ctx) else 16)
