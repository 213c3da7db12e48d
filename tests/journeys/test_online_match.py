import time

import pytest

from oxs.rules.boards.game import Place
from oxs.screens.effects import Send
from tests.journeys import online
from tests.journeys.online import open_menu, win_a_round

pytestmark = pytest.mark.system
base, lan = online.base, online.lan


def test_a_best_of_three_a_rematch_and_the_statistics_of_both_sides(lan):
    ada, ben = lan.match("--best-of", "3")
    for starter, rival in ((ada, ben), (ben, ada)):
        win_a_round(starter, rival)
        assert ada.board == ben.board != "." * 9
        ada.press("Next round")
        ben.press("Next round")
    win_a_round(ada, ben)
    assert ada.status == ben.status == "Ada wins"
    assert (ada.tally, ben.tally) == ((2, 1, 0), (1, 2, 0))

    ben.press("Rematch")
    assert "Ben wants a rematch." in ada.words
    assert ada.press("Rematch").board == ben.board == "." * 9
    ada.place(4)
    ben.key("escape").press("Forfeit Match").press("Forfeit")
    assert ada.status == ben.status == "Ada wins"
    assert (ada.tally, ben.tally) == ((3, 1, 0), (1, 3, 0))

    ben.press("Menu")
    assert ada.control("Rematch").widget.disabled == "Ben has left."
    assert ben.store.tickets.valid(time.time()) == {}


def test_a_pause_needs_both_and_either_can_end_it(lan):
    ada, ben = lan.match()
    ada.press("Request Pause")
    ben.press("Decline")
    assert "Ben would rather play on." in ada.told
    ben.press("Request Pause")
    assert ada.press("Accept").screen == ben.screen == "Paused"
    ada.press("Resume").place(4)
    assert ben.board == "....X...."


def test_a_rejected_move_is_explained_and_changes_nothing(lan):
    ada, ben = lan.match()
    ada.place(4)
    ben.do(Send(Place(4)))
    assert "taken" in ben.told[-1]
    assert ada.board == ben.board == "....X...."
    assert ben.status == "Ben's turn"


@pytest.mark.parametrize("who", [0, 1])
def test_leaving_is_a_forfeit_that_both_sides_record(lan, who):
    games = lan.match()
    leaver, stayer = games[who], games[1 - who]
    games[0].place(4)
    leaver.key("escape").press("Menu").press("Leave")
    assert leaver.screen == "MainMenu"
    assert stayer.status == f"{stayer.settings.name_one} wins"
    assert stayer.control("Rematch").widget.disabled.endswith("has left.")
    assert (leaver.tally, stayer.tally) == ((0, 1, 0), (1, 0, 0))


def test_a_drop_is_noticed_and_play_goes_on_after_it(lan):
    ada, ben = lan.match()
    ada.place(4)
    ben.frozen = True
    assert lan.until(lambda: ada.screen == "Reconnecting") <= 3.5
    assert ada.control("Forfeit Opponent").widget.disabled
    ben.frozen = False
    lan.until(lambda: ada.screen == ben.screen == "BoardMatch")
    assert ben.place(0).board == ada.board == "O...X...."


def test_an_opponent_who_stays_away_can_be_forfeited_and_learns_of_it(lan):
    ada, ben = lan.match()
    ada.place(4)
    ben.frozen = True
    lan.until(lambda: ada.screen == "Reconnecting")
    lan.wait(10)
    assert ada.press("Forfeit Opponent").status == "Ada wins"
    ben.frozen = False
    lan.until(lambda: ben.screen == "BoardMatch" and ben.status == "Ada wins")
    assert (ada.tally, ben.tally) == ((1, 0, 0), (0, 1, 0))


def test_a_guest_whose_host_never_returns_records_nothing(lan):
    ada, ben = lan.match()
    ada.place(4).frozen = True
    assert lan.until(lambda: ben.screen == "Reconnecting") <= 3.5
    # The press that was meant for a cell.
    assert ben.key("enter").screen == "Confirm"
    ben.key("enter")
    assert 55 < lan.until(lambda: ben.screen == "Disconnected", 65, step=1) <= 61
    assert "No result is recorded." in ben.words
    assert (ben.press("Menu").screen, ben.tally) == ("MainMenu", (0, 0, 0))


@pytest.mark.parametrize("way", ["code", "address", "offer"])
def test_a_killed_guest_starts_again_and_takes_its_seat(lan, way):
    ada, ben = lan.match("--best-of", "3")
    status = ada.session.status
    win_a_round(ada, ben)
    ben.frozen = True
    if way == "offer":
        ben = open_menu(lan.launch("Ben").press("Not now")).press("Join Game").press("Rejoin as Ben")
    else:
        ben = lan.launch("Ben", "join", status.room_code if way == "code" else status.addresses[0])
    lan.until(lambda: ada.screen == ben.screen == "BoardMatch")
    assert ben.board == ada.board == "XXXOO...."
    assert ben.tally == (0, 1, 0)


def test_the_creator_of_a_room_on_a_server_can_be_killed_and_return(lan):
    ada, ben = lan.match(server=("--server", lan.serve()))
    ada.place(4).frozen = True
    lan.until(lambda: ben.screen == "Reconnecting")
    ada = lan.launch("Ada").press("Rejoin")
    lan.until(lambda: ada.screen == ben.screen == "BoardMatch")
    assert ben.place(0).board == ada.board == "O...X...."


def test_bulls_and_cows_with_a_reconnection(lan):
    ada, ben = lan.match("--game", "bulls")
    ben.type("185").key("enter")
    ada.type("573").key("enter").type("123").key("enter")
    ben.frozen = True
    lan.until(lambda: ada.screen == "Reconnecting")
    assert "0:30 left" in ada.words or "0:29 left" in ada.words
    ben.frozen = False
    lan.until(lambda: ada.screen == ben.screen == "BullsGame")
    assert "1 2 3: 1 bull, 0 cows" in ben.words
    ben.type("012").key("enter")
    ada.type("185").key("enter")
    ben.type("357").key("enter")
    assert "Ada wins" in ada.status
    assert "Ada wins" in ben.status
    tallies = [game.store.stats.bulls.by_mode["network"] for game in (ada, ben)]
    assert [(tally.wins, tally.losses) for tally in tallies] == [(1, 0), (0, 1)]
