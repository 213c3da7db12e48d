"""The waits and pauses of an online match, and older versions in its room. None needs a transport."""

import pytest

from oxs.rules.boards.game import Place
from oxs.rules.bulls.messages import Guess, SetSecret
from oxs.table.messages import RELEASE_1, Forfeit, Pause, Ready, Resume
from tests.journeys.online import open_menu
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


@pytest.fixture
def guessing(game):
    """It is the player's turn, against the clock."""
    net = StandIn(game)
    open_menu(game, "bulls").press("Create Room").press("Start")
    net.friend_sits()
    net.friend_sends(Ready()).press("Ready").type("573").key("enter")
    net.friend_sends(SetSecret("185"))
    return net


@pytest.mark.parametrize("asker", ["friend", "player"])
def test_play_goes_on_beside_a_request_for_a_pause(game, guessing, asker):
    game.type("1")
    guessing.friend_sends(Pause()) if asker == "friend" else game.click("Request Pause")
    assert "1 2 3: 1 bull, 0 cows" in game.type("23").press("Submit guess").words
    if asker == "friend":
        assert game.told.count("Ben would like to pause.") == 1
        assert game.key("pad_start", pad=0).screen == "Paused"
    else:
        assert "Withdraw" not in game.press("Withdraw").names


def test_the_menu_of_a_request_gives_way_to_the_players_turn(game, guessing):
    assert game.type("123").key("enter", "escape").screen == "PauseAsked"
    assert guessing.friend_sends(Guess("012")).screen == "BullsGame"
    assert "Forfeit Match" in game.press("Options").names


def test_a_player_in_settings_is_brought_back_when_the_pause_ends(game, guessing):
    guessing.friend_sends(Pause()).press("Accept").press("Settings").press("Show FPS").wait(100)
    assert guessing.friend_sends(Resume()).screen == "BullsGame"
    assert ("The pause is over." in game.told, game.store.settings.show_fps) == (True, True)
    assert game.session.views[0].match.seconds_left(game.session.clock(game.now)) > 42


def test_an_older_friend_is_the_reason_why_the_game_cannot_change(game):
    net = StandIn(game)
    open_menu(game).press("Host Game").press("Start")
    reason = "Ben has an older version of OXS, so the game cannot be changed."
    assert net.friend_sits(RELEASE_1).control("Change game").widget.disabled == reason
    assert reason in game.words


def test_the_host_of_a_newer_game_is_told_who_cannot_join(game):
    StandIn(game)
    warning = "A friend with OXS 1.0 must update to join."
    assert warning not in open_menu(game).press("Host Game").press("Start").words
    assert warning in game.press("Change game").choose("Game", "Ultimate").press("Apply").words
