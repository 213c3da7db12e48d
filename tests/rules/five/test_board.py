from random import Random

import pytest

from oxs.ai.boards.notation import played
from oxs.rules.boards.position import O, X, straight_lines
from oxs.rules.five.board import FiveBoard
from oxs.rules.game import RefusedError
from oxs.rules.refusals import Refusal
from tests.ai.five.positions import DRAWN, position_of


@pytest.mark.parametrize("seat", [X, O])
def test_every_line_of_five_wins_whichever_stone_comes_last(seat):
    for number, line in enumerate(straight_lines(15, 5)):
        last = line[number % 5]
        stones = [cell for cell in line if cell != last]
        before = position_of(stones, [], X) if seat == X else position_of([], stones, O)
        after = before.play(last)
        assert (after.finished, after.winner, after.winning_lines) == (True, seat, (line,))


def test_six_in_a_line_win():
    assert position_of([0, 1, 2, 4, 5], []).play(3).winning_lines == ((0, 1, 2, 3, 4, 5),)


def test_one_move_can_complete_two_lines():
    won = position_of([1, 2, 3, 4, 15, 30, 45, 60], []).play(0)
    assert set(won.winning_lines) == {(0, 1, 2, 3, 4), (0, 15, 30, 45, 60)}


@pytest.mark.parametrize("step", [1, 14, 16])
def test_a_line_does_not_wrap_round_the_edge(step):
    *stones, last = (105 + step * count for count in range(-2, 3))
    assert not position_of(stones, []).play(last).finished


def test_double_threes_and_double_fours_are_allowed():
    assert position_of([110, 111, 82, 97], []).refusal(112) is None
    assert position_of([109, 110, 111, 67, 82, 97], []).refusal(112) is None


def test_a_full_board_without_five_is_a_draw():
    stones = [[cell for cell, mark in enumerate(DRAWN) if mark == wanted] for wanted in "XO"]
    end = played(FiveBoard().start(), [stones[turn % 2][turn // 2] for turn in range(225)])
    assert (end.finished, end.winner) == (True, None)


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ([225], Refusal.OFF_THE_BOARD),
        ([-1], Refusal.OFF_THE_BOARD),
        ([7, 7], Refusal.CELL_TAKEN),
        ([0, 15, 1, 16, 2, 17, 3, 18, 4, 19], Refusal.ROUND_OVER),
    ],
)
def test_a_bad_move_is_refused_with_its_reason(cells, reason):
    assert played(FiveBoard().start(), cells[:-1]).refusal(cells[-1]) is reason
    with pytest.raises(RefusedError):
        played(FiveBoard().start(), cells)


@pytest.mark.parametrize("seed", range(5))
def test_a_random_game_ends_with_its_first_five(seed):
    def has_five(position):
        marks = ("".join(position.cells[cell] for cell in line) for line in straight_lines(15, 5))
        return not {"XXXXX", "OOOOO"}.isdisjoint(marks)

    chance, position = Random(seed), FiveBoard().start(seed % 2)
    while not position.finished:
        before, position = position, position.play(chance.choice(position.free_cells))
    assert (has_five(before), has_five(position), position.winner) == (False, True, before.side)
