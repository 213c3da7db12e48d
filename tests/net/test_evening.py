"""A room that outlives its matches, and outages that are nobody's forfeit."""

import time

import pytest

from oxs.rules.boards.game import Place
from oxs.rules.bulls import match as bulls
from oxs.rules.bulls.messages import SetSecret
from oxs.rules.game import Outcome
from oxs.rules.noughts.game import Format
from oxs.rules.players import Colour, Player
from oxs.rules.refusals import Refusal
from oxs.table.admission import JoinRoom, Reason
from oxs.table.link import Phase
from oxs.table.messages import ChangeGame, Forfeit, ForfeitOpponent, Leave, MatchAbandoned, Presence, Ready
from tests.net import raw
from tests.net.raw import RawPlayer

TO_BULLS = ChangeGame("bulls", bulls.Format(digits=4))


@pytest.fixture(params=["direct", "on a server"])
def pair(rig, request):
    """Ada has won the evening's first match."""
    host, guest = rig.match(server=rig.serve()[1] if request.param == "on a server" else None)
    host.do(Place(0))
    guest.do(Forfeit(whole_match=True))
    return host, guest


def test_the_host_changes_the_game_and_the_score_is_kept(rig, pair):
    host, guest = pair
    guest.do(TO_BULLS)
    host.do(ChangeGame("bulls", bulls.Format(seating=bulls.Seating.SHARED)))
    host.do(ChangeGame("bulls", Format()))
    assert guest.refusals + host.refusals == [Refusal.HOST_CHOOSES, Refusal.NOT_NOW, Refusal.NOT_NOW]
    host.do(TO_BULLS)
    for side in pair:
        assert (side.status.game, side.view.options, side.view.match) == ("bulls", TO_BULLS.options, None)
    rig.begin(host, guest)
    host.do(ChangeGame("noughts", Format()))
    assert host.refusals[-1] == Refusal.MATCH_BEGUN
    guest.do(SetSecret("1234"))
    host.do(Forfeit(whole_match=True))
    assert host.view.evening.wins == guest.view.evening.wins == (1, 1)


def test_a_guest_is_never_ready_for_rules_that_it_has_not_seen(rig, pair):
    host, guest = pair
    seen = guest.view
    guest.do(Ready())
    host.do(TO_BULLS)
    guest.link.send(1, Ready(), seen.revision, rig.now)
    host.do(Ready())
    assert (host.view.match, host.view.rival.ready, guest.refusals) == (None, False, [Refusal.TOO_LATE])


def test_a_guest_who_was_away_for_a_change_comes_back_to_the_new_game(rig, pair):
    host, guest = pair
    guest.frozen = True
    rig.wait(5)
    host.do(TO_BULLS)
    guest.frozen = False
    rig.until(lambda: guest.status.game == "bulls")
    rig.begin(host, guest)


@pytest.mark.parametrize("with_ticket", [True, False])
def test_a_friend_who_stayed_away_comes_back_to_the_room_and_its_score(rig, pair, with_ticket):
    host, guest = rig.begin(*pair)
    host.do(Place(0)) if host.view.awaited == (0,) else guest.do(Place(0))
    guest.frozen = True
    rig.wait(65)
    assert (host.presence(1), host.view.evening.wins) == (Presence.LEFT, (2, 0))
    again = rig.join(host.status.invitation, ticket=guest.status.ticket if with_ticket else None)
    assert (again.view.evening.wins, bool(again.view.outcome)) == ((2, 0), with_ticket)
    rig.begin(host, again)


def test_another_friend_starts_a_new_score(rig, pair):
    host, guest = pair
    guest.link.close()
    rig.run(3)
    cleo = rig.add(RawPlayer(host.status.invitation.server))
    cleo.say(raw.hello(JoinRoom(host.status.room_code), Player("Cleo", Colour.PINK)))
    rig.run(4)
    assert (host.view.rival_name, host.view.evening.wins, cleo.view.match) == ("Cleo", (0, 0), None)


def test_the_creator_of_a_room_on_a_server_can_come_back_to_its_lobby(rig):
    host = rig.host(server=rig.serve()[1])
    guest = rig.join(host.status.invitation)
    host.frozen = True
    rig.wait(65)
    again = rig.join(guest.status.invitation)
    assert again.view.seat == 0
    again.link.close()
    rig.run(3)
    assert guest.status.problem == Reason.HOST_LEFT.words


def test_a_game_is_listed_nearby_as_what_it_has_become(rig):
    host = rig.host()
    host.do(TO_BULLS)
    rig.network.start_browsing()
    rig.until(lambda: rig.network.nearby(rig.now))
    assert [game.options for game in rig.network.nearby(rig.now)] == [TO_BULLS.options]
    rig.network.stop_browsing()


@pytest.mark.parametrize("steady_clock_runs", [True, False], ids=["stopped", "suspended"])
def test_a_host_that_sleeps_for_68_seconds_wins_nothing(rig, monkeypatch, steady_clock_runs):
    host, guest = rig.match()
    host.do(Place(0))
    host.frozen, asleep_at = True, rig.now
    rig.wait(68)
    assert (guest.status.phase, guest.view.outcome) == (Phase.FAILED, None)
    if not steady_clock_runs:
        rig.now, wall = asleep_at, time.time
        monkeypatch.setattr(time, "time", lambda: wall() + 68)
    host.frozen = False
    rig.wait(70)
    assert (host.view.match, host.view.evening.wins, MatchAbandoned() in host.events) == (None, (0, 0), True)
    assert rig.join(host.address).view.seat == 1


@pytest.mark.parametrize("ending", ["waits", "leaves"])
def test_hellos_that_piled_up_during_a_sleep_do_not_make_it_the_guests_fault(rig, ending):
    host, guest = rig.match()
    host.do(Place(0))
    host.frozen = True
    rig.wait(20)
    host.frozen, guest.frozen = False, True
    rig.wait(20)
    host.do(ForfeitOpponent())
    assert (host.view.rival_excused, host.refusals) == (True, [Refusal.OPPONENT_HAS_TIME])
    host.do(Leave()) if ending == "leaves" else rig.wait(60)
    assert not [event for event in host.events if hasattr(event, "outcome")]
    assert ending == "leaves" or host.view.match is None


def test_a_guest_who_came_back_after_a_sleep_can_forfeit_again(rig):
    host, guest = rig.match()
    host.do(Place(0))
    host.frozen = True
    rig.wait(10)
    host.frozen = False
    rig.wait(5)
    guest.frozen = True
    rig.wait(65)
    assert host.view.outcome == Outcome(0, by_forfeit=True)
