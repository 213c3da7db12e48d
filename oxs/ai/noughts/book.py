"""The opening book for 5×5 with four in a row: the exact score of every position with up to five stones.

The file is a zlib stream of two runs of `SLOTS` signed bytes, indexed by `slot`. The first holds scores: 0
for a draw, n when the side to move wins in n of its own moves, and -n when the other side does. The second
holds a best move for the deepest positions, whose moves lead out of the book. Only canonical positions are
filled in. `tools/make_book.py` writes it.
"""

import zlib
from array import array
from contextlib import suppress
from math import comb

from oxs.ai.noughts.bits import cells_of, geometry
from oxs.assets import asset
from oxs.errors import FatalError
from oxs.rules.noughts.board import Board
from oxs.rules.work import Job

BOARD = Board(5, 4)
FILE = "data/opening-book.bin"
MOST_STONES = 5
_CELLS = BOARD.cell_count
_LAYERS = [comb(_CELLS, count // 2) * comb(_CELLS, count - count // 2) for count in range(MOST_STONES + 1)]
SLOTS = sum(_LAYERS)
_PACKED_A_STEP = 2048
_entries = array("b")


def covers(own: int, other: int) -> bool:
    return (own | other).bit_count() <= MOST_STONES and 0 <= other.bit_count() - own.bit_count() <= 1


def score(own: int, other: int) -> int:
    """For a position that the book covers, with `own` to move."""
    return _entries[slot(*geometry(BOARD).canonical(own, other))]


def best_move(own: int, other: int) -> int:
    """For a position that the book covers, with `MOST_STONES` stones."""
    canonical = geometry(BOARD).canonical
    turned_own, turned_other = canonical(own, other)
    cell = _entries[SLOTS + slot(turned_own, turned_other)]
    after = canonical(turned_own | 1 << cell, turned_other)
    return next(cell for cell in range(_CELLS) if canonical(own | 1 << cell, other) == after)


def slot(own: int, other: int) -> int:
    earlier_layers = sum(_LAYERS[: (own | other).bit_count()])
    return earlier_layers + _rank(own) * comb(_CELLS, other.bit_count()) + _rank(other)


def _rank(cells: int) -> int:
    """The set's place among all sets of its size."""
    return sum(comb(cell, order) for order, cell in enumerate(cells_of(cells), 1))


def load() -> Job[None]:
    """Call before any look-up. Unpacking it at one go would stall a frame."""
    if _entries:
        return
    unpacker, entries = zlib.decompressobj(), array("b")
    with suppress(OSError, zlib.error):
        packed = asset(FILE).read_bytes()
        for start in range(0, len(packed), _PACKED_A_STEP):
            entries.frombytes(unpacker.decompress(packed[start : start + _PACKED_A_STEP]))
            yield
    if not unpacker.eof:
        raise FatalError(f"the file {FILE} is damaged; reinstall OXS")
    _entries[:] = entries
