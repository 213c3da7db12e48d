"""The order in which the search tries moves. It sets the speed and cannot change an answer."""

from struct import Struct

from oxs.ai.noughts.bits import MOST_CELLS, Needs, cells_of

_LANE_BITS = 16
_CELL_BITS = 5
CELL_MASK = (1 << _CELL_BITS) - 1
_LANES = Struct(f"<{MOST_CELLS}H")
_CELL_NUMBERS = sum(cell << _LANE_BITS * cell for cell in range(MOST_CELLS))


class _Worth(dict[int, int]):
    """A need's worth in the lane of each of its cells, worked out on first use."""

    def __init__(self, *by_size: int) -> None:
        self._by_size = by_size

    def __missing__(self, need: int) -> int:
        worth = self._by_size[need.bit_count() - 1] << _CELL_BITS
        lanes = self[need] = sum(worth << _LANE_BITS * cell for cell in cells_of(need))
        return lanes


class Ordering:
    """All the cells' weights are added at once, each in its own lane of one long int."""

    def __init__(self, own: _Worth, other: _Worth) -> None:
        self._own, self._other = own.__getitem__, other.__getitem__

    def ranked(self, own: Needs, other: Needs) -> list[int]:
        """Every cell, most promising first, in the low bits (`CELL_MASK`) of its weight."""
        total = sum(map(self._other, other), sum(map(self._own, own), _CELL_NUMBERS))
        return sorted(_LANES.unpack(total.to_bytes(_LANES.size, "little")), reverse=True)


# The worth of a line that needs 1 to 5 cells, tuned for the least work on 5×5 with four in a row.
# A defender's threats come first because they leave the attacker one reply, which halves the work.
attacking_order = Ordering(_Worth(0, 11, 16, 8, 2), _Worth(0, 16, 6, 1, 1)).ranked
defending_order = Ordering(_Worth(0, 128, 8, 4, 1), _Worth(0, 32, 16, 8, 4)).ranked
