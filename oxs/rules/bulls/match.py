"""A match as data, and the `MatchView` that a screen draws.

A screen draws by `view.round.stage`, and sends the command that the stage waits for (see `messages`) from a
seat in `view.awaited`:

    SECRETS    SetSecret    GUESS     Guess       FEEDBACK  Proceed
    HAND_OVER  Proceed      VALIDATE  Validate    OVER      NextRound, from both seats

Online and against the computer, both seats choose their secrets at once, and each turn passes straight on:
SECRETS, GUESS, GUESS, ... OVER, with a VALIDATE after each guess in an online Hard game.

On a shared device, draw the view of the seat that `eyes` names. No clock runs outside GUESS:

    opening  SECRETS (seat 0), HAND_OVER, SECRETS (seat 1), HAND_OVER, then the starter's GUESS
    Easy     GUESS, FEEDBACK, HAND_OVER, the other seat's GUESS
    Hard     GUESS, HAND_OVER, the other seat's VALIDATE, its FEEDBACK (the verdict), its own GUESS
    timeout  FEEDBACK with no `last_row`, HAND_OVER, the other seat's GUESS

The attempt that ends a round leads straight to OVER, which shows every row and both secrets.
"""

import math
from dataclasses import dataclass, field, replace
from enum import StrEnum

from oxs.rules.bulls.codes import CODE_LENGTHS
from oxs.rules.bulls.round import ATTEMPT_LIMIT, TURN_LENGTHS, TURN_SECONDS, Round, Side, Stage
from oxs.rules.game import ADDITION, MOST_ROUNDS, SEATS, Outcome, Seat, other

MATCH_LENGTHS = (1, 3, 5)
HARD_ROWS = 5
# Draws can be replayed for ever, and a view must fit in one message.
ROUNDS_KEPT = 12
# How long a screen shows a round's result before it sends `NextRound`.
ADVANCE_SECONDS = 5.0
_MOST_POINTS = 10**10


class Seating(StrEnum):
    SHARED = "shared"
    ONLINE = "online"
    COMPUTER = "computer"
    # Seat 0 starts a match, and in a league chance may give it to the computer.
    COMPUTER_FIRST = "computer_first"


@dataclass(frozen=True)
class Format:
    """The clock can be changed or switched off only offline. In a `league` the match is one round and a draw
    stands. `assists` says, by seat, who is shown how many codes are left.
    """

    digits: int = 3
    best_of: int = 1
    hard: bool = False
    clock: bool = True
    seating: Seating = Seating.ONLINE
    league: bool = False
    turn_seconds: int = field(default=TURN_SECONDS, metadata=ADDITION)
    assists: tuple[bool, bool] = field(default=(False, False), metadata=ADDITION)

    def __post_init__(self) -> None:
        if self.digits not in CODE_LENGTHS:
            raise ValueError(f"a code has 3 or 4 digits, not {self.digits}")
        if self.best_of not in MATCH_LENGTHS:
            raise ValueError(f"a match of Bulls & Cows is best of 1, 3 or 5, not {self.best_of}")
        if self.league and self.best_of != 1:
            raise ValueError("a league match is a single round")
        if self.turn_seconds not in ((TURN_SECONDS,) if self.seating == Seating.ONLINE else TURN_LENGTHS):
            raise ValueError(f"a turn lasts 30, 45 or 90 seconds, and 45 online, not {self.turn_seconds}")
        if self.hard and any(self.assists):
            raise ValueError("Hard mode has no assist")

    @property
    def shared(self) -> bool:
        return self.seating == Seating.SHARED

    @property
    def computer_seat(self) -> Seat | None:
        if self.seating == Seating.COMPUTER_FIRST:
            return 0
        return 1 if self.seating == Seating.COMPUTER else None

    @property
    def timed(self) -> bool:
        return self.clock or self.seating == Seating.ONLINE

    @property
    def validated_by_hand(self) -> bool:
        return self.hard and self.computer_seat is None


@dataclass(frozen=True)
class Totals:
    """One seat's match so far. `points` can be negative. The bests count rounds won by finding the code."""

    wins: int = 0
    points: int = 0
    lies: int = 0
    fastest_win: float | None = None
    fewest_attempts: int | None = None

    def __post_init__(self) -> None:
        if not (
            0 <= self.wins <= max(MATCH_LENGTHS)
            and abs(self.points) <= _MOST_POINTS
            and 0 <= self.lies <= MOST_ROUNDS * ATTEMPT_LIMIT
            and 0 <= (self.fastest_win or 0) < math.inf
            and (self.fewest_attempts is None or 1 <= self.fewest_attempts <= ATTEMPT_LIMIT)
        ):
            raise ValueError("no such totals")


@dataclass(frozen=True)
class Best:
    """The lowest figure of the match, and the one or two seats that reached it."""

    figure: float
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Summary:
    """Seconds, attempts and wrong validations. The first two are None until a found code wins a round."""

    fastest_win: Best | None
    fewest_attempts: Best | None
    fewest_errors: Best | None


@dataclass(frozen=True)
class Match:
    """All the authority knows. `round` stays once finished, until both seats are `ready` for the next."""

    format: Format
    round: Round
    earlier: tuple[Round, ...] = ()
    totals: tuple[Totals, Totals] = (Totals(), Totals())
    ready: tuple[bool, bool] = (False, False)
    outcome: Outcome | None = None

    def __post_init__(self) -> None:
        stage = self.round.stage
        if len(self.earlier) > ROUNDS_KEPT or any(round_.outcome is None for round_ in self.earlier):
            raise ValueError("earlier rounds must be few and finished")
        if any(round_.digits != self.format.digits for round_ in (*self.earlier, self.round)):
            raise ValueError("every round has the match's number of digits")
        if (self.outcome is not None or any(self.ready)) and stage != Stage.OVER:
            raise ValueError("the round is still in play")
        if stage in (Stage.HAND_OVER, Stage.FEEDBACK) and not self.format.shared:
            raise ValueError("only a shared device is handed over")
        if self.round.pending is not None and not self.format.validated_by_hand:
            raise ValueError("guesses are not validated by hand in this match")

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        """Oldest first; at most the last `ROUNDS_KEPT` and the one on show."""
        return (*self.earlier, self.round) if self.round.outcome else self.earlier

    @property
    def begun(self) -> bool:
        """Whether a person has hidden a secret. A round that was forfeited by itself counts even without."""
        hidden = any(self.round.sides[seat].locked for seat in SEATS if seat != self.format.computer_seat)
        given_up_whole = self.outcome is not None and self.outcome.by_forfeit
        return hidden or len(self.finished_rounds) > given_up_whole

    @property
    def replay_due(self) -> bool:
        return self.outcome is None and self.round.outcome == Outcome(None)

    @property
    def awaited(self) -> tuple[Seat, ...]:
        round_ = self.round
        if round_.stage == Stage.OVER:
            return () if self.outcome else tuple(seat for seat in SEATS if not self.ready[seat])
        if round_.unlocked:
            return round_.unlocked[:1] if self.format.shared else round_.unlocked
        if round_.pending is not None:
            return (other(round_.guesser),)
        if round_.stage == Stage.FEEDBACK:
            # A validator is holding the device already, and guesses next.
            validated = self.format.hard and round_.sides[round_.last_guesser].last_row is not None
            return (round_.guesser if validated else round_.last_guesser,)
        return (round_.guesser,)

    @property
    def eyes(self) -> Seat | None:
        """Who should be looking at a shared device, or be handed it. None when anyone may look."""
        return self.awaited[0] if self.format.shared and self.round.outcome is None else None

    @property
    def same_hands(self) -> bool:
        """This hand-over is to the seat that has just locked its secret, so only ask if it is ready."""
        round_ = self.round
        opening = (
            not round_.unlocked and round_.pending is None and round_.sides[round_.starter].attempts == 0
        )
        return round_.stage == Stage.HAND_OVER and opening and round_.starter == 1

    @property
    def deadline(self) -> float | None:
        """When the running clock reaches zero, on the table's clock (`TableView.clock`)."""
        guessing = self.round.stage == Stage.GUESS and self.format.timed
        validating = self.round.stage == Stage.VALIDATE and self.format.seating == Seating.ONLINE
        return self.round.since + self.format.turn_seconds if guessing or validating else None

    def seconds_left(self, clock: float) -> float | None:
        deadline = self.deadline
        return None if deadline is None else min(self.format.turn_seconds, max(0.0, deadline - clock))

    @property
    def summary(self) -> Summary:
        first, second = self.totals
        return Summary(
            fastest_win=_lowest(first.fastest_win, second.fastest_win),
            fewest_attempts=_lowest(first.fewest_attempts, second.fewest_attempts),
            fewest_errors=_lowest(first.lies, second.lies),
        )

    def seen_by(self, seat: Seat) -> "MatchView":
        round_ = self.round
        if round_.outcome is None:
            round_ = replace(round_, sides=(self._side_seen(0, seat), self._side_seen(1, seat)))
        return MatchView(self.format, round_, self.earlier, self.totals, self.ready, self.outcome, seat)

    def _side_seen(self, owner: Seat, viewer: Seat) -> Side:
        side = self.round.sides[owner]
        acting = self.eyes == viewer and self.round.stage in (Stage.GUESS, Stage.VALIDATE)
        private = owner == viewer and (acting or not self.format.shared)
        rows = side.rows[-HARD_ROWS:] if self.format.hard else side.rows
        return replace(side, secret=side.secret if private else None, rows=rows)


@dataclass(frozen=True)
class MatchView(Match):
    """What `seat` may know. Until the round is over that leaves out:

    - the other seat's secret;
    - on a shared device its own secret too, except during its own GUESS or VALIDATE;
    - in Hard, all but each seat's last five rows.
    """

    seat: Seat = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.round.outcome is None and self.theirs.secret is not None:
            raise ValueError("a view cannot hold the other seat's secret")
        longest = max(len(side.rows) for side in self.round.sides)
        if self.round.outcome is None and self.format.hard and longest > HARD_ROWS:
            raise ValueError("Hard shows five rows")
        if self.round.stage == Stage.VALIDATE and self.seat in self.awaited and self.mine.secret is None:
            raise ValueError("a validator needs its own secret")

    @property
    def mine(self) -> Side:
        return self.round.sides[self.seat]

    @property
    def theirs(self) -> Side:
        return self.round.sides[other(self.seat)]


def _lowest(*figures: float | None) -> Best | None:
    least = min((figure for figure in figures if figure is not None), default=None)
    return None if least is None else Best(least, tuple(seat for seat in SEATS if figures[seat] == least))
