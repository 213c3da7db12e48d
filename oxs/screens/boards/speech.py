"""What is said of a position: its cells, the whole board, a move, and the answers to a player's questions."""

from collections.abc import Iterable
from typing import ClassVar

from oxs.rules.boards.position import Line, Position, straight_lines
from oxs.screens.boards.pieces import PieceSet
from oxs.text import N_, _
from oxs.ui.reading import sentences

# By how far right the line goes for each row that it goes down.
_SLOPES = {
    0: N_("Down from {place}: {pieces}"),
    1: N_("Down to the right from {place}: {pieces}"),
    -1: N_("Down to the left from {place}: {pieces}"),
}


class BoardSpeech:
    """As it stands it serves a small board."""

    leap: ClassVar[int] = 2  # how many cells a leap crosses

    def __init__(self, position: Position, pieces: PieceSet) -> None:
        self.position, self.pieces, self.board = position, pieces, position.board

    def occupant(self, cell: int) -> str:
        owner = self.position.owner(cell)
        # Translators: a cell with no piece in it.
        return _("empty") if owner is None else self.pieces.names[owner]

    def cell_name(self, cell: int) -> str:
        # Translators: the name of a cell, such as "Row 1, column 2: empty".
        return _("{place}: {piece}", place=self.board.place_title(cell), piece=self.occupant(cell))

    def cell_note(self, cell: int) -> str:
        """What is said after its name."""
        return ""

    def refusal(self, cell: int) -> str:
        """Why it cannot be played in."""
        refusal = self.position.refusal(cell)
        return refusal.words() if refusal else ""

    def whole_board(self) -> str:
        size = self.board.size
        rows = (self.listed(range(start, start + size)) for start in range(0, size * size, size))
        return " ".join(_("Row {row}: {pieces}.", row=n, pieces=held) for n, held in enumerate(rows, 1))

    def where(self) -> str:
        """Where the side to move must play, if the game limits that."""
        return ""

    def after_move(self, cell: int) -> str:
        """What the move that led here did, beyond placing a piece."""
        return ""

    def open_board(self) -> tuple[str, int]:
        """Where play may go, and the cell to go to."""
        return _("You may play in any empty cell."), self.board.cell_count // 2

    def last_move(self, cell: int) -> str:
        return _(
            "Last move: {piece} at {place}.", piece=self.occupant(cell), place=self.board.place_name(cell)
        )

    def lines_through(self, cell: int) -> Iterable[Line]:
        size = self.board.size
        lengths = range(size, 2, -1)
        lines = [line for length in lengths for line in straight_lines(size, length) if cell in line]
        longest = {line[1] - line[0]: line for line in reversed(lines)}
        return [longest[step] for step in (1, size, size + 1, size - 1) if step in longest]

    def lines(self, cell: int) -> str:
        return sentences(map(self._line, self.lines_through(cell))) or _("No piece is near on any line.")

    def listed(self, cells: Iterable[int]) -> str:
        return ", ".join(map(self.occupant, cells))

    def _line(self, line: Line) -> str:
        step = line[1] - line[0]
        words = N_("Across from {place}: {pieces}") if step == 1 else _SLOPES[step - self.board.size]
        return _(words, place=self.board.place_name(line[0]), pieces=self.listed(line))
