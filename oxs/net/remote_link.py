"""A seat at a table elsewhere: keeps it, and reconnects after a drop.

Its life is one generator that `poll` resumes once a frame.
"""

from dataclasses import replace
from itertools import cycle
from typing import Any

from oxs.net import wire
from oxs.net.codec import WireError
from oxs.net.connection import Connection
from oxs.net.dialler import DIAL_SECONDS, REDIAL_INTERVAL, Dialler, Frames
from oxs.net.stream import DroppedError, InsecureError
from oxs.rules.game import Command, Seat
from oxs.table.address import Invitation
from oxs.table.admission import Reason, Return, TurnedAwayError
from oxs.table.games import GAMES
from oxs.table.link import LinkStatus, Phase
from oxs.table.messages import Leave, Presence, Update
from oxs.text import N_, _

HOST_GONE = N_("The connection was lost, and the other side did not come back.")
NOT_CONNECTED = N_("Your move was not sent: the connection is down.")
REJECTED = N_("Your move was rejected.")


class RemoteLink:
    def __init__(self, dialler: Dialler, connecting: Frames[Connection], game: str | None = None) -> None:
        """`connecting` wins the seat with that `dialler`. Only a host knows the `game` beforehand."""
        self.status = LinkStatus(Phase.CONNECTING, game)
        self._dialler = dialler
        self._life = self._live(connecting)

    def send(self, seat: Seat, command: Command, revision: int, now: float) -> None:
        dialler, refusal = self._dialler, self.status.problem or _(NOT_CONNECTED)
        if dialler.connection and dialler.connection.seated:
            try:
                return dialler.connection.submit(command, revision)
            except WireError:
                refusal = _(REJECTED)
        if dialler.view:
            dialler.updates.append(Update(dialler.view, refusal=refusal))
        return None

    def poll(self, now: float) -> list[Update[Any, Any]]:
        dialler = self._dialler
        dialler.now = now
        next(self._life, None)
        updates, dialler.updates = dialler.updates, []
        if updates:
            self.status = replace(self.status, game=dialler.game)
        return updates

    def close(self) -> None:
        dialler = self._dialler
        if dialler.connection and dialler.connection.seated:
            dialler.connection.submit(Leave(), 0)
        self._life.close()
        dialler.hang_up()
        dialler.view = None
        if self.status.phase != Phase.FAILED:
            self._end(Phase.FAILED, Reason.LEFT.words)

    def _live(self, connecting: Frames[Connection]) -> Frames[None]:
        try:
            connection = yield from connecting
            while True:
                yield from self._stay(connection)
                connection = yield from self._reconnect(connection)
        except (DroppedError, TurnedAwayError) as error:
            self._dialler.hang_up()
            self._end(Phase.CONNECTED if self._settled else Phase.FAILED, str(error))

    @property
    def _settled(self) -> bool:
        """Whether the last view already says that the match is over and that a player has gone."""
        view = self._dialler.view
        return view is not None and any(chair.presence == Presence.LEFT for chair in view.chairs)

    def _stay(self, connection: Connection) -> Frames[None]:
        assert connection.ticket
        dialler, code = self._dialler, connection.ticket.code
        try:
            while True:
                silent_since = connection.heard_at + wire.LONGEST_STEP
                self.status = LinkStatus(
                    Phase.CONNECTED,
                    connection.game,
                    latency=connection.latency,
                    room_code=code,
                    ticket=connection.ticket,
                    invitation=Invitation(code, dialler.place),
                    silent_since=silent_since if silent_since < dialler.now else None,
                )
                yield
                dialler.listen(connection)
        except (DroppedError, TurnedAwayError) as error:
            dialler.hang_up()
            self._bear(error)
            if self._settled and not (dialler.view and dialler.view.evening):  # that room ends with its match
                raise TurnedAwayError(Reason.MATCH_OVER) from None

    def _reconnect(self, lost: Connection) -> Frames[Connection]:
        """Any server of a cluster will do, and the one that was lost is the least likely to answer."""
        assert lost.ticket
        dialler, ips = self._dialler, self._dialler.ips
        give_up_at = dialler.now + GAMES[lost.game].reconnect_seconds
        self.status = replace(
            self.status,
            phase=Phase.RECONNECTING,
            give_up_at=give_up_at,
            latency=None,
            silent_since=self.status.silent_since or dialler.now,
        )
        after = ips.index(lost.address.host) + 1
        patience = wire.SILENCE_LIMIT
        for ip in cycle(ips[after:] + ips[:after]):
            yield from dialler.sleep(REDIAL_INTERVAL / len(ips))
            if dialler.now >= give_up_at:
                break
            try:
                address, request = replace(lost.address, host=ip), Return(lost.ticket.token)
                return (yield from dialler.dial(address, request, patience, give_up_at))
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

    def _end(self, phase: Phase, problem: str) -> None:
        self.status = replace(
            self.status, phase=phase, problem=problem, give_up_at=None, latency=None, ticket=None
        )
