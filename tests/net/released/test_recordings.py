"""What two copies of release 1.0.0 said to each other, with this program in the place of each in turn."""

import json
import re
from dataclasses import fields
from pathlib import Path

import pytest

from oxs.net import discovery, wire
from oxs.rules.bulls import match as bulls
from oxs.rules.game import ADDITION
from oxs.table.admission import Create, Hello, Reason
from oxs.table.games import GAMES
from oxs.table.messages import RELEASE_1
from tests.net.raw import FIELD_FROM_AUTHORITY, GENERATE, RawHost, RawPlayer
from tests.net.released.bot import Bot, options_of
from tests.net.rig import ADA, BEN
from tests.rules.bulls.transcript import transcript

RECORDINGS = Path(__file__).parents[2] / "data" / "protocol-1"

each_game = pytest.mark.parametrize("game", dict(RELEASE_1.games))


def recording(game):
    """Up to the result, after which the two hang up in any order."""
    for line in (RECORDINGS / f"{game}.txt").read_text().splitlines():
        message = json.loads(line[2:]).encode("latin-1")
        yield line[0], message
        if b"MatchEnded" in message:
            return


def masked(message):
    """Without what differs from run to run: the code, tokens, times, and points, which follow from times."""
    kind = int.from_bytes(message[:2], "little")
    if kind == GENERATE:
        return message[:16] + message[20:]
    if kind == FIELD_FROM_AUTHORITY and message[14:16] == b"[[":
        return message[:12] + re.sub(rb"\d+\.\d+(e-\d+)?|\b[123]\d\d\d\b(?!\")", b"#", message[14:])
    return re.sub(rb"[0-9a-f]{32}", b"#", message)


def replay(rig, line, game, theirs):
    """Says what one side said, and expects the other side's messages in return, byte for byte."""
    heard = []

    def has_spoken():
        for message in line.messages():
            line.say(message) if wire.unpack_ping(message) and theirs == "<" else heard.append(message)
        return heard

    for mark, message in recording(game):
        if mark == theirs:
            line.say(message)
        else:
            rig.until(has_spoken)
            assert masked(heard.pop(0)) == masked(message)


@each_game
def test_our_host_answers_its_guest_as_its_host_did(rig, game):
    host = rig.add(Bot(rig.network.host(game, options_of(game), ADA, 0)))
    guest = RawPlayer(host.link.status.invitation.server)
    replay(rig, guest, game, theirs=">")
    rig.until(lambda: host.result)
    assert host.view.outcome.winner == 0
    guest.close()


@each_game
def test_our_guest_answers_its_host_as_its_guest_did(rig, game):
    host = RawHost()
    guest = rig.add(Bot(rig.network.join(host.address, BEN)))
    rig.until(host.accept)
    host.callers[0].say(wire.pack_goodbye(Reason.VERSION))
    rig.until(host.accept)
    replay(rig, host.callers[1], game, theirs="<")
    rig.until(lambda: guest.result)
    assert guest.view.outcome.winner == 0
    host.close()


def test_bulls_and_cows_is_told_in_the_bytes_that_it_was_told_in():
    released = (RECORDINGS.parent / "protocol-1-bulls.jsonl").read_bytes().splitlines()
    codec = wire.update_codec("bulls", 1)
    assert transcript() == released
    assert [codec.encode(codec.decode(update)) for update in released] == released


def test_a_room_is_asked_for_and_advertised_in_terms_that_it_knows():
    released = b'["bulls",["bulls",[3,1,false,true,"online",false]]]'
    assisted = Create("bulls", bulls.Format(assists=(False, True)))
    assert released in wire.pack_hello(Hello(ADA, "c", Create("bulls", bulls.Format())), 5, 1)
    assert released in discovery.pack_advert(discovery.Advert(ADA, assisted, "X9P2", 7777), 1)


@each_game
def test_every_option_that_came_later_is_marked_as_an_addition(game):
    later = fields(GAMES[game].options_type)[dict(RELEASE_1.games)[game] :]
    assert later == tuple(each for each in fields(GAMES[game].options_type) if each.metadata == ADDITION)
