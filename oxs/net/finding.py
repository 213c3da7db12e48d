"""Where to call, and in what order, for an address, an invitation or a bare code."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

from oxs.net import wire
from oxs.net.connection import Connection
from oxs.net.dialler import REDIAL_INTERVAL, Dialler, Frames
from oxs.net.discovery import Browser
from oxs.net.stream import DroppedError, NoAnswerError
from oxs.table.address import Address, Invitation, Target
from oxs.table.admission import Create, JoinRoom, Reason, TurnedAwayError, is_token
from oxs.table.link import Ticket
from oxs.text import N_, _

NOT_NEARBY = N_("No game on your network has that code. Check it, or join by address.")

_SEARCH_SECONDS = 2.5
# A code is asked for nearby first, so that a local game costs no wrong guess on the room server.
_HEAD_START = 0.3
_NOT_THERE = (Reason.NO_SUCH_ROOM, Reason.TOO_MANY_GUESSES)


def create_room(dialler: Dialler, server: Address, request: Create) -> Frames[Connection]:
    return _on_server(server, dialler.reach(server, lambda _address: request))


@dataclass(frozen=True)
class Finder:
    """`browse` looks for a code nearby, and `ticket` may win back a seat that was held before."""

    dialler: Dialler
    browse: Callable[[str], Browser]
    ticket: Ticket | None

    def find(self, target: Target, server: Address | None) -> Frames[Connection]:
        if isinstance(target, Address):
            return self._join(target, None)
        return self._follow(target) if isinstance(target, Invitation) else self._find_code(target, server)

    def _follow(self, invitation: Invitation) -> Frames[Connection]:
        """A host may have given its address on another network, so its code is tried nearby too."""
        code, server = invitation.code, invitation.server
        try:
            return (yield from self._join(server, code))
        except NoAnswerError:
            words = _(
                "Nothing answers at {server}. Check the invitation, or ask for a new one.", server=server
            )
        if server.tls:
            raise DroppedError(words)
        return (yield from self._join_nearby(code, _HEAD_START, DroppedError(words)))

    def _find_code(self, code: str, server: Address | None) -> Frames[Connection]:
        """Anyone nearby could answer to a code, so a secure server is asked first, and must disown it."""
        failure: Exception = DroppedError(_(NOT_NEARBY))
        seconds = _SEARCH_SECONDS
        if server:
            if not server.tls and (address := (yield from self._search(code, _HEAD_START))):
                return (yield from self._join(address, code))
            began = self.dialler.now
            try:
                return (yield from _on_server(server, self._join(server, code)))
            except (DroppedError, TurnedAwayError) as error:
                disowned = isinstance(error, TurnedAwayError) and error.reason in _NOT_THERE
                if self.dialler.view or (server.tls and not disowned):
                    raise
                spent = _HEAD_START + self.dialler.now - began
                failure, seconds = error, max(_HEAD_START, _SEARCH_SECONDS - spent)
        return (yield from self._join_nearby(code, seconds, failure))

    def _join_nearby(self, code: str, seconds: float, failure: Exception) -> Frames[Connection]:
        if address := (yield from self._search(code, seconds)):
            return (yield from self._join(address, code))
        raise failure

    def _search(self, code: str, seconds: float) -> Frames[Address | None]:
        until = self.dialler.now + seconds
        with closing(self.browse(code)) as browser:
            while not (nearby := browser.poll(self.dialler.now)):
                if self.dialler.now >= until:
                    return None
                yield
        return nearby[0].address

    def _join(self, place: Address, code: str | None) -> Frames[Connection]:
        def request(address: Address) -> JoinRoom:
            ticket = self.ticket
            if ticket and is_token(ticket.token) and (address.tls or not ticket.tls):
                fits = code == ticket.code or (address.host, address.port) == (ticket.host, ticket.port)
                return JoinRoom(code, ticket.token if fits else None)
            return JoinRoom(code)

        # The authority may take this long to notice that the program which held the seat is dead.
        patience = self.dialler.now + wire.SILENCE_LIMIT + 2 * REDIAL_INTERVAL
        while True:
            try:
                return (yield from self.dialler.reach(place, request))
            except TurnedAwayError as error:
                if error.reason != Reason.SEAT_IN_USE or self.dialler.now >= patience:
                    raise
            yield from self.dialler.sleep(REDIAL_INTERVAL)


def _on_server(server: Address, connecting: Frames[Connection]) -> Frames[Connection]:
    """Blames the room server's address for a failure, rather than what the player has just typed."""
    try:
        return (yield from connecting)
    except NoAnswerError:
        raise DroppedError(
            _("Could not reach the room server {server}. Check the Room server setting.", server=server)
        ) from None
