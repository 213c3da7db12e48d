from random import Random

import pytest

from oxs.ai.boards.notation import played
from oxs.rules.boards.position import O, X
from oxs.rules.game import RefusedError
from oxs.rules.refusals import Refusal
from oxs.rules.ultimate.board import CELLS, FULL, UltimateBoard, UltimatePosition, small_board_of, spot_of

BOARD = UltimateBoard()
WON_BY = {"X": "XXX......", "O": "OOO......", FULL: "XOXXOOOXX", ".": "........."}


def position_with(results, sent_to=None, **marks):
    """X is to move. `b4="XX......."` gives the marks of an open board."""
    cells = ["."] * 81
    for small, result in enumerate(results):
        for cell, mark in zip(CELLS[small], marks.get(f"b{small}", WON_BY[result]), strict=True):
            cells[cell] = mark
    return UltimatePosition(BOARD, "".join(cells), X, results, sent_to)


def test_cells_count_row_by_row_over_the_whole_grid():
    assert CELLS[5] == (33, 34, 35, 42, 43, 44, 51, 52, 53)
    assert all(CELLS[small_board_of(cell)][spot_of(cell)] == cell for cell in range(81))


@pytest.mark.parametrize("starter", [X, O])
def test_the_first_move_is_free_and_sends_the_other_player_to_the_matching_board(starter):
    start = BOARD.start(starter)
    assert start.free_cells == tuple(range(81))
    position = start.play(CELLS[4][2])
    assert position.owner(CELLS[4][2]) == starter != position.side
    assert position.free_cells == CELLS[2]


@pytest.mark.parametrize("result", ["X", "O", FULL])
def test_being_sent_to_a_closed_board_allows_any_open_one(result):
    position = position_with(result + "." * 8).play(CELLS[4][0])
    assert position.playable_boards == tuple(range(1, 9))
    assert len(position.free_cells) == 71


def test_a_move_that_closes_the_board_it_points_at_frees_the_other_player():
    position = position_with("." * 9, b0=".XX......").play(CELLS[0][0])
    assert position.results == "X........"
    assert position.sent_to is None


@pytest.mark.parametrize(("marks", "result"), [("XOXXOOOX.", FULL), ("XOXOXOOX.", "X")])
def test_the_last_cell_of_a_board_fills_it_or_wins_it(marks, result):
    assert position_with("." * 9, b3=marks).play(CELLS[3][8]).results[3] == result


def test_every_line_of_boards_that_a_move_completes_wins():
    position = position_with(".XXX..X..", b0="XX.......").play(CELLS[0][2])
    assert position.finished
    assert position.winner == X
    assert set(position.winning_boards) == {(0, 1, 2), (0, 3, 6)}
    assert set(position.winning_lines) == {(10, 13, 16), (10, 37, 64)}


def test_full_boards_count_for_nobody_and_more_boards_do_not_win():
    position = position_with("===XXOXX.", b8="XOXXOOOX.").play(CELLS[8][8])
    assert position.finished
    assert position.winner is None


@pytest.mark.parametrize(
    ("position", "cell", "refusal"),
    [
        (BOARD.start(), 81, Refusal.OFF_THE_BOARD),
        (BOARD.start(), -1, Refusal.OFF_THE_BOARD),
        (played(BOARD.start(), [40]), 40, Refusal.CELL_TAKEN),
        (played(BOARD.start(), [40]), 0, Refusal.SENT_ELSEWHERE),
        (position_with("O........"), CELLS[0][8], Refusal.BOARD_WON),
        (position_with("OOO......"), 40, Refusal.ROUND_OVER),
    ],
)
def test_a_refused_move_says_why(position, cell, refusal):
    assert position.refusal(cell) == refusal
    with pytest.raises(RefusedError):
        position.play(cell)


def test_the_free_cells_are_exactly_those_not_refused():
    chance = Random(1)
    for _ in range(20):
        position = BOARD.start()
        while not position.finished:
            assert position.free_cells == tuple(cell for cell in range(81) if not position.refusal(cell))
            position = position.play(chance.choice(position.free_cells))
