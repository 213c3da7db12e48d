"""The commands and events of Bulls & Cows. Events go to both seats, so none holds a secret.

A command takes whatever was typed. A bad one is refused in words for the player, and costs no turn.
"""

from dataclasses import dataclass, field

from oxs.rules.bulls.codes import Score
from oxs.rules.bulls.round import Ending, Row
from oxs.rules.game import Command, Event, Outcome, Seat


@dataclass(frozen=True)
class SetSecret(Command):
    code: str = field(repr=False)


@dataclass(frozen=True)
class Guess(Command):
    code: str


@dataclass(frozen=True)
class Validate(Command):
    """Scores `round.pending` against the seat's own secret."""

    score: Score


@dataclass(frozen=True)
class Proceed(Command):
    """Moves on from feedback, or says that the device has been handed over. Any clock starts from here."""


@dataclass(frozen=True)
class NextRound(Command):
    """The next round opens when both seats have asked."""


@dataclass(frozen=True)
class RoundOpened(Event):
    pass


@dataclass(frozen=True)
class SecretLocked(Event):
    seat: Seat


@dataclass(frozen=True)
class TurnBegan(Event):
    """The seat may now guess."""

    seat: Seat


@dataclass(frozen=True)
class AwaitingValidation(Event):
    """The seat has guessed, and the other must score it by hand."""

    seat: Seat


@dataclass(frozen=True)
class Scored(Event):
    """The seat's guess is on the board, truly scored. It is `filled_in` if the validator ran out of time."""

    seat: Seat
    row: Row
    filled_in: bool = False


@dataclass(frozen=True)
class CaughtLying(Event):
    """The seat validated wrongly. It comes just before the `Scored` that puts the record straight."""

    seat: Seat
    claimed: Score
    actual: Score


@dataclass(frozen=True)
class TimedOut(Event):
    seat: Seat


@dataclass(frozen=True)
class RoundEnded(Event):
    outcome: Outcome
    ending: Ending
