import json

import pytest

from oxs.ai.noughts.levels import Level
from oxs.ai.noughts.rating import FILE, LOWEST, Rating, expected_score, level_rating
from oxs.assets import asset
from oxs.rules.noughts.board import Board


def test_the_levels_rise_and_fit_their_measured_games():
    ratings = [level_rating(level) for level in Level]
    assert ratings == sorted(set(ratings))
    shares = json.loads(asset(FILE).read_bytes())["shares"]
    for level in Level:
        rivals = [rival for rival in Level if rival != level]
        expected = sum(expected_score(level_rating(level), level_rating(rival)) for rival in rivals)
        assert expected == pytest.approx(
            sum(shares[f"{level} against {rival}"] for rival in rivals), abs=0.01
        )


@pytest.mark.parametrize(("won", "change"), [(True, 12), (None, 0), (False, -12)])
def test_a_round_against_an_equal_moves_a_newcomer_twice_as_far(won, change):
    level = level_rating(Level.HARD)
    assert Rating(level, 10).after_round(Level.HARD, Board(), won) == Rating(level + change, 11)
    assert Rating(level, 9).after_round(Level.HARD, Board(), won) == Rating(level + 2 * change, 10)


def test_a_draw_gains_against_the_strong_and_costs_against_the_weak():
    start = Rating()
    assert start.after_round(Level.EASY, Board(), None).points < start.points
    assert start.after_round(Level.PERFECT, Board(), None).points > start.points


def test_lopsided_boards_and_hinted_rounds_are_not_rated():
    assert Rating().after_round(Level.PERFECT, Board(4, 3), True) == Rating()
    assert Rating().after_round(Level.PERFECT, Board(), True, hinted=True) == Rating()


def test_the_rating_has_a_floor():
    assert Rating(LOWEST).after_round(Level.EASY, Board(), False).points == LOWEST
