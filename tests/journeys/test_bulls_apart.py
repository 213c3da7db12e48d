"""Bulls & Cows when the other seat is not at this device: the computer, or a friend online."""

from itertools import islice, permutations

import pytest

from oxs.cli.bulls import COMMAND_LINE
from oxs.cli.opening import opening
from oxs.cli.parser import parse
from oxs.errors import UsageError
from oxs.rules.bulls.codes import Score
from oxs.rules.bulls.match import Format, Seating
from oxs.rules.bulls.messages import Guess, NextRound, SetSecret, Validate
from oxs.storage.stats import Tally
from oxs.table.messages import Leave, Pause, Ready
from oxs.ui.content import Icon
from oxs.ui.effects import Confetti
from tests.driver import Driver
from tests.scenes.bulls import enter, home, host
from tests.storage.samples import page_of


@pytest.mark.parametrize(("level", "mode"), [("Easy", "Easy"), ("Medium", "Hard"), ("Hard", "Easy")])
def test_the_computer_cracks_a_code(game, level, mode):
    home(game).press("Vs Computer").choose("Computer", level).choose("Mode", mode).press("Start")
    enter(game, "573")
    for guess in islice(permutations("0124", 3), 15):
        if game.status == "Player 1's turn":
            assert enter(game, "".join(guess)).status == "Computer's turn"
            game.wait(2).settle()
    assert game.status == "Computer wins"
    assert any(said.startswith("Computer guessed 5 7 3: 3 bulls") for said in game.told)
    assert "match_lose" in game.sounds
    assert not game.effects(Confetti)
    assert game.store.stats.bulls.by_mode["ai"] == Tally(losses=1)
    assert [record.level for record in page_of(game.store.history).records] == [level.lower()]
    stage = game.press("Summary").element("stage")
    parts = [part.content for each in game.elements if stage in each.ancestors for part in each.parts]
    assert {each.name for each in parts if isinstance(each, Icon)} & {"computer", "person"} == {"computer"}
    assert "Final score: 1 – 0" in game.words
    assert "Fastest win" not in game.words


def test_a_guess_typed_while_the_computer_thinks_is_kept(game):
    enter(enter(home(game).press("Vs Computer").press("Start"), "573"), "012")
    assert enter(game, "345").told[-1] == "Waiting for Computer…"
    assert "Your guess: 3 4 5" in game.wait(2).words
    assert any(said.startswith("Player 1 guessed 3 4 5") for said in game.key("enter").told)


def test_online_both_set_secrets_at_once_and_a_drop_stops_the_clock(game):
    net = host(game, length="Best of 3")
    game.type("57")
    net.friend_sends(SetSecret("185"))
    enter(game, "3").wait(10).type("18")
    net.friend_drops().wait(20)
    assert game.screen == "Reconnecting"
    assert "35 seconds left" in net.friend_returns().words
    assert "12 ms" in game.words
    assert enter(game, "5").status == "Ben's turn"
    assert net.friend_sends(Guess("012")).status == "Player 1 wins"
    assert game.wait(5).control("Next round").widget.disabled == "Waiting for Ben…"
    assert net.friend_sends(NextRound()).status == "Player 1, set your secret"
    net.friend_drops().wait(31).settle()
    assert "Player 1 wins by forfeit." in game.words
    assert game.control("Rematch").widget.disabled == "Ben has left."
    assert game.store.stats.bulls.by_mode["network"] == Tally(wins=2)


def test_online_validation_is_corrected_or_filled_in(game):
    net = host(game, "Hard")
    enter(game, "573")
    net.friend_sends(SetSecret("185"))
    assert enter(game, "158").status == "Waiting for Ben to validate…"
    net.friend_sends(Validate(Score(0, 0)))
    assert "Ben scored your guess wrongly, and it was put right." in game.told
    assert net.friend_sends(Guess("537")).status == "Player 1, validate the guess"
    game.wait(45).settle()
    assert "Time ran out, so the score was filled in." in game.told
    assert "Player 1: 0 rounds won, 0 points\n" in game.words
    assert "5 3 7: 1 bull, 2 cows" in game.words


def test_a_deadlock_goes_to_the_best_guess(game):
    net = host(game)
    net.friend_sends(SetSecret("185"))
    enter(enter(game, "573"), "123")
    net.friend_sends(Guess("570"))
    for _ in range(28):
        assert game.status.endswith("'s turn")
        game.wait(45.5)
    assert game.status == "Ben wins"
    assert "After 15 attempts each, Ben came closest: 2 bulls to 1." in game.words


def test_a_friend_who_never_sets_a_secret_can_be_forfeited(game):
    host(game)
    assert "Forfeit Opponent" not in enter(game, "573").wait(100).names
    assert game.wait(21).press("Forfeit Opponent").status == "Player 1 wins"
    assert "No guesses were made." in game.press("Review").words


def review_a_won_round(game, length):
    net = host(game, length=length)
    net.friend_sends(SetSecret("185"))
    enter(enter(game, "573"), "185")
    net.friend_sends(Guess("012")).press("Review")
    return net


def test_the_review_tells_of_a_waiting_friend_and_gives_way_to_the_table(game):
    net = review_a_won_round(game, "Best of 3")
    assert net.friend_sends(Pause()).screen == "BullsGame"
    game.press("Decline").press("Review")
    assert net.friend_drops().screen == "Reconnecting"
    net.friend_returns().press("Next round").press("Review")
    assert net.friend_sends(NextRound()).status == "Player 1, set your secret"
    game.press("Forfeit").press("Forfeit").press("Review")
    assert "Ben is ready to play on" in net.friend_sends(NextRound()).words


def test_the_review_of_a_match_tells_of_a_rematch_and_outlasts_the_friend(game):
    net = review_a_won_round(game, "Best of 1")
    assert "Ben wants a rematch." in net.friend_sends(Ready()).words
    assert net.friend_sends(Leave()).screen == "BullsReview"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", Format(seating=Seating.SHARED)),
        ("--digits 4 --best-of 5 --hard", Format(4, 5, hard=True, seating=Seating.SHARED)),
        ("--level hard", Format(seating=Seating.COMPUTER)),
    ],
)
def test_play_bulls_opens_at_the_first_secret(tmp_path, options, expected):
    game = Driver.launch(tmp_path, opening(parse(["play", "bulls", *options.split()])))
    assert game.status == "Player 1, set your secret"
    assert game.session.views[0].options == expected
    assert game.key("escape").press("Menu").screen == "BullsHome"


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--board 4", "--board"),
        ("--line 3", "--line"),
        ("--best-of 7", "not 7"),
        ("--level perfect", "perfect"),
    ],
)
def test_options_that_do_not_fit_are_named(option, cause):
    with pytest.raises(UsageError, match=cause):
        opening(parse(["play", "bulls", *option.split()]))


def test_a_hosted_match_takes_the_same_options():
    assert COMMAND_LINE.host(parse(["host", "--game", "bulls", "--digits", "4"])) == Format(digits=4)


def test_a_lost_round_shows_the_code_that_escaped(game):
    net = host(game, length="Best of 3")
    net.friend_sends(SetSecret("824"))
    enter(enter(game, "573"), "123")
    words = net.friend_sends(Guess("573")).words.replace("\N{NO-BREAK SPACE}", " ")
    assert "Round lost" in words
    assert "The code to find was 8 2 4." in words
    assert game.element("backdrop").widget.skin.fill == "silver.wash"
    assert ("round_lose" in game.sounds, game.effects(Confetti)) == (True, [])
