"""How the protocol grows: what a later release may send, and what an earlier one is spared."""

import json
import struct
from dataclasses import dataclass, field, replace

import pytest

from oxs.net import wire
from oxs.net.codec import Codec, Dialect, WireError
from oxs.net.objects import schema
from oxs.rules.boards.game import Place, Placed
from oxs.rules.bulls import match as bulls
from oxs.rules.game import ADDITION
from oxs.rules.noughts.game import Format
from oxs.rules.refusals import Refusal
from oxs.table.admission import Create, Hello, JoinRoom, Reason, own_abilities
from oxs.table.link import Phase
from oxs.table.messages import Abilities, ChangeGame, Presence, Ready
from tests.net import raw
from tests.net.mutation import honest_updates
from tests.net.raw import RawHost, RawPlayer, blob, frame, from_authority
from tests.net.rig import BEN

ASSISTED = bulls.Format(assists=(False, True))
LATER_MESSAGE = struct.pack("<H", 7500) + b"anything"
CODES = """TOO_LATE YOU_LEFT OPPONENT_LEFT OPPONENT_HAS_TIME NO_MATCH MATCH_BEGUN PAUSED HOST_CHOOSES
OPPONENT_TOO_OLD AUTHORITY_TOO_OLD NOT_NOW NOT_YOUR_TURN ROUND_OVER ROUND_IN_PLAY OFF_THE_BOARD CELL_TAKEN
BOARD_WON SENT_ELSEWHERE SECRET_LOCKED NOT_3_DIGITS NOT_4_DIGITS NOT_DIGITS REPEATED_DIGIT SCORE_OVER_3
SCORE_OVER_4 COW_WITH_2_BULLS COW_WITH_3_BULLS"""


@dataclass(frozen=True)
class Grown:
    old: int
    new: int = field(default=0, metadata=ADDITION)


def later_hello(request, change=lambda body: None, abilities=None):
    body = json.loads(
        wire.any_game_codec(Hello).encode(Hello(BEN, "c", request, abilities or own_abilities()))
    )
    change(body)
    return struct.pack("<H3sHI", wire.HELLO, b"OXS", 9, schema().hash + 1) + json.dumps(body).encode()


def test_a_field_with_a_default_is_all_that_it_takes():
    first, second = Codec(Grown), Codec(Grown, dialect=Dialect(additions=True, skipping=True))
    assert [first.encode(Grown(1, 2)), *map(second.encode, (Grown(1), Grown(1, 2)))] == [
        b"[1]",
        b"[1]",
        b"[1,2]",
    ]
    assert list(map(second.decode, (b"[1]", b"[1,2]", b'[1,2,"x"]'))) == [Grown(1), Grown(1, 2), Grown(1, 2)]
    for codec, data in ((first, b"[1,2]"), (second, b"[]"), (second, b'"12"'), (second, b'{"0":1}')):
        with pytest.raises(WireError):
            codec.decode(data)


@pytest.mark.parametrize(
    "tail", [[45, [True]], [45, [True, True], 0], [30], [45.0], [45, None], [[True, True]]], ids=str
)
def test_added_options_are_read_as_strictly_as_the_rest(tail):
    def read(options):
        return wire.any_game_codec(Create).decode(json.dumps(["bulls", ["bulls", options]]).encode()).options

    head = [3, 1, False, True, "online", False]
    assert read([*head, 45, [False, True]]) == ASSISTED
    for options in ([*head, *tail], head[:-1]):
        with pytest.raises(WireError):
            read(options)


@pytest.mark.parametrize("through_a_server", [False, True])
def test_both_players_are_told_of_an_added_option(rig, through_a_server):
    host, guest = rig.match(ASSISTED, "bulls", rig.serve()[1] if through_a_server else None)
    assert host.view.match.format == guest.view.match.format == ASSISTED


def test_version_2_keeps_its_bytes():
    hello = Hello(BEN, "c", JoinRoom("X9P2"), Abilities(2, (("noughts", 4),)))
    body = b'[["Ben","orange"],"c",["Join",["X9P2",null]],[2,[["noughts",4]]]]'
    assert wire.pack_hello(hello, 5) == b"Y\x1bOXS\2\0\5\0\0\0" + body
    change = wire.command_codec("noughts").encode(ChangeGame("noughts", Format()))
    assert change == b'["ChangeGame",["noughts",["noughts",[[3,3],1,"half_point",false]]]]'
    update = wire.update_codec("noughts").encode(honest_updates("noughts")[7])
    assert update.endswith(b'true,null,120.0,[[0,0],0,0]],[["Placed",[1,3]]],null]')


def test_a_refusal_travels_as_its_code():
    codec, update = wire.update_codec("noughts"), honest_updates("noughts")[-1]
    for code in CODES.split():
        sent = codec.encode(replace(update, refusal=Refusal[code]))
        assert (json.loads(sent)[-1], codec.decode(sent).refusal) == (code, Refusal[code])
    assert codec.decode(codec.encode(replace(update, refusal="FROM_2030"))).refusal is Refusal.NOT_NOW


def test_a_later_player_is_seated_in_our_protocol_and_what_is_new_is_skipped(rig):
    host = rig.host()
    guest = rig.add(RawPlayer(host.address))
    guest.say(later_hello(JoinRoom(None), lambda body: (body.append("more"), body[0].append("a hat"))))
    rig.run(3)
    guest.say(
        LATER_MESSAGE, guest.submission(b'["Wave",[]]'), guest.submission(b'["Ready",[true,"eagerly"]]')
    )
    host.do(Ready())
    assert (guest.agreed, host.view.playing) == (2, True)
    assert [update.refusal for update in guest.updates if update.refusal] == [Refusal.NOT_NOW]


def test_a_guest_skips_a_later_hosts_fields_events_and_messages(rig):
    before, update = honest_updates("noughts")[6:8]
    view, events, refusal = json.loads(wire.update_codec("noughts").encode(update))
    view[3][0].append("a hat")
    later = [[*view, None, "more"], [["Waved", [0]], ["Placed", [*events[0][1], "firmly"]]], refusal, "more"]
    script = [*raw.opening(before), LATER_MESSAGE, from_authority("update", blob(json.dumps(later).encode()))]
    guest = rig.join(rig.add(RawHost(b"".join(map(frame, script)))).address)
    assert (guest.status.phase, guest.view, guest.events[-1]) == (Phase.CONNECTED, update.view, Placed(1, 3))


@pytest.mark.parametrize("lacking", ["game", "option"])
def test_a_server_says_when_it_lacks_a_game_or_an_option(rig, lacking):
    def change(body):
        game_and_options = body[2][1]
        game_and_options[1][1].append(True) if lacking == "option" else game_and_options[1].insert(0, "chess")

    creator = rig.add(RawPlayer(rig.serve()[1]))
    creator.say(later_hello(Create("noughts", Format()), change))
    rig.run(3)
    assert creator.reason == Reason.SERVER_TOO_OLD


def test_a_player_is_neither_seated_at_nor_moved_to_what_it_cannot_play(rig):
    host, modest = rig.host(bulls.Format(hard=True), "bulls"), Abilities(2, (("bulls", 2),))
    callers = [rig.add(RawPlayer(host.address)) for _ in range(2)]
    callers[0].say(later_hello(JoinRoom(None), abilities=modest))
    rig.run(3)
    assert (callers[0].reason, host.presence(1)) == (Reason.UPDATE_NEEDED, Presence.EMPTY)
    host.do(ChangeGame("bulls", bulls.Format(digits=4)))
    callers[1].say(later_hello(JoinRoom(None), abilities=modest))
    rig.run(3)
    host.do(ChangeGame("noughts", Format()))
    host.do(ChangeGame("bulls", bulls.Format(hard=True)))
    host.do(ChangeGame("bulls", bulls.Format(best_of=3)))
    assert (host.refusals, callers[1].view.options.best_of) == ([Refusal.OPPONENT_TOO_OLD] * 2, 3)


def test_a_guest_of_protocol_1_keeps_its_game_until_it_has_gone(rig):
    host = rig.host()
    guest = rig.add(RawPlayer(host.address, JoinRoom(None), protocol=1))
    rig.run(3)
    host.do(ChangeGame("noughts", Format(best_of=3)))
    assert host.refusals == [Refusal.OPPONENT_TOO_OLD]
    guest.say(guest.submission(Ready()))
    host.do(Ready())
    host.do(Place(0))
    guest.close()
    guest.reading = False
    rig.wait(65)
    host.do(ChangeGame("bulls", bulls.Format()))
    assert (host.status.game, host.view.evening.wins) == ("bulls", (1, 0))
