"""The long waits of an online match, which need no transport."""

import pytest

from oxs.rules.noughts.game import Place
from oxs.table.messages import Forfeit, Ready
from tests.scenes.online import StandIn


@pytest.fixture
def net(game):
    net = StandIn(game)
    game.press("Network Play").press("Host Game").choose("Match", "Best of 3").press("Start")
    net.friend_sits()
    net.friend_sends(Ready()).press("Ready").place(4)
    return net


def test_the_match_is_won_when_the_countdown_ends(game, net):
    net.friend_drops()
    assert game.wait(55).screen == "Reconnecting"
    assert "tick" in game.sounds
    assert game.wait(5).settle().status == "Player 1 wins"
    assert game.store.stats.by_mode["network"].wins == 1


def test_an_opponent_who_does_not_move_for_two_minutes_can_be_forfeited(game, net):
    assert "Forfeit Opponent" not in game.wait(115).names
    assert game.wait(6).press("Forfeit Opponent").status == "Player 1 wins"


def test_an_opponent_who_never_starts_the_next_round_can_be_forfeited(game, net):
    net.friend_sends(Forfeit(whole_match=False))
    assert "Forfeit Opponent" not in game.wait(200).press("Next round").wait(115).names
    assert "Rematch" in game.wait(6).press("Forfeit Opponent").names
    assert game.status == "Player 1 wins"


def test_a_match_has_nowhere_to_type_a_message(game, net):
    net.friend_sends(Place(0))
    others = [name for name in game.names if not name.startswith("Row")]
    assert others == ["Request Pause", "Forfeit"]
