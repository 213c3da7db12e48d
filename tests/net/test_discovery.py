import socket
from dataclasses import replace
from random import Random

import psutil
import pytest

from oxs.net import discovery, finding
from oxs.net.interfaces import origin_of
from oxs.rules.bulls import match as bulls
from oxs.rules.noughts.game import Format
from oxs.table.admission import Create, Reason
from oxs.table.link import NearbyGame
from tests.net.mutation import damage_bytes
from tests.net.rig import ADA, LOOPBACK

ADVERT = discovery.Advert(ADA, Create("noughts", Format()), "X9P2", 7777)


@pytest.fixture
def udp():
    with socket.socket(type=socket.SOCK_DGRAM) as opened:
        opened.settimeout(5)
        yield opened


def nearby(rig, seconds=1):
    rig.network.start_browsing()
    for _ in range(seconds * 4):
        games = rig.network.nearby(rig.now)
        rig.wait(0.25)
    return games


def test_two_hosts_on_one_machine_are_listed_and_found_by_code(rig):
    first, second = rig.host(), rig.host(bulls.Format(digits=4), "bulls")
    assert set(nearby(rig)) == {
        NearbyGame("Ada", "noughts", Format(), first.status.room_code, first.address),
        NearbyGame("Ada", "bulls", bulls.Format(digits=4), second.status.room_code, second.address),
    }
    assert rig.join(second.status.room_code).status.game == "bulls"
    assert rig.join(first.status.room_code).status.game == "noughts"
    rig.network.stop_browsing()
    assert rig.network.nearby(rig.now) == ()


def test_a_full_or_closed_game_leaves_the_list(rig):
    full, closed = rig.host(), rig.host()
    assert len(nearby(rig)) == 2
    rig.join(full.address)
    closed.link.close()
    assert nearby(rig, 4) == ()
    assert rig.join(full.status.room_code).status.problem == Reason.FULL.words
    assert rig.join(closed.status.room_code).status.problem == finding.NOT_NEARBY
    rig.network.stop_browsing()


def test_bound_to_loopback_every_socket_and_every_packet_stays_there(rig, monkeypatch):
    destinations, send = set(), socket.socket.sendto
    monkeypatch.setattr(
        socket.socket,
        "sendto",
        lambda self, data, to: destinations.add(to[0]) or (to[0].startswith("127.") and send(self, data, to)),
    )
    before = set(psutil.Process().net_connections())
    rig.host()
    assert len(nearby(rig)) == 1
    opened = {connection.laddr.ip for connection in set(psutil.Process().net_connections()) - before}
    assert opened == destinations == {LOOPBACK, "127.255.255.255"}
    rig.network.stop_browsing()


def test_a_host_answers_nothing_but_a_whole_question(rig, udp):
    host, chance, beacon = rig.host(), Random(1), (LOOPBACK, rig.ports[0])
    question = discovery.pack_question(None)
    for packet in (b"", question[:8], question * 100, *(damage_bytes(question, chance) for _ in range(200))):
        udp.sendto(packet, beacon)
        rig.run()
    udp.sendto(question, beacon)
    rig.run()
    assert discovery.unpack_advert(udp.recv(999))[0].code == host.status.room_code
    udp.setblocking(False)
    with pytest.raises(BlockingIOError):
        udp.recv(999)


def test_a_browser_survives_damaged_answers_and_lists_only_so_many(udp):
    udp.bind((LOOPBACK, 0))
    browser, chance = discovery.Browser(LOOPBACK, [udp.getsockname()[1]]), Random(1)
    browser.poll(0)
    _, asker = udp.recvfrom(999)
    for packet in (
        b"",
        b"x" * 9000,
        *(damage_bytes(discovery.pack_advert(ADVERT), chance) for _ in range(300)),
    ):
        udp.sendto(packet, asker)
        assert all(game.name.isprintable() for game in browser.poll(0))
    for port in range(1, 100):
        udp.sendto(discovery.pack_advert(replace(ADVERT, port=port)), asker)
        games = browser.poll(0)
    assert len(games) == discovery.MOST_GAMES
    browser.close()


def test_one_household_counts_as_one_address():
    assert origin_of("::ffff:192.0.2.1") == origin_of("192.0.2.1") != origin_of("192.0.2.2")
    assert origin_of("2001:db8::1") == origin_of("2001:db8::2") != origin_of("2001:db8:0:1::1")
