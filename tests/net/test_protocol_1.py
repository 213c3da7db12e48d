"""What release 1.0.0 sends and expects, whatever language either side reads."""

import json
from dataclasses import replace

import pytest

from oxs.net import wire
from oxs.rules.boards.game import Place
from oxs.rules.refusals import Refusal
from oxs.table.admission import Hello, JoinRoom
from oxs.text import speaking
from tests.net.mutation import honest_updates
from tests.net.rig import ADA
from tests.ui.pseudo import pseudo, pseudo_language

SENTENCES = {
    Refusal.TOO_LATE: "The game has moved on.",
    Refusal.YOU_LEFT: "You have left this game.",
    Refusal.OPPONENT_LEFT: "Ada has left.",
    Refusal.OPPONENT_HAS_TIME: "Your opponent still has time.",
    Refusal.NO_MATCH: "No match is in play.",
    Refusal.MATCH_BEGUN: "The match has begun.",
    Refusal.PAUSED: "The game is paused.",
    Refusal.NOT_NOW: "That cannot be done now.",
    Refusal.NOT_YOUR_TURN: "It is not your turn.",
    Refusal.ROUND_OVER: "The round is over.",
    Refusal.ROUND_IN_PLAY: "The round is still in play.",
    Refusal.OFF_THE_BOARD: "That cell is not on the board.",
    Refusal.CELL_TAKEN: "That cell is taken.",
    Refusal.SECRET_LOCKED: "Your secret is locked in.",
    Refusal.NOT_3_DIGITS: "Enter 3 digits.",
    Refusal.NOT_4_DIGITS: "Enter 4 digits.",
    Refusal.NOT_DIGITS: "Use only the digits 0 to 9.",
    Refusal.REPEATED_DIGIT: "Use each digit only once.",
    Refusal.SCORE_OVER_3: "Bulls and cows cannot add up to more than 3.",
    Refusal.SCORE_OVER_4: "Bulls and cows cannot add up to more than 4.",
    Refusal.COW_WITH_2_BULLS: "With 2 bulls, the last digit cannot be a cow.",
    Refusal.COW_WITH_3_BULLS: "With 3 bulls, the last digit cannot be a cow.",
}


@pytest.fixture(autouse=True)
def _another_language():
    with speaking(pseudo_language()):
        yield


def sent(refusal):
    return wire.update_codec("noughts", 1).encode(replace(honest_updates("noughts")[-1], refusal=refusal))


@pytest.mark.parametrize(("refusal", "sentence"), SENTENCES.items())
def test_a_refusal_travels_in_english_and_is_shown_translated(refusal, sentence):
    assert json.loads(sent(refusal))[-1] == sentence
    update = wire.update_codec("noughts", 1).decode(sent(refusal))
    assert update.refusal is refusal
    assert update.refusal_words == pseudo(refusal.value).format(name="Ada")


@pytest.mark.parametrize("text", ["That board is closed.", "{name} {0", "Move", "Ben has left."])
def test_an_unknown_refusal_is_shown_as_it_came(text):
    assert wire.update_codec("noughts", 1).decode(sent(text)).refusal_words == text


def test_a_hello_is_as_it_was():
    hello = wire.pack_hello(Hello(ADA, "c", JoinRoom("X9P2")), 5, 1)
    assert hello == b'Y\x1bOXS\1\0\5\0\0\0[["Ada","blue"],"c",["Join",["X9P2",null]]]'


def test_a_refused_move_a_refused_join_and_a_missing_server_are_told_in_the_language(rig):
    host, guest = rig.match()
    guest.do(Place(0))
    assert guest.refusals == [Refusal.NOT_YOUR_TURN]
    assert rig.join(host.address).status.problem == pseudo("This game is full. Only 2 players can join.")
    nowhere = host.address
    host.link.close()
    problem = pseudo("Could not reach the room server {server}. Check the Room server setting.")
    assert rig.host(server=nowhere).status.problem == problem.format(server=nowhere)
