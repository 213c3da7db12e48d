"""The protocol's constants, and the parts of it that lie outside the .dc file. See docs/network.md."""

import struct
from dataclasses import replace
from functools import cache
from typing import Any

from oxs.net.codec import Codec, WireError, by_name
from oxs.rules.game import Command, Event, Options, View
from oxs.rules.refusals import Refusal
from oxs.table.admission import Hello, Reason, TurnedAwayError
from oxs.table.games import GAMES
from oxs.table.messages import TABLE_COMMANDS, TABLE_EVENTS, TableView, Update

VERSION = 1
MAGIC = b"OXS"

# Our own message types. These two open alike in every version, so that a mismatch can be explained.
HELLO = 7001
GOODBYE = 7002
# A player's ping is sent straight back. The engine's own heartbeat has the number of another message.
PING = 7003

PING_INTERVAL = 0.5
SILENCE_LIMIT = 3.0
LONGEST_PLAYER_MESSAGE = 1024

UINT16 = struct.Struct("<H")
_HELLO_HEAD = struct.Struct("<H3sHI")
_GOODBYE = struct.Struct("<HB")
_PING = struct.Struct("<HIH")


@cache
def command_codec(game_key: str) -> Codec[Command]:
    return Codec(by_name(*TABLE_COMMANDS, *GAMES[game_key].command_types))


class _UpdateCodec(Codec[Update[Any, Any]]):
    """A refusal travels as its English sentence. One that is not known here stays as the peer wrote it."""

    def encode(self, value: Update[Any, Any]) -> bytes:
        if isinstance(value.refusal, Refusal):
            value = replace(value, refusal=_sentence(value.refusal, value.view))
        return super().encode(value)

    def decode(self, data: bytes) -> Update[Any, Any]:
        update = super().decode(data)
        if not update.refusal:
            return update
        known = (each for each in Refusal if _sentence(each, update.view) == update.refusal)
        return replace(update, refusal=next(known, update.refusal))


def _sentence(refusal: Refusal, view: TableView[Any, Any]) -> str:
    return refusal.value.format(name=view.rival_name)


@cache
def update_codec(game_key: str) -> Codec[Update[Any, Any]]:
    game = GAMES[game_key]
    events = by_name(*TABLE_EVENTS, *game.event_types)
    meanings = {Options: game.options_type, View: game.view_type, Event: events}
    return _UpdateCodec(Update, {**meanings, Refusal | str | None: str | None})


@cache
def any_game_codec(hint: type) -> Codec[Any]:
    """For a dataclass whose field of type `object` holds the options of any game."""
    return Codec(hint, {object: {key: game.options_type for key, game in GAMES.items()}})


def pack_hello(hello: Hello, dc_hash: int) -> bytes:
    return _HELLO_HEAD.pack(HELLO, MAGIC, VERSION, dc_hash) + any_game_codec(Hello).encode(hello)


def unpack_hello(message: bytes, dc_hash: int) -> Hello:
    """Raises TurnedAwayError for another version of OXS, and WireError for anything else."""
    (kind, magic, version, their_hash), body = split(_HELLO_HEAD, message)
    if (kind, magic) != (HELLO, MAGIC):
        raise WireError("no hello")
    if (version, their_hash) != (VERSION, dc_hash):
        raise TurnedAwayError(Reason.VERSION)
    try:
        hello: Hello = any_game_codec(Hello).decode(body)
    except WireError:  # most likely a game or an option that came after this release
        raise TurnedAwayError(Reason.VERSION) from None
    return hello


def pack_goodbye(reason: Reason) -> bytes:
    return _GOODBYE.pack(GOODBYE, reason)


def unpack_goodbye(message: bytes) -> Reason:
    (_, number), _ = split(_GOODBYE, message)
    try:
        return Reason(number)
    except ValueError:  # a reason from a later release
        return Reason.VERSION


def pack_ping(nonce: int, latency: float) -> bytes:
    return _PING.pack(PING, nonce, min(round(latency * 1000), 0xFFFF))


def unpack_ping(message: bytes) -> tuple[int, float] | None:
    """The nonce and the round trip that its sender last measured, or None for any other message."""
    if len(message) != _PING.size:
        return None
    kind, nonce, milliseconds = _PING.unpack(message)
    return (nonce, milliseconds / 1000) if kind == PING else None


def split(head: struct.Struct, message: bytes) -> tuple[tuple[Any, ...], bytes]:
    """The values at the head of a message, and what follows them."""
    if len(message) < head.size:
        raise WireError("truncated message")
    return head.unpack_from(message), message[head.size :]


class Framer:
    """Cuts a player's stream into messages, each of which follows its length in two bytes."""

    def __init__(self) -> None:
        self._bytes = bytearray()

    def feed(self, chunk: bytes) -> None:
        self._bytes += chunk

    def take(self) -> bytes | None:
        """The next whole message. A bad length is refused without waiting for what it promises."""
        if len(self._bytes) < UINT16.size:
            return None
        (length,) = UINT16.unpack_from(self._bytes)
        if not UINT16.size <= length <= LONGEST_PLAYER_MESSAGE:
            raise WireError("message of an impossible length")
        end = UINT16.size + length
        if len(self._bytes) < end:
            return None
        message = bytes(self._bytes[UINT16.size : end])
        del self._bytes[:end]
        return message


class Allowance:
    """Lets `rate` things happen each second on average, and two seconds' worth at once."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._spent_until = float("-inf")

    def spend(self, now: float) -> bool:
        spent_until = max(self._spent_until, now) + 1 / self._rate
        if spent_until > now + 2:
            return False
        self._spent_until = spent_until
        return True
