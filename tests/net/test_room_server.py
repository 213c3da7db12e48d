"""Many rooms on one server, in this process. tests/cli/test_serve.py runs the command itself."""

import logging
import struct

import pytest

from oxs.rules.boards.game import Place
from oxs.rules.bulls import match as bulls
from oxs.rules.bulls.messages import Guess, SetSecret
from oxs.rules.game import Outcome
from oxs.rules.noughts.game import NOUGHTS, Format
from oxs.table.admission import WRONG_CODE_MEMORY, Create, JoinRoom, Limits, Reason
from oxs.table.link import Phase
from oxs.table.messages import Presence, Ready, Resync
from oxs.table.register import Register
from tests.net.raw import RawPlayer, Tap, from_player


def test_a_code_is_looked_for_on_the_server_and_nearby(rig):
    _, server = rig.serve()
    far, near = rig.host(server=server), rig.host()
    assert far.status.addresses == ()
    for host in (far, near):
        guest = rig.join(host.status.room_code, server)
        assert (guest.view.seat, host.presence(1)) == (1, Presence.HERE)
    assert rig.join(server).status.problem == Reason.CODE_NEEDED.words


def test_a_server_that_is_down_is_named_and_does_not_hide_nearby_games(rig):
    closed = rig.host()
    nowhere = closed.address
    closed.link.close()
    words = f"Could not reach the room server {nowhere}. Check the Room server setting."
    assert rig.host(server=nowhere).status.problem == rig.join("X9P2", nowhere).status.problem == words
    assert rig.join(rig.host().status.room_code, nowhere).status.phase == Phase.CONNECTED


@pytest.mark.parametrize("seat", [0, 1])
def test_either_player_may_drop_and_return_or_restart(rig, seat):
    _, server = rig.serve()
    sides = list(rig.match(server=server))
    sides[seat].frozen = True
    rig.wait(5)
    assert sides[1 - seat].presence(seat) == Presence.DROPPED
    sides[seat].frozen = False
    rig.wait(2)
    sides[0].do(Place(0))
    ticket, sides[seat].frozen = sides[seat].status.ticket, True
    sides[seat] = rig.join(ticket.code, server, ticket)
    sides[1].do(Place(4))
    assert sides[0].moves == sides[1].moves == (0, 4)


def test_a_second_copy_that_shares_the_creators_ticket_becomes_the_guest(rig):
    _, server = rig.serve()
    creator = rig.host(server=server)
    assert rig.join(creator.status.room_code, server, creator.status.ticket).view.seat == 1


def test_neither_machine_learns_the_others_secret_and_the_log_holds_none(rig, caplog):
    caplog.set_level(logging.DEBUG)
    _, server = rig.serve()
    taps = rig.add(Tap(server)), rig.add(Tap(server))
    first = rig.host(bulls.Format(digits=4), "bulls", server=taps[0].address)
    second = rig.join(first.status.room_code, taps[1].address)
    for commands in ((Ready(), Ready()), (SetSecret("9172"), SetSecret("3456")), (Guess("0123"),) * 2):
        first.do(commands[0])
        second.do(commands[1])
    assert len(first.view.match.theirs.rows) == 1
    assert [b'"9172"' in tap.to_player for tap in taps] == [True, False]
    assert [b'"3456"' in tap.to_player for tap in taps] == [False, True]
    logged = " ".join(caplog.messages)
    assert "opened a room" in logged
    for private in ("9172", "3456", first.status.room_code, first.status.ticket.token):
        assert private not in logged


def test_a_misbehaving_client_changes_nothing_in_another_room(rig):
    _, server = rig.serve()
    host, guest = rig.match(server=server)
    host.do(Place(0))
    heard = host.view, guest.view
    for misdeed in (
        lambda rogue: [from_player(1, "submit", rogue.submission(Place(4), guest.view.revision)[8:])],
        lambda rogue: [struct.pack("<HI", 9009, 1)],
        lambda rogue: [struct.pack("<HI", 9006, 1)],
        lambda rogue: [rogue.submission(Resync())] * 1000,
        lambda rogue: [b"\xff" * 3000],
    ):
        rogue = rig.add(RawPlayer(server, Create("noughts", Format())))
        rig.run(3)
        assert rogue.room_id > 1  # the first room has the first id
        rogue.say(*misdeed(rogue))
        rig.run(3)
        assert rogue.closed
        assert all(update.view.match is None for update in rogue.updates)
    assert (host.view, guest.view) == heard
    guest.do(Place(4))
    assert host.moves == (0, 4)


def test_a_fault_in_one_rooms_rules_closes_only_that_room(rig, monkeypatch, caplog):
    _, server = rig.serve()
    (host, guest), (other_host, other_guest) = rig.match(server=server), rig.match(server=server)
    secret = "9172"
    with monkeypatch.context() as broken:
        broken.setattr(NOUGHTS, "apply", lambda *_: {}[secret])
        host.do(Place(0))
    assert host.status.problem == guest.status.problem == Reason.FAULT.words
    assert "KeyError" in caplog.text
    assert all(secret not in message for message in caplog.messages)
    caplog.clear()
    other_host.do(Place(0))
    assert other_guest.moves == (0,)


def test_rooms_and_seats_for_one_address_are_limited(rig):
    _, server = rig.serve(rooms=3, per_address=2)
    create = Create("noughts", Format())
    host, _ = rig.host(server=server), rig.host(server=server)
    assert rig.host(server=server).status.problem == Reason.TOO_MANY_SEATS.words
    others = [rig.add(RawPlayer(server, create, source=f"127.0.0.{last}")) for last in (2, 3)]
    rig.run(3)
    assert {other.reason for other in others} == {None, Reason.SERVER_FULL}
    host.link.close()
    rig.run(2)
    assert rig.host(server=server).status.phase == Phase.CONNECTED


def test_wrong_codes_bar_an_address_but_not_others_nor_its_own_seats(rig):
    _, server = rig.serve(wrong_codes=2)
    host = rig.host(server=server)
    code = host.status.room_code
    wrong = "AAAA" if code != "AAAA" else "BBBB"
    problems = [rig.join(typed, server).status.problem for typed in (wrong, wrong, code)]
    assert problems == [Reason.NO_SUCH_ROOM.words] * 2 + [Reason.TOO_MANY_GUESSES.words]
    neighbour = rig.add(RawPlayer(server, JoinRoom(code), source="127.0.0.2"))
    host.frozen = True
    assert rig.join(code, server, host.status.ticket).view.seat == 0
    assert neighbour.view.seat == 1


def test_wrong_codes_are_forgotten():
    register = Register(Limits())
    register.add_wrong_code("a", 0)
    assert register.wrong_codes("a", WRONG_CODE_MEMORY - 1) == 1
    assert register.wrong_codes("a", WRONG_CODE_MEMORY) == 0


def test_idle_abandoned_and_left_rooms_close_and_leave_nothing(rig, monkeypatch):
    monkeypatch.setattr(NOUGHTS, "reconnect_seconds", 5.0)
    state, server = rig.serve(idle_seconds=20)
    idle, abandoned, left = rig.host(server=server), rig.match(server=server), rig.match(server=server)
    for side in abandoned:
        side.frozen = True
    left[0].link.close()
    rig.run(3)
    assert left[1].view.outcome == Outcome(1, by_forfeit=True)
    left[1].link.close()
    rig.wait(10)
    assert list(state.rooms.by_code) == [idle.status.room_code]
    rig.wait(12)
    assert idle.status.problem == Reason.IDLE.words
    assert state.rooms.by_code == state.relay.zonesToClients == state.relay.objectsByZoneId == {}
    assert state.relay.connections == 0


@pytest.mark.parametrize("vanishing", [0, 1])
def test_a_player_may_vanish_in_the_instant_that_the_other_acts(rig, vanishing):
    """The failed write closes a connection that is itself still waiting to be read."""
    _, server = rig.serve()
    players = [rig.add(RawPlayer(server, Create("noughts", Format())))]
    rig.run(3)
    players.append(rig.add(RawPlayer(server, JoinRoom(players[0].code))))
    rig.run(4)
    stayer = players[1 - vanishing]
    stayer.say(stayer.submission(Ready()))
    players[vanishing].close()
    rig.run(3)
    assert stayer.view.chairs[vanishing].presence == Presence.DROPPED
