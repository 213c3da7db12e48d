"""A sitting at one table, as this program sees it: the latest view of each seat played from here."""

from typing import Any

from oxs.rules.game import Command, Event, Seat, other
from oxs.rules.players import Mode
from oxs.rules.refusals import Refusal
from oxs.table.computer import Computer
from oxs.table.link import Link, LinkStatus
from oxs.table.messages import TableView, Update


class Session:
    def __init__(
        self, link: Link, mode: Mode, computer: Computer | None = None, computer_seat: Seat = 1
    ) -> None:
        self.link = link
        self.mode = mode
        self.computer = computer
        self.computer_seat = computer_seat if computer else None
        self.views: dict[Seat, TableView[Any, Any]] = {}
        self.closing = False  # the views are the last there will be
        self._received_at = 0.0
        self._unread: list[Update[Any, Any]] = []
        self._acting: Seat = other(computer_seat) if computer else 0

    @property
    def status(self) -> LinkStatus:
        return self.link.status

    @property
    def seat(self) -> Seat:
        """The seat of the person at the controls. On a shared device, that is whoever must act."""
        return self._acting

    @property
    def own_seat(self) -> Seat:
        """The side that statistics are counted from: Player 1's on a shared device."""
        return 0 if self.mode == "local" else self._acting

    def age(self, now: float) -> float:
        """Seconds since the views were made, to count their spans of time down with."""
        return now - self._received_at

    def clock(self, now: float) -> float:
        """The table's clock, which the game's deadlines are set on."""
        view = self.views[self.seat]
        return view.clock + (self.age(now) if view.clock_running else 0)

    def send(self, seat: Seat, command: Command, now: float) -> None:
        if seat in self.views:
            self.link.send(seat, command, self.views[seat].revision, now)

    def has_news(self, now: float) -> bool:
        """Keeps what has arrived for the next `poll`."""
        self._unread += self.link.poll(now)
        return bool(self._unread)

    def poll(self, now: float) -> tuple[list[Event], list[str]] | None:
        """Takes in what has arrived. Returns the events and refusals, or None if nothing came."""
        if not self.has_news(now):
            return None
        updates, self._unread = self._unread, []
        latest = updates[-1].view
        if latest is not self.views.get(latest.seat):  # a link that is down refuses with its last view
            self._received_at = now
        self.views |= {update.view.seat: update.view for update in updates}
        if self.mode == "network":
            self._acting = latest.seat
        elif self.mode == "local" and latest.awaited:
            self._acting = latest.awaited[0]
        events = [event for update in updates if update.view.seat == self.own_seat for event in update.events]
        refusals = [update for update in updates if update.refusal and update.view.seat != self.computer_seat]
        # A command that came too late was a double press, or lost a race: there is nothing to tell.
        return events, [update.refusal_words for update in refusals if update.refusal is not Refusal.TOO_LATE]
