"""A room server that is one of several on a shared store.

It serves a hello itself if it owns the room, or can claim it because the owner's lease has run out. Otherwise
it tunnels the player to the owner. When the store fails, it lets go of every room without another word to
its players. They reconnect, here or elsewhere, and find the rooms as they were last stored.
"""

import logging
import socket
import time
from collections.abc import Callable
from random import Random

from direct.showbase.ShowBase import ShowBase

from oxs.net.relay import Peer
from oxs.net.server import Server
from oxs.net.stores.redis_store import RedisStore, StoreError
from oxs.net.stores.store import restore_room
from oxs.net.stream import Stream
from oxs.net.tunnels import Tunnels
from oxs.table.admission import Create, Hello, JoinRoom, Reason, Return, TurnedAwayError, token_hash

_log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


class ClusterServer(Server):
    """It is given a store that has started."""

    longest_wait = 0.01  # letters do not wake it

    def __init__(
        self,
        base: ShowBase,
        bind: str | None,
        port: int,
        store: RedisStore,
        chance: Random,
        accept: Callable[[socket.socket], Stream] = Stream,
    ) -> None:
        super().__init__(base, bind, port, store, chance, accept=accept)
        self.store = self._shared = store
        self._tunnels = Tunnels(self.relay)
        self._retry_at: float | None = None  # while the store is out of reach

    def poll(self, now: float) -> None:
        if self._retry_at is not None and time.monotonic() >= self._retry_at:
            self._start_again()
        try:
            super().poll(now)
        except StoreError as error:
            self._let_go(error)

    def end_turn(self) -> None:
        if self._retry_at is not None:
            self.relay.flush()
            return
        for letter in self._shared.collect():
            self._tunnels.read(letter)
        super().end_turn()
        # A write that failed may have changed a room since, and a letter could tell of that.
        self._shared.save(self.rooms.take_changes())
        for server in self._shared.post(self._tunnels.take_letters(self._shared.name)):
            self._tunnels.cut(server)

    def close(self, reason: Reason) -> None:
        try:
            if changes := self.rooms.take_changes():
                self._shared.save(changes)
        except StoreError as error:
            self._let_go(error)
        for peer in list(self.relay.peers.values()):
            if peer.onward:
                self.relay.dismiss(peer.channel, Reason.RESTARTING)
        super().close(reason)

    def greet(self, peer: Peer, hello: Hello, message: bytes) -> None:
        if self._retry_at is not None:
            needs_words = peer.protocol == 1 and not isinstance(hello.request, Return)
            raise TurnedAwayError(Reason.SERVER_FULL if needs_words else Reason.STORE_DOWN)
        owner = self._find_owner(hello)
        if owner is None:
            super().greet(peer, hello, message)
            if not isinstance(hello.request, Return):  # those come by the thousand, and take no new seat
                self._shared.save(self.rooms.take_changes())  # the next hello must find the limits up to date
        elif peer.descriptor is None:  # the room has moved since the other server looked
            self.relay.dismiss(peer.channel, None)
        else:
            self._tunnels.open(peer, owner, message)

    def lose(self, peer: Peer) -> None:
        server_failed = peer.descriptor is None and not peer.line.closed
        self.rooms.lose(peer.channel, self.clock, excused=server_failed)

    def _find_owner(self, hello: Hello) -> str | None:
        """Another server's name, or None if the hello is for this one to answer."""
        request = hello.request
        if isinstance(request, Create) or (isinstance(request, Return) and self.rooms.knows(request.token)):
            return None
        code = (
            request.code if isinstance(request, JoinRoom) else self._shared.code_of(token_hash(request.token))
        )
        if code is None or code in self.rooms.by_code:
            return None
        if self.rooms.has_changed(code):  # it has just closed here, and must not come back
            self._shared.save(self.rooms.take_changes())
        found = self._shared.claim(code)
        if not isinstance(found, bytes):
            return found
        if not restore_room(self.rooms, code, found, self.clock):
            self._shared.disown(code)  # a later release may be able to read it
            raise TurnedAwayError(Reason.DAMAGED)
        _log.info("took over a room; %d open", len(self.rooms.by_code))
        return None

    def _let_go(self, error: StoreError) -> None:
        _log.warning("lost the store (%s); %d rooms wait there", error, len(self.rooms.by_code))
        self._retry_at = time.monotonic()
        self.rooms.close_all(None)
        self.rooms.take_changes()
        self.relay.drop_overdue(float("inf"))
        self._tunnels.take_letters("")

    def _start_again(self) -> None:
        try:
            self._shared.start()
        except StoreError:
            self._retry_at = time.monotonic() + RETRY_SECONDS
        else:
            self._retry_at = None
            _log.info("reached the store again")
