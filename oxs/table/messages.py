"""What every table takes and tells, whichever game is on it. All of these cross the network."""

from enum import StrEnum
from typing import Generic

from oxs.records import Record
from oxs.rules.game import Command, Event, Options, Outcome, Seat, View, other
from oxs.rules.players import Player
from oxs.rules.refusals import Refusal


class Ready(Command):
    """In the lobby, and again for a rematch. Play starts when both seats are ready."""

    ready: bool = True


class Pause(Command):
    """Asks for a pause, or accepts the other seat's request."""


class Resume(Command):
    """Ends a pause, or withdraws or declines a request for one."""


class Forfeit(Command):
    whole_match: bool


class ForfeitOpponent(Command):
    """Claims the match from a seat that has stopped responding."""


class Leave(Command):
    """Gives up the seat, and with it a match in progress."""


class Resync(Command):
    """Asks for the current view and changes nothing."""


class MatchStarted(Event):
    pass


class MatchEnded(Event):
    outcome: Outcome


class Presence(StrEnum):
    EMPTY = "empty"
    HERE = "here"
    DROPPED = "dropped"
    LEFT = "left"


class PresenceChanged(Event):
    seat: Seat
    presence: Presence


class PauseDeclined(Event):
    seat: Seat


TABLE_COMMANDS: tuple[type[Command], ...] = (Ready, Pause, Resume, Forfeit, ForfeitOpponent, Leave, Resync)
TABLE_EVENTS: tuple[type[Event], ...] = (MatchStarted, MatchEnded, PresenceChanged, PauseDeclined)


class Chair(Record):
    player: Player
    presence: Presence = Presence.EMPTY
    ready: bool = False
    wants_pause: bool = False


class TableView(Record, Generic[Options, View]):
    """One seat's whole knowledge. `match` is None in the lobby. Spans of time count from when it was made."""

    seat: Seat
    revision: int
    options: Options
    chairs: tuple[Chair, Chair]
    match_number: int
    match: View | None
    outcome: Outcome | None
    awaited: tuple[Seat, ...]
    clock: float
    clock_running: bool
    reconnect_left: float | None
    claim_in: float | None

    @property
    def playing(self) -> bool:
        return self.match is not None and self.outcome is None

    @property
    def paused(self) -> bool:
        return all(chair.wants_pause for chair in self.chairs)

    @property
    def players(self) -> tuple[Player, Player]:
        return self.chairs[0].player, self.chairs[1].player

    @property
    def rival(self) -> Chair:
        return self.chairs[other(self.seat)]

    @property
    def rival_name(self) -> str:
        return self.rival.player.name

    def name(self, seat: Seat) -> str:
        return self.chairs[seat].player.name


class Update(Record, Generic[Options, View]):
    """What one seat is told. `refusal` says why its last command changed nothing.

    It is text only where there is no code: a link's own trouble, or a later release's sentence.
    """

    view: TableView[Options, View]
    events: tuple[Event, ...] = ()
    refusal: Refusal | str | None = None

    @property
    def refusal_words(self) -> str:
        """In the player's language. Empty when nothing was refused."""
        if isinstance(self.refusal, Refusal):
            return self.refusal.words(self.view.rival_name)
        return self.refusal or ""
