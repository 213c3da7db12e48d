"""A room server over TLS, with real handshakes on loopback."""

import sys
from dataclasses import replace

import pytest

from oxs.errors import FatalError
from oxs.net.tls import Acceptor
from oxs.rules.boards.game import Place
from oxs.rules.noughts.game import Format
from oxs.table.address import Invitation
from oxs.table.admission import Reason
from oxs.table.link import Phase
from tests.net.certificates import Certificates
from tests.net.raw import RawPlayer, Tap
from tests.net.rig import ADA

pytestmark = pytest.mark.system
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, trust is the system's to give")


@pytest.fixture
def certificates(rig, tmp_path, monkeypatch):
    rig.pace = 1
    certificates = Certificates(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificates.trusted))
    return certificates


def serve(rig, certificates, fault="sound", **options):
    server, address = rig.serve(accept=Acceptor(*certificates.issue(fault)), **options)
    return server, replace(address, tls=True)


@on_linux
def test_a_match_shows_nothing_on_the_line_and_goes_on_after_a_drop(rig, certificates):
    _, server = serve(rig, certificates)
    tap = rig.add(Tap(server))
    host = rig.host(server=replace(tap.address, host="localhost", tls=True))
    assert str(host.status.invitation) == f"{host.status.room_code}@tls://localhost:{tap.address.port}"
    host, guest = rig.begin(host, rig.join(host.status.invitation))
    host.play(Place(0))
    tap.cut()
    rig.resume(host, guest)
    guest.play(Place(4))
    assert host.moves == guest.moves == (0, 4)
    for private in (b'"Ada"', b"Place", host.status.ticket.token.encode()):
        assert private not in tap.to_player + tap.from_player


@on_linux
@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("expired", "has expired"),
        ("self-signed", "is self-signed"),
        ("unknown issuer", "comes from an issuer that this computer does not trust"),
        ("wrong name", "is for another name"),
    ],
)
def test_a_bad_certificate_is_explained_and_nothing_is_sent(rig, certificates, fault, words):
    state, server = serve(rig, certificates, fault)
    assert f"The certificate of 127.0.0.1 {words}" in rig.host(server=server).status.problem
    nearby = rig.host()
    for guest in (
        rig.join(Invitation(nearby.status.room_code, server)),
        rig.join(nearby.status.room_code, server),
    ):
        assert (words in guest.status.problem, guest.view) == (True, None)
    assert state.rooms.by_code == {}


def test_a_server_named_with_tls_is_never_spoken_to_in_plain_text(rig, certificates):
    state, plain = rig.serve()
    tap = rig.add(Tap(plain))
    host = rig.network.host("noughts", Format(), ADA, 0, replace(tap.address, tls=True))
    rig.add(host)
    rig.until(lambda: tap.from_player)
    tap.cut()
    rig.until(lambda: host.status.phase == Phase.FAILED)
    assert "It may not use TLS" in host.status.problem
    assert (b"OXS" in tap.from_player, len(tap.callers), state.rooms.by_code) == (False, 1, {})


@on_linux
def test_a_nearby_game_is_joined_only_once_the_secure_server_has_disowned_its_code(rig, certificates):
    _, server = serve(rig, certificates)
    secure, nearby = rig.host(server=server), rig.host()
    tap = rig.add(Tap(nearby.address))
    ticket = replace(secure.status.ticket, code=nearby.status.room_code)
    guest = rig.join(Invitation(ticket.code, tap.address), ticket=ticket)
    assert guest.view
    assert ticket.token.encode() not in tap.from_player
    guest.link.close()
    assert rig.join(nearby.status.room_code, server).status.ticket.port == nearby.address.port


def test_a_caller_in_plain_text_is_told_to_use_tls(rig, certificates):
    _, server = serve(rig, certificates)
    assert rig.host(server=replace(server, tls=False)).status.problem == Reason.TLS_NEEDED.words


@on_linux
def test_stalled_and_senseless_handshakes_block_nobody(rig, certificates):
    _, server = serve(rig, certificates)
    beginnings = (b"", b"\x16", b"\x16\x03\x01\x02\x00\x01", b"\x16\x03" + bytes(range(256)))
    stalled = [rig.add(RawPlayer(server)) for _ in range(100)]
    for number, caller in enumerate(stalled):
        caller.write(beginnings[number % len(beginnings)])
    host, guest = rig.match(server=server)
    rig.pace = 0
    rig.wait(4)
    assert all(caller.closed for caller in stalled)
    host.play(Place(0))
    assert guest.moves == (0,)


def test_files_that_cannot_serve_are_explained(certificates, tmp_path):
    (certificate, key), (_, other_key) = certificates.issue(), certificates.issue("expired")
    for pair, words in (
        ((tmp_path / "lost.pem", key), "cannot read .*lost.pem: No such file"),
        ((certificate, tmp_path), "cannot read"),
        ((key, certificate), "are not a certificate and its key"),
        ((certificate, other_key), "is not that of the certificate"),
    ):
        with pytest.raises(FatalError, match=words):
            Acceptor(*pair)
