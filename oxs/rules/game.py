"""What a game must offer to be played at a table.

Options, commands, events and views cross the network. Each is a record or a frozen dataclass, built from
bool, int, float, str, None, enums, Literals, tuples and others like itself, and raises ValueError in
`__post_init__` when it makes no sense. Events go to both seats, so only views may differ between them.
"""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from random import Random
from typing import Generic, Literal, Protocol, TypeAlias, TypeVar

from oxs.records import Record
from oxs.rules.refusals import Refusal

Seat: TypeAlias = Literal[0, 1]
SEATS: tuple[Seat, Seat] = (0, 1)
MOST_ROUNDS = 1_000_000
# The metadata of a last field that protocol 1 lacks. It is not sent while it holds its default.
ADDITION = {"addition": True}

Options = TypeVar("Options")
State = TypeVar("State")
View = TypeVar("View")
T = TypeVar("T")


def other(seat: Seat) -> Seat:
    return 1 if seat == 0 else 0


def with_seat(pair: tuple[T, T], seat: Seat, value: T) -> tuple[T, T]:
    """The pair with one seat's entry replaced."""
    return (value, pair[1]) if seat == 0 else (pair[0], value)


class Numbered(Protocol):
    """A round of any game. `replay` counts those that came before it under the same number."""

    @property
    def number(self) -> int: ...

    @property
    def replay(self) -> int: ...


def in_order(rounds: Iterable[Numbered]) -> bool:
    return all((a.number, a.replay) < (b.number, b.replay) for a, b in pairwise(rounds))


class RefusedError(Exception):
    """A request that may not be met. A game gives a code, since its player may read another language."""

    def __init__(self, refusal: Refusal | str) -> None:
        super().__init__(refusal.words() if isinstance(refusal, Refusal) else refusal)
        self.refusal = refusal


class Command(Record):
    """Something a seat asks for."""


class Event(Record):
    """Something that just happened. Sounds and celebrations follow events, never views."""


class Outcome(Record):
    """How a round or a match ended. No winner means a draw."""

    winner: Seat | None
    by_forfeit: bool = False


# A match that was left between rounds, or lost its connection. Its rounds stand, and nobody has won it.
UNFINISHED = Outcome(None, by_forfeit=True)


class Step(Record, Generic[State]):
    state: State
    events: tuple[Event, ...] = ()


class Game(Protocol[Options, State, View]):
    """`now` is always the table's clock, which stands still during a pause or a reconnection.

    `awaited` and `outcome` give the same answers for a view as for the state behind it.
    """

    key: str
    reconnect_seconds: float
    options_type: type[Options]
    state_type: type[State]
    view_type: type[View]
    command_types: tuple[type[Command], ...]
    event_types: tuple[type[Event], ...]
    # Where a view is typed with a class that several games share, this game's subclass of it.
    concrete_types: Mapping[type, type]

    def start(self, options: Options, previous: State | None, now: float, chance: Random) -> Step[State]:
        """Opens a match. `previous` is the finished match when this is a rematch."""

    def apply(self, state: State, seat: Seat, command: Command, now: float, chance: Random) -> Step[State]:
        """Applies one of the game's own commands to an unfinished match, or raises RefusedError."""

    def forfeit(self, state: State, seat: Seat, whole_match: bool, now: float) -> Step[State]:
        """Gives up the round or an unfinished match. Giving up the match is never refused."""

    def view(self, state: State, seat: Seat) -> View:
        """All that this seat may know."""

    def awaited(self, state: State) -> tuple[Seat, ...]:
        """The seats whose command the game is waiting for."""

    def deadline(self, state: State) -> float | None:
        """When `expire` is due, if a clock is running."""

    def expire(self, state: State, now: float, chance: Random) -> Step[State]:
        """What happens when the deadline passes."""

    def outcome(self, state: State) -> Outcome | None:
        """None until the match is over."""

    def playable_apart(self, options: Options) -> bool:
        """Whether these options suit players on two machines."""

    def could_show(self, view: View, options: Options, seat: Seat, now: float) -> bool:
        """Whether a view that came from another machine fits the table that it came with."""

    def could_tell(self, event: Event, view: View) -> bool:
        """Whether the event could have just led to this view."""
