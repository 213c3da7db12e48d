"""Phrases that the review, the hints and the puzzles share."""

from oxs.rules.noughts.board import Board


def win_phrase(board: Board, cell: int, moves: int) -> str:
    """Names a forced win by its first move, as in "a fork at row 3, column 1"."""
    place = board.place_name(cell)
    if moves == 1:
        return f"a win at {place}"
    return f"a fork at {place}" if moves == 2 else f"a win in {moves} moves, starting at {place}"
