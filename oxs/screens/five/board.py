"""The wide board: how it looks, and what is said of it."""

from collections.abc import Iterable

from oxs.rules.boards.position import DIRECTIONS, Line
from oxs.rules.five.board import SIZE, WINNING_RUN, ray
from oxs.screens.boards.speech import BoardSpeech
from oxs.screens.boards.view import BoardView
from oxs.text import _
from oxs.ui.build import CENTRE
from oxs.ui.content import Skin
from oxs.ui.reading import sentences
from oxs.ui.widget import Widget

_LEAP = 4
# Dots to find one's way by. A leap leads from one to the next.
_LANDMARKS = frozenset(row * SIZE + column for row in (3, 7, 11) for column in (3, 7, 11))


class FiveSpeech(BoardSpeech):
    leap = _LEAP

    def whole_board(self) -> str:
        """Only the pieces: most cells are empty."""
        rows = []
        for row in range(SIZE):
            taken = [n for n in range(SIZE) if self.position.owner(row * SIZE + n) is not None]
            held = (
                _("{piece} in column {column}", piece=self.occupant(row * SIZE + n), column=n + 1)
                for n in taken
            )
            rows.append(_("Row {row}: {pieces}.", row=row + 1, pieces=", ".join(held)) if taken else "")
        return sentences(rows) or _("The board is empty.")

    def lines_through(self, cell: int) -> Iterable[Line]:
        """As far as could make five with it, and only to the empty cell past the last piece."""
        for down, right in DIRECTIONS:
            before, after = (self._trimmed(ray(cell, way * down, way * right)) for way in (-1, 1))
            line = (*reversed(before), cell, *after)
            if any(self.position.owner(each) is not None for each in (*before, *after)):
                yield line

    def _trimmed(self, cells: range) -> range:
        taken = [
            n for n, cell in enumerate(cells[: WINNING_RUN - 1]) if self.position.owner(cell) is not None
        ]
        return cells[: taken[-1] + 2 if taken else 1]


class FiveView(BoardView):
    speech = FiveSpeech
    least_side = 592
    always_numbered = True
    piece_share = 0.82
    slab_corner = 0.05

    def rims(self) -> tuple[float, float]:
        return max(34, round(self.side * 0.05)), round(self.side * 0.028)

    def contents(self, cell: int) -> list[Widget]:
        if cell not in _LANDMARKS or self.position.owner(cell) is not None:
            return super().contents(cell)
        dot, high = max(3, round(self.pitch / 6)), CENTRE - self.face / 2 / self.pitch
        return [
            Widget(skin=Skin("grid", radius=dot, on_tile=True), width=dot, height=dot, anchor=(CENTRE, high))
        ]


BOARD_VIEW = FiveView
