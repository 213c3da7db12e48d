"""The opening book for 5×5 with four in a row: the exact score of every position with up to five stones.

The file is a zlib stream of signed bytes, one for each `slot`: 0 for a draw, n when the side to move wins
in n of its own moves, and -n when the other side does. Only canonical positions are filled in.
`tools/make_book.py` writes it.
"""

import zlib
from functools import cache
from math import comb

from oxs.ai.noughts.bits import cells_of, geometry
from oxs.assets import asset
from oxs.errors import FatalError
from oxs.rules.noughts.board import Board

BOARD = Board(5, 4)
FILE = "data/opening-book.bin"
MOST_STONES = 5
_CELLS = BOARD.cell_count
_LAYERS = [comb(_CELLS, count // 2) * comb(_CELLS, count - count // 2) for count in range(MOST_STONES + 1)]
SLOTS = sum(_LAYERS)


def covers(own: int, other: int) -> bool:
    return (own | other).bit_count() <= MOST_STONES and 0 <= other.bit_count() - own.bit_count() <= 1


def score(own: int, other: int) -> int:
    """For a position that the book covers, with `own` to move."""
    return _scores()[slot(*geometry(BOARD).canonical(own, other))]


def slot(own: int, other: int) -> int:
    earlier_layers = sum(_LAYERS[: (own | other).bit_count()])
    return earlier_layers + _rank(own) * comb(_CELLS, other.bit_count()) + _rank(other)


def _rank(cells: int) -> int:
    """The set's place among all sets of its size."""
    return sum(comb(cell, order) for order, cell in enumerate(cells_of(cells), 1))


@cache
def _scores() -> memoryview:
    try:
        return memoryview(zlib.decompress(asset(FILE).read_bytes(), bufsize=SLOTS)).cast("b")
    except (OSError, zlib.error):
        raise FatalError(f"the file {FILE} is damaged; reinstall OXS") from None
