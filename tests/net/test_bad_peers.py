"""Whatever a peer sends, the other side goes on, and so does the match."""

import socket
import struct
from dataclasses import replace
from itertools import product

import pytest

from oxs.net import connection, relay, stream, wire
from oxs.net.objects import ID_RANGE
from oxs.rules.boards.game import Place
from oxs.rules.noughts.game import Format
from oxs.rules.refusals import Refusal
from oxs.table.admission import Create, JoinRoom, Reason, Return
from oxs.table.link import Phase
from oxs.table.messages import Presence, Ready, Resync
from tests.net import raw
from tests.net.mutation import honest_updates
from tests.net.raw import RawHost, RawPlayer, Tap, blob, frame, from_authority, from_player


def raw_match(rig, protocol=2):
    """The host has taken cell 0, and it is the raw guest's turn."""
    host = rig.host()
    guest = rig.add(RawPlayer(host.address, JoinRoom(None), protocol=protocol))
    rig.run(3)
    guest.say(guest.submission(Ready()))
    host.do(Ready())
    host.do(Place(0))
    return host, guest


def test_strangers_of_every_kind_are_dropped_and_the_match_goes_on(rig):
    host, guest = rig.match()
    greeting = raw.hello(JoinRoom(None))
    noises = [b"", b"\7", b"\0\0", b"\xff\xff", b"GET / HTTP/1.1\r\n\r\n", bytes(range(256)) * 200]
    noises += [frame(greeting)[:-1], frame(greeting[:6]), frame(wire.pack_ping(1, 0))]
    strangers = [rig.add(RawPlayer(host.address)) for _ in noises]
    for stranger, noise in zip(strangers, noises, strict=True):
        stranger.write(noise)
    host.do(Place(0))
    guest.do(Place(4))
    assert host.moves == guest.moves == (0, 4)
    rig.wait(3.5)
    assert all(stranger.closed and stranger.room_id is None for stranger in strangers)
    assert host.presence(1) == Presence.HERE


def test_callers_who_cannot_have_a_seat_are_told_why(rig):
    host, _ = rig.match()
    greeting = raw.hello(JoinRoom(None))
    for message, reason in (
        (greeting, Reason.FULL),
        (raw.hello(Return("0" * 32)), Reason.SEAT_GONE),
        (raw.hello(Create("noughts", Format())), Reason.NOT_A_SERVER),
        (greeting[:5] + b"\0\0" + greeting[7:], Reason.VERSION),
        (greeting[:7] + b"hash" + greeting[11:], Reason.VERSION),
        (greeting.replace(b"Ben", b"\xff\xfe"), Reason.SERVER_TOO_OLD),
    ):
        caller = rig.add(RawPlayer(host.address))
        caller.say(message)
        rig.run(3)
        assert (caller.reason, caller.room_id) == (reason, None)
    assert host.presence(1) == Presence.HERE


def test_moves_out_of_turn_twice_or_off_the_board_change_nothing(rig):
    host, guest = raw_match(rig)
    guest.say(*(guest.submission(Place(cell)) for cell in (9, -1, 0)))
    guest.say(guest.submission(Place(5), revision=2**32 - 1))
    twice = guest.submission(Place(4)), guest.submission(Place(5))
    guest.say(*twice)
    rig.run(3)
    guest.say(guest.submission(Place(6)))
    rig.run(3)
    host.do(Place(1))
    guest.say(twice[1])
    rig.run(3)
    refusals = [update.refusal for update in guest.updates if update.refusal]
    assert host.moves == (0, 4, 1)
    assert refusals[3:] == [Refusal.TOO_LATE, Refusal.TOO_LATE, Refusal.NOT_YOUR_TURN, Refusal.TOO_LATE]


MISDEEDS = {
    "a host's field": lambda guest: from_player(guest.room_id, "update", blob(b"[]")),
    "a broadcast field": lambda guest: from_player(guest.room_id, "setRoom", b"AAAA" + blob(b"x")),
    "an unknown field": lambda guest: struct.pack("<HIH", 120, guest.room_id, 999),
    "an unknown object": lambda guest: from_player(guest.room_id + 1, "submit", bytes(4) + blob(b"[]")),
    "a short field": lambda guest: guest.submission(Place(4))[:-3],
    "a long field": lambda guest: guest.submission(Place(4)) + b"!",
    "an empty field": lambda guest: from_player(guest.room_id, "submit", b""),
    "invalid text": lambda guest: guest.submission(b'["\xff",[4]]'),
    "another game's command": lambda guest: guest.submission(b'["Guess",["123"]]'),
    "an oversized message": lambda guest: guest.submission(b" " * 5000),
    "a targeted update": lambda guest: struct.pack("<HI", 9011, 1) + guest.submission(Place(4))[2:],
    "a new object": lambda guest: struct.pack("<HIHI", 9002, 1, 0, ID_RANGE + 1),
    "a deletion": lambda guest: struct.pack("<HI", 9006, guest.room_id),
    "an interest": lambda guest: struct.pack("<HII", 9009, 1, 2),
    "a second hello": lambda guest: raw.hello(JoinRoom(None)),
}


@pytest.mark.parametrize(
    ("misdeed", "protocol"),
    [each for each in product(MISDEEDS, (1, 2)) if each != ("another game's command", 2)],  # that is refused
)
def test_a_seated_player_who_breaks_the_protocol_is_dropped_and_may_return(rig, misdeed, protocol):
    host, guest = raw_match(rig, protocol)
    guest.say(MISDEEDS[misdeed](guest), guest.submission(Place(8)))
    rig.run(3)
    assert guest.closed
    assert (host.presence(1), host.moves) == (Presence.DROPPED, (0,))
    again = rig.add(RawPlayer(host.address, Return(guest.token)))
    rig.run(3)
    assert again.view.match == host.view.match


def test_a_message_may_arrive_a_byte_at_a_time(rig):
    host, guest = raw_match(rig)
    guest.token = None  # no pings in between
    for byte in frame(guest.submission(Place(4))):
        guest.write(bytes([byte]))
        rig.run()
    assert host.moves == (0, 4)


def test_a_flood_is_cut_off(rig):
    host, guest = raw_match(rig)
    guest.say(*[guest.submission(Resync())] * 5000)
    rig.run(3)
    assert host.presence(1) == Presence.DROPPED
    assert len(guest.updates) <= 2 * relay.MESSAGES_PER_SECOND + 5


def test_a_guest_that_stops_reading_is_dropped_and_never_waited_for(rig, monkeypatch):
    monkeypatch.setattr(stream, "SEND_BUFFER", 4096)  # only to get there sooner
    host, guest = raw_match(rig)
    guest.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    guest.reading = False
    asking = [guest.submission(Resync())] * 25
    rig.until(lambda: guest.say(*asking) or host.presence(1) == Presence.DROPPED, seconds=200, each=0.5)
    assert host.moves == (0,)


def test_200_silent_connections_keep_nobody_out(rig):
    host = rig.host()
    tap = rig.add(Tap(host.address))
    guest = rig.join(tap.address)
    host.do(Ready())
    guest.do(Ready())
    silent = []
    for _ in range(4):
        silent += [rig.add(RawPlayer(host.address)) for _ in range(50)]
        rig.run(2)
    host.do(Place(0))
    assert guest.moves == (0,)
    tap.cut()
    rig.wait(2)
    guest.do(Place(4))
    assert host.moves == (0, 4)
    rig.wait(2)
    assert all(caller.closed for caller in silent)


def test_a_caller_who_vanishes_after_hello_does_not_hold_the_seat(rig):
    host = rig.host()
    caller = RawPlayer(host.address, JoinRoom(None))
    rig.run(3)
    caller.close()
    assert rig.join(host.address).status.phase == Phase.CONNECTED


def bad_openings():
    update = honest_updates("noughts")[3]
    _, ids, room, welcome, view = raw.opening(update)

    def viewing(**changes):
        return [ids, room, welcome, raw.opening(replace(update, view=replace(update.view, **changes)))[-1]]

    return {
        "an empty message": [b""],
        "no ids": [struct.pack("<HII", raw.SET_RANGE, 1, 0)],
        "ids that overflow": [struct.pack("<HII", raw.SET_RANGE, 2**32 - 1, ID_RANGE)],
        "ids twice": [ids, ids],
        "a room first": [room],
        "an unknown class": [ids, room[:10] + b"\7\0" + room[12:]],
        "a short room": [ids, room[:-4] + b"\0\0"],
        "two rooms": [ids, room, room[:12] + b"\x08" + room[13:]],
        "invalid text": [ids, room.replace(b"X9P2", b"\xff\xfe\xfd\xfc"), welcome],
        "a third seat": [ids, room, from_authority("welcome", b"\2" + b"a" * 32)],
        "a view too soon": [ids, room, view],
        "a player's field": [ids, room, from_authority("submit", bytes(4) + blob(b"[]"))],
        "an unknown object": [ids, room, from_authority("update", blob(b"[]"), room_id=99)],
        "a deletion": [ids, room, struct.pack("<HI", 9006, raw.ROOM_ID)],
        "a lone surrogate": [ids, room, welcome, view.replace(b'"blue"', b'"\xed\xa0\x80x"')],
        "the other seat's view": viewing(seat=0),
        "a match with no board": viewing(match=None),
        "a clock below zero": viewing(clock=-1.0),
    }


def test_a_guest_believes_nothing_from_a_host_that_breaks_the_protocol(rig):
    host = rig.add(RawHost(b"".join(map(frame, raw.opening(honest_updates("noughts")[3])))))
    assert rig.join(host.address).view.match is not None
    agreement, *rest = raw.opening(honest_updates("noughts")[3])
    openings = {name: [agreement, *messages] for name, messages in bad_openings().items()}
    openings |= {"no agreement": rest, "a protocol that was not offered": [agreement[:2] + b"\3\0", *rest]}
    for name, messages in openings.items():
        host.script = b"".join(map(frame, messages))
        guest = rig.join(host.address)
        assert (name, guest.status.problem, guest.view) == (name, connection.NOT_OXS, None)


def test_a_guest_explains_a_web_server_and_a_later_version(rig):
    assert (
        rig.join(rig.add(RawHost(b"HTTP/1.1 400 Bad Request\r\n\r\n")).address).status.problem
        == connection.TIMED_OUT
    )
    newer = rig.add(RawHost(frame(struct.pack("<HB", wire.GOODBYE, 200))))
    assert rig.join(newer.address).status.problem == Reason.VERSION.words


def test_a_host_that_floods_and_never_reads_gets_a_bounded_share_of_each_frame(rig):
    messages = raw.opening(honest_updates("noughts")[3])
    host = rig.add(RawHost(b"".join(map(frame, messages))))
    guest = rig.join(host.address)
    host.callers[0].say(*[messages[-1]] * 200)
    assert 0 < len(guest.link.poll(rig.now)) <= 64
    assert rig.until(lambda: guest.status.phase == Phase.RECONNECTING, each=0.25) <= 3.5


def test_many_noisy_callers_dropped_with_bytes_still_unread(rig):
    """The engine's reader aborts if a socket that it has yet to get round to is closed."""
    host, guest = rig.match()
    for _ in range(3):
        callers = [rig.add(RawPlayer(host.address)) for _ in range(60)]
        rig.run(2)
        for caller in callers:
            caller.write(b"\xff" * 60_000)
        rig.run(3)
        assert all(caller.closed for caller in callers)
    host.do(Place(0))
    assert guest.moves == (0,)
