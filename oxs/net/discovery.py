"""Finds games on the local network. A browser asks by UDP broadcast, and each host answers it alone.

Hosts on one machine cannot share a port, so each takes the first free one of a range, and browsers ask all.
The engine's UDP classes cannot tie a sending socket to one interface, which `--bind` needs.
"""

import socket
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from ipaddress import IPv4Interface
from itertools import product

from oxs.net import wire
from oxs.net.codec import WireError
from oxs.net.interfaces import LOOPBACK, RESCAN_INTERVAL, own_networks, plain_ip
from oxs.net.ports import open_udp
from oxs.rules.players import Player
from oxs.table.address import CODE_LENGTH, Address, is_code
from oxs.table.admission import PROTOCOL, Create
from oxs.table.games import GAMES
from oxs.table.link import NearbyGame
from oxs.table.messages import RELEASE_1

PORTS = range(27770, 27786)
ASK_INTERVAL = 0.5
FORGET_AFTER = 3.0
MOST_GAMES = 32

# A question is as long as any answer, so a forged one gains its sender nothing.
_PACKET_SIZE = 256
_QUESTION = wire.MAGIC + b"?"
_ANSWER = wire.MAGIC + b"!"
# Release 1.0.0 answers only its own question, so both are asked. Later protocols can keep to the second.
_PROTOCOLS = (PROTOCOL, RELEASE_1.protocol)
_ANY_GAME = "*" * CODE_LENGTH
_PACKETS_PER_POLL = 64
_ANSWERS_PER_SECOND = 100


@dataclass(frozen=True)
class Advert:
    host: Player
    setup: Create
    code: str
    port: int

    def __post_init__(self) -> None:
        if not (self.host.name and is_code(self.code) and 1 <= self.port <= 65535):
            raise ValueError("no such room")


def pack_question(code: str | None, protocol: int = PROTOCOL) -> bytes:
    asked = _QUESTION + (code or _ANY_GAME).encode() + (wire.UINT16.pack(protocol) if protocol > 1 else b"")
    return asked.ljust(_PACKET_SIZE, b"\0")


def pack_advert(advert: Advert, protocol: int = PROTOCOL) -> bytes:
    """Release 1.0.0 ignores a game that it lacks. Shown one that it has, it calls, and is told to update."""
    if protocol == 1 and advert.setup.game not in dict(RELEASE_1.games):
        stand_in = RELEASE_1.games[0][0]
        advert = replace(advert, setup=Create(stand_in, GAMES[stand_in].options_type()))
    return _ANSWER + wire.UINT16.pack(protocol) + wire.any_game_codec(Advert, protocol).encode(advert)


def unpack_advert(packet: bytes) -> tuple[Advert, int]:
    """With the protocol that it came in."""
    (protocol,), body = wire.split(wire.UINT16, packet.removeprefix(_ANSWER))
    if not packet.startswith(_ANSWER) or len(packet) > _PACKET_SIZE or protocol not in _PROTOCOLS:
        raise WireError("not an advert")
    return wire.any_game_codec(Advert, protocol).decode(body), protocol


class _Reach:
    """The networks that discovery may use: all of this machine's, or only that of the bound address."""

    def __init__(self, bind: str | None) -> None:
        try:
            self.ip = "" if bind is None or plain_ip(bind).is_unspecified else str(plain_ip(bind))
        except ValueError:  # hosting explains this mistake; until it is mended, nothing is sent anywhere else
            self.ip = str(LOOPBACK.ip)
        self._networks: list[IPv4Interface] = []
        self._scanned_at = float("-inf")
        self.refresh(0.0)

    def refresh(self, now: float) -> None:
        if abs(now - self._scanned_at) >= RESCAN_INTERVAL:
            self._scanned_at = now
            self._networks = [own for own in own_networks() if self._allows(own)]

    def broadcasts(self) -> list[str]:
        """A network of one or two addresses, as a tunnel may have, has no broadcast: each is asked itself."""
        networks = dict.fromkeys(own.network for own in self._networks)
        return [
            str(ip) for net in networks for ip in (net if net.prefixlen > 30 else [net.broadcast_address])
        ]

    def holds(self, ip: str) -> bool:
        return ip == self.ip or any(plain_ip(ip) in own.network for own in self._networks)

    def _allows(self, own: IPv4Interface) -> bool:
        """By the address itself, since a VPN's wide network may hold that of another interface."""
        return self.ip in ("", str(own.ip)) or (own == LOOPBACK and plain_ip(self.ip) in own.network)


class Beacon:
    """Answers for one host. With no free port it stays silent, and the game is still reached by address."""

    def __init__(self, bind: str | None, ports: Sequence[int], advert: Advert) -> None:
        self._reach = _Reach(bind)
        self.advertise(advert)
        self._allowance = wire.Allowance(_ANSWERS_PER_SECOND)
        self._sockets: list[socket.socket] = []
        for port in ports:
            if opened := open_udp(self._reach.ip, port):
                self._sockets.append(opened)
                if self._reach.ip:  # outside Windows, a socket bound to one address hears no broadcasts
                    extra = (open_udp(ip, port, shared=True) for ip in self._reach.broadcasts())
                    self._sockets += filter(None, extra)
                break

    def advertise(self, advert: Advert) -> None:
        self._by_code, self._to_all = (
            {pack_question(code, protocol): pack_advert(advert, protocol) for protocol in _PROTOCOLS}
            for code in (advert.code, None)
        )

    def poll(self, now: float, listed: bool) -> None:
        """A game that is not `listed` answers only to its own code."""
        for listener in self._sockets:
            for packet, sender in _packets(listener):
                answer = self._by_code.get(packet) or (listed and self._to_all.get(packet))
                self._reach.refresh(now)
                if answer and self._reach.holds(sender[0]) and self._allowance.spend(now):
                    with suppress(OSError):
                        self._sockets[0].sendto(answer, sender)

    def close(self) -> None:
        while self._sockets:
            self._sockets.pop().close()


class Browser:
    """Looks for every open game, or for the one with `code`."""

    def __init__(self, bind: str | None, ports: Sequence[int], code: str | None = None) -> None:
        self._reach = _Reach(bind)
        self._ports = ports
        self._code = code
        self._socket = open_udp(self._reach.ip, 0)
        self._asked_at = float("-inf")
        self._seen: dict[tuple[str, int], tuple[NearbyGame, float, int]] = {}

    def poll(self, now: float) -> tuple[NearbyGame, ...]:
        """The games that answered lately, in the order in which they were found."""
        if self._socket is None:
            return ()
        if now - self._asked_at >= ASK_INTERVAL:
            self._asked_at = now
            self._reach.refresh(now)
            self._ask(self._socket)
        self._seen = {key: seen for key, seen in self._seen.items() if now - seen[1] < FORGET_AFTER}
        for packet, sender in _packets(self._socket):
            with suppress(WireError):
                self._note(*unpack_advert(packet), sender[0], now)
        return tuple(game for game, *_ in self._seen.values())

    def close(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None

    def _ask(self, sender: socket.socket) -> None:
        # A code needs only an address, which every release gives in answer to the first protocol's question.
        questions = [
            pack_question(self._code, each) for each in (_PROTOCOLS[-1:] if self._code else _PROTOCOLS)
        ]
        ips = dict.fromkeys((*self._reach.broadcasts(), self._reach.ip or str(LOOPBACK.ip)))
        for question, ip, port in product(questions, ips, self._ports):
            with suppress(OSError):
                sender.sendto(question, (ip, port))

    def _note(self, advert: Advert, protocol: int, ip: str, now: float) -> None:
        key = advert.code, advert.port
        if self._code not in (None, advert.code) or not self._reach.holds(ip):
            return
        setup, address = advert.setup, Address(ip, advert.port)
        if key in self._seen:
            known, _, known_protocol = self._seen[key]
            if protocol < known_protocol:
                return
            address = known.address  # a host with several addresses is listed once, under the first
        elif len(self._seen) >= MOST_GAMES:
            return
        game = NearbyGame(advert.host.name, setup.game, setup.options, advert.code, address)
        self._seen[key] = game, now, protocol


def _packets(listener: socket.socket) -> Iterator[tuple[bytes, tuple[str, int]]]:
    for _ in range(_PACKETS_PER_POLL):
        try:
            yield listener.recvfrom(_PACKET_SIZE + 1)
        except BlockingIOError:
            return
        except OSError:  # Windows reports here that an earlier packet found nobody, or that one was too long
            continue
