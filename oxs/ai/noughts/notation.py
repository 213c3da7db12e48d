"""A position as one line of text, `size line cells side`, such as `3 3 X...O.... X`."""

from oxs.rules.game import SEATS, other
from oxs.rules.noughts.board import EMPTY, MARKS, Board, Position

_LONGEST_QUOTE = 30


def write_position(position: Position) -> str:
    return f"{position.board.size} {position.board.line} {position.cells} {MARKS[position.side]}"


def read_position(text: str) -> Position:
    """An unfinished position that play could reach, whoever started. Further fields are ignored.

    Anything else raises ValueError, with the reason in words for the user.
    """
    # Word processors and phones turn three full stops into an ellipsis.
    fields = text.replace("…", EMPTY * 3).split()
    if len(fields) < 4:
        raise ValueError(f"expected four fields, as in '3 3 X...O.... X', but found {len(fields)}")
    board = Board(_number(fields[0], "size"), _number(fields[1], "line length"))
    cells, side = fields[2].upper(), fields[3].upper()
    for mark in fields[2]:
        if mark.upper() not in (*MARKS, EMPTY):
            raise ValueError(f"a cell is X, O or a full stop, not {_quoted(mark)}")
    if len(cells) != board.cell_count:
        raise ValueError(f"a board of size {board.size} has {board.cell_count} cells, not {len(cells)}")
    if side not in tuple(MARKS):
        raise ValueError(f"the side to move is X or O, not {_quoted(fields[3])}")
    position = Position(board, cells, SEATS[MARKS.index(side)])
    _check_in_play(position)
    return position


def _check_in_play(position: Position) -> None:
    counts = [position.cells.count(mark) for mark in MARKS]
    if counts[other(position.side)] - counts[position.side] not in (0, 1):
        raise ValueError(
            f"the position is impossible: {MARKS[position.side]} cannot be to move"
            f" with {counts[0]} X and {counts[1]} O on the board"
        )
    winners = {position.cells[line[0]] for line in position.winning_lines}
    if len(winners) > 1:
        raise ValueError("the position is impossible: both sides have a line")
    if position.finished:
        raise ValueError(
            f"the game is finished: {f'{winners.pop()} has won' if winners else 'the board is full'}"
        )


def _number(field: str, name: str) -> int:
    if not (field.isascii() and field.isdigit() and len(field) < _LONGEST_QUOTE):
        raise ValueError(f"the {name} is 3, 4 or 5, not {_quoted(field)}")
    return int(field)


def _quoted(field: str) -> str:
    """Short, and with nothing that a terminal would act on."""
    return ascii(field[:_LONGEST_QUOTE])
