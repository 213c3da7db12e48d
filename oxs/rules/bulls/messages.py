"""The commands and events of Bulls & Cows. Events go to both seats, so none holds a secret.

A command takes whatever was typed. A bad one is refused in words for the player, and costs no turn.
"""

from dataclasses import field

from oxs.rules.bulls.codes import Score
from oxs.rules.bulls.round import Ending, Row
from oxs.rules.game import Command, Event, Outcome, Seat


class SetSecret(Command):
    code: str = field(repr=False)


class Guess(Command):
    code: str


class Validate(Command):
    """Scores `round.pending` against the seat's own secret."""

    score: Score


class Proceed(Command):
    """Moves on from feedback, or says that the device has been handed over. Any clock starts from here."""


class NextRound(Command):
    """The next round opens when both seats have asked."""


class RoundOpened(Event):
    pass


class SecretLocked(Event):
    seat: Seat


class TurnBegan(Event):
    """The seat may now guess."""

    seat: Seat


class AwaitingValidation(Event):
    """The seat has guessed, and the other must score it by hand."""

    seat: Seat


class Scored(Event):
    """The seat's guess is on the board, truly scored. It is `filled_in` if the validator ran out of time."""

    seat: Seat
    row: Row
    filled_in: bool = False


class CaughtLying(Event):
    """The seat validated wrongly. It comes just before the `Scored` that puts the record straight."""

    seat: Seat
    claimed: Score
    actual: Score


class TimedOut(Event):
    seat: Seat


class RoundEnded(Event):
    outcome: Outcome
    ending: Ending
