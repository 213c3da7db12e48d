"""A seat at a table elsewhere: finds it, connects, and reconnects after a drop.

Its life is one generator that `poll` resumes once a frame, so each `yield` waits for the next frame.
"""

import socket
import threading
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from typing import Any, TypeAlias, TypeVar

from direct.showbase.ShowBase import ShowBase

from oxs.net import wire
from oxs.net.codec import WireError
from oxs.net.connection import TIMED_OUT, UNREACHABLE, Connection
from oxs.net.discovery import Browser
from oxs.net.interfaces import is_loopback, plain_ip
from oxs.net.stream import DroppedError, InsecureError, NoAnswerError
from oxs.rules.game import Command, Seat
from oxs.rules.players import Player
from oxs.table.address import Address, Invitation
from oxs.table.admission import (
    PROTOCOL,
    Create,
    Hello,
    JoinRoom,
    Reason,
    Return,
    TurnedAwayError,
    is_token,
    new_token,
    own_abilities,
)
from oxs.table.games import GAMES
from oxs.table.link import LinkStatus, Phase, Ticket
from oxs.table.messages import RELEASE_1, Leave, Presence, TableView, Update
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
_MOST_ADDRESSES = 8
_NOT_THERE = (Reason.NO_SUCH_ROOM, Reason.TOO_MANY_GUESSES)


class RemoteLink:
    def __init__(self, base: ShowBase, player: Player, loopback_only: bool) -> None:
        self.status = LinkStatus(Phase.CONNECTING)
        self._base = base
        self._player = player
        self._loopback_only = loopback_only
        self._caller = new_token()
        self._now = 0.0
        self._connection: Connection | None = None
        self._place = Address("")  # what was last dialled, as it was named
        self._ips: list[str] = []  # and all that its name stands for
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

    def join_invitation(
        self, invitation: Invitation, browse: Callable[[], Browser], ticket: Ticket | None
    ) -> None:
        self._life = self._live(self._follow(invitation, browse, ticket))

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
        assert connection.ticket
        code = connection.ticket.code
        try:
            while True:
                silent_since = connection.heard_at + wire.LONGEST_STEP
                self.status = LinkStatus(
                    Phase.CONNECTED,
                    connection.game,
                    latency=connection.latency,
                    room_code=code,
                    ticket=connection.ticket,
                    invitation=Invitation(code, self._place),
                    silent_since=silent_since if silent_since < self._now else None,
                )
                yield
                self._listen(connection)
        except (DroppedError, TurnedAwayError) as error:
            self._hang_up()
            self._bear(error)
            if self._settled and not (self._view and self._view.evening):  # that room ends with its match
                raise TurnedAwayError(Reason.MATCH_OVER) from None

    def _reconnect(self, lost: Connection) -> Frames[Connection]:
        """Any server of a cluster will do, and the one that was lost is the least likely to answer."""
        assert lost.ticket
        give_up_at = self._now + GAMES[lost.game].reconnect_seconds
        self.status = replace(
            self.status,
            phase=Phase.RECONNECTING,
            give_up_at=give_up_at,
            latency=None,
            silent_since=self.status.silent_since or self._now,
        )
        after = self._ips.index(lost.address.host) + 1
        patience = wire.SILENCE_LIMIT
        for ip in cycle(self._ips[after:] + self._ips[:after]):
            yield from self._sleep(REDIAL_INTERVAL / len(self._ips))
            if self._now >= give_up_at:
                break
            try:
                address, request = replace(lost.address, host=ip), Return(lost.ticket.token)
                return (yield from self._dial(address, request, patience, give_up_at))
            except (DroppedError, TurnedAwayError) as error:
                self._bear(error)
            if address.tls:  # a server that has just started has every player's handshake to get through
                patience = min(patience + 1, DIAL_SECONDS)
        stopped = self.status.problem == Reason.RESTARTING.words
        raise DroppedError(Reason.SERVER_STOPPED.words if stopped else self.status.problem or _(HOST_GONE))

    def _bear(self, error: DroppedError | TurnedAwayError) -> None:
        """Raises it again if it is final. Otherwise keeps what it has to say, if that is more than a drop."""
        if isinstance(error, TurnedAwayError) and not error.reason.passing:
            raise error
        if isinstance(error, TurnedAwayError | InsecureError):
            self.status = replace(self.status, problem=str(error))

    def _follow(
        self, invitation: Invitation, browse: Callable[[], Browser], ticket: Ticket | None
    ) -> Frames[Connection]:
        """A host may have given its address on another network, so its code is tried nearby too."""
        code, server = invitation.code, invitation.server
        try:
            return (yield from self._join(server, code, ticket))
        except NoAnswerError:
            words = _(
                "Nothing answers at {server}. Check the invitation, or ask for a new one.", server=server
            )
        if server.tls:
            raise DroppedError(words)
        return (yield from self._join_nearby(code, browse, ticket, HEAD_START, DroppedError(words)))

    def _find(
        self, code: str, browse: Callable[[], Browser], server: Address | None, ticket: Ticket | None
    ) -> Frames[Connection]:
        """Anyone nearby could answer to a code, so a secure server is asked first, and must disown it."""
        failure: Exception = DroppedError(_(NOT_NEARBY))
        seconds = SEARCH_SECONDS
        if server:
            if not server.tls and (address := (yield from self._search(browse, HEAD_START))):
                return (yield from self._join(address, code, ticket))
            began = self._now
            try:
                return (yield from _on_server(server, self._join(server, code, ticket)))
            except (DroppedError, TurnedAwayError) as error:
                disowned = isinstance(error, TurnedAwayError) and error.reason in _NOT_THERE
                if self._view or (server.tls and not disowned):
                    raise
                failure, seconds = error, max(HEAD_START, SEARCH_SECONDS - HEAD_START - (self._now - began))
        return (yield from self._join_nearby(code, browse, ticket, seconds, failure))

    def _join_nearby(
        self,
        code: str,
        browse: Callable[[], Browser],
        ticket: Ticket | None,
        seconds: float,
        failure: Exception,
    ) -> Frames[Connection]:
        if address := (yield from self._search(browse, seconds)):
            return (yield from self._join(address, code, ticket))
        raise failure

    def _search(self, browse: Callable[[], Browser], seconds: float) -> Frames[Address | None]:
        until = self._now + seconds
        with closing(browse()) as browser:
            while not (nearby := browser.poll(self._now)):
                if self._now >= until:
                    return None
                yield
        return nearby[0].address

    def _join(self, place: Address, code: str | None, ticket: Ticket | None) -> Frames[Connection]:
        def request(address: Address) -> JoinRoom:
            if ticket and is_token(ticket.token) and (address.tls or not ticket.tls):
                fits = code == ticket.code or (address.host, address.port) == (ticket.host, ticket.port)
                return JoinRoom(code, ticket.token if fits else None)
            return JoinRoom(code)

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
        self._place, self._ips = place, (yield from self._resolve(place.host))
        for ip in self._ips:
            address = replace(place, host=ip)
            try:
                until = self._now + DIAL_SECONDS + wire.SILENCE_LIMIT
                return (yield from self._dial(address, request(address), DIAL_SECONDS, until))
            except DroppedError as error:
                failure = failure if isinstance(failure, InsecureError) else error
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
        hello = Hello(self._player, self._caller, request, own_abilities())
        try:
            return (yield from self._call(to, hello, PROTOCOL, patience, until))
        except TurnedAwayError as error:
            if error.reason != Reason.VERSION:  # which is all that release 1.0.0 says to a later protocol
                raise
        if isinstance(request, Create) and not RELEASE_1.can_play(request.game, request.options):
            raise TurnedAwayError(Reason.SERVER_TOO_OLD)
        return (yield from self._call(to, hello, RELEASE_1.protocol, patience, until))

    def _call(
        self, to: Address, hello: Hello, protocol: int, patience: float, until: float
    ) -> Frames[Connection]:
        connection = self._connection = Connection(
            self._base, to, self._place.host, hello, protocol, self._now + patience, self._view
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
            if self._updates and connection.seated:
                self._view = self._updates[-1].view
                self.status = replace(self.status, game=connection.game)

    def _sleep(self, seconds: float) -> Frames[None]:
        until = self._now + seconds
        while self._now < until:
            yield

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _end(self, phase: Phase, problem: str) -> None:
        self.status = replace(
            self.status, phase=phase, problem=problem, give_up_at=None, latency=None, ticket=None
        )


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
