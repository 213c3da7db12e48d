"""Rectangles in layout units, with y growing downwards, and how those units map to pixels."""

import math
from typing import NamedTuple

# Every screen fits in this much room, lying or upright, and grows only once its long side has more.
_SHORT_SIDE, _LONG_SIDE, _ROOMY_LONG_SIDE = 720, 1024, 1280


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def empty(self) -> bool:
        return self.width <= 0 or self.height <= 0

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def overlap(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def square(self, share: float = 1.0) -> "Rect":
        """The largest square at the centre, shrunk to `share` of its side."""
        side = min(self.width, self.height) * share
        return self.inset((self.width - side) / 2, (self.height - side) / 2)


class Viewport(NamedTuple):
    """The window in pixels. A layout unit is never less than a pixel in a window that is big enough."""

    pixel_width: int
    pixel_height: int

    @property
    def scale(self) -> float:
        short, long = sorted(self)
        tight = min(short / _SHORT_SIDE, long / _LONG_SIDE)
        roomy = min(short / _SHORT_SIDE, long / _ROOMY_LONG_SIDE)
        # In steps, so that dragging the window's edge does not remake every glyph and piece each frame.
        return max(1, math.floor(min(tight, max(1.0, roomy)) * 16)) / 16

    @property
    def rect(self) -> Rect:
        scale = self.scale
        width, height = self.pixel_width / scale, self.pixel_height / scale
        least = (_SHORT_SIDE, _LONG_SIDE) if height > width else (_LONG_SIDE, _SHORT_SIDE)
        return Rect(0, 0, max(width, least[0]), max(height, least[1]))
