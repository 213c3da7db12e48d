"""What is said of Ultimate's boards."""

from collections.abc import Iterable

from oxs.rules.boards.position import EMPTY, Line, seat_of
from oxs.rules.game import other
from oxs.rules.refusals import Refusal
from oxs.rules.ultimate.board import (
    CELLS,
    LINES,
    UltimatePosition,
    small_board_name,
    small_board_of,
    spot_of,
)
from oxs.screens.boards.speech import BoardSpeech
from oxs.text import _
from oxs.ui.reading import sentences


class UltimateSpeech(BoardSpeech):
    leap = 3
    position: UltimatePosition

    def cell_note(self, cell: int) -> str:
        position, small = self.position, small_board_of(cell)
        if (winner := seat_of(position.results[small])) is not None:
            return _("in a board that {piece} has won", piece=self.pieces.names[winner])
        if position.finished or position.cells[cell] != EMPTY:
            return ""
        if small not in position.playable_boards:
            return _("not in the open board")
        piece, target = self.pieces.names[other(position.side)], position.sends_to(cell)
        if target is None:
            return _("gives {piece} a free choice", piece=piece)
        return _("sends {piece} to {board}", piece=piece, board=small_board_name(target))

    def refusal(self, cell: int) -> str:
        if self.position.refusal(cell) is Refusal.SENT_ELSEWHERE:
            return self.where()
        return super().refusal(cell)

    def whole_board(self) -> str:
        """The open board first."""
        playing = () if self.position.finished else self.position.playable_boards
        ordered = sorted(range(len(CELLS)), key=lambda small: small not in playing)
        return sentences([self.where() if playing else "", *map(self._small_board, ordered)])

    def after_move(self, cell: int) -> str:
        small = small_board_of(cell)
        closed = self._small_board(small) if self.position.results[small] != EMPTY else ""
        return sentences([closed, "" if self.position.finished else self.where()])

    def open_board(self) -> tuple[str, int]:
        sent_to, playable = self.position.sent_to, self.position.playable_boards
        if sent_to is None:
            names = ", ".join(map(small_board_name, playable))
            words = sentences([self.where(), _("Open: {boards}.", boards=names)])
        else:
            words = sentences([self.where(), self._small_board(sent_to)])
        # The free cell nearest to the middle of the open board that is nearest to the middle.
        free = self.position.free_cells
        return words, min(free, key=lambda c: (abs(small_board_of(c) - 4), abs(spot_of(c) - 4)), default=0)

    def lines_through(self, cell: int) -> Iterable[Line]:
        cells = CELLS[small_board_of(cell)]
        return (tuple(cells[spot] for spot in line) for line in LINES if spot_of(cell) in line)

    def where(self) -> str:
        piece, sent_to = self.pieces.titles[self.position.side], self.position.sent_to
        if sent_to is None:
            return _("{piece} may play in any open board.", piece=piece)
        return _("{piece} must play in {board}.", piece=piece, board=small_board_name(sent_to))

    def _small_board(self, small: int) -> str:
        board, cells, result = small_board_name(small), CELLS[small], self.position.results[small]
        if (winner := seat_of(result)) is not None:
            return _("{piece} has won {board}.", piece=self.pieces.titles[winner], board=board)
        if result != EMPTY:
            return _("Nobody has won {board}, and it is full.", board=board)
        if all(self.position.cells[cell] == EMPTY for cell in cells):
            return _("There is nothing in {board}.", board=board)
        rows = "; ".join(self.listed(cells[start : start + 3]) for start in (0, 3, 6))
        return _("In {board}: {pieces}.", board=board, pieces=rows)
