"""What the screens for studying a board share: their frame, the marks on cells, and placing a piece."""

import re
from collections.abc import Callable

from oxs.rules.noughts.board import MARKS, Position
from oxs.screens.common.page import frame
from oxs.screens.noughts.board import Dress, cell_key
from oxs.screens.screen import Context, Screen
from oxs.ui.build import CENTRE, column, icon, panel, row, scroller, stack, text
from oxs.ui.content import Skin, Weight
from oxs.ui.effects import Rumble, Say, Sound, Sparks
from oxs.ui.widget import Action, Role, Widget

_BARS_HEIGHT = 212  # the title above the board and the buttons below it
_FLANK_WIDTH = 336
_LONE_FLANK_WIDTH = 480


def board_side(ctx: Context) -> float:
    return min(ctx.height - _BARS_HEIGHT - 64 * (ctx.settings.text_size - 1), ctx.width * 0.42) // 8 * 8


def study_page(
    ctx: Context, title: Widget, left: Widget | None, board: Widget, right: Widget, bar: Widget
) -> Widget:
    """A board of `board_side` with a flank on its right, and perhaps one on its left."""
    side = board_side(ctx)
    widths = (_FLANK_WIDTH, _FLANK_WIDTH) if left else (_LONE_FLANK_WIDTH,)

    def flank(content: Widget) -> Widget:
        return stack(content, grow=1, height=round(side * 1.04))

    table = row(flank(left) if left else None, board, flank(right), gap=24, pad=(8, 0), grow=1)
    return frame(title, table, bar, max_width=side + sum(widths) + 24 * len(widths) + 16)


def side_panel(title: str, *children: Widget | None, gap: float = 8) -> Widget:
    """It takes the height that is left in its flank, and scrolls within it."""
    body = scroller(title.lower(), *children, gap=gap)
    return panel(body, key=f"{title.lower()} panel", label=title, pad=(8, 8), grow=1)


def headline(icon_name: str, ink: str, words: str, size: float = 20, role: Role = Role.HEADING) -> Widget:
    emblem = stack(icon(icon_name, f"{ink}.text"), skin=Skin(f"{ink}.wash", radius=20), width=40, height=40)
    return row(emblem, text(words, size, f"{ink}.text", Weight.BOLD, fit=True, grow=1, role=role), gap=8)


def cell_ring(position: Position, side: float, ink: str, icon_name: str) -> Widget:
    """Singles a cell out, for `annotate`. A piece leaves the icon only the corner."""
    inset = max(2, round(side / position.board.size * 0.04))
    emblem = stack(
        icon(icon_name, "background", 20),
        skin=Skin(f"{ink}.text", radius=14, on_tile=True),
        width=28,
        height=28,
        anchor=(0, 0),
    )
    ring = Skin(None, f"{ink}.text", side / position.board.size * 0.1, 3, on_tile=True)
    return stack(stack(skin=ring, pad=(0, 0)), emblem, pad=(inset, inset))


def cell_sign(ink: str, icon_name: str, words: str = "") -> Widget:
    """Stands in the middle of a free cell, for `annotate`."""
    label = text(words, ink=f"{ink}.text", weight=Weight.SEMIBOLD, fit=True) if words else None
    return column(icon(icon_name, f"{ink}.text", 32), label, align=CENTRE, justify=CENTRE, pad=(8, 0))


def hint_mark(position: Position, side: float) -> tuple[Widget, str]:
    return cell_ring(position, side, "gold", "bulb"), "hint"


def in_dress(dress: Dress, sentence: str) -> str:
    """The sentence with X and O called what the theme calls them."""
    said = re.sub(r"\b[XO]\b", lambda mark: dress.names[MARKS.index(mark[0])], sentence)
    return said[:1].upper() + said[1:]


def placing(
    screen: Screen, ctx: Context, chosen: int | None, place: Callable[[int], Action]
) -> Callable[[int], Action]:
    """`place`, after a second press if the player has asked for that. The screen has a `chosen` field."""

    def press(cell: int) -> Action:
        if ctx.settings.press_twice and cell != chosen:
            return screen.change(chosen=cell), Sound("click"), Say("Press again to place.")
        return place(cell)

    return press


def landing(name: str, dress: Dress, before: Position, cell: int) -> Action:
    """The sound and the words of a move made away from any table."""
    seat, after = before.side, before.play(cell)
    sparks = tuple(
        Sparks(tuple(map(cell_key, line)), dress.accents[seat]) for line in after.winning_lines[:2]
    )
    words = f"{name} played {dress.names[seat]} at {before.board.place_name(cell)}"
    return Sound("place"), Rumble(0.25, 0.06), Say(words), sparks
