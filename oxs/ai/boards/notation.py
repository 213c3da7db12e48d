"""A position as the cells that were played, X first: `112 113 97`."""

import re
from collections.abc import Iterable
from typing import TypeVar

from oxs.rules.boards.position import Grid, Position
from oxs.rules.refusals import Refusal
from oxs.text import N_, _

P = TypeVar("P", bound=Position)

LONGEST_QUOTE = 30
_REASONS = {
    Refusal.ROUND_OVER: N_("move {number}: cell {cell} comes after the end of the game"),
    Refusal.CELL_TAKEN: N_("move {number}: cell {cell} is taken"),
    Refusal.BOARD_WON: N_("move {number}: cell {cell} is in a board that is already won"),
    Refusal.SENT_ELSEWHERE: N_("move {number}: cell {cell} is not in the board that play was sent to"),
}


def played(start: P, cells: Iterable[int]) -> P:
    """Raises RefusedError at a move that cannot be played."""
    for cell in cells:
        start = start.play(cell)
    return start


def read_moves(board: Grid, words: Iterable[str]) -> tuple[int, ...]:
    """Raises ValueError, with the reason in words for the user, unless all can be played in turn."""
    position, moves = board.start(), []
    for number, word in enumerate(words, 1):
        digits = re.fullmatch(r"([0-9]{1,9})(?:\.0+)?", word)  # a spreadsheet may add decimals
        if not digits or int(digits[1]) >= board.cell_count:
            fields = {"number": number, "last": board.cell_count - 1, "text": quoted(word)}
            raise ValueError(_("move {number}: a cell is from 0 to {last}, not {text}", **fields))
        cell = int(digits[1])
        if refusal := position.refusal(cell):
            raise ValueError(_(_REASONS[refusal], number=number, cell=cell))
        position = position.play(cell)
        moves.append(cell)
    return tuple(moves)


def quoted(field: str) -> str:
    """Short, and with nothing that a terminal would act on."""
    return ascii(field[:LONGEST_QUOTE])
