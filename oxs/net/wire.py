"""The protocol's constants, and the parts of it that lie outside the .dc file. See docs/network.md."""

import re
import struct
from dataclasses import replace
from functools import cache
from typing import Any

from oxs.net.codec import Codec, Dialect, Meanings, WireError, by_name
from oxs.rules.game import Command, Event, Options, View
from oxs.rules.refusals import Refusal
from oxs.table.admission import PROTOCOL, Hello, Reason, TurnedAwayError
from oxs.table.games import GAMES
from oxs.table.messages import TABLE_COMMANDS, TABLE_EVENTS, TableView, Update

MAGIC = b"OXS"

# Our own message types. These two open alike in every version, so that a mismatch can be explained.
HELLO = 7001
GOODBYE = 7002
# A player's ping is sent straight back. The engine's own heartbeat has the number of another message.
PING = 7003
AGREEMENT = 7004
_LATER_TYPES = range(7005, 8000)

PING_INTERVAL = 0.5
SILENCE_LIMIT = 3.0
# The most that an authority's clock moves on while its program does not run.
LONGEST_STEP = 1.0
LONGEST_PLAYER_MESSAGE = 1024

# The nearest that release 1.0.0 knows. Any goodbye is final there, so where it should redial it gets none.
REASONS_IN_PROTOCOL_1 = {
    Reason.UPDATE_NEEDED: Reason.VERSION,
    Reason.SERVER_TOO_OLD: Reason.VERSION,
    Reason.RESTARTING: None,
    Reason.STORE_DOWN: None,
    Reason.STORE_FULL: Reason.SERVER_FULL,
    Reason.DAMAGED: Reason.FAULT,
}

UINT16 = struct.Struct("<H")
_HELLO_HEAD = struct.Struct("<H3sHI")
_AGREEMENT = struct.Struct("<HH")
_GOODBYE = struct.Struct("<HB")
_PING = struct.Struct("<HIH")


def _dialect(protocol: int) -> Dialect:
    """An option is never skipped: the two sides would play by different rules."""
    if protocol == 1:
        return Dialect()
    return Dialect(True, skipping=True, exact=frozenset(game.options_type for game in GAMES.values()))


def _any_options() -> Meanings:
    return {object: {key: game.options_type for key, game in GAMES.items()}}


def _known_in(protocol: int, kind: type) -> bool:
    return protocol >= getattr(kind, "since_protocol", 1)


@cache
def command_codec(game_key: str, protocol: int = PROTOCOL) -> Codec[Command]:
    kinds = (kind for kind in (*TABLE_COMMANDS, *GAMES[game_key].command_types) if _known_in(protocol, kind))
    return Codec(by_name(*kinds), _any_options(), _dialect(protocol))


class _UpdateCodec(Codec[Update[Any, Any]]):
    """A refusal travels as its code. Text that is no code is shown as it came."""

    def encode(self, value: Update[Any, Any]) -> bytes:
        if isinstance(value.refusal, Refusal):
            value = replace(value, refusal=value.refusal.name)
        return super().encode(value)

    def decode(self, data: bytes) -> Update[Any, Any]:
        update = super().decode(data)
        if isinstance(code := update.refusal, str) and re.fullmatch("[A-Z0-9_]+", code):
            return replace(update, refusal=Refusal.__members__.get(code, Refusal.NOT_NOW))
        return update


class _FirstUpdateCodec(Codec[Update[Any, Any]]):
    """Protocol 1 sends a refusal's English sentence. One that is not known here stays as it came."""

    def encode(self, value: Update[Any, Any]) -> bytes:
        refusal = (
            _sentence(value.refusal, value.view) if isinstance(value.refusal, Refusal) else value.refusal
        )
        events = tuple(event for event in value.events if _known_in(1, type(event)))
        return super().encode(Update(value.view, events, refusal))

    def decode(self, data: bytes) -> Update[Any, Any]:
        update = super().decode(data)
        if not update.refusal:
            return update
        known = (each for each in Refusal if _sentence(each, update.view) == update.refusal)
        return replace(update, refusal=next(known, update.refusal))


def _sentence(refusal: Refusal, view: TableView[Any, Any]) -> str:
    return refusal.value.format(name=view.rival.player.name)


@cache
def update_codec(game_key: str, protocol: int = PROTOCOL) -> Codec[Update[Any, Any]]:
    game = GAMES[game_key]
    meanings: Meanings = {
        Options: game.options_type,
        View: game.view_type,
        Event: by_name(*(kind for kind in (*TABLE_EVENTS, *game.event_types) if _known_in(protocol, kind))),
        Refusal | str | None: str | None,
        **game.concrete_types,
    }
    return (_FirstUpdateCodec if protocol == 1 else _UpdateCodec)(Update, meanings, _dialect(protocol))


@cache
def any_game_codec(hint: type, protocol: int = PROTOCOL) -> Codec[Any]:
    """For a dataclass whose field of type `object` holds the options of any game."""
    return Codec(hint, _any_options(), _dialect(protocol))


def pack_hello(hello: Hello, dc_hash: int, protocol: int = PROTOCOL) -> bytes:
    return _HELLO_HEAD.pack(HELLO, MAGIC, protocol, dc_hash) + any_game_codec(Hello, protocol).encode(hello)


def agree(hello: bytes, dc_hash: int) -> int:
    """The player's highest protocol, or ours. Raises TurnedAwayError, or WireError if it is no hello."""
    (kind, magic, theirs, their_hash), _ = split(_HELLO_HEAD, hello)
    if (kind, magic) != (HELLO, MAGIC):
        raise WireError("no hello")
    if not theirs or (theirs <= PROTOCOL and their_hash != dc_hash):
        raise TurnedAwayError(Reason.VERSION)
    return min(int(theirs), PROTOCOL)


def unpack_hello(message: bytes, protocol: int) -> Hello:
    """Raises TurnedAwayError."""
    try:
        hello: Hello = any_game_codec(Hello, protocol).decode(message[_HELLO_HEAD.size :])
    except WireError:  # most likely a game or an option that came after this release
        raise TurnedAwayError(Reason.SERVER_TOO_OLD) from None
    return hello


def pack_agreement(protocol: int) -> bytes:
    return _AGREEMENT.pack(AGREEMENT, protocol)


def unpack_agreement(message: bytes, offered: int) -> int:
    (kind, protocol), _ = split(_AGREEMENT, message)
    if kind != AGREEMENT or not 1 < protocol <= offered:
        raise WireError("no agreement on a protocol")
    return int(protocol)


def may_skip(message: bytes, protocol: int) -> bool:
    """Whether it is of a type that a later release has added."""
    return protocol > 1 and int.from_bytes(message[: UINT16.size], "little") in _LATER_TYPES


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


def frame(message: bytes) -> bytes:
    return UINT16.pack(len(message)) + message


class Framer:
    """Cuts a stream into messages, each of which follows its length in two bytes."""

    def __init__(self, longest: int = LONGEST_PLAYER_MESSAGE) -> None:
        self._longest = longest
        self._bytes = bytearray()

    def feed(self, chunk: bytes) -> None:
        self._bytes += chunk

    def take(self) -> bytes | None:
        """The next whole message. A bad length is refused without waiting for what it promises."""
        if len(self._bytes) < UINT16.size:
            return None
        (length,) = UINT16.unpack_from(self._bytes)
        if not UINT16.size <= length <= self._longest:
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
