"""One round as data. Each seat has a `Side`: its own secret, and its guesses at the other seat's."""

import math
from dataclasses import dataclass, field
from enum import StrEnum

from oxs.rules.bulls.codes import CODE_LENGTHS, Score, code_problem, score, score_problem
from oxs.rules.game import MOST_ROUNDS, SEATS, Outcome, Seat, other

ATTEMPT_LIMIT = 15
TURN_SECONDS = 45
TURN_LENGTHS = (30, TURN_SECONDS, 90)
ROUND_POINTS = 1000
MOST_BONUS = 500
LIE_PENALTY = 100


class Stage(StrEnum):
    """`HAND_OVER` and `FEEDBACK` come only on a shared device. `match` tells the order of the stages."""

    SECRETS = "secrets"
    HAND_OVER = "hand_over"
    GUESS = "guess"
    VALIDATE = "validate"
    FEEDBACK = "feedback"
    OVER = "over"


class Ending(StrEnum):
    """`FOUND` with no winner means that both found the code. A `DEADLOCK` is settled by `best_bulls`."""

    FOUND = "found"
    DEADLOCK = "deadlock"
    FORFEIT = "forfeit"


@dataclass(frozen=True)
class Row:
    """A scored guess. `attempt` counts from 1 and skips timeouts. `claimed` is a wrong validation of it."""

    attempt: int
    guess: str
    score: Score
    claimed: Score | None = None

    def __post_init__(self) -> None:
        digits = len(self.guess)
        if digits not in CODE_LENGTHS or code_problem(self.guess, digits):
            raise ValueError("a guess is 3 or 4 distinct digits")
        if score_problem(self.score, digits) or not 1 <= self.attempt <= ATTEMPT_LIMIT:
            raise ValueError("no such row")

    @property
    def label(self) -> str:
        """Its name for a screen reader: `1 2 3: 1 bull, 2 cows`."""
        return f"{' '.join(self.guess)}: {self.score}"

    @property
    def found(self) -> bool:
        return self.score.bulls == len(self.guess)


@dataclass(frozen=True)
class Side:
    """One seat's part in a round.

    `secret` is None until it is `locked`, and wherever the viewer may not see it. `attempts` counts guesses
    and timeouts, `seconds` the time spent on them, and `lies` this seat's wrong validations: any at all earn
    the Liar mark. `award` is the points won when the round ended, before penalties.
    """

    secret: str | None = field(default=None, repr=False)
    locked: bool = False
    rows: tuple[Row, ...] = ()
    attempts: int = 0
    seconds: float = 0.0
    lies: int = 0
    award: int = 0

    def __post_init__(self) -> None:
        numbers = [row.attempt for row in self.rows]
        if numbers != sorted(set(numbers)) or not max(numbers, default=0) <= self.attempts <= ATTEMPT_LIMIT:
            raise ValueError("rows must follow the attempts")
        if not (0 <= self.lies <= ATTEMPT_LIMIT and 0 <= self.award <= ROUND_POINTS + MOST_BONUS):
            raise ValueError("no such points")
        if not 0 <= self.seconds < math.inf or (self.secret is not None and not self.locked):
            raise ValueError("no such side")

    @property
    def last_row(self) -> Row | None:
        """The row of the latest attempt. None before the first attempt, and after a timeout."""
        return self.rows[-1] if self.rows and self.rows[-1].attempt == self.attempts else None

    @property
    def found(self) -> bool:
        return any(row.found for row in self.rows)

    @property
    def best_bulls(self) -> int:
        return max((row.score.bulls for row in self.rows), default=0)

    @property
    def penalty(self) -> int:
        return self.lies * LIE_PENALTY


@dataclass(frozen=True)
class Round:
    """`replay` counts the drawn rounds before this one under the same number.

    `pending` is a guess that waits for its validation. `since` is when the stage began, on the table's clock.
    `outcome` and `ending` are set exactly when the stage is `OVER`. Both secrets are then shown, unless the
    round was forfeited before one was locked.
    """

    digits: int
    starter: Seat = 0
    number: int = 1
    replay: int = 0
    stage: Stage = Stage.SECRETS
    sides: tuple[Side, Side] = (Side(), Side())
    pending: str | None = None
    since: float = 0.0
    outcome: Outcome | None = None
    ending: Ending | None = None

    def __post_init__(self) -> None:
        counted = 1 <= self.number <= MOST_ROUNDS and 0 <= self.replay <= MOST_ROUNDS
        if not (counted and self.digits in CODE_LENGTHS and 0 <= self.since < math.inf):
            raise ValueError("no such round")
        self._check_codes()
        self._check_stage()

    @property
    def guesser(self) -> Seat:
        """Whose attempt is being made or validated, or comes next."""
        level = self.sides[0].attempts == self.sides[1].attempts
        return self.starter if level else other(self.starter)

    @property
    def last_guesser(self) -> Seat:
        """Whose attempt was settled last, once there has been one. `FEEDBACK` shows its `last_row`."""
        return other(self.guesser)

    @property
    def last_chance(self) -> bool:
        """The starter has found the code, and the other seat has one reply to draw level."""
        return self.outcome is None and self.sides[self.starter].found

    @property
    def unlocked(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if not self.sides[seat].locked)

    def _check_codes(self) -> None:
        codes = [self.pending, *(side.secret for side in self.sides)]
        codes += [row.guess for side in self.sides for row in side.rows]
        if any(code is not None and code_problem(code, self.digits) for code in codes):
            raise ValueError(f"every code in this round has {self.digits} distinct digits")
        for seat in SEATS:
            secret = self.sides[other(seat)].secret
            if secret and any(score(secret, row.guess) != row.score for row in self.sides[seat].rows):
                raise ValueError("a score does not match its guess")

    def _check_stage(self) -> None:
        first, second = self.sides[self.starter], self.sides[other(self.starter)]
        over = self.stage == Stage.OVER
        if first.attempts - second.attempts not in (0, 1) or (self.unlocked and first.attempts):
            raise ValueError("the seats take turns, once both secrets are locked")
        if over != (self.outcome is not None) or over != (self.ending is not None):
            raise ValueError("a round has a result exactly when it is over")
        if self.outcome and self.outcome.by_forfeit != (self.ending == Ending.FORFEIT):
            raise ValueError("the result and its cause disagree")
        if self.pending is not None and (
            self.unlocked or self.stage not in (Stage.VALIDATE, Stage.HAND_OVER)
        ):
            raise ValueError("no guess can be waiting now")
        winner = self.outcome.winner if self.outcome else None
        winners = self.sides if winner is None else (self.sides[winner],)
        shown = all(side.secret for side in self.sides)
        sound = {
            Stage.SECRETS: bool(self.unlocked),
            Stage.HAND_OVER: True,
            Stage.GUESS: not self.unlocked,
            Stage.VALIDATE: self.pending is not None,
            Stage.FEEDBACK: first.attempts > 0,
            Stage.OVER: winner is not None if self.ending == Ending.FORFEIT else shown,
        }[self.stage]
        if not sound or (not over and second.attempts == ATTEMPT_LIMIT):
            raise ValueError("the round cannot be at this stage")
        if self.ending == Ending.FOUND and not all(side.found for side in winners):
            raise ValueError("the code was not found")
