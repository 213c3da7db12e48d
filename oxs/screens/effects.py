"""What a screen can ask of the program, beyond `ui.effects`.

Effects returned together are carried out in the same frame, the table's before the screen stack's.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from oxs.rules.game import Command, Game, Seat
from oxs.rules.players import Player
from oxs.rules.work import Job
from oxs.screens.screen import Context, Screen
from oxs.storage.settings import Settings
from oxs.storage.store import Store
from oxs.table.computer import ComputerPlayer
from oxs.table.session import Session
from oxs.ui.widget import Effect, Effects

T = TypeVar("T")

# Called after every update of a session, to store whatever has finished since the last.
Recorder: TypeAlias = Callable[[Session, Store], None]


class Decide(Effect):
    """Works out what to do when it happens, for an action that uses chance or is costly to prepare."""

    action: Callable[[Context], Effects]


class Push(Effect):
    screen: Screen


class Replace(Effect):
    """Takes the place of the screen that asked, and of any above it."""

    screen: Screen


class Unwind(Effect):
    """Closes screens down to the topmost of this kind, or else to the main menu."""

    to: type[Screen] | None = None


class IgnoreSecondPress(Effect):
    """New controls have taken the place of the old, and the second half of a double press is not for them."""


class Quit(Effect):
    """When it is `forced` by a failure, an offline match in progress is not forfeited."""

    forced: bool = False


class AskToQuit(Effect):
    """The window's close button: it asks first if something would be lost, but not twice."""


class Play(Effect):
    """Opens a session at a table in this program."""

    game: Game[Any, Any, Any]
    options: object
    players: tuple[Player, Player]
    recorder: Recorder | None
    computer: ComputerPlayer | None = None
    computer_seat: Seat = 1


class SeatComputer(Effect):
    """Changes who plays the computer's seat."""

    computer: ComputerPlayer


class Send(Effect):
    """From the given seat, or else from that of the person at the controls."""

    command: Command
    seat: Seat | None = None


class Agree(Effect):
    """From every seat played in this program: one press serves both players at a shared device."""

    command: Command


class EndSession(Effect):
    """With `forfeit` a match in progress is given up and recorded. Online it always is."""

    forfeit: bool = True


class Work(Effect):
    """Runs a job a slice at a time, until it ends or its screen closes.

    A screen's work and its timers share their names, and a new one takes the place of its namesake.
    """

    start: Callable[[], Job[Any]]
    then: Callable[[Any], Effects]
    name: str = ""
    not_before: float = 0  # seconds


class After(Effect):
    """Sets a timer, which goes with its screen."""

    seconds: float
    then: Effects
    name: str = ""


class Cancel(Effect):
    """Drops the screen's work or timer of this name."""

    name: str


class Load(Effect):
    """The only way for a screen to read the store. What it is to show, it keeps in its fields."""

    read: Callable[[Store], Effects]


class Save(Effect):
    write: Callable[[Store], object]


class Preview(Effect):
    """Puts settings in force without storing them. None returns to the stored ones."""

    settings: Settings | None


class SetFullscreen(Effect):
    on: bool


class Keep(Effect):
    """Holds a value for the rest of the run, for `Context.recall`."""

    value: object


def remember(**settings: Any) -> Save:
    return Save(lambda store: store.save_settings(replace(store.settings, **settings)))


def work_at_once(job: Job[T], then: Callable[[T], Effects], name: str, steps: int = 3) -> Effects:
    """For work that is usually over in a few steps, and should show a waiting state only when it is not.

    A step of a scan covers a whole batch. Three finish a short file, and cost a long one little of the frame.
    """
    try:
        for _ in range(steps):
            next(job)
    except StopIteration as stop:
        return then(stop.value), Cancel(name)
    return Work(lambda: job, then, name)
