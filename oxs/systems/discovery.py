"""Looks for games to join, and for seats to take again, while a screen that lists them shows."""

import time
from collections.abc import Callable

from oxs.resources import Clock, Events, Frame, Storage
from oxs.screens.effects import Keep
from oxs.screens.online.effects import Browsing, HeldSeat, Joinable
from oxs.screens.online.seats import held_seats
from oxs.systems.layers import overhead, screen_of, showing
from oxs.systems.system import System
from oxs.table.link import Gateway

_REREAD_SECONDS = 1.0


def is_browsing() -> bool:
    return isinstance(screen_of(showing()[0]), Browsing)


class DiscoverySystem(System):
    events: Events
    frame: Frame
    clock: Clock
    storage: Storage
    gateway: Callable[[], Gateway]
    _found: Joinable | None = None  # None while it is not looking
    _seats: tuple[HeldSeat, ...] = ()
    _reread_at: float = 0

    def process(self) -> None:
        now = self.clock.now
        if not is_browsing():
            if self._found:
                self.gateway().stop_browsing()
                self._found, self._reread_at = None, 0
            return
        if self._found is None:
            self.gateway().start_browsing()
        elif not self.frame.first_pass:
            return
        if now >= self._reread_at:
            self._seats, self._reread_at = held_seats(self.storage.store, time.time()), now + _REREAD_SECONDS
        found = Joinable(self.gateway().nearby(now), self._seats)
        if found != self._found:
            self._found = found
            self.events.post(overhead(), Keep(found))
