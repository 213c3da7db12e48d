"""A ServerRepository that can face strangers: it frames, meters and checks all that it relays.

The authority's repository is in this process and is wired straight in, so no connection can pose as it
and it can never wait on a full socket. A player may say hello once, then ping and submit to its own room.
Nothing reaches a player before `flush`, so that a room can be stored first.
"""

import logging
import selectors
import socket
import struct
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any, Protocol

from direct.distributed import MsgTypesCMU
from direct.distributed.ServerRepository import ServerRepository
from panda3d.core import Datagram, UniqueIdAllocator

from oxs.net import wire
from oxs.net.codec import WireError
from oxs.net.interfaces import origin_of
from oxs.net.objects import ID_RANGE, schema
from oxs.net.ports import listen
from oxs.net.stream import Line, Stream
from oxs.table.admission import PROTOCOL, Hello, Reason, TurnedAwayError

_log = logging.getLogger(__name__)

MESSAGES_PER_SECOND = 60
# Connections beyond the seats, for callers who have not yet said hello or are being seen off.
HALL_SIZE = 64
PARTING_SECONDS = 1.0
_PLAYER_FIELDS = ("submit",)
_UPDATE_FIELD = MsgTypesCMU.MsgName2Id["CLIENT_OBJECT_UPDATE_FIELD"]
_UPDATE_HEAD = struct.Struct("<HIH")


class Owner(Protocol):
    def hear(self, message: bytes) -> None:
        """A message for the authority's repository."""

    def greet(self, peer: "Peer", hello: Hello, message: bytes) -> None:
        """Must `admit` or `dismiss` the peer, or give it a line `onward` for its `message`."""

    def answer(self) -> None:
        """A player's field call has been relayed. Raises WireError to have that player dropped."""

    def note_latency(self, channel: int, seconds: float) -> None: ...

    def lose(self, peer: "Peer") -> None: ...


@dataclass(eq=False)
class Peer:
    """One without a `descriptor` comes through another server. What one says `onward` goes to another."""

    line: Line
    origin: str
    patience: float
    deadline: float
    descriptor: int | None
    channel: int = 0
    protocol: int = PROTOCOL
    room_id: int | None = None
    onward: Line | None = None
    parting: bool = False
    framer: wire.Framer = field(default_factory=wire.Framer)
    allowance: wire.Allowance = field(default_factory=lambda: wire.Allowance(MESSAGES_PER_SECOND))


class _Message(Datagram):
    """The stock handlers take it for a NetDatagram. Their connections are peers, or None for the owner."""

    sender: Peer | None = None

    def getConnection(self) -> Peer | None:
        return self.sender


class Relay(ServerRepository):
    """It runs only inside its calls. The constructor raises ListenError."""

    def __init__(
        self,
        owner: Owner,
        bind: str | None,
        port: int,
        seats: int,
        accept: Callable[[socket.socket], Stream] = Stream,
    ) -> None:
        self._schema = schema()
        self._capacity = seats + HALL_SIZE
        self._listener = listen(bind, port, backlog=self._capacity + HALL_SIZE)  # all may call back at once
        self._listener.setblocking(False)
        self.port: int = self._listener.getsockname()[1]
        self._owner, self._accept_stream = owner, accept
        self.peers: dict[int, Peer] = {}  # by channel
        self._written: set[Peer] = set()
        self._ready = selectors.DefaultSelector()
        self._ready.register(self._listener, selectors.EVENT_READ)
        self._now = 0.0
        # In place of the stock constructor, which would listen for itself and start four tasks.
        sockets = SimpleNamespace(send=self._send, removeConnection=_nothing, closeConnection=_nothing)
        vars(self).update(cw=sockets, qcr=sockets, qcm=sockets, needsFlush=set(), doIdRange=ID_RANGE)
        vars(self).update(clientsByConnection={}, clientsByDoIdBase={}, zonesToClients={}, objectsByZoneId={})
        self.idAllocator = UniqueIdAllocator(0, 2**32 // ID_RANGE - 2)  # the last stock range overflows
        self._schema.install(self)
        self.sendDoIdRange(self._add_client(None))

    @property
    def connections(self) -> int:
        return len(self.peers)

    def pump(self, now: float) -> None:
        """Reads one chunk from each peer that has sent any, and takes some new callers. It never waits."""
        self._now = now
        for key, _ in self._ready.select(0) if self._ready.get_map() else ():  # Windows rejects an empty set
            if key.data is None:
                self._accept()
            elif self.holds(key.data):
                self._read(key.data)
        self.needsFlush.clear()

    def flush(self) -> None:
        """Whatever follows from a write that fails has not been stored yet, and waits for the next flush."""
        written, self._written = self._written, set()
        for peer in written:
            peer.line.flush()
        for peer in written:
            if peer.line.closed:
                self.drop(peer)
            elif peer.line.unsent:
                self._written.add(peer)

    def drop_overdue(self, now: float) -> None:
        for peer in [peer for peer in self.peers.values() if peer.deadline <= now]:
            self.drop(peer)

    def wait(self, seconds: float) -> None:
        self._ready.select(0 if self._written else seconds)

    def holds(self, peer: Peer) -> bool:
        return self.peers.get(peer.channel) is peer

    def attach(self, line: Line, origin: str, patience: float, descriptor: int | None = None) -> Peer:
        """The peer is dropped once it has been silent for `patience` seconds."""
        peer = Peer(line, origin, patience, self._now + patience, descriptor)
        peer.channel = self._add_client(peer).doIdBase
        self.peers[peer.channel] = peer
        return peer

    def feed(self, peer: Peer, chunk: bytes) -> None:
        if not peer.parting:
            peer.framer.feed(chunk)
        try:
            while not peer.parting and self.holds(peer) and (message := peer.framer.take()):
                if not peer.allowance.spend(self._now):
                    raise WireError("too many messages")
                peer.deadline = self._now + peer.patience
                self._handle(peer, message)
        except TurnedAwayError as error:
            self.dismiss(peer.channel, error.reason)
        except WireError as error:
            _log.info("dropped %s: %s", peer.origin, error)
            self.drop(peer)

    def write(self, peer: Peer, data: bytes) -> None:
        if not peer.parting:
            peer.line.write(data)
            self._written.add(peer)

    def admit(self, channel: int, room_id: int) -> None:
        """Gives the player its ids and shows it the room, whose zone has the room's own number."""
        peer = self.peers[channel]
        peer.room_id = room_id
        if peer.protocol > 1:
            self.write(peer, wire.frame(wire.pack_agreement(peer.protocol)))
        self.sendDoIdRange(self.clientsByDoIdBase[channel])
        self._show(channel, {room_id})

    def dismiss(self, channel: int, reason: Reason | None, linger: bool = False) -> None:
        """The player is left a moment to hang up: closing first could discard what it has not yet read."""
        peer = self.peers[channel]
        if reason and peer.protocol == 1:
            reason = wire.REASONS_IN_PROTOCOL_1.get(reason, reason)
        if reason:
            self.write(peer, wire.frame(wire.pack_goodbye(reason)))
        peer.parting, peer.room_id = True, None
        peer.deadline = self._now + (PARTING_SECONDS if reason or linger else 0)
        self._show(channel, set())

    def drop(self, peer: Peer) -> None:
        """What has not been flushed is lost."""
        if not self.holds(peer):
            return
        del self.peers[peer.channel]
        self._written.discard(peer)
        if peer.descriptor is not None:
            self._ready.unregister(peer.descriptor)
        self.handleClientDisconnect(self.clientsByDoIdBase[peer.channel])
        self._owner.lose(peer)
        for line in filter(None, (peer.line, peer.onward)):
            line.close()

    def from_owner(self, message: bytes) -> None:
        self.handleDatagram(_Message(message))  # type: ignore[arg-type]

    def forget_zone(self, zone: int) -> None:
        self.zonesToClients.pop(zone, None)  # the stock class keeps an empty set for every zone ever used

    def stop_listening(self) -> None:
        self._ready.unregister(self._listener)
        self._listener.close()
        for peer in [peer for peer in self.peers.values() if not peer.parting or peer.deadline <= self._now]:
            self.drop(peer)

    def close(self) -> None:
        """Follows `stop_listening`, and hangs up on whoever is left."""
        self.drop_overdue(float("inf"))
        self._ready.close()

    def getDoIdBase(self, doId: int) -> int:
        """The stock sum gives the last id of each range to the next client."""
        return (doId - 1) // ID_RANGE * ID_RANGE + 1

    def _accept(self) -> None:
        for _ in range(HALL_SIZE):
            try:
                connection, (ip, *_details) = self._listener.accept()
            except OSError:  # nobody else is calling, or this caller has given up
                return
            if len(self.peers) >= self._capacity and not self._make_room():
                connection.close()
                continue
            descriptor = connection.fileno()
            peer = self.attach(self._accept_stream(connection), origin_of(ip), wire.SILENCE_LIMIT, descriptor)
            self._ready.register(descriptor, selectors.EVENT_READ, peer)

    def _make_room(self) -> bool:
        """Drops the longest-waiting caller of the address that has most, so silence keeps nobody out."""
        hall = [peer for peer in self.peers.values() if peer.room_id is None and not peer.onward]
        for greediest, _ in Counter(peer.origin for peer in hall).most_common(1):
            self.drop(next(peer for peer in hall if peer.origin == greediest))
        return bool(hall)

    def _add_client(self, peer: Any) -> Any:
        client = self.Client(peer, None, self.idAllocator.allocate() * ID_RANGE + 1)  # type: ignore[arg-type]
        self.clientsByConnection[peer] = self.clientsByDoIdBase[client.doIdBase] = client
        return client

    def _read(self, peer: Peer) -> None:
        assert isinstance(peer.line, Stream)
        try:
            self.feed(peer, peer.line.read())
        except TurnedAwayError as error:
            _log.info("turned away %s: %s", peer.origin, error.reason.name.lower())
            self.dismiss(peer.channel, error.reason)
        if peer.line.closed:
            self.drop(peer)

    def _handle(self, peer: Peer, message: bytes) -> None:
        if peer.onward:
            peer.onward.write(wire.frame(message))
        elif peer.room_id is None:
            peer.protocol = wire.agree(message, self._schema.hash)
            self._owner.greet(peer, wire.unpack_hello(message, peer.protocol), message)
        elif ping := wire.unpack_ping(message):
            self.write(peer, wire.frame(message))
            self._owner.note_latency(peer.channel, ping[1])
        elif not wire.may_skip(message, peer.protocol):
            self._relay(peer, message)

    def _relay(self, peer: Peer, message: bytes) -> None:
        (kind, object_id, number), packed = wire.split(_UPDATE_HEAD, message)
        if (kind, object_id) != (_UPDATE_FIELD, peer.room_id):
            raise WireError("a message that players may not send")
        self._schema.check(_PLAYER_FIELDS, number, packed)
        datagram: Any = _Message(message)
        datagram.sender = peer
        self.handleDatagram(datagram)
        self._owner.answer()

    def _send(self, datagram: Any, peer: Peer | None) -> None:
        if peer is None:
            self._owner.hear(datagram.get_message())
        else:
            self.write(peer, wire.frame(datagram.get_message()))

    def _show(self, channel: int, zones: set[int]) -> None:
        client = self.clientsByDoIdBase[channel]
        client.explicitInterestZoneIds = zones
        self.updateClientInterestZones(client)


def _nothing(_connection: object) -> None:
    pass
