"""The panels that stand beside a board in a review, a puzzle or a second try."""

from oxs.screens.boards.cell_marks import Sign
from oxs.screens.boards.layout import GAP
from oxs.screens.common.widgets import emblem
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.build import CENTRE, but, column, heading, panel, row, scroller, text
from oxs.ui.reading import sentences
from oxs.ui.widget import Role, Widget


def side_panel(title: str, *children: Widget | None, key: str, gap: float = 8) -> Widget:
    """As tall as what it holds. When there is less room it scrolls."""
    return panel(scroller(key, *children, gap=gap), key=f"{key} panel", label=title, pad=(8, 8), gap=0)


def headline(sign: Sign) -> Widget:
    title = heading(sign.word, 24, f"{sign.ink}.text", grow=1)
    return row(_emblem(sign, 40), title, gap=8)


def progress_panel(
    ctx: Context, sign: Sign, sentence: str, role: Role, below: Widget | None, spoken: str = ""
) -> Widget:
    """Says how things stand on a board in play. `role` is that of its words, and `spoken` follows them."""
    roomy = ctx.settings.text_size == 1 and not ctx.upright
    at = CENTRE if roomy else 0
    words = column(
        heading(sign.word, 32 if roomy else 24, f"{sign.ink}.text", at),
        text(sentence, 18, at=at) if sentence else None,
        key="standing",
        role=role,
        label=sentences([sign.word, sentence]),
        description=spoken,
        gap=4,
    )
    if roomy:
        news = column(_emblem(sign, 72 if below else 112), words, gap=8, pad=(0, 0 if below else 24))
    else:
        news = row(_emblem(sign, 64), but(words, grow=1), gap=GAP)
    return side_panel(_("Progress"), news, below, key="progress", gap=GAP if roomy else 8)


def _emblem(sign: Sign, side: float) -> Widget:
    return emblem(sign.icon, sign.ink, side, side * 0.4 + 8)
