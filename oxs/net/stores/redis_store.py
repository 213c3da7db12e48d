"""Rooms, codes and limits that several servers share in Redis or Valkey.

A server has a random name, and a lease: a key that expires unless it is renewed. A room belongs to the server
that its owner key names, for as long as that lease lives. Every write is a script that first renews the lease
and does nothing if it has expired. A name is never used again, so a server that was replaced cannot write.
"""

import json
import logging
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from oxs.net.stores.store import RoomStore, pack_room
from oxs.table.address import new_code
from oxs.table.admission import WRONG_CODE_MEMORY, Limits, Reason, TurnedAwayError
from oxs.table.register import Register
from oxs.table.room import Room

_log = logging.getLogger(__name__)

# Over before any player gives up on a silent server, so that nobody is passed on to an owner that is gone.
LEASE_SECONDS = 2.0
_RENEW_SECONDS = 0.5
_TIMEOUT_SECONDS = 2.0
# How long a room that nobody has come back for outlasts the limit on idling.
_SPARE_SECONDS = 120
_LETTERS_PER_TURN = 256

_LEASE, _MAIL = "oxs:lease:", "oxs:mail:"
_OWNER, _ROOM, _ROOMS = "oxs:owner:", "oxs:room:", "oxs:rooms"
_TOKEN, _SEATS, _WRONG = "oxs:token:", "oxs:seats:", "oxs:wrong:"

# Rooms that exist go on in a store that is full. Only a new one is refused.
_EVEN_IF_FULL, _UNLESS_FULL = "#!lua flags=allow-oom\n", "#!lua\n"
_START = "return redis.call('SET', KEYS[1], 1, 'PX', ARGV[1])"
_FENCE = f"""
if redis.call('PEXPIRE', KEYS[1], {LEASE_SECONDS * 1000:.0f}) == 0 then
  return redis.error_reply('its lease ran out')
end
"""
_WRITE = "for _, command in ipairs(cjson.decode(ARGV[1])) do redis.call(unpack(command)) end"
# Adds a member to a limited set, with a key of its own. A member whose key has expired no longer counts.
_TAKE = """
local set, prefix, member, value, limit, seconds = unpack(ARGV)
if redis.call('EXISTS', prefix .. member) == 1 then return 'taken' end
if redis.call('SCARD', set) >= tonumber(limit) then
  for _, each in ipairs(redis.call('SMEMBERS', set)) do
    if redis.call('EXISTS', prefix .. each) == 0 then redis.call('SREM', set, each) end
  end
  if redis.call('SCARD', set) >= tonumber(limit) then return 'limit' end
end
redis.call('SADD', set, member)
redis.call('EXPIRE', set, seconds)
redis.call('SET', prefix .. member, value, 'EX', seconds)
return 'done'
"""
_CLAIM = f"""
local code, me = unpack(ARGV)
local owner = redis.call('GET', '{_OWNER}' .. code)
if not owner then return {{}} end
if owner ~= me and redis.call('EXISTS', '{_LEASE}' .. owner) == 1 then return {{owner}} end
redis.call('SET', '{_OWNER}' .. code, me, 'KEEPTTL')
local room = redis.pcall('GET', '{_ROOM}' .. code)
return {{me, type(room) == 'string' and room or ''}}
"""


class StoreError(Exception):
    """This server can no longer be sure that its rooms are its own."""


class RedisStore(RoomStore, Register):
    """The constructor raises ValueError for a bad URL. After a StoreError, it needs a new `start`."""

    has_every_room = True

    def __init__(self, url: str, limits: Limits) -> None:
        Register.__init__(self, limits)
        self.name = ""
        self._lifetime = round(limits.idle_seconds) + _SPARE_SECONDS
        self._client = redis.Redis.from_url(
            url,
            socket_timeout=_TIMEOUT_SECONDS,
            socket_connect_timeout=_TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),  # a quiet reconnection could lose letters
            protocol=2,
        )
        self._mail: Any = None
        self._commands: list[tuple[str, ...]] = []
        self._renew_at = 0.0
        self._refusing = False
        self._scripts: dict[str, Any] = {}

    def start(self) -> None:
        """Begins afresh under a new name, with no rooms."""
        self.close()
        self.name, self._commands = secrets.token_hex(8), []
        with _failures():
            self._client.connection_pool.disconnect()
            self._mail = self._client.pubsub()
            self._mail.subscribe(_MAIL + self.name)
            self._mail.get_message(timeout=_TIMEOUT_SECONDS)
            self._client.eval(_EVEN_IF_FULL + _START, 1, _LEASE + self.name, round(LEASE_SECONDS * 1000))

    def close(self) -> None:
        """Gives up the lease, so that another server can take the rooms at once."""
        if self._mail:
            with suppress(redis.RedisError):
                self._mail.close()
                self._mail = None
                self._client.delete(_LEASE + self.name)

    def code_of(self, token_hash: str) -> str | None:
        with _failures():
            code: Any = self._client.get(_TOKEN + token_hash)
        return code.decode(errors="replace") if code else None

    def claim(self, code: str) -> str | bytes | None:
        """The name of the room's owner; or the stored room, if that is now this server; or None."""
        match self._run(_EVEN_IF_FULL, _CLAIM, code, self.name):
            case [owner]:
                return str(owner.decode(errors="replace"))
            case [_, room]:
                return bytes(room)
        return None

    def disown(self, code: str) -> None:
        self._commands.append(("SET", _OWNER + code, "nobody", "XX", "KEEPTTL"))

    def save(self, changes: Mapping[str, Room | None]) -> None:
        """Also renews the lease."""
        for code, room in changes.items():
            self._commands += self._keeping(code, room)
        if self._commands or time.monotonic() >= self._renew_at:
            commands, self._commands, self._renew_at = self._commands, [], time.monotonic() + _RENEW_SECONDS
            self._run(_EVEN_IF_FULL, _WRITE, json.dumps(commands, ensure_ascii=False))

    def post(self, letters: Mapping[str, bytes]) -> list[str]:
        """Sends each to the server of that name. Returns those that nobody received."""
        with _failures(), self._client.pipeline(transaction=False) as batch:
            for name, letter in letters.items():
                batch.publish(_MAIL + name, letter)
            return [name for name, readers in zip(letters, batch.execute(), strict=True) if not readers]

    def collect(self) -> list[bytes]:
        letters: list[bytes] = []
        with _failures():
            while len(letters) < _LETTERS_PER_TURN and (message := self._mail.get_message()):
                letters += [message["data"]] if message["type"] == "message" else []
        return letters

    # The register. What a room holds is written with the room.

    def take_code(self) -> str:
        result = b"taken"
        while result == b"taken":
            code = new_code()
            taking = _ROOMS, _OWNER, code, self.name, self.limits.rooms, self._lifetime
            result = self._run(_UNLESS_FULL, _TAKE, *taking)
        self._refusing = False
        if result == b"limit":
            raise TurnedAwayError(Reason.SERVER_FULL)
        return code

    def hold_code(self, code: str) -> None:
        pass

    def free_code(self, code: str) -> None:
        self._commands += [("DEL", _OWNER + code, _ROOM + code), ("SREM", _ROOMS, code)]

    def take_seat(self, origin: str, token_hash: str, code: str) -> None:
        taking = _SEATS + origin, _TOKEN, token_hash, code, self.limits.per_address, self._lifetime
        if self._run(_EVEN_IF_FULL, _TAKE, *taking) == b"limit":
            raise TurnedAwayError(Reason.TOO_MANY_SEATS)

    def hold_seat(self, origin: str, token_hash: str) -> None:
        self._commands.append(("SADD", _SEATS + origin, token_hash))

    def free_seat(self, origin: str, token_hash: str) -> None:
        self._commands.append(("SREM", _SEATS + origin, token_hash))

    def forget_token(self, token_hash: str) -> None:
        self._commands.append(("DEL", _TOKEN + token_hash))

    def wrong_codes(self, origin: str, now: float) -> int:
        with _failures():
            count: Any = self._client.get(_WRONG + origin)
        return int(count or 0)

    def add_wrong_code(self, origin: str, now: float) -> None:
        self._commands += [
            ("INCR", _WRONG + origin),
            ("EXPIRE", _WRONG + origin, str(WRONG_CODE_MEMORY), "NX"),
        ]

    def _keeping(self, code: str, room: Room | None) -> Iterator[tuple[str, ...]]:
        if room:
            lifetime = str(self._lifetime)
            yield "SET", _ROOM + code, pack_room(room).decode(), "EX", lifetime
            holders = room.holders.values()
            held = (key for each in holders for key in (_TOKEN + each.token_hash, _SEATS + each.origin))
            yield from (("EXPIRE", key, lifetime) for key in (_OWNER + code, _ROOMS, *held))

    def _run(self, flags: str, script: str, *arguments: str | int) -> Any:
        source = flags + _FENCE + script
        if source not in self._scripts:
            self._scripts[source] = self._client.register_script(source)
        with _failures():
            try:
                return self._scripts[source]([_LEASE + self.name], arguments)
            except redis.OutOfMemoryError:
                if flags == _EVEN_IF_FULL:
                    raise
        if not self._refusing:
            _log.warning("the store is full; new rooms are refused, and those that exist play on")
        self._refusing = True
        raise TurnedAwayError(Reason.STORE_FULL)


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except redis.RedisError as error:
        raise StoreError(str(error).partition(" script: ")[0].rstrip(".")) from None
