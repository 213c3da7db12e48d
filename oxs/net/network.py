"""The program's one way onto the network: host, join, and browse. Nothing here blocks or raises."""

from collections.abc import Sequence
from functools import partial
from random import Random

from direct.showbase.ShowBase import ShowBase

from oxs.net.dialler import Dialler
from oxs.net.discovery import PORTS, Browser
from oxs.net.finding import Finder, create_room
from oxs.net.host_link import HostLink
from oxs.net.interfaces import is_loopback
from oxs.net.remote_link import RemoteLink
from oxs.rules.players import Player
from oxs.table.address import Address, Target
from oxs.table.admission import Create
from oxs.table.link import Link, NearbyGame, Ticket


class Network:
    """`bind` is the only address to listen on. On loopback, nothing at all leaves this machine."""

    def __init__(
        self,
        base: ShowBase,
        bind: str | None,
        chance: Random | None = None,
        discovery_ports: Sequence[int] = PORTS,
    ) -> None:
        self._base = base
        self._bind = bind
        self._chance = chance or Random()
        self._ports = discovery_ports
        self._browser: Browser | None = None

    def host(
        self, game_key: str, options: object, player: Player, port: int, server: Address | None = None
    ) -> Link:
        """With a room server the room is made there, and `port` is not used. Port 0 takes any free one."""
        setup = Create(game_key, options)
        if server is None:
            return HostLink(self._base, self._bind, port, self._ports, setup, player, self._chance)
        dialler = Dialler(self._base, player, is_loopback(self._bind))
        return RemoteLink(dialler, create_room(dialler, server, setup), game_key)

    def join(
        self,
        target: Target,
        player: Player,
        server: Address | None = None,
        ticket: Ticket | None = None,
    ) -> Link:
        """`target` comes from `parse_target`. A code is looked for nearby, and on any room server."""
        dialler = Dialler(self._base, player, is_loopback(self._bind))
        finder = Finder(dialler, partial(Browser, self._bind, self._ports), ticket)
        return RemoteLink(dialler, finder.find(target, server))

    def start_browsing(self) -> None:
        self._browser = self._browser or Browser(self._bind, self._ports)

    def nearby(self, now: float) -> tuple[NearbyGame, ...]:
        """The open games on the local network. Call it each frame while browsing: it does the asking."""
        return self._browser.poll(now) if self._browser else ()

    def stop_browsing(self) -> None:
        if self._browser:
            self._browser.close()
            self._browser = None
