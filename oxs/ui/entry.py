"""Where the characters of a text field stand. Drawing and pointing share it."""

from oxs.ui.content import Entry, Text, Weight
from oxs.ui.geometry import Rect
from oxs.ui.typeset import Typesetter


class EntryRuler:
    """Text shrinks to fit the field, and past that slides to keep the caret in sight."""

    def __init__(self, entry: Entry, inner: Rect, caret: int, typesetter: Typesetter) -> None:
        self._text = entry.text
        self._measure = typesetter.width
        self.size = typesetter.set(
            Text(entry.text or entry.placeholder, entry.size, fit=True), inner.width
        ).size
        self.start = inner.x - max(0, self._width(caret) + 2 - inner.width)

    def x_of(self, index: int) -> float:
        return self.start + self._width(index)

    def index_at(self, x: float) -> int:
        return min(range(len(self._text) + 1), key=lambda index: abs(self.x_of(index) - x))

    def _width(self, count: int) -> float:
        return self._measure(self._text[:count], self.size, Weight.REGULAR)
