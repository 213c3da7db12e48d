"""Carries a player's connection from the server that took the call to the one that owns the room.

Servers know nothing of each other's addresses: they write letters through the store. Pings go the whole way,
so a tunnel whose other end has died falls silent, and is dropped like any other connection.
"""

import secrets
import struct
from collections import defaultdict
from enum import IntEnum

from oxs.net import wire
from oxs.net.relay import Peer, Relay

_HEAD = struct.Struct("<B8sI")
# Longer than at the near end, which reports a silent player itself. So silence here is that server's fault.
_PATIENCE = wire.SILENCE_LIMIT + 1


class _Note(IntEnum):
    OPEN = 0
    DATA = 1
    CLOSE = 2


class _End:
    """A `Line` to the tunnel's other end."""

    unsent = 0
    peer: Peer

    def __init__(self, tunnels: "Tunnels", server: str, number: bytes) -> None:
        self.server, self.number, self.closed = server, number, False
        self._tunnels = tunnels

    def write(self, data: bytes) -> None:
        self._tunnels.note(self.server, _Note.DATA, self.number, data)

    def flush(self) -> None:
        pass

    def close(self) -> None:
        if self._tunnels.ends.pop(self.number, None) and not self.closed:
            self._tunnels.note(self.server, _Note.CLOSE, self.number)
        self.closed = True


class Tunnels:
    def __init__(self, relay: Relay) -> None:
        self.ends: dict[bytes, _End] = {}
        self._relay = relay
        self._outbox: defaultdict[str, bytearray] = defaultdict(bytearray)

    def open(self, peer: Peer, server: str, hello: bytes) -> None:
        end = peer.onward = self._add(server, secrets.token_bytes(8))
        end.peer = peer
        self.note(server, _Note.OPEN, end.number, peer.origin.encode())
        end.write(wire.frame(hello))

    def note(self, server: str, kind: _Note, number: bytes, data: bytes = b"") -> None:
        self._outbox[server] += _HEAD.pack(kind, number, len(data)) + data

    def take_letters(self, sender: str) -> dict[str, bytes]:
        """One for each server that has something coming, by its name."""
        letters = {server: sender.encode() + b" " + notes for server, notes in self._outbox.items()}
        self._outbox.clear()
        return letters

    def read(self, letter: bytes) -> None:
        sender, _, notes = letter.partition(b" ")
        server, at = sender.decode(errors="replace"), 0
        while at + _HEAD.size <= len(notes):
            kind, number, length = _HEAD.unpack_from(notes, at)
            at += _HEAD.size + length
            self._obey(server, kind, number, notes[at - length : at])

    def cut(self, server: str) -> None:
        """That server is gone."""
        for end in [end for end in self.ends.values() if end.server == server]:
            self._relay.drop(end.peer)
        self._outbox.pop(server, None)

    def _obey(self, server: str, kind: int, number: bytes, data: bytes) -> None:
        end = self.ends.get(number)
        if kind == _Note.OPEN and end is None:
            end = self._add(server, number)
            end.peer = self._relay.attach(end, data.decode(errors="replace"), _PATIENCE)
        elif end is None:
            return
        elif kind == _Note.DATA:
            (self._relay.write if end.peer.onward else self._relay.feed)(end.peer, data)
        elif kind == _Note.CLOSE:
            end.closed = True
            if end.peer.onward:
                self._relay.dismiss(
                    end.peer.channel, None, linger=True
                )  # it may have a goodbye still to read
            else:
                self._relay.drop(end.peer)

    def _add(self, server: str, number: bytes) -> _End:
        end = self.ends[number] = _End(self, server, number)
        return end
