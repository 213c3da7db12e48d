"""Several servers in this process, on one real Redis. Leases run on the real clock."""

import logging
from dataclasses import replace
from random import Random

import pytest

from oxs.net import cluster
from oxs.net.cluster import ClusterServer
from oxs.net.dialler import Dialler
from oxs.net.stores.redis_store import RedisStore
from oxs.rules.boards.game import Place
from oxs.rules.noughts.game import Format
from oxs.table.address import Address, Invitation
from oxs.table.admission import Create, JoinRoom, Limits, Reason
from oxs.table.link import Phase
from oxs.table.messages import Presence
from tests import needs
from tests.net.raw import RawPlayer, hello
from tests.net.redis_server import RedisServer
from tests.net.rig import LOOPBACK

pytestmark = pytest.mark.system


@pytest.fixture
def store(processes, rig, tmp_path, caplog, monkeypatch):
    needs.programs("redis-server")
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(cluster, "RETRY_SECONDS", 0.05)
    rig.pace = 0.2
    return RedisServer(processes, tmp_path)


def serve(rig, store, bind=LOOPBACK, port=0, **limits):
    shared = RedisStore(store.url, Limits(**limits))
    shared.start()
    server, address = rig.running(ClusterServer(rig.base, bind, port, shared, Random(1)))
    return server, replace(address, host=bind)


def spread_match(rig, first, second):
    """The room is made at one server, and joined at the other."""
    host = rig.host(server=first)
    host, guest = rig.begin(host, rig.join(Invitation(host.status.room_code, second)))
    host.play(Place(0))
    rig.until(lambda: guest.moves == (0,))
    return host, guest


def test_an_invitation_works_at_any_server_and_the_room_has_one_owner(rig, store):
    (first, here), (second, there) = serve(rig, store), serve(rig, store)
    host, guest = spread_match(rig, here, there)
    guest.play(Place(4))
    assert host.moves == guest.moves == (0, 4)
    assert (list(first.rooms.by_code), list(second.rooms.by_code)) == ([host.status.room_code], [])
    assert rig.join(host.status.room_code, there).status.problem == Reason.FULL.words
    stored = b"".join(key + store.client.dump(key) for key in store.client.scan_iter())
    assert not any(side.status.ticket.token.encode() in stored for side in (host, guest))
    for side in (guest, host):
        side.link.close()
        rig.run(10)
    rig.until(lambda: not (first.relay.connections or second.relay.connections))
    assert {key.split(b":")[1] for key in store.client.scan_iter()} == {b"lease"}


def test_a_room_that_closes_as_someone_joins_does_not_come_back_from_the_store(rig, store):
    server, here = serve(rig, store)
    host = rig.host(server=here)
    code, late = host.status.room_code, rig.add(RawPlayer(here))
    rig.run(2)
    host.link.close()  # the server reads this and the hello in one turn
    late.say(hello(JoinRoom(code)))
    rig.until(lambda: late.view or late.reason)
    assert (late.reason, server.rooms.by_code) == (Reason.NO_SUCH_ROOM, {})


def test_a_player_of_protocol_1_is_carried_too(rig, store):
    (_, here), (_, there) = serve(rig, store), serve(rig, store)
    host = rig.host(server=here)
    guest = rig.add(RawPlayer(there, JoinRoom(host.status.room_code), protocol=1))
    rig.until(lambda: guest.view)
    assert (guest.view.rival_name, guest.view.evening) == ("Ada", None)


def test_limits_are_shared(rig, store):
    limits = {"rooms": 2, "per_address": 2, "wrong_codes": 2}
    (_, here), (_, there) = serve(rig, store, **limits), serve(rig, store, **limits)
    host, _ = spread_match(rig, here, there)
    assert rig.host(server=there).status.problem == Reason.TOO_MANY_SEATS.words
    create = Create("noughts", Format())
    others = [rig.add(RawPlayer(to, create, source="127.0.0.2")) for to in (here, there)]
    rig.until(lambda: all(other.view or other.reason for other in others))
    assert {other.reason for other in others} == {None, Reason.SERVER_FULL}
    wrong = next(code for code in ("AAAA", "BBBB", "CCCC") if not store.client.exists(f"oxs:owner:{code}"))
    tries = ((wrong, here), (wrong, there), (host.status.room_code, there))
    problems = [rig.join(Invitation(*each)).status.problem for each in tries]
    assert problems == [Reason.NO_SUCH_ROOM.words] * 2 + [Reason.TOO_MANY_GUESSES.words]


def test_a_frozen_server_loses_its_room_and_cannot_play_in_it_when_it_continues(rig, store, monkeypatch):
    def resolve(dialler, host):
        yield
        return [host] if host != "cluster" else [LOOPBACK, "127.0.0.2"]

    monkeypatch.setattr(Dialler, "_resolve", resolve)
    first, here = serve(rig, store)
    second, there = serve(rig, store, "127.0.0.2", here.port)
    host, guest = spread_match(rig, Address("cluster", here.port), there)
    rig.pace = 1
    with monkeypatch.context() as frozen:
        frozen.setattr(first, "poll", lambda now: None)
        guest.send(Place(8))  # it waits in the frozen server's mail
        rig.until(lambda: host.status.phase == Phase.RECONNECTING)
        rig.until(lambda: second.rooms.by_code, seconds=30)
        rig.resume(host, guest)
        guest.play(Place(4))
        stored = store.client.get(f"oxs:room:{host.status.room_code}")
    rig.run(10)
    assert first.rooms.by_code == {}
    assert store.client.get(f"oxs:room:{host.status.room_code}") == stored
    assert host.moves == guest.moves == (0, 4)
    assert rig.host(server=here).status.phase == Phase.CONNECTED


def test_a_server_whose_lease_ran_out_acknowledges_nothing(rig, store):
    server, here = serve(rig, store)
    host, guest = rig.match(server=here)
    store.client.delete(f"oxs:lease:{server.store.name}")
    host.do(Place(0))
    assert host.moves == guest.moves == ()
    rig.resume(host, guest)
    host.play(Place(1))
    assert guest.moves == (1,)


def test_a_server_that_stops_hands_its_rooms_over_at_once(rig, store):
    (first, here), (second, there) = serve(rig, store), serve(rig, store)
    host, guest = spread_match(rig, here, there)
    rig.stop(first)
    rig.until(lambda: second.rooms.by_code and guest.view.rival_excused)
    assert host.status.problem == Reason.RESTARTING.words
    serve(rig, store, port=here.port)
    rig.resume(host, guest)
    assert host.moves == (0,)


def test_a_player_whose_own_server_dies_is_excused_and_one_who_vanishes_is_not(rig, store, monkeypatch):
    (_, here), (second, there) = serve(rig, store), serve(rig, store)
    (host, _), (other_host, other_guest) = spread_match(rig, here, there), spread_match(rig, here, there)
    rig.pace = 0.05
    other_guest.frozen = True
    rig.until(lambda: other_host.presence(1) == Presence.DROPPED)
    monkeypatch.setattr(second, "poll", lambda now: None)
    rig.until(lambda: host.presence(1) == Presence.DROPPED)
    assert (host.view.rival_excused, other_host.view.rival_excused) == (True, False)


def test_while_the_store_is_down_players_are_told_and_then_play_on(rig, store, caplog):
    (_, here), (_, there) = serve(rig, store), serve(rig, store)
    host, guest = spread_match(rig, here, there)
    store.kill()
    rig.until(lambda: host.status.problem == guest.status.problem == Reason.STORE_DOWN.words)
    assert host.status.phase == Phase.RECONNECTING
    assert rig.host(server=here).status.problem == Reason.STORE_DOWN.words
    store.start()
    rig.pace = 1  # the old leases come back with the data, and must run out
    rig.resume(host, guest)
    guest.play(Place(4))
    assert host.moves == (0, 4)
    assert "lost the store" in caplog.text


def test_a_full_store_refuses_new_rooms_and_the_others_play_on(rig, store, caplog):
    (_, here), (_, there) = serve(rig, store), serve(rig, store)
    host = rig.host(server=here)
    store.client.config_set("maxmemory", 1)
    assert rig.host(server=there).status.problem == Reason.STORE_FULL.words
    host, guest = rig.begin(host, rig.join(Invitation(host.status.room_code, there)))
    host.play(Place(0))
    assert b"[0]" in store.client.get(f"oxs:room:{guest.status.room_code}")
    assert "the store is full" in caplog.text


def test_a_damaged_room_is_explained_and_harms_no_other(rig, store):
    first, here = serve(rig, store)
    (unlucky, _), lucky = rig.match(server=here), rig.match(server=here)
    rig.stop(first)
    store.client.setrange(f"oxs:room:{unlucky.status.room_code}", 60, "?")
    serve(rig, store, port=here.port)
    rig.resume(*lucky)
    rig.until(lambda: unlucky.status.problem == Reason.DAMAGED.words)
