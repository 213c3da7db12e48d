"""How good a quiet position looks for the side to move: a weighted count of both seats' patterns."""

from collections.abc import Sequence
from math import exp
from operator import mul
from zlib import adler32

from oxs.ai.five.lines import CELLS, SHAPES, WINDOWS, WINDOWS_AT
from oxs.ai.five.node import Node
from oxs.ai.five.patterns import weighed_shapes

SCALE = 150  # the score that multiplies the odds of winning by e
_ZERO = 128  # added to each cell's worth, so that a byte can hold one below nothing
_DOUBT = 0.02


class Evaluation:
    """`own` and `theirs` weigh the traits of shapes. `windows` weighs own singles and pairs, then theirs."""

    def __init__(
        self, tempo: float, own: Sequence[float], theirs: Sequence[float], windows: Sequence[float]
    ) -> None:
        self._base = tempo - 2 * CELLS * _ZERO
        self._own, self._theirs = (weighed_shapes(weights, 255, _ZERO) for weights in (own, theirs))
        self._windows = tuple(windows), (*windows[2:], *windows[:2])

    def score(self, node: Node) -> int:
        survey, side = node.survey, node.side
        worths = survey[SHAPES[side]].translate(self._own), survey[SHAPES[1 - side]].translate(self._theirs)
        # The low half of this checksum is the sum of the bytes, and much the quickest way to it.
        cells = (adler32(worths[0], 0) & 0xFFFF) + (adler32(worths[1], 0) & 0xFFFF)
        windows: float = sum(map(mul, self._windows[side], WINDOWS.unpack_from(survey, WINDOWS_AT)))
        return int(self._base + cells + windows)


def share(score: float) -> float:
    """The part of a point that a score promises. It is never certain."""
    return _DOUBT + (1 - 2 * _DOUBT) / (1 + exp(-max(-20, min(20, score / SCALE))))
