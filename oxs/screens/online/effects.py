"""What the online screens ask of the network, and what it tells them. Launch imports it, so it is light."""

from oxs.records import Record
from oxs.rules.players import Player
from oxs.screens.effects import Recorder
from oxs.table.address import Address, Target
from oxs.table.link import NearbyGame, Ticket
from oxs.ui.widget import Effect


class Host(Effect):
    """Opens a session as its first player: on the `server`, or else on `port`, where 0 is any free one."""

    game: str
    options: object
    player: Player
    port: int
    server: Address | None
    recorder: Recorder


class Join(Effect):
    """Opens a session at an address or a room code. Without a `ticket`, a stored one that fits is used."""

    target: Target
    player: Player
    server: Address | None
    recorder: Recorder
    ticket: Ticket | None = None


class HeldSeat(Record):
    """A seat that a program left without saying so, and how it was reached."""

    game: str
    name: str
    target: Target
    server: Address | None
    ticket: Ticket


class Joinable(Record):
    """Kept up to date, for `Context.recall`, while a `Browsing` screen shows."""

    games: tuple[NearbyGame, ...] = ()
    seats: tuple[HeldSeat, ...] = ()


class Browsing:
    """Marks a screen that lists what can be joined."""
