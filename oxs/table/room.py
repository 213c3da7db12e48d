"""A room: a table with a code, and the claims on its seats. Also the form in which a server keeps one."""

from dataclasses import dataclass, field
from typing import Any, Generic

from oxs.records import Record
from oxs.rules.game import Options, Seat, State
from oxs.table.messages import Presence
from oxs.table.table import SavedTable, Table


class SavedHolder(Record):
    seat: Seat
    origin: str
    token_hash: str


class SavedRoom(Record, Generic[Options, State]):
    code: str
    holders: tuple[SavedHolder, ...]
    table: SavedTable[Options, State]


@dataclass(eq=False)
class Room:
    code: str
    table: Table[Any, Any, Any]
    used_at: float
    holders: dict[Seat, "Holder"] = field(default_factory=dict)

    def save(self) -> SavedRoom[Any, Any]:
        holders = (SavedHolder(each.seat, each.origin, each.token_hash) for each in self.holders.values())
        return SavedRoom(self.code, tuple(holders), self.table.save())


@dataclass(eq=False)
class Holder:
    """A claim on a seat, which outlives connections. It has no `caller` until its player has sat down.

    A player pings only once it has been welcomed. Until it is `heard` so, it may never have got its token.
    After an outage it is `excused` until it is heard again: its hello may be one that it gave up on long ago.
    """

    room: Room
    seat: Seat
    origin: str
    token_hash: str = field(repr=False)
    caller: str | None = field(default=None, repr=False)
    channel: int | None = None
    latency: float | None = None
    heard: bool = False
    excused: bool = False

    @property
    def seated(self) -> bool:
        return self.room.table.chairs[self.seat].presence in (Presence.HERE, Presence.DROPPED)
