"""Which moves look best at a glance."""

from collections.abc import Sequence
from functools import cache
from itertools import compress

from oxs.ai.five.lines import CELLS
from oxs.ai.five.node import Node
from oxs.ai.five.patterns import weighed_shapes

_ALL = tuple(range(CELLS))
# The most that each part adds to a priority, which has to fit in a byte.
_MOST_OWN, _MOST_THEIRS, _MOST_PULL = 110, 85, 60


class Ordering:
    """`own` and `theirs` weigh the traits of what a stone makes and of what it prevents."""

    def __init__(self, own: Sequence[float], theirs: Sequence[float], pull: float) -> None:
        self.promises = weighed_shapes(own, _MOST_OWN)
        self._dangers = weighed_shapes(theirs, _MOST_THEIRS)
        self._pulls = bytes([0, *(min(_MOST_PULL, 1 + int(pull * each)) for each in range(1, 256))])

    def priorities(self, node: Node) -> bytes:
        """A byte for each cell. It is 0 for a taken one, and for one that is in no seat's live windows."""
        own = int.from_bytes(node.shapes(node.side).translate(self.promises))
        theirs = int.from_bytes(node.shapes(1 - node.side).translate(self._dangers))
        return (own + theirs + int.from_bytes(node.pulls().translate(self._pulls))).to_bytes(CELLS)


@cache
def tactical_ordering() -> Ordering:
    """For proofs, where the order decides only how soon they are found."""
    own = 5, 5, 16, 6, 5, 5, 9, 9, 9, 9, 50, 80
    return Ordering(own, [0.75 * weight for weight in own], pull=1)


def best_first(priorities: bytes, cells: list[int] | None = None) -> list[int]:
    """By default, all the cells that have any priority."""
    return sorted(
        compress(_ALL, priorities) if cells is None else cells, key=priorities.__getitem__, reverse=True
    )


def ranked(node: Node, cells: list[int] | None = None) -> list[int]:
    return best_first(tactical_ordering().priorities(node), cells)


def replies_to_three(node: Node) -> list[int]:
    """The only moves that do not lose at once to an open three: blocks, and then fours."""
    blocks = node.stoppers(1 - node.side)
    return ranked(node, blocks) + [cell for cell in node.four_cells(node.side) if cell not in blocks]
