"""The evaluation: a network with one hidden layer, whose weights come from self-play.

All the hidden units lie side by side in one long integer, 16 bits each, so that Python adds them in one
step. A position's units are the sum of one row of weights for each feature that it has.
"""

import zlib
from functools import cache

from oxs.ai.ultimate.patterns import FEATURES
from oxs.assets import asset
from oxs.errors import FatalError
from oxs.rules.work import Job

FILE = "data/ultimate-weights.bin"
UNITS = 128
# A score is the log-odds of the side to move's share of the point, times this.
SCALE = 1024
# Added to each weight in the file, and to each unit in a sum, so that its top bit says it is not negative.
ZERO = 1 << 15

# The rows, in order: each small board's features for the side to move and then for the other; the same
# again, for the board that must be played in; one for a free choice of board.
BOARD_ROWS = 2 * FEATURES
SENT_ROWS = 9 * BOARD_ROWS
FREE_ROW = 2 * SENT_ROWS

_ROW_BYTES = 2 * UNITS
ZEROS = int.from_bytes(ZERO.to_bytes(2, "little") * UNITS, "little")

Rows = list[int]


def score(units: int) -> int:
    """The positive units at even places, less the positive units at odd places."""
    tops = units & ZEROS
    positive = units & (tops - (tops >> 15))
    # 2¹⁶ is −1 in this modulus, so the remainder is that alternating sum.
    total = positive % 65537
    return total if total < ZERO else total - 65537


def sealed(weights: bytes) -> bytes:
    """The file's contents."""
    return weights + zlib.crc32(weights).to_bytes(4, "little")


def load() -> Job[Rows]:
    rows = _loaded()
    if len(rows) <= FREE_ROW:
        contents = _read()
        # A job that is dropped half way leaves its rows to the next.
        while len(rows) <= FREE_ROW:
            start = len(rows) * _ROW_BYTES
            rows.append(int.from_bytes(contents[start : start + _ROW_BYTES], "little") - ZEROS)
            if len(rows) % 256 == 1:
                yield
    return rows


@cache
def _loaded() -> Rows:
    return []


def _read() -> bytes:
    try:
        contents = asset(FILE).read_bytes()
    except OSError:
        contents = b""
    if len(contents) != (FREE_ROW + 1) * _ROW_BYTES + 4 or contents != sealed(contents[:-4]):
        raise FatalError(f"the file {FILE} is damaged; reinstall OXS")
    return contents
