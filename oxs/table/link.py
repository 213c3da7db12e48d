"""How this program reaches a table, whether it is in this process or across the network."""

from dataclasses import field
from enum import Enum, auto
from random import Random
from typing import Any, Protocol

from oxs.records import Record
from oxs.rules.game import SEATS, Command, Game, Seat
from oxs.rules.players import Player
from oxs.table.address import Address, Invitation, Target
from oxs.table.messages import Ready, Update


class Phase(Enum):
    CONNECTING = auto()
    CONNECTED = auto()
    RECONNECTING = auto()
    FAILED = auto()


class Ticket(Record):
    """What a restarted program needs to take its seat again. It is shown only to the place that gave it."""

    host: str
    port: int
    code: str
    token: str = field(repr=False)
    tls: bool = False


class NearbyGame(Record):
    """A game on the local network. `name` is its host's, and `game` is a key of GAMES."""

    name: str
    game: str
    options: object
    code: str
    address: Address


class LinkStatus(Record):
    """`problem` is only for showing. `give_up_at` ends a reconnection, on the clock that `poll` is given.

    A link whose last view shows that a player has LEFT stays CONNECTED even once the host has gone, so that
    the result stands. `latency` is a round trip in seconds. Only a direct game's host has `addresses`.
    From `silent_since` on, nothing has been heard from the authority, and its clock may have stopped.
    """

    phase: Phase
    game: str | None = None
    problem: str = ""
    give_up_at: float | None = None
    latency: float | None = None
    room_code: str | None = None
    addresses: tuple[str, ...] = ()
    ticket: Ticket | None = None
    invitation: Invitation | None = None
    silent_since: float | None = None


class Link(Protocol):
    """No call blocks or raises: trouble shows in `status`."""

    @property
    def status(self) -> LinkStatus: ...

    def send(self, seat: Seat, command: Command, revision: int, now: float) -> None: ...

    def poll(self, now: float) -> list[Update[Any, Any]]:
        """The updates since the last call, for the seats that are played from this program."""

    def close(self) -> None:
        """Delivers what was sent, as far as it can without waiting, and lets go of everything."""


class Gateway(Protocol):
    """The way to other machines."""

    def host(
        self, game_key: str, options: object, player: Player, port: int, server: Address | None
    ) -> Link: ...

    def join(self, target: Target, player: Player, server: Address | None, ticket: Ticket | None) -> Link: ...

    def start_browsing(self) -> None: ...

    def nearby(self, now: float) -> tuple[NearbyGame, ...]: ...

    def stop_browsing(self) -> None: ...


class LocalLink:
    """A table in this process with both seats taken and ready."""

    def __init__(
        self,
        game: Game[Any, Any, Any],
        options: object,
        players: tuple[Player, Player],
        chance: Random,
        now: float,
    ) -> None:
        from oxs.table.table import Table  # launch does not wait for it

        self.status = LinkStatus(Phase.CONNECTED, game.key)
        self._table = Table(game, options, chance, now)
        for seat in SEATS:
            self._table.sit(seat, players[seat], now)
        self._table.submit(0, Ready(), 0, now)
        self._waiting = self._table.submit(1, Ready(), 0, now)

    def send(self, seat: Seat, command: Command, revision: int, now: float) -> None:
        self._waiting += self._table.submit(seat, command, revision, now)

    def poll(self, now: float) -> list[Update[Any, Any]]:
        updates, self._waiting = self._waiting + self._table.tick(now), []
        return updates

    def close(self) -> None:
        self._waiting = []
