"""One invitation and one room for a whole evening, through changes of game, drops and a server's restart."""

import time
from itertools import pairwise
from pathlib import Path

import copykitten
import pytest

from oxs.net.tls import Acceptor
from oxs.rules.bulls import match as bulls
from oxs.screens.effects import Send, remember
from oxs.systems.clipboard import ClipboardSystem
from oxs.table.messages import ChangeGame, Forfeit
from oxs.ui.effects import Copy
from tests.journeys import online
from tests.journeys.online import open_menu, win_a_round
from tests.net.certificates import Certificates
from tests.storage.samples import page_of

pytestmark = pytest.mark.system
base, lan = online.base, online.lan
TARGET = "Room code or address"


@pytest.fixture(params=["direct", "on a server"])
def server(lan, request):
    return ("--server", lan.serve()) if request.param == "on a server" else ()


def history(game):
    """Each match's game, its winner and its number of rounds, the latest first."""
    records = page_of(game.store.history).records
    return [(each.game, each.outcome.winner, len(each.match.finished_rounds)) for each in records]


def begin(*games):
    for game in games:
        game.settle().press("Ready")
    return games[0].settle()


@pytest.mark.parametrize("paste", ["keys", "button"])
def test_what_copy_gives_is_pasted_inside_a_message(lan, server, paste, monkeypatch):
    ada = lan.launch("Ada", "host", *server)
    lan.until(lambda: ada.code)
    (copied,) = ada.press("Copy").effects(Copy)
    assert copied.text == f"{ada.code}@{server[1] if server else ada.address}"
    assert ("The code works only on this network." in ada.words) == (not server)

    ben = open_menu(lan.launch("Ben")).press("Join Game")
    message = f"Fancy a game?{' Do!' * 100}\n\n“{copied.text.lower().replace('@', ' @ ')}”. See you there."
    monkeypatch.setattr(copykitten, "paste", lambda: message)
    ben.world.add(ClipboardSystem(ben.world.events, ben.world.inputs, lambda: True))
    ben.key("v", command=True) if paste == "keys" else ben.click("Paste")
    ben.key("enter")
    lan.until(lambda: ada.status.startswith("Ben is here."))
    assert ben.settings.room_server == ""


def test_the_host_changes_the_game_and_the_evenings_score_is_kept(lan, server):
    ada, ben = lan.match(server=server)
    code = ada.session.status.room_code
    win_a_round(ada, ben)
    ben.press("Review")
    assert "Ada, Host (you), blue: Not ready. 1 match won" in ada.press("Lobby").words
    assert ben.screen == "BoardReview"

    ada.press("Change game").choose("Game", "Five in a Row").press("Apply")
    assert (ben.settle().screen, ben.code, "Change game" in ben.names) == ("Lobby", code, False)
    assert "Ada has changed the game." in ben.told
    begin(ada, ben)
    for turn, cell in enumerate((0, 110, 1, 111, 2, 112, 3, 113, 15, 114)):
        (ada, ben)[turn % 2].place(cell)
    assert ada.status == ben.status == "Ben wins"
    assert "Matches won. Score: Ada has 1, Ben has 1" in ben.words

    ada.key("escape").press("Change game").choose("Game", "Ultimate").press("Apply")
    begin(ada, ben).place(40)
    ben.place(30).key("escape").press("Forfeit Match").press("Forfeit")

    ada.press("Lobby").press("Change game").choose("Game", "Bulls & Cows").choose("Digits", "4").press(
        "Apply"
    )
    assert "Ada, Host, blue: Not ready. 2 matches won" in ben.settle().words
    assert begin(ada, ben).status == "Ada, set your secret"
    assert history(ada) == history(ben) == [("ultimate", 0, 1), ("five", 1, 1), ("noughts", 0, 1)]


def test_the_rules_on_offer_are_the_rooms_own_and_no_match_starts_behind_them(lan):
    ada, ben = lan.match("--board", "4", "--best-of", "3")
    ada.place(0).key("escape").press("Forfeit Match").press("Forfeit").press("Lobby").press("Ready")
    ada.press("Change game")
    assert [ada.control(name).widget.value for name in ("4×4", "Best of 3")] == [True, True]
    ben.press("Rematch")
    assert (ada.screen, ada.press("Apply").status) == ("ChangeSetup", "Ben is ready. Are you?")
    assert ada.press("Ready").board == ben.board == "." * 16


def test_a_result_is_stored_by_a_guest_who_hears_of_it_together_with_the_next_game(lan):
    ada, ben = lan.match()
    ada.place(4)
    ben.frozen = True
    ada.do((Send(Forfeit(whole_match=True)), Send(ChangeGame("bulls", bulls.Format()))))
    ben.frozen = False
    assert (ben.settle().screen, history(ben), history(ada.settle())) == ("Lobby", *[[("noughts", 1, 1)]] * 2)


def test_a_friend_who_left_comes_back_to_the_room_and_its_score(lan, server):
    ada, ben = lan.match(server=server)
    win_a_round(ada, ben)
    ben.press("Menu")
    assert ada.press("Lobby").status == "Ben has left, and can come back to this room."
    ben = lan.launch("Ben", "join", ada.press("Copy").effects(Copy)[0].text)
    lan.until(lambda: ben.code)
    assert "Ada, Host, blue: Not ready. 1 match won" in ben.words
    assert begin(ada, ben).board == "." * 9


def test_escape_leads_to_the_lobby_and_then_asks_before_it_ends_the_evening(lan):
    ada, ben = lan.match()
    win_a_round(ada, ben)
    assert "Leave the room?" in ada.key("escape").press("Ready").key("escape").words
    ben.press("Rematch")
    ada.settle().press("Forfeit").press("Forfeit")
    assert ada.key("escape").screen == "Lobby"
    assert ada.key("escape").press("Leave").session is None


def test_a_guest_whose_host_has_gone_has_no_lobby_to_go_back_to(lan):
    ada, ben = lan.match()
    win_a_round(ada, ben)
    ada.press("Menu")
    assert ben.settle().control("Lobby").widget.disabled == "The host has closed the game."
    assert ben.key("escape").screen == "MainMenu"


def test_a_host_that_sleeps_wins_nothing_and_the_finished_round_is_kept(lan):
    ada, ben = lan.match("--best-of", "3")
    win_a_round(ada, ben)
    ada.press("Next round")
    ben.press("Next round").place(4)
    ada.frozen = True
    lan.wait(68)
    assert ben.screen == "Disconnected"
    ada.frozen = False
    lan.until(lambda: ada.screen == "Lobby")
    assert "The match was cut off, so it has no result." in ada.told

    ben.press("Rejoin")
    lan.until(lambda: ada.status.startswith("Ben is here."))
    assert (ben.screen, ada.tally, ben.tally) == ("Lobby", (1, 0, 0), (0, 1, 0))
    assert history(ada) == history(ben) == [("noughts", None, 1)]


def test_rounds_of_bulls_and_cows_are_kept_when_its_host_is_gone_for_good(lan):
    ada, ben = lan.match("--game", "bulls", "--best-of", "3")
    ben.type("185").key("enter")
    ada.type("573").key("enter").type("185").key("enter")
    ben.type("012").key("enter")
    ada.frozen = True
    lan.until(lambda: ben.screen == "Disconnected", 40, step=1)
    assert history(ben.press("Menu")) == [("bulls", None, 1)]


def test_the_clock_stands_still_while_the_host_is_silent(lan):
    def clock():
        return ben.session.views[1].match.seconds_left(ben.session.clock(lan.now))

    ada, ben = lan.match("--game", "bulls")
    ben.type("185").key("enter")
    ada.type("573").key("enter").type("123").key("enter")
    ada.frozen, readings = True, [clock()]
    for tenth in range(200):
        ada.frozen = tenth < 150
        ben.tick(0.1)
        readings.append(clock())
    assert readings[0] - readings[150] < 1.2
    assert readings[-1] < readings[150] - 3
    assert max(later - earlier for earlier, later in pairwise(readings)) < 0.5


@pytest.mark.parametrize("outage", [5, 70])
def test_a_match_goes_on_when_its_server_is_back(lan, outage):
    address = lan.serve()
    ada, ben = lan.match("--best-of", "3", server=("--server", address))
    win_a_round(ada, ben)
    lan.stop_server()
    lan.until(lambda: ada.screen == ben.screen == "Reconnecting")
    assert "has kept your room" in ada.words
    lan.wait(outage)
    lan.serve(address)
    if outage > 60:
        ada.press("Rejoin")
        lan.until(lambda: "If time runs out, nobody wins." in ada.words)
        assert "Forfeit Opponent" not in ada.names
        ben.press("Rejoin")
    lan.until(lambda: ada.screen == ben.screen == "BoardMatch")
    ada.press("Next round")
    ben.press("Next round").press("Forfeit").press("Forfeit")
    assert history(ada) == history(ben) == [("noughts", 0, 2)]
    assert (ada.tally, ben.tally) == ((2, 0, 0), (0, 2, 0))


def test_after_a_crash_the_first_press_rejoins(lan, server):
    ada, ben = lan.match(server=server)
    ada.place(4)
    ben.frozen = True
    ben = lan.launch("Ben")
    assert ben.focus == "Rejoin"
    ben.key("pad_a", pad=0)
    lan.until(lambda: ada.screen == ben.screen == "BoardMatch")
    assert ben.place(0).board == ada.board == "O...X...."


def test_the_offer_to_rejoin_goes_when_the_seat_does(lan, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: lan.now)
    lan.match("--game", "bulls")[1].frozen = True
    ben = lan.launch("Ben")
    assert 25 <= lan.until(lambda: ben.screen == "MainMenu", seconds=40, step=1) <= 36


def test_a_bad_certificate_is_explained_in_the_lobby(lan, tmp_path):
    _, certificate, _, key = Certificates(tmp_path).options()
    address = lan.serve(accept=Acceptor(Path(certificate), Path(key)))
    ada = open_menu(lan.launch("Ada").do(remember(room_server=f"tls://{address}")))
    ada.press("Create Room").press("Start")
    lan.until(lambda: time.sleep(0.01) or "Try again" in ada.names, step=0.01)
    assert ada.status.startswith("The certificate of 127.0.0.1 comes from an issuer")
