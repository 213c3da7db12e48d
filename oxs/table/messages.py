"""What every table takes and tells, whichever game is on it. All of these cross the network."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Generic

from oxs.rules.game import Command, Event, Options, Outcome, Seat, View, other
from oxs.rules.players import Player
from oxs.rules.refusals import Refusal


@dataclass(frozen=True)
class Ready(Command):
    """In the lobby, and again for a rematch. Play starts when both seats are ready."""

    ready: bool = True


@dataclass(frozen=True)
class Pause(Command):
    """Asks for a pause, or accepts the other seat's request."""


@dataclass(frozen=True)
class Resume(Command):
    """Ends a pause, or withdraws or declines a request for one."""


@dataclass(frozen=True)
class Forfeit(Command):
    whole_match: bool


@dataclass(frozen=True)
class ForfeitOpponent(Command):
    """Claims the match from a seat that has stopped responding."""


@dataclass(frozen=True)
class Leave(Command):
    """Gives up the seat, and with it a match in progress."""


@dataclass(frozen=True)
class Resync(Command):
    """Asks for the current view and changes nothing."""


@dataclass(frozen=True)
class MatchStarted(Event):
    pass


@dataclass(frozen=True)
class MatchEnded(Event):
    outcome: Outcome


class Presence(StrEnum):
    EMPTY = "empty"
    HERE = "here"
    DROPPED = "dropped"
    LEFT = "left"


@dataclass(frozen=True)
class PresenceChanged(Event):
    seat: Seat
    presence: Presence


@dataclass(frozen=True)
class PauseDeclined(Event):
    seat: Seat


TABLE_COMMANDS: tuple[type[Command], ...] = (Ready, Pause, Resume, Forfeit, ForfeitOpponent, Leave, Resync)
TABLE_EVENTS: tuple[type[Event], ...] = (MatchStarted, MatchEnded, PresenceChanged, PauseDeclined)


@dataclass(frozen=True)
class Chair:
    player: Player
    presence: Presence = Presence.EMPTY
    ready: bool = False
    wants_pause: bool = False


@dataclass(frozen=True)
class TableView(Generic[Options, View]):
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


@dataclass(frozen=True)
class Update(Generic[Options, View]):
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
