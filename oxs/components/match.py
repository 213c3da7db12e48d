"""A match and its two seats. Who plays a seat is one component: `Human`, `Computer` or `Remote`."""

from collections.abc import Callable
from dataclasses import field
from typing import Any

from oxs.records import Fields
from oxs.rules import game
from oxs.rules.work import Job
from oxs.storage.store import Store
from oxs.table.address import Address, Target
from oxs.table.computer import ComputerPlayer
from oxs.table.link import Link, LinkStatus
from oxs.table.messages import TableView, Update
from oxs.table.session import Session


class Match(Fields):
    """The `link` reaches its table, here or across the network. `heard_at` is when the views were made."""

    link: Link
    recorder: Callable[[Session, Store], None] | None
    heard_at: float = 0
    unread: list[Update[Any, Any]] = field(default_factory=list)


class Parting(Fields):
    """The player has left this online match, and waits `until` then to be told its result."""

    until: float


class Seat(Fields):
    """A remote seat never has a `view`."""

    match: int
    number: game.Seat
    view: TableView[Any, Any] | None = None


class Human:
    pass


class AtControls:
    """The human whose view shows. At a shared device, that is whoever must act."""


class Computer(Fields):
    """`asked` is the last view that it was shown."""

    player: ComputerPlayer
    asked: TableView[Any, Any] | None = None


class Remote(Fields):
    """How the other player was reached, which for a host is by no `target`, and the link's last `status`."""

    target: Target | None
    server: Address | None
    status: LinkStatus | None = None


class KeptTicket(Fields):
    """The way back to a remote player, should this program be killed, is stored under this key."""

    key: str
    renew_at: float


class Thinking(Fields):
    """A search under way, for a computer's seat or a screen's task. Its result waits until `not_before`."""

    job: Job[Any]
    not_before: float
    done: bool = False
    result: Any = None

    def ready(self, now: float) -> bool:
        return self.done and now >= self.not_before
