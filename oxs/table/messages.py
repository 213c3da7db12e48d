"""What every table takes and tells, whichever game is on it. All of these cross the network."""

from dataclasses import field, fields
from enum import StrEnum
from typing import Any, ClassVar, Generic

from oxs.records import Record
from oxs.rules.game import ADDITION, Command, Event, Options, Outcome, Seat, View, other
from oxs.rules.players import Player
from oxs.rules.refusals import Refusal

HOST: Seat = 0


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


class ChangeGame(Command):
    """The host's choice between matches. It clears the table, and both seats are in the lobby again."""

    since_protocol: ClassVar[int] = 2

    game: str
    options: object


class GameChanged(Event):
    since_protocol: ClassVar[int] = 2


class MatchAbandoned(Event):
    """An outage at the authority has cost the match a player, so it ends with no result."""

    since_protocol: ClassVar[int] = 2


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


TABLE_COMMANDS: tuple[type[Command], ...] = (
    *(Ready, Pause, Resume, Forfeit, ForfeitOpponent, Leave, Resync),
    ChangeGame,
)
TABLE_EVENTS: tuple[type[Event], ...] = (
    *(MatchStarted, MatchEnded, PresenceChanged, PauseDeclined),
    *(GameChanged, MatchAbandoned),
)


class Abilities(Record):
    """What a program can do: its protocol, and for each of its games how many of the options it knows."""

    protocol: int
    games: tuple[tuple[str, int], ...]

    @property
    def changes_game(self) -> bool:
        """Release 1.0.0 believes no view in which its match is gone, or its options differ."""
        return self.protocol > 1

    def can_play(self, game: str, options: Any) -> bool:
        known = dict(self.games).get(game)
        return known is not None and all(
            getattr(options, each.name) == each.default for each in fields(options)[known:]
        )


RELEASE_1 = Abilities(1, (("noughts", 4), ("bulls", 6)))


class Parties(Record):
    """The abilities of the programs at a table. An empty seat has the authority's."""

    seats: tuple[Abilities, Abilities]
    authority: Abilities

    def obstacle(self, game: str, options: object) -> Refusal | None:
        """Why the table could not change to this game."""
        if not self.authority.can_play(game, options):
            return Refusal.AUTHORITY_TOO_OLD
        if not all(each.changes_game and each.can_play(game, options) for each in self.seats):
            return Refusal.OPPONENT_TOO_OLD
        return None


class Evening(Record):
    """What a table keeps from game to game: the matches won and drawn, and how often it was `cleared`."""

    wins: tuple[int, int] = (0, 0)
    draws: int = 0
    cleared: int = 0

    def __post_init__(self) -> None:
        if min(*self.wins, self.draws, self.cleared) < 0:
            raise ValueError("no such score")

    @property
    def matches(self) -> int:
        return sum(self.wins) + self.draws


class Chair(Record):
    player: Player
    presence: Presence = Presence.EMPTY
    ready: bool = False
    wants_pause: bool = False


class TableView(Record, Generic[Options, View]):
    """One seat's whole knowledge. `match` is None in the lobby. Spans of time count from when it was made.

    `match_number` counts from when the table was last cleared. Release 1.0.0 sends no `evening`, and
    `parties` comes only between matches online.
    """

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
    evening: Evening | None = field(default=None, metadata=ADDITION)
    parties: Parties | None = field(default=None, metadata=ADDITION)

    @property
    def cleared(self) -> int:
        return self.evening.cleared if self.evening else 0

    @property
    def rival_excused(self) -> bool:
        """The rival was cut off by the authority's own outage, so neither seat can win or lose by that."""
        return self.playing and self.rival.presence is Presence.DROPPED and self.claim_in is None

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
        return self.rival.player.shown_name

    def name(self, seat: Seat) -> str:
        """As it is shown."""
        return self.chairs[seat].player.shown_name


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
