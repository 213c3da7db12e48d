"""Peers made of bare loopback sockets, which speak the protocol as its page describes it, or misspeak it."""

import socket
import ssl
import struct
from contextlib import suppress

from oxs.net import wire
from oxs.net.objects import ID_RANGE, schema
from oxs.table.address import Address
from oxs.table.admission import PROTOCOL, Hello, new_token, own_abilities
from tests.net.rig import BEN, LOOPBACK

SET_RANGE, GENERATE, FIELD_FROM_AUTHORITY, FIELD_FROM_PLAYER = 9001, 9003, 9004, 120
ROOM_ID = 7


def frame(message):
    return struct.pack("<H", len(message)) + message


blob = frame


def hello(request, player=BEN, protocol=PROTOCOL, caller=None):
    greeting = Hello(player, caller or new_token(), request, own_abilities())
    return wire.pack_hello(greeting, schema().hash, protocol)


def from_player(room_id, field, packed):
    return struct.pack("<HIH", FIELD_FROM_PLAYER, room_id, schema().number(field)) + packed


def from_authority(field, packed, room_id=ROOM_ID):
    return struct.pack("<HIIH", FIELD_FROM_AUTHORITY, 1, room_id, schema().number(field)) + packed


def opening(update, game="noughts", protocol=PROTOCOL):
    """What an authority says to seat a guest."""
    return [
        *([struct.pack("<HH", 7004, protocol)] if protocol > 1 else []),
        struct.pack("<HII", SET_RANGE, ID_RANGE + 1, ID_RANGE),
        struct.pack("<HIIHI", GENERATE, 1, ROOM_ID, 0, ROOM_ID) + b"X9P2" + blob(game.encode()) + b"\0\0",
        from_authority("welcome", b"\1" + b"a" * 32),
        from_authority("update", blob(wire.update_codec(game, protocol).encode(update))),
    ]


class Wire:
    """A connection that never blocks. `closed` tells that the other end has hung up."""

    def __init__(self, connection):
        self.socket = connection
        connection.setblocking(False)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.closed = False
        self._unread = b""

    def write(self, data):
        with suppress(OSError):
            self.socket.send(data)

    def say(self, *messages):
        self.write(b"".join(map(frame, messages)))

    def read(self):
        try:
            data = self.socket.recv(1 << 16)
        except (BlockingIOError, ssl.SSLWantReadError):
            return b""
        except OSError:
            data = b""
        self.closed |= not data
        return data

    def messages(self):
        while data := self.read():
            self._unread += data
        while len(self._unread) >= (end := 2 + int.from_bytes(self._unread[:2], "little")):
            message, self._unread = self._unread[2:end], self._unread[end:]
            yield message

    def close(self):
        with suppress(OSError):  # a reset leaves no port waiting, which matters over many thousands
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.socket.close()


class RawPlayer(Wire):
    """Says hello if given a request. `source` is another loopback address to call from."""

    def __init__(self, address, request=None, source=None, protocol=PROTOCOL):
        super().__init__(socket.create_connection((address.host, address.port), 5, source and (source, 0)))
        self.room_id = self.code = self.game = self.token = self.reason = self.agreed = None
        self.protocol = protocol
        self.updates = []
        self.reading = True
        self._pinged_at = 0
        if request:
            self.say(hello(request, protocol=protocol))

    @property
    def view(self):
        return self.updates[-1].view if self.updates else None

    def submission(self, command, revision=None):
        codec = wire.command_codec(self.game, self.protocol)
        packed = command if isinstance(command, bytes) else codec.encode(command)
        revision = self.view.revision if revision is None else revision
        return from_player(self.room_id, "submit", struct.pack("<I", revision) + blob(packed))

    def ping(self):
        return wire.pack_ping(1, 0.001)

    def poll(self, now):
        if self.reading:
            self.listen()
        self.keep_alive(now)

    def keep_alive(self, now):
        if self.token and now - self._pinged_at >= wire.PING_INTERVAL:
            self._pinged_at = now
            self.say(self.ping())

    def listen(self):
        for message in self.messages():
            kind = int.from_bytes(message[:2], "little")
            if kind == wire.GOODBYE:
                self.reason = wire.unpack_goodbye(message)
            elif kind == wire.AGREEMENT:
                self.agreed = int.from_bytes(message[2:], "little")
            elif kind == GENERATE:
                self.room_id = int.from_bytes(message[12:16], "little")
                self.code, self.game = message[16:20].decode(), message[22:-2].decode()
            elif kind == FIELD_FROM_AUTHORITY:
                number = int.from_bytes(message[10:12], "little")
                if number == schema().number("welcome"):
                    self.token = message[13:].decode()
                elif number == schema().number("setRoom"):
                    self.game = message[18:].decode()
                elif number == schema().number("update"):
                    self.updates.append(wire.update_codec(self.game, self.protocol).decode(message[14:]))


class RawHost:
    """Accepts callers, and answers each one's hello with `script`."""

    def __init__(self, script=b""):
        self.script = script
        self.callers = []
        self._listener = socket.create_server((LOOPBACK, 0))
        self._listener.setblocking(False)
        self.address = Address(*self._listener.getsockname())

    def accept(self):
        with suppress(BlockingIOError):
            self.callers.append(Wire(self._listener.accept()[0]))
            return self.callers[-1]
        return None

    def poll(self, now):
        if caller := self.accept():
            caller.write(self.script)

    def close(self):
        for connection in (self._listener, *self.callers):
            connection.close()


class Tap(RawHost):
    """Stands between a player and `target`, and records each direction. It can cut the line or go silent."""

    def __init__(self, target):
        super().__init__()
        self.to_player, self.from_player = b"", b""
        self.silent = False
        self._target = target
        self._lines = []

    def poll(self, now):
        if self.silent:
            return
        if caller := self.accept():
            self._lines.append((caller, RawPlayer(self._target)))
        for near, far in self._lines:
            down, up = far.read(), near.read()
            self.to_player += down
            self.from_player += up
            near.write(down)
            far.write(up)
            if near.closed or far.closed:
                near.close()
                far.close()

    def cut(self):
        for line in self._lines:
            for end in line:
                end.close()

    def close(self):
        self.cut()
        super().close()
