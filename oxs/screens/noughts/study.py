"""What the screens for studying a board share: their frame, the marks on cells, and placing a piece."""

import re
from collections.abc import Callable

from oxs.rules.noughts.board import MARKS, Position
from oxs.screens.common.page import frame
from oxs.screens.noughts.board import Dress, cell_key
from oxs.screens.noughts.marks import Sign
from oxs.screens.screen import Context, Screen
from oxs.ui.build import CENTRE, column, heading, icon, panel, row, scroller, stack, text
from oxs.ui.content import Skin, Weight
from oxs.ui.effects import Rumble, Say, Sound, Sparks
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_BARS_HEIGHT = 212  # the title above the board and the buttons below it
_FLANK_WIDTH = 336
_LONE_FLANK_WIDTH = 480


def board_side(ctx: Context) -> float:
    return min(_headroom(ctx), ctx.width * 0.42) // 8 * 8


def _headroom(ctx: Context) -> float:
    return (ctx.height - _BARS_HEIGHT - 64 * (ctx.settings.text_size - 1)) // 8 * 8


def study_page(
    ctx: Context, title: Widget, left: Widget | None, board: Widget, right: Widget, bar: Widget
) -> Widget:
    """A board of `board_side` with a flank on its right, and perhaps one on its left."""
    side = board_side(ctx)
    widths = (_FLANK_WIDTH, _FLANK_WIDTH) if left else (_LONE_FLANK_WIDTH,)

    def flank(content: Widget) -> Widget:
        return stack(content, grow=1, height=round(min(_headroom(ctx), side * 1.25) * 1.04))

    table = row(flank(left) if left else None, board, flank(right), gap=24, pad=(8, 0), grow=1)
    return frame(title, table, bar, max_width=side + sum(widths) + 24 * len(widths) + 16)


def side_panel(title: str, *children: Widget | None, gap: float = 8, pinned: Widget | None = None) -> Widget:
    """It takes the height that is left in its flank, and scrolls within it, above what is `pinned`."""
    body = scroller(title.lower(), *children, gap=gap)
    foot = column(pinned, pad=(8, 8)) if pinned else None
    return panel(
        column(body, grow=1), foot, key=f"{title.lower()} panel", label=title, pad=(8, 8), gap=0, grow=1
    )


def headline(icon_name: str, ink: str, words: str, size: float = 20) -> Widget:
    emblem = stack(icon(icon_name, f"{ink}.text"), skin=Skin(f"{ink}.wash", radius=20), width=40, height=40)
    return row(
        emblem, text(words, size, f"{ink}.text", Weight.BOLD, fit=True, grow=1, role=Role.HEADING), gap=8
    )


def prose(words: str, size: float = 18, ink: str = "text", at: float = 0) -> Widget:
    """Text in which no line breaks between a row or a column and its number."""
    return text(re.sub(r"(ow|olumn) (?=\d)", "\\1\u00a0", words), size, ink, at=at, label=words)


def billboard(ctx: Context, sign: Sign, sentence: str, role: Role, *below: Widget | None) -> Widget:
    """The panel beside a board in play that says how things stand. `role` is that of its words."""
    side = 96 if ctx.settings.text_size == 1 else 56
    skin = Skin(f"{sign.ink}.wash", radius=side / 2)
    emblem = stack(icon(sign.icon, f"{sign.ink}.text", side * 0.5), skin=skin, width=side, height=side)
    words = column(
        heading(sign.word, 32, f"{sign.ink}.text", CENTRE),
        prose(sentence, 18, at=CENTRE) if sentence else None,
        key="billboard",
        role=role,
        label=sentences([sign.word, sentence]),
        gap=4,
    )
    body = scroller("news", row(emblem, justify=CENTRE), words, *below, gap=16)
    return panel(body, label="Progress", pad=(16, 8), grow=1, justify=CENTRE)


def cell_ring(position: Position, side: float, ink: str, icon_name: str) -> Widget:
    """Singles a cell out, for `annotate`. The icon keeps to the corner, clear of any piece."""
    pitch = side / position.board.size
    size = min(32, round(pitch * 0.24))
    disc = Skin(f"{ink}.text", radius=size / 2, on_tile=True)
    emblem = stack(icon(icon_name, "background", size - 6), skin=disc, width=size, height=size, anchor=(0, 0))
    ring = Widget(skin=Skin(None, f"{ink}.text", pitch * 0.13, 3, on_tile=True))
    return stack(stack(ring, pad=(2, 2)), emblem)


def cell_sign(sign: Sign, worded: bool) -> Widget:
    """Stands in the middle of a free cell, for `annotate`."""
    label = text(sign.word, weight=Weight.SEMIBOLD, fit=True) if worded else None
    picture = icon(sign.icon, f"{sign.ink}.mark", 32)
    return column(picture, label, Widget(height=4), align=CENTRE, justify=CENTRE, pad=(8, 0))


def hint_mark(position: Position, side: float) -> tuple[Widget, str]:
    return cell_ring(position, side, "gold", "bulb"), "hint"


def in_dress(dress: Dress, sentence: str) -> str:
    """The sentence with X and O called what the theme calls them."""
    said = re.sub(r"\b[XO]\b", lambda mark: dress.names[MARKS.index(mark[0])], sentence)
    return said[:1].upper() + said[1:]


def placing(
    screen: Screen, ctx: Context, chosen: int | None, place: Callable[[int], Effects]
) -> Callable[[int], Effects]:
    """`place`, after a second press if the player has asked for that. The screen has a `chosen` field."""

    def press(cell: int) -> Effects:
        if ctx.settings.press_twice and cell != chosen:
            return screen.change(chosen=cell), Sound("click"), Say("Press again to place.")
        return place(cell)

    return press


def landing(name: str, dress: Dress, before: Position, cell: int) -> Effects:
    """The sound and the words of a move made away from any table."""
    seat, after = before.side, before.play(cell)
    sparks = tuple(
        Sparks(tuple(map(cell_key, line)), dress.accents[seat]) for line in after.winning_lines[:2]
    )
    words = f"{name} played {dress.names[seat]} at {before.board.place_name(cell)}"
    return Sound("place"), Rumble(0.25, 0.06), Say(words), sparks
