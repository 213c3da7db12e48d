"""Ultimate on the menu and in History."""

from oxs.rules.boards.position import O, X
from oxs.screens.boards.listing import unsolved_listing
from oxs.screens.boards.pieces import PieceSet
from oxs.text import N_
from oxs.ui.build import but, stack
from oxs.ui.widget import Widget


def _emblem(pieces: PieceSet, size: float) -> Widget:
    """One large piece among small ones."""
    small = ((O, 1, 0), (X, 1, 0.5), (O, 1, 1), (O, 0.5, 1), (X, 0, 1))
    placed = (but(pieces.piece(seat, size * 0.3), anchor=(across, down)) for seat, across, down in small)
    return stack(but(pieces.piece(X, size * 0.66), anchor=(0, 0)), *placed, width=size, height=size)


LISTING = unsolved_listing(
    "ultimate",
    N_("Ultimate"),
    N_(
        "Nine small boards make one large one. The cell that you take sends your opponent to the matching "
        "board, or anywhere if that is won or full. Win three boards in a line."
    ),
    _emblem,
    "ultimate 13 49 67 30 19 76 57 1 14 44 35 7 12 28 77 70 32 17 51 54 18 74 60 10 41 43",
)
