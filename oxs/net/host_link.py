"""The host's own seat: a server with one room, and a beacon that tells the local network of it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from direct.showbase.ShowBase import ShowBase

from oxs.net.discovery import Advert, Beacon
from oxs.net.interfaces import RESCAN_INTERVAL, ListenError, listening_ip, shareable_ips
from oxs.net.server import OWN_CHANNEL, Server
from oxs.rules.game import Command, Seat
from oxs.rules.players import Player
from oxs.table.address import Address, Invitation
from oxs.table.admission import Create, Hello, Limits, Reason, new_token, own_abilities
from oxs.table.link import LinkStatus, Phase
from oxs.table.messages import Leave, Presence, Update
from oxs.table.register import Register

_GUEST: Seat = 1


class HostLink:
    def __init__(
        self,
        base: ShowBase,
        bind: str | None,
        port: int,
        discovery_ports: Sequence[int],
        setup: Create,
        player: Player,
        chance: Random,
    ) -> None:
        self._server: Server | None = None
        try:
            bind = listening_ip(bind)
            self._server = Server(base, bind, port, Register(Limits(rooms=1)), chance, hosting=True)
        except ListenError as error:
            self.status = LinkStatus(Phase.FAILED, setup.game, str(error))
            return
        self._server.rooms.greet(OWN_CHANNEL, "host", Hello(player, new_token(), setup, own_abilities()), 0.0)
        [self._room] = self._server.rooms.by_code.values()
        code, port = self._room.code, self._server.relay.port
        self._advert = Advert(self._room.table.chairs[0].player, setup, code, port)
        self._beacon = Beacon(bind, discovery_ports, self._advert)
        self._bind, self._port = bind, port
        self._rescan_at: float | None = None
        self.status = LinkStatus(Phase.CONNECTED, setup.game, room_code=code)
        self._find_addresses()

    def send(self, seat: Seat, command: Command, revision: int, now: float) -> None:
        if self._server:
            self._server.submit_own(command, revision, now)

    def poll(self, now: float) -> list[Update[Any, Any]]:
        server = self._server
        if server is None:
            return []
        server.poll(now)
        table = self._room.table
        guest, presence = self._room.holders.get(_GUEST), table.chairs[_GUEST].presence
        if table.options is not self._advert.setup.options:
            self._advert = replace(self._advert, setup=Create(table.game.key, table.options))
            self._beacon.advertise(self._advert)
        # A held seat keeps the game listed, so that a guest who had to restart can pick it again.
        self._beacon.poll(now, listed=presence != Presence.HERE)
        latency = guest.latency if guest and presence == Presence.HERE else None
        self.status = replace(self.status, game=table.game.key, latency=latency or None)
        if presence in (Presence.EMPTY, Presence.LEFT):
            self._keep_addresses_current(now)
        updates, server.own_updates = server.own_updates, []
        if server.own_dismissal:
            self._stop(server.own_dismissal)
        return updates

    def close(self) -> None:
        if self._server:
            self._server.submit_own(Leave(), 0, None)
            self._stop(Reason.LEFT)

    def _find_addresses(self) -> None:
        addresses = [Address(ip, self._port) for ip in shareable_ips(self._bind)]
        invitation = Invitation(self._room.code, addresses[0]) if addresses else None
        self.status = replace(self.status, addresses=tuple(map(str, addresses)), invitation=invitation)

    def _keep_addresses_current(self, now: float) -> None:
        if self._rescan_at is None:
            self._rescan_at = now + RESCAN_INTERVAL
        elif now >= self._rescan_at:
            self._rescan_at = now + RESCAN_INTERVAL
            self._find_addresses()

    def _stop(self, reason: Reason) -> None:
        if self._server:
            self._beacon.close()
            self._server.close(Reason.HOST_LEFT)
            self._server = None
            words = reason.words if reason == Reason.FAULT else Reason.LEFT.words
            self.status = LinkStatus(Phase.FAILED, self.status.game, words, room_code=self._room.code)
