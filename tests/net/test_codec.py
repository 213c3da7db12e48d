from dataclasses import dataclass
from enum import IntEnum
from random import Random
from typing import Literal

import pytest

from oxs.net import discovery, wire
from oxs.net.codec import Codec, WireError, by_name
from oxs.net.objects import schema
from oxs.rules.boards.game import Place
from oxs.rules.boards.match import Match, Round
from oxs.rules.boards.position import Grid
from oxs.rules.bulls import messages as bulls
from oxs.rules.bulls.codes import Score
from oxs.rules.game import Event, Outcome
from oxs.rules.noughts.board import Board
from oxs.rules.noughts.game import Format
from oxs.rules.players import Colour, Player
from oxs.table.admission import Create, Hello, JoinRoom, Reason, Return, TurnedAwayError
from oxs.table.games import GAMES
from tests.net.mutation import OPTIONS, SCRIPTS, damage, damage_bytes, honest_updates
from tests.net.rig import ADA


class Level(IntEnum):
    LOW = 1


@dataclass(frozen=True)
class Sample:
    flag: bool
    number: int
    span: float | None
    text: str
    seat: Literal[0, 1]
    level: Level
    cells: tuple[int, ...]


GOOD = ["true", "3", "0.5", '"Zoë"', "1", "1", "[1,2]"]


def sample(at=0, text="true"):
    parts = [*GOOD[:at], text, *GOOD[at + 1 :]]
    return f"[{','.join(parts)}]".encode()


def test_a_record_is_an_array_of_its_fields():
    value = Sample(True, 3, 0.5, "Zoë", 1, Level.LOW, (1, 2))
    assert Codec(Sample).encode(value) == sample()
    assert Codec(Sample).decode(sample()) == value


@pytest.mark.parametrize(
    "data",
    [
        sample(0, "1"),
        sample(1, "true"),
        sample(1, "3.0"),
        sample(1, "9" * 30),
        sample(2, "NaN"),
        sample(2, "1e999"),
        sample(3, r'"\ud800"'),
        sample(3, r'"\u0001bold\u0001"'),
        sample(3, f'"{"x" * 201}"'),
        sample(3, "null"),
        sample(4, "2"),
        sample(4, "true"),
        sample(5, "true"),
        sample(6, '"12"'),
        sample(6, "[1],0"),
        sample().replace("ë".encode(), b"\xeb"),
        sample().decode().encode("utf-16"),
        b"[true]",
        b"[" * 60_000,
        b"",
    ],
    ids=range(20),
)
def test_anything_that_the_hints_do_not_allow_is_refused(data):
    with pytest.raises(WireError):
        Codec(Sample).decode(data)


def test_a_hint_that_cannot_cross_the_network_is_refused_at_once():
    with pytest.raises(TypeError, match="cannot cross"):
        Codec(list[int])


def test_a_record_checks_its_own_sense():
    with pytest.raises(WireError):
        Codec(Round, {Grid: Board}).decode(b"[[3,3],0,[4,4],1,0,null]")


@pytest.mark.parametrize("game", GAMES)
def test_every_message_of_a_match_comes_back_equal(game):
    commands, updates = wire.command_codec(game), wire.update_codec(game)
    for _, command in SCRIPTS[game]:
        assert commands.decode(commands.encode(command)) == command
    for update in honest_updates(game):
        assert updates.decode(updates.encode(update)) == update


def test_the_longest_match_fits_in_one_message():
    board = Board(5, 5)
    drawn = Round(
        board, 0, (0, 1, 2, 3, 5, 4, 6, 7, 8, 9, 11, 10, 13, 12, 14, 15, 17, 16, 19, 18, 21, 20, 22, 23, 24)
    )
    assert drawn.outcome == Outcome(None)
    assert (
        len(
            Codec(Match, GAMES["noughts"].concrete_types).encode(
                Match(Format(board), drawn, (drawn,) * Format(board).rounds_kept)
            )
        )
        < 20_000
    )


def test_version_1_keeps_its_bytes():
    hello = Hello(ADA, "c", Create("noughts", Format()))
    body = b'[["Ada","blue"],"c",["Create",["noughts",["noughts",[[3,3],1,"half_point",false]]]]]'
    assert wire.pack_hello(hello, 5, 1) == b"\x59\x1bOXS\x01\x00\x05\x00\x00\x00" + body
    assert wire.pack_goodbye(Reason.FULL) == b"\x5a\x1b\x02"
    assert wire.command_codec("noughts", 1).encode(Place(4)) == b'["Place",[4]]'
    assert schema().hash == 41469025
    assert wire.update_codec("noughts", 1).encode(honest_updates("noughts")[7]) == (
        b'[[1,14,[[3,3],3,"half_point",false],[[["Ada","blue"],"here",false,false],[["Ben","orange"]'
        b',"here",false,false]],1,[[[3,3],3,"half_point",false],[[3,3],0,[0,3],1,0,null],[],0,[0,0],[false,false],false,null],null,[0],5.0,true,null,120.0],[["Placed",[1,3]]],null]'
    )


def test_version_1_keeps_its_bytes_for_bulls_and_cows():
    hello = Hello(ADA, "c", Create("bulls", OPTIONS["bulls"]))
    body = b'[["Ada","blue"],"c",["Create",["bulls",["bulls",[3,3,true,true,"online",false]]]]]'
    assert wire.pack_hello(hello, 5, 1).endswith(body)
    caught_lying, round_over = (
        wire.update_codec("bulls", 1).encode(honest_updates("bulls")[at]) for at in (9, 11)
    )
    assert caught_lying == (
        b'[[1,16,[3,3,true,true,"online",false],[[["Ada","blue"],"here",false,false],[["Ben","orange"],"he'
        b're",false,false]],1,[[3,3,true,true,"online",false],[3,0,1,0,"guess",[[null,true,[[1,"209",[3,0]'
        b',[0,0]]],1,1.0,0,0],["209",true,[],0,0.0,1,0]],null,7.0,null,null],[],[[0,0,0,null,null],[0,-100'
        b',1,null,null]],[false,false],null,1],null,[1],7.0,true,null,null],[["CaughtLying",[1,[0,0],[3,0]'
        b']],["Scored",[0,[1,"209",[3,0],[0,0]],false]],["TurnBegan",[1]]],null]'
    )
    assert round_over == (
        b'[[1,18,[3,3,true,true,"online",false],[[["Ada","blue"],"here",false,false],[["Ben","orange"],"he'
        b're",false,false]],1,[[3,3,true,true,"online",false],[3,0,1,0,"over",[["185",true,[[1,"209",[3,0]'
        b',[0,0]]],1,1.0,0,1489],["209",true,[[1,"851",[0,3],null]],1,1.0,1,0]],null,9.0,[0,false],"found"'
        b"],[],[[1,1489,0,1.0,1],[0,-100,1,null,null]],[false,false],null,1],null,[0,1],9.0,true,null,null"
        b'],[["Scored",[1,[1,"851",[0,3],null],false]],["RoundEnded",[[0,false],"found"]]],null]'
    )


@pytest.mark.parametrize(
    ("message", "data"),
    [
        (bulls.SetSecret("185"), b'["SetSecret",["185"]]'),
        (bulls.Guess("209"), b'["Guess",["209"]]'),
        (bulls.Validate(Score(1, 2)), b'["Validate",[[1,2]]]'),
        (bulls.Proceed(), b'["Proceed",[]]'),
        (bulls.NextRound(), b'["NextRound",[]]'),
        (bulls.RoundOpened(), b'["RoundOpened",[]]'),
        (bulls.SecretLocked(1), b'["SecretLocked",[1]]'),
        (bulls.AwaitingValidation(0), b'["AwaitingValidation",[0]]'),
        (bulls.TimedOut(1), b'["TimedOut",[1]]'),
    ],
)
def test_version_1_keeps_the_bytes_of_the_other_bulls_and_cows_messages(message, data):
    events = Codec(by_name(*GAMES["bulls"].event_types))
    assert (events if isinstance(message, Event) else wire.command_codec("bulls", 1)).encode(message) == data


def test_every_advert_is_no_longer_than_the_question():
    widest = Player("\U0001f600" * 16, Colour.ORANGE)
    for game, options in OPTIONS.items():
        advert = discovery.Advert(widest, Create(game, options), "X9P2", 65535)
        assert discovery.unpack_advert(discovery.pack_advert(advert)) == (advert, 2)
        assert len(discovery.pack_advert(advert)) <= len(discovery.pack_question(None))


@pytest.mark.parametrize("game", GAMES)
def test_damaged_messages_are_refused_or_read_as_sound_values(game):
    chance, refused, read = Random(game), 0, 0
    commands, updates, setup = wire.command_codec(game), wire.update_codec(game), Create(game, OPTIONS[game])
    samples = [(commands, command) for _, command in SCRIPTS[game]]
    samples += [(updates, update) for update in honest_updates(game)]
    samples += [
        (wire.any_game_codec(Hello), Hello(ADA, "c", r)) for r in (setup, JoinRoom("X9P2"), Return("t"))
    ]
    samples += [(wire.any_game_codec(discovery.Advert), discovery.Advert(ADA, setup, "X9P2", 7777))]
    for codec, honest in samples:
        data = codec.encode(honest)
        for _ in range(40):
            try:
                value = codec.decode(damage(data, chance))
            except WireError:
                refused += 1
            else:
                read += 1
                assert codec.decode(codec.encode(value)) == value
    assert refused > 1000
    assert read > 10


def test_a_damaged_stream_yields_only_hellos_or_refusals():
    chance, ends = Random(1), set()
    message = wire.pack_hello(Hello(ADA, "c", JoinRoom(None)), 5)
    for _ in range(1000):
        framer = wire.Framer()
        framer.feed(damage_bytes(wire.UINT16.pack(len(message)) + message, chance))
        try:
            whole = framer.take()
            ends.add(type(whole and wire.unpack_hello(whole, wire.agree(whole, 5))))
        except (WireError, TurnedAwayError) as error:
            ends.add(type(error))
    assert ends == {Hello, type(None), WireError, TurnedAwayError}
