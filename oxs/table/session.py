"""A match as screens and recorders see it at one moment: the latest view of each seat played from here."""

from collections.abc import Mapping
from typing import Any

from oxs.records import Record
from oxs.rules.game import Seat
from oxs.rules.players import Mode
from oxs.table.computer import ComputerPlayer
from oxs.table.link import LinkStatus
from oxs.table.messages import TableView


class Session(Record):
    """`seat` is that of the person at the controls. When `closing`, the views are the last there will be."""

    mode: Mode
    seat: Seat
    views: Mapping[Seat, TableView[Any, Any]]
    status: LinkStatus
    heard_at: float
    computer: ComputerPlayer | None = None
    computer_seat: Seat | None = None
    closing: bool = False

    @property
    def own_seat(self) -> Seat:
        """The side that statistics are counted from: Player 1's on a shared device."""
        return 0 if self.mode == "local" else self.seat

    def age(self, now: float) -> float:
        """Seconds since the views were made, to count their spans of time down with."""
        return now - self.heard_at

    def clock(self, now: float) -> float:
        """The table's clock, which the game's deadlines are set on."""
        view, until = self.views[self.seat], min(now, self.status.silent_since or now)
        return view.clock + (max(0.0, self.age(until)) if view.clock_running else 0)
