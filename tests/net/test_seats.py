"""How long a room lasts, and who is given its seats."""

from oxs.table.admission import Limits
from oxs.table.link import Phase
from oxs.table.messages import Leave, Presence, Ready


def test_a_room_stays_open_for_as_long_as_someone_plays(rig):
    _, server = rig.serve(idle_seconds=20)
    host = rig.host(server=server)
    for ready in (True, False, True):
        rig.wait(15)
        host.do(Ready(ready))
    assert host.status.phase == Phase.CONNECTED


def test_a_player_who_hosts_may_wait_for_a_friend_as_long_as_they_like(rig):
    host = rig.host()
    rig.run(round(Limits().idle_seconds) + 10, each=1)
    assert rig.join(host.address).status.phase == Phase.CONNECTED
    assert host.presence(1) == Presence.HERE


def test_a_seat_that_was_left_no_longer_counts_against_its_address(rig):
    _, server = rig.serve(per_address=2)
    _, guest = rig.match(server=server)
    guest.do(Leave())
    assert rig.host(server=server).status.phase == Phase.CONNECTED


def test_a_ticket_to_one_room_does_not_keep_its_holder_from_joining_another(rig):
    _, server = rig.serve()
    _, guest = rig.match(server=server)
    guest.frozen = True
    rig.wait(5)
    code = rig.host(server=server).status.room_code
    assert rig.join(code, server, guest.status.ticket).status.room_code == code


def test_a_latecomer_to_a_match_that_someone_left_finds_the_lobby(rig):
    host, guest = rig.match()
    guest.do(Leave())
    assert rig.join(host.address).view.match is host.view.match is None
