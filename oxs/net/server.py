"""Rooms on the network: a relay, and the repository that owns each room's distributed object.

A host and `oxs serve` both run this. A host's own player sits in it on a channel with no connection.
Each turn reads, plays, stores and only then writes, so no player is told of a move that could be lost.
"""

import socket
import time
from collections.abc import Callable
from random import Random
from typing import Any

from direct.showbase.ShowBase import ShowBase

from oxs.net import wire
from oxs.net.codec import UnknownNameError
from oxs.net.objects import DistributedRoom, Repository
from oxs.net.relay import PARTING_SECONDS, Peer, Relay
from oxs.net.stores.store import RoomStore
from oxs.net.stream import Stream
from oxs.rules.game import Command
from oxs.rules.refusals import Refusal
from oxs.table.admission import Hello, Reason
from oxs.table.messages import Update
from oxs.table.register import Register
from oxs.table.room import Holder, Room
from oxs.table.rooms import Rooms

OWN_CHANNEL = 0
_SWEEP_INTERVAL = 0.2


class _Authority(Repository):
    relay: Relay

    def send(self, datagram: Any) -> None:
        self.relay.from_owner(datagram.get_message())

    def handleRequestGenerates(self, di: Any) -> None:
        """As the stock method, less its search of every room: a zone has its room's number."""
        if room := self.doId2do.get(di.get_uint32()):
            self.resendGenerate(room)


class Server:
    """The constructor raises ListenError. Nothing happens between calls."""

    longest_wait = 0.25

    def __init__(
        self,
        base: ShowBase,
        bind: str | None,
        port: int,
        register: Register,
        chance: Random,
        hosting: bool = False,
        accept: Callable[[socket.socket], Stream] = Stream,
    ) -> None:
        self.rooms = Rooms(self, register, chance, hosting)
        self.store = RoomStore()
        self.own_updates: list[Update[Any, Any]] = []
        self.own_dismissal: Reason | None = None
        self.clock = 0.0
        self._base = base
        self._objects: dict[Room, DistributedRoom] = {}
        self._swept_at = 0.0
        self._polled_at: float | None = None
        self._suspended = _time_suspended()
        self._authority = _Authority(base)
        try:
            self.relay = self._authority.relay = Relay(self, bind, port, 2 * register.limits.rooms, accept)
        except Exception:
            self._authority.close()
            raise

    def keep_rooms_in(self, store: RoomStore) -> None:
        self.store = store
        store.restore(self.rooms, self.clock)

    def poll(self, now: float) -> None:
        self._advance(now)
        self.relay.pump(self.clock)
        if self.clock - self._swept_at >= _SWEEP_INTERVAL:
            self._swept_at = self.clock
            self.relay.drop_overdue(self.clock)
            self.rooms.tick(self.clock)
        self.end_turn()

    def end_turn(self) -> None:
        self.store.save(self.rooms.take_changes())
        self.relay.flush()

    def submit_own(self, command: Command, revision: int, now: float | None) -> None:
        if now is not None:
            self._advance(now)
        self.rooms.submit(OWN_CHANNEL, command, revision, self.clock)
        self.end_turn()

    def close(self, reason: Reason) -> None:
        """Tells the players and frees the port at once. A task sees the last connections off.

        Rooms that are stored stay there, and their players are told to keep trying instead.
        """
        if changes := self.rooms.take_changes():
            self.store.save(changes)
        self.store.close()
        self.rooms.close_all(Reason.RESTARTING if self.store.has_every_room else reason)
        self.relay.flush()
        self.relay.stop_listening()
        self._authority.close()
        deadline = time.perf_counter() + PARTING_SECONDS

        def seeing_off() -> bool:
            self.relay.pump(self.clock)  # unread bytes would turn a prompt exit into a reset
            if self.relay.connections and time.perf_counter() < deadline:
                return True
            self.relay.close()
            return False

        if seeing_off():
            self._base.task_mgr.add(lambda task: task.cont if seeing_off() else task.done, "oxs-see-off")

    def _advance(self, now: float) -> None:
        """Time during which this process did not run is held against no player."""
        suspended = _time_suspended()
        step = 0.0 if self._polled_at is None else max(0.0, now - self._polled_at)
        slept = step + suspended - self._suspended
        self._polled_at, self._suspended = now, suspended
        self.clock += min(step, wire.LONGEST_STEP)
        if slept >= wire.SILENCE_LIMIT:
            self.rooms.wake(slept, self.clock)

    # What the relay tells its owner.

    def hear(self, message: bytes) -> None:
        self._authority.dispatch(message)

    def greet(self, peer: Peer, hello: Hello, message: bytes) -> None:
        self.rooms.greet(peer.channel, peer.origin, hello, self.clock)

    def answer(self) -> None:
        for channel, field, arguments in self._authority.take_calls():
            if field == "submit" and (holder := self.rooms.holder(channel)):
                (revision, packed), protocol = arguments, self.relay.peers[channel].protocol
                try:
                    command = wire.command_codec(holder.room.table.game.key, protocol).decode(packed)
                except UnknownNameError:  # from a later release, or for the game that was on the table before
                    if protocol == 1:
                        raise
                    self.rooms.refuse(channel, Refusal.NOT_NOW)
                else:
                    self.rooms.submit(channel, command, revision, self.clock)

    def note_latency(self, channel: int, seconds: float) -> None:
        self.rooms.hear(channel, seconds)

    def lose(self, peer: Peer) -> None:
        self.rooms.lose(peer.channel, self.clock)

    # What the rooms post.

    def open_room(self, room: Room) -> None:
        shared = DistributedRoom(self._authority, room.code.encode(), room.table.game.key.encode())
        room_id = self._authority.allocateDoId()
        self._authority.createDistributedObject(distObj=shared, doId=room_id, zoneId=room_id)
        self._objects[room] = shared

    def close_room(self, room: Room) -> None:
        room_id = self._objects.pop(room).doId
        self._authority.sendDeleteMsg(room_id)
        self.relay.forget_zone(room_id)

    def welcome(self, channel: int, holder: Holder, token: str) -> None:
        if channel != OWN_CHANNEL:
            self.relay.admit(channel, self._objects[holder.room].doId)
            self._tell(channel, holder.room, "welcome", holder.seat, token.encode())

    def deliver(self, channel: int, room: Room, update: Update[Any, Any]) -> None:
        shared, game = self._objects[room], room.table.game.key
        if shared.game != game.encode():
            shared.game = game.encode()
            shared.sendUpdate("setRoom", list(shared.getRoom()))
        if channel == OWN_CHANNEL:
            self.own_updates.append(update)
        else:
            codec = wire.update_codec(game, self.relay.peers[channel].protocol)
            self._tell(channel, room, "update", codec.encode(update))

    def dismiss(self, channel: int, reason: Reason | None) -> None:
        if channel == OWN_CHANNEL:
            self.own_dismissal = reason
        else:
            self.relay.dismiss(channel, reason)

    def _tell(self, channel: int, room: Room, field: str, *arguments: Any) -> None:
        self._authority.sendUpdateToChannel(self._objects[room], channel, field, list(arguments))


def _time_suspended() -> float:
    """It grows while the machine sleeps, which the steady clocks of Linux and macOS leave out."""
    return time.time() - time.perf_counter()
