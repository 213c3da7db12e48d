"""Seat + Remote: reaches the other player, and follows how the link to them stands."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import esper

from oxs.components.match import Match, Remote, Seat
from oxs.resources import Events, Frame, Storage
from oxs.screens.online.effects import Host, Join
from oxs.screens.online.seats import held_seats, ticket_for
from oxs.systems.rules import PlayRemote
from oxs.systems.system import System
from oxs.table.link import Gateway, Link, Phase

_log = logging.getLogger(__name__)


class NetworkSystem(System):
    events: Events
    frame: Frame
    storage: Storage
    gateway: Callable[[], Gateway]

    def process(self) -> None:
        for sender, effect in tuple(self.events.due):
            if isinstance(effect, Host | Join):
                remote = Remote(effect.target if isinstance(effect, Join) else None, effect.server)
                # In this very pass, so that the lobby that comes with it opens on its match.
                opening = PlayRemote(partial(self._connect, effect), effect.recorder, remote)
                self.events.due.append((sender, opening))
        for _, (seat, remote) in esper.get_components(Seat, Remote):
            link = esper.component_for_entity(seat.match, Match).link
            status = replace(link.status, latency=None)  # screens that show it refresh by themselves
            if status != remote.status:
                remote.status, self.frame.changed = status, True
                if status.phase is Phase.FAILED:
                    _log.warning("%s", status.problem)

    def _connect(self, request: Host | Join) -> Link:
        if isinstance(request, Host):
            return self.gateway().host(
                request.game, request.options, request.player, request.port, request.server
            )
        ticket = request.ticket or ticket_for(request.target, held_seats(self.storage.store, time.time()))
        return self.gateway().join(request.target, request.player, request.server, ticket)
