import pytest

from tests.scenes.league import open_league


@pytest.mark.parametrize("mode", ["Easy", "Hard"])
def test_a_leagues_matches_are_played_in_the_mode_chosen_for_it(game, mode):
    open_league(game, "bulls").choose("Mode", mode).press("Start").press("Start Match 1").press("Start")
    assert game.screen == "BullsGame"
    assert f"{mode} mode" in game.words
