"""A match as data: its format, its rounds and its score. It holds no secrets, so it is its own view."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

from oxs.rules.boards.position import Grid, Position
from oxs.rules.game import MOST_ROUNDS, Outcome, RefusedError, Seat, other

MATCH_LENGTHS = (1, 3, 5, 7)
# Sudden death can go on for ever, and a view must fit in one message.
_MOVES_KEPT, _MOST_ROUNDS_KEPT = 2500, 100
# Careful players draw nearly every round on the larger boards, so they are offered a way out.
REPLAYS_BEFORE_OFFER = 3


class Draws(StrEnum):
    HALF_POINT = "half_point"
    SUDDEN_DEATH = "sudden_death"
    NO_SCORE = "no_score"


@dataclass(frozen=True)
class BoardFormat:
    """A subclass names its game's board. With `best_of` None, rounds go on until the players leave."""

    board: Grid
    best_of: int | None = 1
    draws: Draws = Draws.HALF_POINT
    x_always_starts: bool = False

    def __post_init__(self) -> None:
        if self.best_of is not None and self.best_of not in MATCH_LENGTHS:
            raise ValueError(f"a match is best of 1, 3, 5 or 7, not {self.best_of}")

    @property
    def rounds_kept(self) -> int:
        """How many a match remembers before the one on the board."""
        return min(_MOST_ROUNDS_KEPT, _MOVES_KEPT // self.board.cell_count)


@dataclass(frozen=True)
class Round:
    """`replay` counts the sudden-death replays that came before this one under the same number."""

    board: Grid
    starter: Seat
    moves: tuple[int, ...] = ()
    number: int = 1
    replay: int = 0
    forfeited_by: Seat | None = None

    def __post_init__(self) -> None:
        if not (1 <= self.number <= MOST_ROUNDS and 0 <= self.replay <= MOST_ROUNDS):
            raise ValueError("no such round")
        try:
            _replay(self.board, self.starter, self.moves[: self.board.cell_count + 1])
        except RefusedError as error:
            raise ValueError(f"these moves cannot be played: {error}") from None

    @cached_property
    def position(self) -> Position:
        return self.position_after(len(self.moves))

    def position_after(self, move_count: int) -> Position:
        return _replay(self.board, self.starter, self.moves[:move_count])

    @property
    def outcome(self) -> Outcome | None:
        if self.forfeited_by is not None:
            return Outcome(other(self.forfeited_by), by_forfeit=True)
        return Outcome(self.position.winner) if self.position.finished else None


@dataclass(frozen=True)
class Match:
    """`round` stays on the board once finished, until both seats are `ready` for the next."""

    format: BoardFormat
    round: Round
    earlier: tuple[Round, ...] = ()
    finished_count: int = 0
    half_points: tuple[int, int] = (0, 0)
    ready: tuple[bool, bool] = (False, False)
    replay_due: bool = False
    outcome: Outcome | None = None

    def __post_init__(self) -> None:
        if len(self.earlier) > self.format.rounds_kept or not all(round_.outcome for round_ in self.earlier):
            raise ValueError("earlier rounds must be few and finished")
        if any(round_.board != self.format.board for round_ in (*self.earlier, self.round)):
            raise ValueError("every round is played on the match's board")
        if not all(0 <= count <= 2 * MOST_ROUNDS for count in (*self.half_points, self.finished_count)):
            raise ValueError("no such score")
        if self.outcome is not None and self.round.outcome is None:
            raise ValueError("a finished match has no round in play")

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        """Oldest first; at most those that are kept, and the one on the board."""
        return (*self.earlier, self.round) if self.round.outcome else self.earlier

    @property
    def begun(self) -> bool:
        """Whether there is anything to record. A round that was forfeited by itself counts, moves or none."""
        given_up_whole = self.outcome is not None and self.outcome.by_forfeit
        return bool(self.round.moves) or self.finished_count > given_up_whole

    @property
    def draw_on_offer(self) -> bool:
        return self.replay_due and self.round.replay >= REPLAYS_BEFORE_OFFER


def score_text(half_points: int) -> str:
    whole, half = divmod(half_points, 2)
    return f"{whole or ''}½" if half else str(whole)


@lru_cache(maxsize=4096)
def _replay(board: Grid, starter: Seat, moves: tuple[int, ...]) -> Position:
    if not moves:
        return board.start(starter)
    return _replay(board, starter, moves[:-1]).play(moves[-1])
