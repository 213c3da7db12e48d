"""The long waits of an online match, which need no transport."""

import pytest

from oxs.table.messages import Ready
from tests.scenes.online import StandIn


@pytest.fixture
def net(game):
    net = StandIn(game)
    game.press("Network Play").press("Host Game").press("Start")
    net.friend_sits()
    net.friend_sends(Ready()).press("Ready").place(4)
    return net


def test_the_match_is_won_when_the_countdown_ends(game, net):
    net.friend_drops()
    assert game.wait(55).screen == "Reconnecting"
    assert "tick" in game.sounds
    assert game.wait(5).settle().status == "Player 1 wins"
    assert game.state.store.stats.by_mode["network"].wins == 1


def test_an_opponent_who_does_not_move_for_two_minutes_can_be_forfeited(game, net):
    assert "Forfeit Opponent" not in game.wait(115).names
    assert game.wait(6).press("Forfeit Opponent").status == "Player 1 wins"
