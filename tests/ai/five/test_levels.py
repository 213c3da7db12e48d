from random import Random
from statistics import mean

import pytest

from oxs.ai.boards.arena import at_level
from oxs.ai.boards.engine import Level
from oxs.ai.five.engine import ENGINE
from oxs.ai.five.lines import crossings
from oxs.rules.boards.position import O, X
from oxs.rules.five.board import FiveBoard, FivePosition
from oxs.rules.work import finish
from tests.ai.five.checker import fives
from tests.ai.five.players import child, share
from tests.ai.five.positions import DRAWN, game, position_of


def move(position, level, seed=0):
    return finish(ENGINE.choose(position, level, Random(seed)))


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.MASTER])
def test_an_immediate_win_or_block_is_never_missed(level):
    urgent = [
        (position, cells)
        for seed in range(6)
        for position in game(seed)
        if (cells := fives(position, position.side) or fives(position, 1 - position.side))
    ]
    assert len(urgent) > 12
    assert all(move(position, level) in cells for position, cells in urgent)


@pytest.mark.parametrize("level", Level)
def test_a_win_comes_before_a_block(level):
    assert move(position_of([0, 1, 2, 3], [30, 31, 32, 33], O), level) == 34


def test_easy_sometimes_overlooks_an_open_three_and_medium_does_not():
    position = position_of([111, 112, 113], [97, 128], O)
    blocks = {
        level: mean(move(position, level, seed) in (110, 114) for seed in range(50))
        for level in (Level.EASY, Level.MEDIUM)
    }
    assert 0.3 < blocks[Level.EASY] < 0.9
    assert blocks[Level.MEDIUM] == 1


def test_medium_beats_easy():
    movers = (at_level(ENGINE, each, Random(1)) for each in (Level.MEDIUM, Level.EASY))
    assert share(*movers, 20) > 0.6


def test_easy_loses_to_a_child_who_looks():
    chance = Random(1)
    assert share(child(chance), at_level(ENGINE, Level.EASY, chance), 30) > 0.5


@pytest.mark.parametrize("level", Level)
def test_openings_vary(level):
    start = FiveBoard().start()
    for position in (start, start.play(112)):
        moves = (move(position, level, seed) for seed in range(6))
        first = next(moves)
        assert any(cell != first for cell in moves)


def test_a_move_does_not_depend_on_what_was_searched_before():
    def answers():
        return [(move(each, Level.HARD), finish(ENGINE.assess(each))) for each in game(1)[4:7]]

    first = answers()
    crossings.cache_clear()
    abandoned = ENGINE.choose(game(2)[5], Level.MASTER, Random(3))
    for _ in range(50):
        next(abandoned)
    assert answers() == first


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("free", [1, 2, 9])
def test_a_nearly_full_board_is_played_out(level, free):
    position = FivePosition(FiveBoard(), DRAWN[:-free] + "." * free, X)
    while not position.finished:
        assert finish(ENGINE.assess(position)).cell in position.free_cells
        position = position.play(move(position, level))
    assert position.winner is None


def test_an_estimate_favours_the_better_side_whoever_is_to_move():
    ahead, behind = (finish(ENGINE.assess(position_of([112, 113], [0, 14], side))) for side in (X, O))
    assert 0 < behind.share < 0.5 < ahead.share <= 1


def test_a_hint_on_the_empty_board_is_the_centre():
    assessment = finish(ENGINE.assess(FiveBoard().start(O)))
    assert (assessment.cell, assessment.proof) == (112, None)
    assert 0.5 < assessment.share < 1
