"""Parts of the window as the bits of one number, a bit for each small square patch, row by row.

So `|` joins two areas and `&` tells whether they meet, in a fraction of a microsecond.
"""

import math
import re
from functools import lru_cache
from itertools import groupby
from typing import TypeAlias

from oxs.ui.geometry import Viewport

Area: TypeAlias = int
Edges: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

_MOST_ACROSS = 80
_RUN = re.compile("1+")


class Patches:
    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self._side = math.ceil(max(viewport) / _MOST_ACROSS / 4) * 4
        self._columns, self._rows = (math.ceil(pixels / self._side) for pixels in viewport)
        self._block = lru_cache(maxsize=1024)(self._make_block)
        self.rectangles = lru_cache(maxsize=4)(self._find_rectangles)
        self.everything: Area = (1 << self._columns * self._rows) - 1

    def under(self, left: float, top: float, right: float, bottom: float) -> Area:
        side = self._side
        return self._block(
            int(left // side), int(top // side), int(right // side) + 1, int(bottom // side) + 1
        )

    def box_round(self, area: Area) -> Edges:
        """In pixels. The area must not be empty."""
        lefts, tops, rights, bottoms = zip(*self.rectangles(area), strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def _find_rectangles(self, area: Area) -> list[Edges]:
        """In pixels. They cover the area exactly, and do not overlap."""
        side, columns, (width, height) = self._side, self._columns, self.viewport
        rows = (area >> row * columns & (1 << columns) - 1 for row in range(self._rows))
        found: list[Edges] = []
        top = 0
        for bits, alike in groupby(rows):
            bottom = min(height, top + side * len(list(alike)))
            for run in _RUN.finditer(f"{bits:b}"[::-1]):
                found.append((run.start() * side, top, min(width, run.end() * side), bottom))
            top = bottom
        return found

    def _make_block(self, left: int, top: int, right: int, bottom: int) -> Area:
        left, right = max(0, left), min(self._columns, right)
        row = (1 << max(0, right - left)) - 1 << left
        return sum(row << index * self._columns for index in range(max(0, top), min(self._rows, bottom)))
