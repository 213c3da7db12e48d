"""Calls a named place until it gives a seat: looks the name up, tries its addresses, and agrees a protocol.

Whatever takes time is a generator that is resumed once a frame, so each `yield` waits for the next frame.
"""

import socket
import threading
from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from direct.showbase.ShowBase import ShowBase

from oxs.net import wire
from oxs.net.connection import TIMED_OUT, UNREACHABLE, Connection
from oxs.net.interfaces import is_loopback, plain_ip
from oxs.net.stream import DroppedError, InsecureError, NoAnswerError
from oxs.rules.players import Player
from oxs.table.address import Address
from oxs.table.admission import (
    PROTOCOL,
    Create,
    Hello,
    JoinRoom,
    Reason,
    Return,
    TurnedAwayError,
    new_token,
    own_abilities,
)
from oxs.table.messages import RELEASE_1, TableView, Update
from oxs.text import N_, _

T = TypeVar("T")
Frames: TypeAlias = Generator[None, None, T]

LOOPBACK_ONLY = N_("OXS was started with --bind on this computer alone, so it cannot reach {host}.")

REDIAL_INTERVAL = 0.5
DIAL_SECONDS = 8.0
_RESOLVE_SECONDS = 8.0
_MOST_ADDRESSES = 8


class Dialler:
    """Holds one connection at a time, and what has been heard over any of them. Its owner moves `now` on."""

    def __init__(self, base: ShowBase, player: Player, loopback_only: bool) -> None:
        self.now = 0.0
        self.connection: Connection | None = None
        self.place = Address("")  # what was last dialled, as it was named
        self.ips: list[str] = []  # and all that its name stands for
        self.game: str | None = None
        self.view: TableView[Any, Any] | None = None
        self.updates: list[Update[Any, Any]] = []
        self._base = base
        self._player = player
        self._loopback_only = loopback_only
        self._caller = new_token()

    def reach(self, place: Address, request: Callable[[Address], Create | JoinRoom]) -> Frames[Connection]:
        failure: DroppedError = NoAnswerError(_(UNREACHABLE))
        self.place, self.ips = place, (yield from self._resolve(place.host))
        for ip in self.ips:
            address = replace(place, host=ip)
            try:
                until = self.now + DIAL_SECONDS + wire.SILENCE_LIMIT
                return (yield from self.dial(address, request(address), DIAL_SECONDS, until))
            except DroppedError as error:
                failure = failure if isinstance(failure, InsecureError) else error
        raise failure

    def dial(
        self, to: Address, request: Create | JoinRoom | Return, patience: float, until: float
    ) -> Frames[Connection]:
        """The line must open within `patience` seconds, and the seat be given by the time `until`."""
        hello = Hello(self._player, self._caller, request, own_abilities())
        try:
            return (yield from self._call(to, hello, PROTOCOL, patience, until))
        except TurnedAwayError as error:
            if error.reason != Reason.VERSION:  # which is all that release 1.0.0 says to a later protocol
                raise
        if isinstance(request, Create) and not RELEASE_1.can_play(request.game, request.options):
            raise TurnedAwayError(Reason.SERVER_TOO_OLD)
        return (yield from self._call(to, hello, RELEASE_1.protocol, patience, until))

    def listen(self, connection: Connection) -> None:
        try:
            connection.poll(self.now, self.updates)
        finally:
            if self.updates and connection.seated:
                self.game, self.view = connection.game, self.updates[-1].view

    def sleep(self, seconds: float) -> Frames[None]:
        until = self.now + seconds
        while self.now < until:
            yield

    def hang_up(self) -> None:
        if self.connection:
            self.connection.close()
            self.connection = None

    def _resolve(self, host: str) -> Frames[list[str]]:
        if self._loopback_only and not is_loopback(host):
            raise DroppedError(_(LOOPBACK_ONLY, host=host))
        if host == "localhost":
            return ["127.0.0.1", "::1"]
        try:
            return [str(plain_ip(host))]
        except ValueError:
            ips: list[str] = []
        # A daemon, because a resolver cannot be interrupted and must not hold up the exit.
        resolver = threading.Thread(target=lambda: ips.extend(_look_up(host)), daemon=True)
        resolver.start()
        deadline = self.now + _RESOLVE_SECONDS
        while resolver.is_alive() and self.now < deadline:
            yield
        if not ips:
            raise DroppedError(
                _("Could not find a computer named {host}. Check the address and try again.", host=host)
            )
        return ips[:_MOST_ADDRESSES]

    def _call(
        self, to: Address, hello: Hello, protocol: int, patience: float, until: float
    ) -> Frames[Connection]:
        connection = self.connection = Connection(
            self._base, to, self.place.host, hello, protocol, self.now + patience, self.view
        )
        try:
            self.listen(connection)
            while not connection.seated:
                if self.now >= until:
                    raise NoAnswerError(_(TIMED_OUT))
                yield
                self.listen(connection)
        except (DroppedError, TurnedAwayError):
            self.hang_up()
            raise
        return connection


def _look_up(host: str) -> list[str]:
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return []
    return list(dict.fromkeys(str(entry[4][0]) for entry in sorted(found, key=lambda entry: entry[0])))
