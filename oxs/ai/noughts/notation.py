"""A position as one line of text, `size line cells side`, such as `3 3 X...O.... X`."""

import re
from collections.abc import Sequence

from oxs.ai.boards.notation import LONGEST_QUOTE, quoted
from oxs.rules.boards.position import EMPTY, MARKS
from oxs.rules.game import SEATS, other
from oxs.rules.noughts.board import SIZES, Board, NoughtsPosition
from oxs.text import N_, _

FIELDS = ("size", "line", "cells", "side")


def write_position(position: NoughtsPosition) -> str:
    return f"{position.board.size} {position.board.line} {position.cells} {MARKS[position.side]}"


def read_position(text: str) -> NoughtsPosition:
    return read_fields(text.split())


def read_fields(fields: Sequence[str]) -> NoughtsPosition:
    """An unfinished position that play could reach, whoever started. Further fields are ignored.

    Anything else raises ValueError, with the reason in words for the user.
    """
    if len(fields) < 4:
        raise ValueError(
            _("expected four fields, as in '3 3 X...O.... X', but found {number}", number=len(fields))
        )
    for name, field in zip(FIELDS, fields, strict=False):
        if not field:
            raise ValueError(_("the field '{name}' is empty", name=name))
    board = _board(fields[0], fields[1])
    # Word processors, spreadsheets and phones turn three full stops into an ellipsis.
    marks = fields[2].replace("…", EMPTY * 3)
    cells, side = marks.upper(), fields[3].upper()
    for mark in marks:
        if mark.upper() not in (*MARKS, EMPTY):
            raise ValueError(_("a cell is X, O or a full stop, not {text}", text=quoted(mark)))
    if len(cells) != board.cell_count:
        sizes = {"size": board.size, "wanted": board.cell_count, "given": len(cells)}
        raise ValueError(_("a board of size {size} has {wanted} cells, not {given}", **sizes))
    if side not in tuple(MARKS):
        raise ValueError(_("the side to move is X or O, not {text}", text=quoted(fields[3])))
    position = NoughtsPosition(board, cells, SEATS[MARKS.index(side)])
    _check_in_play(position)
    return position


def _check_in_play(position: NoughtsPosition) -> None:
    counts = [position.cells.count(mark) for mark in MARKS]
    if counts[other(position.side)] - counts[position.side] not in (0, 1):
        raise ValueError(
            _(
                "the position is impossible: {side} cannot be to move "
                "with {crosses} X and {noughts} O on the board",
                side=MARKS[position.side],
                crosses=counts[0],
                noughts=counts[1],
            )
        )
    winners = {position.cells[line[0]] for line in position.winning_lines}
    if len(winners) > 1:
        raise ValueError(_("the position is impossible: both sides have a line"))
    if winners:
        raise ValueError(_("the game is finished: {side} has won", side=winners.pop()))
    if position.finished:
        raise ValueError(_("the game is finished: the board is full"))


def _board(size_field: str, line_field: str) -> Board:
    size = _number(size_field, N_("the size is 3, 4 or 5, not {text}"))
    line = _number(line_field, N_("the line length is 3, 4 or 5, not {text}"))
    if size not in SIZES:
        raise ValueError(_("a board is 3, 4 or 5 cells wide, not {size}", size=size))
    if line not in SIZES or line > size:
        raise ValueError(_("a {size}×{size} board cannot be played to {line} in a row", size=size, line=line))
    return Board(size, line)


def _number(field: str, complaint: str) -> int:
    # A spreadsheet may give a whole number decimals.
    digits = re.fullmatch(r"([0-9]+)(?:[.,]0+)?", field)
    if not digits or len(field) >= LONGEST_QUOTE:
        raise ValueError(_(complaint, text=quoted(field)))
    return int(digits[1])
