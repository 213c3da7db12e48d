"""A seat at a table elsewhere: finds it, connects, and reconnects after a drop.

Its life is one generator that `poll` resumes once a frame, so each `yield` waits for the next frame.
"""

import socket
import threading
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from direct.showbase.ShowBase import ShowBase

from oxs.net import wire
from oxs.net.codec import WireError
from oxs.net.connection import TIMED_OUT, UNREACHABLE, Connection, DroppedError, NoAnswerError
from oxs.net.discovery import Browser
from oxs.net.interfaces import is_loopback, plain_ip
from oxs.rules.game import Command, Seat
from oxs.rules.players import Player
from oxs.table.address import Address
from oxs.table.admission import Create, Hello, JoinRoom, Reason, Return, TurnedAwayError, is_token, new_token
from oxs.table.games import GAMES
from oxs.table.link import LinkStatus, Phase, Ticket
from oxs.table.messages import Leave, Presence, TableView, Update
from oxs.text import N_, _

T = TypeVar("T")
Frames: TypeAlias = Generator[None, None, T]

HOST_GONE = N_("The connection was lost, and the other side did not come back.")
NOT_CONNECTED = N_("Your move was not sent: the connection is down.")
REJECTED = N_("Your move was rejected.")
NOT_NEARBY = N_("No game on your network has that code. Check it, or join by address.")
LOOPBACK_ONLY = N_("OXS was started with --bind on this computer alone, so it cannot reach {host}.")

REDIAL_INTERVAL = 0.5
SEARCH_SECONDS = 2.5
# A code is asked for nearby first, so that a local game costs no wrong guess on the room server.
HEAD_START = 0.3
DIAL_SECONDS = 8.0
_RESOLVE_SECONDS = 8.0
_MOST_ADDRESSES = 4


class RemoteLink:
    def __init__(self, base: ShowBase, player: Player, loopback_only: bool) -> None:
        self.status = LinkStatus(Phase.CONNECTING)
        self._base = base
        self._player = player
        self._loopback_only = loopback_only
        self._caller = new_token()
        self._now = 0.0
        self._connection: Connection | None = None
        self._life: Frames[None] | None = None
        self._view: TableView[Any, Any] | None = None
        self._updates: list[Update[Any, Any]] = []

    def create(self, server: Address, request: Create) -> None:
        self.status = replace(self.status, game=request.game)
        self._life = self._live(_on_server(server, self._reach(server, lambda _address: request)))

    def join_address(self, address: Address, ticket: Ticket | None) -> None:
        self._life = self._live(self._join(address, None, ticket))

    def join_code(
        self, code: str, browse: Callable[[], Browser], server: Address | None, ticket: Ticket | None
    ) -> None:
        self._life = self._live(self._find(code, browse, server, ticket))

    def send(self, seat: Seat, command: Command, revision: int, now: float) -> None:
        refusal = self.status.problem or _(NOT_CONNECTED)
        if self._connection and self._connection.seated:
            try:
                return self._connection.submit(command, revision)
            except WireError:
                refusal = _(REJECTED)
        if self._view:
            self._updates.append(Update(self._view, refusal=refusal))
        return None

    def poll(self, now: float) -> list[Update[Any, Any]]:
        self._now = now
        if self._life:
            next(self._life, None)
        updates, self._updates = self._updates, []
        return updates

    def close(self) -> None:
        if self._connection and self._connection.seated:
            self._connection.submit(Leave(), 0)
        if self._life:
            self._life.close()
        self._hang_up()
        self._view = None
        if self.status.phase != Phase.FAILED:
            self._end(Phase.FAILED, Reason.LEFT.words)

    def _live(self, connecting: Frames[Connection]) -> Frames[None]:
        try:
            connection = yield from connecting
            while True:
                yield from self._stay(connection)
                connection = yield from self._reconnect(connection)
        except (DroppedError, TurnedAwayError) as error:
            self._hang_up()
            self._end(Phase.CONNECTED if self._settled else Phase.FAILED, str(error))

    @property
    def _settled(self) -> bool:
        """Whether the last view already says that the match is over and that a player has gone."""
        view = self._view
        return view is not None and any(chair.presence == Presence.LEFT for chair in view.chairs)

    def _stay(self, connection: Connection) -> Frames[None]:
        code = connection.ticket.code if connection.ticket else None
        try:
            while True:
                self.status = LinkStatus(
                    Phase.CONNECTED,
                    connection.game,
                    latency=connection.latency,
                    room_code=code,
                    ticket=connection.ticket,
                )
                yield
                self._listen(connection)
        except DroppedError:
            self._hang_up()
            if self._settled:
                raise TurnedAwayError(Reason.MATCH_OVER) from None

    def _reconnect(self, lost: Connection) -> Frames[Connection]:
        assert lost.ticket
        address, request = Address(lost.ticket.host, lost.ticket.port), Return(lost.ticket.token)
        give_up_at = self._now + GAMES[lost.game].reconnect_seconds
        self.status = replace(self.status, phase=Phase.RECONNECTING, give_up_at=give_up_at, latency=None)
        while self._now < give_up_at:
            yield from self._sleep(REDIAL_INTERVAL)
            try:
                return (yield from self._dial(address, request, wire.SILENCE_LIMIT, give_up_at))
            except DroppedError:
                continue
        raise DroppedError(_(HOST_GONE))

    def _find(
        self, code: str, browse: Callable[[], Browser], server: Address | None, ticket: Ticket | None
    ) -> Frames[Connection]:
        failure: Exception = DroppedError(_(NOT_NEARBY))
        with closing(browse()) as browser:
            started = self._now
            while not (nearby := browser.poll(self._now)):
                if server and self._now - started >= HEAD_START:
                    try:
                        return (yield from _on_server(server, self._join(server, code, ticket)))
                    except (DroppedError, TurnedAwayError) as error:
                        if self._view:
                            raise
                        failure, server = error, None
                elif self._now - started >= SEARCH_SECONDS:
                    raise failure
                yield
        return (yield from self._join(nearby[0].address, code, ticket))

    def _join(self, place: Address, code: str | None, ticket: Ticket | None) -> Frames[Connection]:
        def request(address: Address) -> JoinRoom:
            fits = ticket and (code == ticket.code or address == Address(ticket.host, ticket.port))
            return JoinRoom(code, ticket.token if ticket and fits and is_token(ticket.token) else None)

        # The authority may take this long to notice that the program which held the seat is dead.
        patience = self._now + wire.SILENCE_LIMIT + 2 * REDIAL_INTERVAL
        while True:
            try:
                return (yield from self._reach(place, request))
            except TurnedAwayError as error:
                if error.reason != Reason.SEAT_IN_USE or self._now >= patience:
                    raise
            yield from self._sleep(REDIAL_INTERVAL)

    def _reach(self, place: Address, request: Callable[[Address], Create | JoinRoom]) -> Frames[Connection]:
        failure: DroppedError = NoAnswerError(_(UNREACHABLE))
        for ip in (yield from self._resolve(place.host)):
            address = Address(ip, place.port)
            try:
                until = self._now + DIAL_SECONDS + wire.SILENCE_LIMIT
                return (yield from self._dial(address, request(address), DIAL_SECONDS, until))
            except DroppedError as error:
                failure = error
        raise failure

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
        deadline = self._now + _RESOLVE_SECONDS
        while resolver.is_alive() and self._now < deadline:
            yield
        if not ips:
            raise DroppedError(
                _("Could not find a computer named {host}. Check the address and try again.", host=host)
            )
        return ips[:_MOST_ADDRESSES]

    def _dial(
        self, to: Address, request: Create | JoinRoom | Return, patience: float, until: float
    ) -> Frames[Connection]:
        """The line must open within `patience` seconds, and the seat be given by the time `until`."""
        hello = Hello(self._player, self._caller, request)
        connection = self._connection = Connection(
            self._base, to, hello, self._now + patience, self.status.game, self._view
        )
        try:
            self._listen(connection)
            while not connection.seated:
                if self._now >= until:
                    raise NoAnswerError(_(TIMED_OUT))
                yield
                self._listen(connection)
        except (DroppedError, TurnedAwayError):
            self._hang_up()
            raise
        return connection

    def _listen(self, connection: Connection) -> None:
        try:
            connection.poll(self._now, self._updates)
        finally:
            if self._updates:
                self._view = self._updates[-1].view
                self.status = replace(self.status, game=self.status.game or connection.game)

    def _sleep(self, seconds: float) -> Frames[None]:
        until = self._now + seconds
        while self._now < until:
            yield

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _end(self, phase: Phase, problem: str) -> None:
        self.status = LinkStatus(phase, self.status.game, problem, room_code=self.status.room_code)


def _on_server(server: Address, connecting: Frames[Connection]) -> Frames[Connection]:
    """Blames the room server's address for a failure, rather than what the player has just typed."""
    try:
        return (yield from connecting)
    except NoAnswerError:
        raise DroppedError(
            _("Could not reach the room server {server}. Check the Room server setting.", server=server)
        ) from None


def _look_up(host: str) -> list[str]:
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return []
    return list(dict.fromkeys(str(entry[4][0]) for entry in sorted(found, key=lambda entry: entry[0])))
