"""Five in a Row on the menu and in History."""

from oxs.rules.boards.position import O, X
from oxs.screens.boards.listing import unsolved_listing
from oxs.screens.boards.pieces import PieceSet
from oxs.text import N_
from oxs.ui.build import but, stack
from oxs.ui.widget import Widget


def _emblem(pieces: PieceSet, size: float) -> Widget:
    line = [(O, step / 4, 1 - step / 4) for step in range(5)]
    others = [(X, 0.15, 0.15), (X, 0.85, 0.85)]
    placed = (
        but(pieces.piece(seat, size * 0.3), anchor=(across, down)) for seat, across, down in line + others
    )
    return stack(*placed, width=size, height=size)


LISTING = unsolved_listing(
    "five",
    N_("Five in a Row"),
    N_("Take turns on a board of 15 by 15. Five or more in a line win: across, down or diagonally."),
    _emblem,
    "five 112 113 127 97 129 128 143 111 98 125 83 139 153 96 126 140 110 84 99 69 114 144",
)
