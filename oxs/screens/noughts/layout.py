"""Shares out the play screen. The board comes first, and its place depends on the window alone."""

from dataclasses import dataclass

from oxs.screens.noughts.board import board_height, side_for_height
from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, but, column, row
from oxs.ui.widget import Widget

GAP = 16
_BUTTON = 136  # buttons up to this wide share a row equally
_LEAST_SIDEBAR, _WIDE_SIDEBAR, _WIDEST_SIDEBAR = 304, 448, 576
# The height that an upright window needs apart from the board: for everything, and when it is squat.
_UPRIGHT_REST, _SQUAT_REST = 536, 296


@dataclass(frozen=True)
class PlayLayout:
    """The panels are `width` across: in a sidebar, or above and below the board in an `upright` window.

    A `squat` window is upright, but so short that the details must stand beside the buttons.
    """

    side: float
    width: float
    text_size: float
    upright: bool = False
    squat: bool = False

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
        return cls(side, max(_LEAST_SIDEBAR, min(_WIDEST_SIDEBAR, ctx.width - side - 6 * GAP)), text_size)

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
            return min(144, self.side - 520)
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
        together = (
            but(each, grow=max(_BUTTON * self.text_size, ctx.width_of(each)))
            for each in buttons
            if each and each is not apart
        )
        return column(offer, apart, row(*together, gap=8 if self.narrow else GAP, align=None), gap=8)

    def page(
        self,
        status: Widget,
        cards: list[Widget],
        board: Widget,
        details: Widget,
        buttons: Widget,
        legend: Widget,
    ) -> Widget:
        if self.tall_cards or self.upright:
            players = row(*(but(card, grow=1) for card in cards), gap=GAP, align=None)
        else:
            players = column(*cards, gap=8)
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
