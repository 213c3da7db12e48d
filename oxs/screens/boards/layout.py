"""Shares out the window round a board. The board comes first, and its place depends on the window alone.

A match has a `PlayLayout`. A board that is away from any table has a `board_page`, or columns of its own.
"""

from dataclasses import dataclass

from oxs.rules.boards.position import Grid
from oxs.screens.boards.view import BOARD_VIEWS, board_height, side_for_height
from oxs.screens.common.hints import hints
from oxs.screens.common.page import frame
from oxs.screens.common.widgets import back_button, equal_row, squeezed
from oxs.screens.screen import Context
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import CENTRE, but, column, row
from oxs.ui.widget import Widget

MARGINS, GAP = 48, 16
_BUTTON = 136  # buttons up to this wide share a row equally
_LEAST_SIDEBAR, _WIDE_SIDEBAR, _WIDEST_SIDEBAR = 304, 448, 576
# The height that an upright window needs apart from the board: for everything, and when it is squat.
_UPRIGHT_REST, _SQUAT_REST = 536, 296
_NARROWEST_COLUMN, _WIDEST_COLUMN = 384, 496
_COLUMN_HEIGHT, _BELOW_AT_LEAST = 656, 376


@dataclass(frozen=True)
class PlayLayout:
    """The panels are `width` across: in a sidebar, or above and below the board in an `upright` window.

    A `squat` window is upright, but so short that the details must stand beside the buttons.
    `online` has one more row of buttons at times.
    """

    side: float
    width: float
    text_size: float
    upright: bool = False
    squat: bool = False
    online: bool = False

    @classmethod
    def of(cls, ctx: Context) -> "PlayLayout":
        text_size = ctx.settings.text_size
        if ctx.upright:
            larger = text_size - 1
            tallest = ctx.height - _SQUAT_REST - 112 * larger
            side = min(ctx.width - 2 * GAP - 64 * larger, side_for_height(tallest)) // 8 * 8
            squat = ctx.height - board_height(side) < _UPRIGHT_REST
            return cls(side, side, text_size, upright=True, squat=squat)
        side = min(side_for_height(ctx.height - 56), ctx.width - _LEAST_SIDEBAR - 4 * GAP) // 8 * 8
        width = max(_LEAST_SIDEBAR, min(_WIDEST_SIDEBAR, ctx.width - side - 6 * GAP))
        return cls(side, width, text_size, online=ctx.session.mode == "network")

    @property
    def narrow(self) -> bool:
        """Whether the details and the buttons have room for one column only."""
        return self.squat or self.width < _WIDE_SIDEBAR

    @property
    def tall_cards(self) -> bool:
        """Whether the piece stands above the name. Large text needs that height for the details."""
        return not (self.upright or self.narrow) and self.text_size == 1

    @property
    def portrait(self) -> float:
        """The size of the piece on a card."""
        if self.tall_cards:
            return min(144, self.side - (552 if self.online else 520))
        return 48 if self.narrow or self.text_size > 1 else 80

    @property
    def card_height(self) -> float:
        if self.tall_cards:
            return self.portrait + 152
        return 112 if self.upright and not self.squat else self._height(72, 96)

    def _height(self, usual: float, with_largest_text: float) -> float:
        return usual + (with_largest_text - usual) * (self.text_size - 1) * 2

    @property
    def details_width(self) -> float:
        return (self.width - GAP) / 2 if self.squat else self.width

    def buttons(
        self, ctx: Context, *buttons: Widget | None, featured: Widget | None, offer: Widget | None
    ) -> Widget:
        """An `offer` has a row above the others, which so stay put. Where it is narrow, so has `featured`."""
        apart = featured if self.narrow else None
        together = [
            but(each, grow=max(_BUTTON * self.text_size, ctx.width_of(each)))
            for each in buttons
            if each and each is not apart
        ]
        gap, shares = 8 if self.narrow else GAP, sum(each.grow for each in together)
        room = self.details_width - gap * (len(together) - 1)
        fitted = (squeezed(ctx, each, room * each.grow / shares) for each in together)
        return column(offer, apart, row(*fitted, gap=gap, align=None), gap=8)

    def page(
        self,
        status: Widget,
        cards: list[Widget],
        board: Widget,
        details: Widget,
        buttons: Widget,
        legend: Widget,
    ) -> Widget:
        players = equal_row(*cards) if self.tall_cards or self.upright else column(*cards, gap=8)
        # What is above has room for its longest words, so that nothing below it moves as they change.
        headline = self._height(72, 96) if self.squat else self._height(96, 120)
        top = column(but(status, min_height=headline, justify=CENTRE), players, gap=4 if self.squat else 8)
        details = column(details, grow=1)
        foot = column(buttons, row(legend, height=self._height(32, 48)), gap=8)
        gap = 8 if self.narrow or self.text_size > 1 else GAP
        if not self.upright:
            sidebar = column(top, details, foot, width=self.width, height=board_height(self.side), gap=gap)
            return row(board, sidebar, gap=24 if self.narrow else 2 * GAP, justify=CENTRE)
        beside = row(details, but(buttons, grow=1, justify=1), gap=GAP, align=None, grow=1)
        below = (beside,) if self.squat else (details, foot)
        return row(
            column(top, board, *below, width=self.width, gap=gap), pad=(0, gap), justify=CENTRE, align=None
        )


def board_side(ctx: Context, board: Grid, beside: float = _NARROWEST_COLUMN + GAP, bars: float = 0) -> float:
    """The largest that leaves this much room `beside` it, and for `bars` above and below.

    In an upright window all else goes below it.
    """
    if ctx.upright:
        beside, bars = 0, _BELOW_AT_LEAST * (1 + ctx.settings.text_size) / 2
    side = min(ctx.width - MARGINS - beside, side_for_height(ctx.height - MARGINS - bars)) // 8 * 8
    return max(side, BOARD_VIEWS[board.game].least_side)


def board_page(
    ctx: Context, title: Widget, board: Widget, *panels: Widget, buttons: tuple[Widget, ...]
) -> Widget:
    """A board of `board_side`, with all else in one column. The buttons never change places."""
    if ctx.upright:
        bar = but(_button_row(ctx, (back_button(), *buttons), ctx.width - MARGINS, 8), pad=(8, 8))
        return upright_page(board, title, column(*panels, gap=GAP, grow=1), bar)
    side, text_size = board.width or 0, ctx.settings.text_size
    width = min(_WIDEST_COLUMN, ctx.width - MARGINS - GAP - side)
    keys = hints(ctx, width - 128 * text_size, *MOVE, Action.CONFIRM)
    bottom = _button_row(ctx, buttons, width, GAP if len(buttons) < 3 else 8), row(back_button(), keys)
    return landscape_page(ctx, side, board, side_column(width, (but(title, pad=(0, 0)), *panels), bottom))


def _button_row(ctx: Context, buttons: tuple[Widget, ...], width: float, gap: float) -> Widget:
    share = (width + gap) / len(buttons) - gap
    return equal_row(*(squeezed(ctx, but(each, pad=(8, each.pad[1])), share) for each in buttons), gap=gap)


def upright_page(board: Widget, title: Widget, body: Widget, bar: Widget) -> Widget:
    return frame(row(board, pad=(0, 8), justify=CENTRE), title, column(body, pad=(8, 0), grow=1), bar)


def landscape_page(ctx: Context, side: float, *columns: Widget) -> Widget:
    """The columns are as tall as the board among them, or taller for large text."""
    height = min(ctx.height - MARGINS, max(board_height(side), _COLUMN_HEIGHT * ctx.settings.text_size))
    return column(row(*columns, gap=GAP, justify=CENTRE, align=None, height=height), justify=CENTRE)


def side_column(
    width: float, top: tuple[Widget | None, ...], bottom: tuple[Widget | None, ...], gap: float = GAP
) -> Widget:
    """What is at the `bottom` stays where it is, however much the `top` holds."""
    return column(column(*top, gap=gap, grow=1), *bottom, gap=gap, width=width)
