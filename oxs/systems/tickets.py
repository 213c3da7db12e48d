"""Remote → KeptTicket: stores the way back to a seat for as long as it is in use."""

import time

import esper

from oxs.components.match import KeptTicket, Remote, Seat
from oxs.resources import Clock, Events, Storage
from oxs.screens.effects import EndSession, Play, remember
from oxs.screens.online.effects import HeldSeat, Host, Join
from oxs.screens.online.seats import seat_key, store_seat
from oxs.storage.settings import ADDRESSES_KEPT
from oxs.systems.layers import overhead
from oxs.systems.seats import at_controls, current_match
from oxs.systems.system import System
from oxs.table.address import Address
from oxs.table.link import Phase

# A kill gives no warning, so a ticket is renewed while its seat is in use. It lasts for as long as the seat
# would be held if the kill came just before the next renewal.
_RENEW_SECONDS = 5.0


class TicketSystem(System):
    events: Events
    clock: Clock
    storage: Storage

    def process(self) -> None:
        leaving = any(isinstance(effect, EndSession | Play | Host | Join) for _, effect in self.events.due)
        for entity, (seat, remote) in esper.get_components(Seat, Remote):
            kept = esper.try_component(entity, KeptTicket)
            if leaving and kept:
                self.storage.store.tickets.clear(esper.remove_component(entity, KeptTicket).key)
            elif (
                not leaving
                and seat.match == current_match()
                and not (kept and self.clock.now < kept.renew_at)
            ):
                self._keep(entity, at_controls(seat.match), remote)

    def _keep(self, entity: int, own: Seat, remote: Remote) -> None:
        from oxs.table.games import GAMES  # launch does not wait for it

        status, store = remote.status, self.storage.store
        if not (status and status.phase is Phase.CONNECTED and status.ticket and status.game and own.view):
            return
        target = remote.target or status.ticket.code
        if isinstance(target, Address) and not esper.has_component(entity, KeptTicket):
            recent = dict.fromkeys((str(target), *store.settings.recent_addresses))
            self.events.post(overhead(), remember(recent_addresses=tuple(recent)[:ADDRESSES_KEPT]))
        key = seat_key(status.ticket.code, own.number)
        held = HeldSeat(status.game, own.view.players[own.number].name, target, remote.server, status.ticket)
        store_seat(store, key, held, time.time(), _RENEW_SECONDS + GAMES[status.game].reconnect_seconds)
        esper.add_component(entity, KeptTicket(key, self.clock.now + _RENEW_SECONDS))
