from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from oxs.rules.boards.position import O, X
from oxs.rules.game import RefusedError
from oxs.rules.noughts.board import BOARDS, Board, NoughtsPosition

LINE_COUNTS = {(3, 3): 8, (4, 3): 24, (4, 4): 10, (5, 3): 48, (5, 4): 28, (5, 5): 12}


def test_the_published_counts_of_three_by_three():
    @cache
    def games(position):
        if position.finished:
            return Counter([position.winner])
        return sum((games(position.play(cell)) for cell in position.free_cells), Counter())

    results = games(Board().start())
    assert results == {X: 131_184, O: 77_904, None: 46_080}
    assert (results.total(), games.cache_info().currsize) == (255_168, 5_478)


def test_the_six_boards_and_their_line_counts():
    assert {(board.size, board.line): len(set(board.lines)) for board in BOARDS} == LINE_COUNTS
    assert [board for board in BOARDS if board.lopsided] == [Board(4, 3), Board(5, 3)]


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_every_line_is_straight_and_never_wraps(board):
    for line in board.lines:
        places = [divmod(cell, board.size) for cell in line]
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(places)}
        assert len(line) == board.line
        assert steps in ({(0, 1)}, {(1, 0)}, {(1, 1)}, {(1, -1)})
        assert all(0 <= cell < board.cell_count for cell in line)


@pytest.mark.parametrize(("size", "line"), [(2, 2), (6, 3), (3, 4), (4, 2)])
def test_an_impossible_board_is_refused(size, line):
    with pytest.raises(ValueError, match="board"):
        Board(size, line)


def test_the_last_cell_can_complete_two_lines_and_is_a_win():
    position = NoughtsPosition(Board(), "XOXO.OXOX", X).play(4)
    assert (position.winner, set(position.winning_lines)) == (X, {(0, 4, 8), (2, 4, 6)})


@pytest.mark.parametrize(
    ("cells", "cell", "why"),
    [
        ("X........", 0, "taken"),
        ("X........", 9, "not on"),
        ("X........", -1, "not on"),
        ("XXXOO....", 5, "over"),
    ],
)
def test_a_move_that_cannot_be_made(cells, cell, why):
    with pytest.raises(RefusedError, match=why):
        NoughtsPosition(Board(), cells, O).play(cell)


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_every_line_wins_for_either_side_with_its_last_piece_and_no_sooner(board):
    for line in board.lines:
        for side, mark in ((X, "X"), (O, "O")):
            cells = "".join(mark if cell in line[1:] else "." for cell in range(board.cell_count))
            before = NoughtsPosition(board, cells, side)
            after = before.play(line[0])
            assert (before.finished, after.winner, after.winning_lines) == (False, side, (line,))
