"""What is recorded when a match of Bulls & Cows is left, and the score over rematches."""

import pytest

from oxs.rules.bulls.messages import SetSecret
from oxs.rules.game import UNFINISHED, Outcome
from oxs.screens.effects import Quit
from oxs.storage.stats import Tally
from oxs.storage.store import Store
from oxs.table.messages import Leave
from tests.scenes.bulls import easy_turns, enter, hide, home, host
from tests.storage.samples import page_of


def recorded(game):
    store = Store(game.store.folder)
    return store.stats.bulls.overall, [record.outcome for record in page_of(store.history).records]


def won_by_player_1(game):
    return easy_turns(hide(game, "573", "185"), "185", "012")


@pytest.mark.parametrize("mode", ["Pass & Play", "Vs Computer"])
def test_leaving_before_any_secret_asks_and_records_nothing(game, mode):
    home(game).press(mode).press("Start").wait(1).type("57").key("escape").press("Menu")
    assert (game.screen, recorded(game)) == ("BullsHome", (Tally(), []))
    game.press(mode).press("Start").wait(1).key("escape").press("Forfeit Match").press("Forfeit")
    assert recorded(game) == (Tally(), [])


@pytest.mark.parametrize(
    ("secret", "expected"), [("", (Tally(), [])), ("185", (Tally(1), [Outcome(0, True)]))]
)
def test_a_friend_who_leaves_counts_only_once_a_secret_is_hidden(game, secret, expected):
    net = host(game)
    if secret:
        net.friend_sends(SetSecret(secret))
    net.friend_sends(Leave())
    assert recorded(game) == expected


def test_leaving_after_hiding_a_secret_forfeits(game):
    enter(home(game).press("Vs Computer").press("Start"), "573").key("escape").press("Menu").press("Leave")
    assert recorded(game) == (Tally(losses=1), [Outcome(1, by_forfeit=True)])


@pytest.mark.parametrize(
    "leave", [lambda game: game.press("Menu").press("Leave"), lambda game: game.post(Quit()).tick()]
)
def test_leaving_between_rounds_at_one_device_keeps_them_and_nobody_wins(game, leave):
    leave(won_by_player_1(home(game).press("Pass & Play").choose("Match", "Best of 3").press("Start")))
    assert recorded(game) == (Tally(wins=1), [UNFINISHED])


def test_an_unfinished_match_is_listed_and_reviewed(game):
    won_by_player_1(home(game).press("Pass & Play").choose("Match", "Best of 3").press("Start"))
    game.press("Menu").press("Leave").press("Back").press("Statistics").press("History")
    (line,) = (name for name in game.names if name.startswith("Player 1 v Player 2: Unfinished, 1 – 0"))
    assert "Round 1: Player 1 found" in game.press(line).words


def test_rematches_keep_a_running_score(game):
    won_by_player_1(home(game).press("Pass & Play").press("Start"))
    assert "Matches won" not in game.words
    assert "Matches won. Score: Player 1 has 1, Player 2 has 0" in game.press("Rematch").words
    easy_turns(hide(game, "573", "185"), "573", "012")
    assert "Matches won. Score: Player 1 has 1, Player 2 has 1" in game.words
