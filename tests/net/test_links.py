"""A host and a guest who mean well, through every turn that a connection can take."""

import gc
import re
import socket
import threading
import time
from dataclasses import replace

import psutil
import pytest

from oxs.net import connection, dialler, remote_link
from oxs.net.network import Network
from oxs.rules.boards.game import Place, Placed
from oxs.rules.bulls import match as bulls
from oxs.rules.bulls import messages as codes
from oxs.rules.bulls.codes import score
from oxs.rules.game import Outcome
from oxs.table.address import Address
from oxs.table.admission import Reason
from oxs.table.link import Phase
from oxs.table.messages import ForfeitOpponent, Pause, Presence, Ready, Resume, Resync
from tests.net.raw import RawHost, Tap
from tests.net.rig import ADA, LOOPBACK, Rig


def tapped_match(rig, options=None, game="noughts"):
    host = rig.host(options, game)
    tap = rig.add(Tap(host.address))
    guest = rig.join(tap.address)
    host.do(Ready())
    guest.do(Ready())
    return host, guest, tap


def test_both_lobbies_show_the_players_the_settings_and_the_code(rig):
    host = rig.host()
    guest = rig.join(host.address)
    assert (host.view.seat, guest.view.seat, guest.status.game) == (0, 1, "noughts")
    assert replace(guest.view, seat=0) == host.view
    assert [chair.player.name for chair in guest.view.chairs] == ["Ada", "Ben"]
    assert guest.status.room_code == host.status.room_code
    assert guest.status.ticket.token not in repr(guest.status)
    rig.wait(1.5)
    assert host.status.latency > 0
    assert guest.status.latency > 0


def test_a_move_shows_on_both_sides_within_one_frame_each(rig):
    host, guest = rig.match()
    host.do(Place(0))
    guest.send(Place(4))
    rig.run(1)
    assert host.moves == guest.moves == (0, 4)
    assert host.events[-1] == guest.events[-1] == Placed(1, 4)


def test_a_pause_takes_both_and_a_resync_changes_nothing(rig):
    host, guest = rig.match()
    guest.do(Pause())
    assert not host.view.paused
    host.do(Pause())
    assert guest.view.paused
    guest.do(Resume())
    before, guest.view = guest.view, replace(guest.view, match=None)
    guest.do(Resync())
    assert (guest.view.match, guest.view.revision) == (before.match, before.revision)


@pytest.mark.parametrize("command", [Place(2**70), codes.Guess("123")], ids=["huge", "another game's"])
def test_a_command_that_cannot_be_sent_is_refused_and_the_link_holds(rig, command):
    host, guest = rig.match()
    guest.do(command)
    assert guest.refusals == [remote_link.REJECTED]
    assert host.presence(1) == Presence.HERE


@pytest.mark.parametrize("leaver", [0, 1])
def test_leaving_on_purpose_gives_the_other_a_win_and_no_countdown(rig, leaver):
    sides = rig.match()
    sides[leaver].link.close()
    stayer = sides[1 - leaver]
    rig.wait(5)
    assert stayer.view.outcome == Outcome(1 - leaver, by_forfeit=True)
    assert (stayer.presence(leaver), stayer.status.phase) == (Presence.LEFT, Phase.CONNECTED)
    stayer.do(Ready())
    assert stayer.refusals


def test_a_host_who_leaves_the_lobby_says_so(rig):
    host = rig.host()
    guest = rig.join(host.address)
    host.link.close()
    rig.run(2)
    assert (guest.status.phase, guest.status.problem) == (Phase.FAILED, Reason.HOST_LEFT.words)
    assert guest.status.ticket is None


def test_a_guest_who_leaves_the_lobby_frees_the_seat(rig):
    host = rig.host()
    rig.join(host.address).link.close()
    assert rig.join(host.address).status.phase == Phase.CONNECTED


def test_silence_is_noticed_on_both_sides_and_play_goes_on_when_it_ends(rig):
    host, guest, tap = tapped_match(rig)
    host.do(Place(0))
    tap.silent = True
    noticed = rig.until(
        lambda: host.presence(1) == Presence.DROPPED and guest.status.phase == Phase.RECONNECTING
    )
    assert 2.4 < noticed <= 3.5
    assert host.view.reconnect_left == 60
    assert guest.status.give_up_at == pytest.approx(rig.now + 60, abs=1)
    guest.do(Place(4))
    assert guest.refusals == [remote_link.NOT_CONNECTED]
    rig.wait(8)
    tap.silent = False
    rig.wait(6)
    guest.do(Place(4))
    assert host.moves == guest.moves == (0, 4)


def test_both_give_up_when_the_window_ends(rig):
    host, guest, tap = tapped_match(rig)
    tap.cut()
    tap.silent = True
    rig.wait(59)
    assert (host.view.outcome, guest.status.phase) == (None, Phase.RECONNECTING)
    rig.wait(2)
    assert host.view.outcome == Outcome(0, by_forfeit=True)
    assert (guest.status.phase, guest.status.problem) == (Phase.FAILED, remote_link.HOST_GONE)
    assert guest.view.outcome is None


def test_a_guest_who_was_forfeited_learns_it_on_returning(rig):
    host, guest = rig.match()
    guest.frozen = True
    rig.wait(14)
    host.do(ForfeitOpponent())
    guest.frozen = False
    rig.wait(3)
    assert guest.view.outcome == host.view.outcome == Outcome(0, by_forfeit=True)
    assert (guest.status.phase, host.presence(1)) == (Phase.CONNECTED, Presence.HERE)


def test_a_host_that_was_stopped_charges_nobody_for_the_time(rig):
    host, guest = rig.match(bulls.Format(), "bulls")
    host.frozen = True
    rig.wait(25)
    host.frozen = False
    rig.wait(5)
    assert (guest.status.phase, host.presence(1)) == (Phase.CONNECTED, Presence.HERE)
    assert host.view.clock < 5


@pytest.mark.parametrize("by_code", [False, True])
def test_a_restarted_guest_takes_its_seat_with_the_ticket_and_a_stranger_cannot(rig, by_code):
    host, guest = rig.match()
    host.do(Place(0))
    ticket, guest.frozen = guest.status.ticket, True
    target = host.status.room_code if by_code else host.address
    assert rig.join(target, ticket=replace(ticket, token="0" * 32)).status.problem == Reason.FULL.words
    again = rig.join(target, ticket=ticket)  # before the host has even noticed the drop
    again.do(Place(4))
    assert host.moves == again.moves == (0, 4)


def test_a_second_copy_with_the_same_ticket_does_not_unseat_the_first(rig):
    host, guest = rig.match()
    assert rig.join(host.address, ticket=guest.status.ticket).status.problem == Reason.SEAT_IN_USE.words
    assert guest.status.phase == Phase.CONNECTED


def test_a_stale_ticket_gives_an_ordinary_join_and_a_foreign_one_is_never_shown(rig):
    first, guest = rig.match()
    ticket, port = guest.status.ticket, first.address.port
    first.link.close()
    assert rig.join(rig.host(port=port).address, ticket=ticket).view.match_number == 0
    tap = rig.add(Tap(rig.host().address))
    assert rig.join(tap.address, ticket=ticket).status.phase == Phase.CONNECTED
    assert ticket.token.encode() not in tap.from_player


def test_a_port_in_use_and_a_foreign_address_are_explained(rig):
    port = rig.host().address.port
    assert rig.host(port=port).status.problem.startswith(f"Port {port} is in use.")
    options = rig.host().view.options
    for bind, words in (
        ("192.0.2.200", "not an address of this computer"),
        ("nonsense", "not an IP address"),
    ):
        network = Network(rig.base, bind)
        assert words in network.host("noughts", options, ADA, 0).status.problem
        network.start_browsing()
        network.stop_browsing()


def test_a_host_that_restarts_at_once_takes_its_port_back(rig):
    host, guest = rig.match()
    port = host.address.port
    host.link.close()  # its side of the guest's connection is still open
    assert rig.host(port=port).address.port == port
    assert guest.view.outcome


def test_a_closed_port_and_a_silent_one_are_told_apart(rig):
    with socket.socket() as unused:
        unused.bind((LOOPBACK, 0))
        assert rig.join(Address(*unused.getsockname())).status.problem == connection.UNREACHABLE
    assert rig.join(rig.add(RawHost()).address).status.problem == connection.TIMED_OUT


@pytest.mark.parametrize(("bind", "name"), [("::1", "::1"), ("::1", "localhost"), ("localhost", "localhost")])
def test_ipv6_and_localhost(base, bind, name):
    rig = Rig(base, bind)
    host = rig.host()
    assert rig.join(Address(name, host.address.port)).status.phase == Phase.CONNECTED
    rig.close()


def test_a_slow_resolver_holds_up_neither_a_frame_nor_cancel(rig, monkeypatch):
    host, answer = rig.host(), threading.Event()

    def resolve(name, *_, **__):
        answer.wait(10)
        if name != "my-pc.local":
            raise socket.gaierror
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (LOOPBACK, 0))]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    rig.network = Network(rig.base, None)  # the resolver above is all that it can reach
    names = ("my-pc.local", "my-pc.local", "nobody.local")
    cancelled, patient, lost = (rig.dial(Address(name, host.address.port)) for name in names)
    rig.run(10)
    assert patient.status.phase == Phase.CONNECTING
    cancelled.link.close()
    answer.set()
    rig.until(lambda: time.sleep(0.005) or (patient.view and lost.status.problem))
    assert "nobody.local" in lost.status.problem
    assert cancelled.view is None


@pytest.mark.parametrize("host", ["192.0.2.1", "example.invalid"])
def test_bound_to_loopback_nothing_else_is_dialled_or_looked_up(rig, monkeypatch, host):
    monkeypatch.delattr(dialler, "Connection")
    monkeypatch.delattr(socket, "getaddrinfo")
    assert rig.join(Address(host)).status.problem == dialler.LOOPBACK_ONLY.format(host=host)


def test_hosting_again_on_one_port_leaves_nothing_behind(base):
    def play(port):
        rig = Rig(base)
        host = rig.host(port=port)
        assert rig.join(host.status.room_code).status.phase == Phase.CONNECTED
        port = host.address.port
        host.link.close()
        rig.close()
        return port

    def leftovers():
        return psutil.Process().num_fds(), len(base.task_mgr.getAllTasks()), len(base.finalExitCallbacks)

    port = play(0)
    before = leftovers()
    for _ in range(3):
        play(port)
    assert all(now <= then for now, then in zip(leftovers(), before, strict=True))
    assert gc.isenabled()
    assert not gc.get_debug()


@pytest.mark.parametrize("hard", [False, True])
def test_no_byte_tells_the_guest_the_secret_before_the_round_ends(rig, hard):
    secrets = ("9172", "3456")
    *sides, tap = tapped_match(rig, bulls.Format(digits=4, hard=hard), "bulls")
    host, guest = sides

    def guess(seat, code):
        sides[seat].do(codes.Guess(code))
        if hard:
            sides[1 - seat].do(codes.Validate(score(secrets[1 - seat], code)))

    for side, secret in zip(sides, secrets, strict=True):
        side.send(codes.SetSecret(secret))  # at the same time
    rig.run(4)
    guess(0, "0123")
    guess(1, "9127")
    guest.do(Resync())
    guest.do(codes.Guess("1111"))
    tap.cut()
    rig.wait(3)
    guess(0, "3456")
    assert guest.view.match.round.last_chance
    assert b'"3456"' in tap.to_player
    assert not shows("9172", tap.to_player.replace(guest.status.ticket.token.encode(), b""))
    guess(1, "0123")
    assert guest.view.match.theirs.secret == "9172"
    assert shows("9172", tap.to_player)
    assert host.view.outcome == Outcome(0)


def shows(secret, recorded):
    """Digits inside a clock's fraction are chance, so fractions are left out."""
    return secret.encode() in re.sub(rb"\.\d+", b"", recorded)
