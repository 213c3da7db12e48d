import json

import pytest

from oxs.ai.boards.rating import LOWEST, Rating, expected_score, level_ratings, ratings_file
from oxs.ai.noughts.levels import Level
from oxs.assets import asset


def level_rating(level):
    return level_ratings("noughts")[level]


def test_the_levels_rise_and_fit_their_measured_games():
    ratings = [level_rating(level) for level in Level]
    assert ratings == sorted(set(ratings))
    shares = json.loads(asset(ratings_file("noughts")).read_bytes())["shares"]
    for level in Level:
        rivals = [rival for rival in Level if rival != level]
        expected = sum(expected_score(level_rating(level), level_rating(rival)) for rival in rivals)
        assert expected == pytest.approx(
            sum(shares[f"{level} against {rival}"] for rival in rivals), abs=0.01
        )


@pytest.mark.parametrize(("points", "change"), [(1, 12), (0.5, 0), (0, -12)])
def test_a_round_against_an_equal_moves_a_newcomer_twice_as_far(points, change):
    level = level_rating(Level.HARD)
    assert Rating(level, 10).after(level, points) == Rating(level + change, 11)
    assert Rating(level, 9).after(level, points) == Rating(level + 2 * change, 10)


def test_a_draw_gains_against_the_strong_and_costs_against_the_weak():
    start = Rating()
    assert start.after(level_rating(Level.EASY), 0.5).points < start.points
    assert start.after(level_rating(Level.PERFECT), 0.5).points > start.points


def test_the_rating_has_a_floor():
    assert Rating(LOWEST).after(level_rating(Level.EASY), 0).points == LOWEST
