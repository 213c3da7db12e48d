"""The page round a board that is played away from any table, and the panels that stand beside a board."""

from oxs.screens.common.hints import hints
from oxs.screens.common.page import footer, frame, shared_out
from oxs.screens.noughts.board import board_height
from oxs.screens.noughts.cell_marks import Sign
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import CENTRE, but, column, heading, icon, panel, row, scroller, stack, text
from oxs.ui.content import Skin
from oxs.ui.controls import button
from oxs.ui.effects import Escape
from oxs.ui.reading import sentences
from oxs.ui.widget import Role, Widget

MARGINS, GAP = 48, 16
_NARROWEST_COLUMN, _WIDEST_COLUMN = 384, 496
_COLUMN_HEIGHT, _BELOW_AT_LEAST = 656, 376


def board_side(ctx: Context, beside: float = _NARROWEST_COLUMN + GAP, bars: float = 0) -> float:
    """The largest that leaves this much room `beside` it, and for `bars` above and below.

    In an upright window all else goes below it.
    """
    if ctx.upright:
        beside, bars = 0, _BELOW_AT_LEAST * (1 + ctx.settings.text_size) / 2
    return min(ctx.width - MARGINS - beside, (ctx.height - MARGINS - bars) * 100 / board_height(100)) // 8 * 8


def board_page(
    ctx: Context, title: Widget, board: Widget, *panels: Widget, buttons: tuple[Widget, ...]
) -> Widget:
    """A board of `board_side`, with all else in one column."""
    if ctx.upright:
        return upright_page(board, title, column(*panels, gap=GAP), footer(ctx, *buttons))
    side, text_size = board_side(ctx), ctx.settings.text_size
    width = min(_WIDEST_COLUMN, ctx.width - MARGINS - GAP - side)
    keys = hints(ctx, width - 128 * text_size, *MOVE, Action.CONFIRM)
    bottom = shared_out(ctx, buttons), row(back_button(), keys)
    return lying_page(ctx, side, board, side_column(width, (but(title, pad=(0, 0)), *panels), bottom))


def upright_page(board: Widget, title: Widget, body: Widget, bar: Widget) -> Widget:
    return frame(row(board, pad=(0, 8), justify=CENTRE), title, column(body, pad=(8, 0), grow=1), bar)


def lying_page(ctx: Context, side: float, *columns: Widget) -> Widget:
    """The columns are as tall as the board among them, or taller for large text."""
    height = min(ctx.height - MARGINS, max(board_height(side), _COLUMN_HEIGHT * ctx.settings.text_size))
    return column(row(*columns, gap=GAP, justify=CENTRE, align=None, height=height), justify=CENTRE)


def side_column(width: float, top: tuple[Widget | None, ...], bottom: tuple[Widget | None, ...]) -> Widget:
    """What is at the `bottom` stays where it is, however much the `top` holds."""
    return column(column(*top, gap=GAP, grow=1), *bottom, gap=GAP, width=width)


def back_button() -> Widget:
    return button(_(Action.BACK.value.label), Escape(), "back", key="back")


def side_panel(
    title: str, *children: Widget | None, key: str, gap: float = 8, pinned: Widget | None = None
) -> Widget:
    """As tall as what it holds. When there is less room it scrolls, above what is `pinned`."""
    foot = column(pinned, pad=(8, 8)) if pinned else None
    return panel(scroller(key, *children, gap=gap), foot, key=f"{key} panel", label=title, pad=(8, 8), gap=0)


def headline(sign: Sign) -> Widget:
    title = heading(sign.word, 24, f"{sign.ink}.text", grow=1)
    return row(_emblem(sign, 40), title, gap=8)


def progress_panel(ctx: Context, sign: Sign, sentence: str, role: Role, below: Widget | None) -> Widget:
    """Says how things stand on a board in play. `role` is that of its words."""
    roomy = ctx.settings.text_size == 1 and not ctx.upright
    at = CENTRE if roomy else 0
    words = column(
        heading(sign.word, 32 if roomy else 24, f"{sign.ink}.text", at),
        text(sentence, 18, at=at) if sentence else None,
        key="standing",
        role=role,
        label=sentences([sign.word, sentence]),
        gap=4,
    )
    if roomy:
        news = column(_emblem(sign, 72 if below else 112), words, gap=8, pad=(0, 0 if below else 24))
    else:
        news = row(_emblem(sign, 64), but(words, grow=1), gap=GAP)
    return side_panel(_("Progress"), news, below, key="progress", gap=GAP if roomy else 8)


def _emblem(sign: Sign, side: float) -> Widget:
    disc = Skin(f"{sign.ink}.wash", radius=side / 2)
    return stack(icon(sign.icon, f"{sign.ink}.text", side * 0.4 + 8), skin=disc, width=side, height=side)
