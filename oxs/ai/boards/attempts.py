"""The judging of moves in a puzzle, and its hints."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from oxs.ai.boards import wording
from oxs.ai.boards.coach import Coach, Hint, coach_of
from oxs.ai.boards.puzzles import Goal, Puzzle
from oxs.ai.boards.themes import Theme
from oxs.ai.boards.threats import Threat, is_fork, lines_of_a_win, stopped_by
from oxs.ai.boards.wording import Win
from oxs.rules.boards.position import Position
from oxs.rules.game import other
from oxs.rules.work import Job
from oxs.text import _, ngettext
from oxs.ui.reading import sentences


@dataclass(frozen=True)
class Attempt:
    """How far a player has come. Until it is solved, it is the player's move in `position`."""

    puzzle: Puzzle
    position: Position
    moves_left: int

    @classmethod
    def at(cls, puzzle: Puzzle) -> "Attempt":
        return cls(puzzle, puzzle.position, puzzle.moves)

    @property
    def solved(self) -> bool:
        return self.moves_left == 0


class Answer(Enum):
    """What a move in a puzzle comes to."""

    SOLVES = auto()
    ADVANCES = auto()
    TOO_SLOW = auto()
    DRAWS = auto()
    ESCAPES = auto()  # the win is gone for now, and what the position is worth is not known
    LOSES = auto()
    MISSES = auto()  # the point of an exercise


@dataclass(frozen=True)
class Verdict:
    """After a correct move `attempt` holds it and the computer's `reply`. After a wrong one it is unchanged.

    The `reply` to a wrong move is its refutation: the opponent's `win` played out, or the move that escapes.
    An exercise has its own `words`, and `lines` to draw.
    """

    answer: Answer
    attempt: Attempt
    reply: tuple[int, ...] = ()
    win: Win | None = None
    words: str = ""
    lines: tuple[Threat, ...] = ()

    @property
    def correct(self) -> bool:
        return self.answer in (Answer.SOLVES, Answer.ADVANCES)

    def sentence(self, piece_titles: Sequence[str]) -> str:
        if self.words:
            return self.words
        if self.correct:
            return self._praise()
        position = self.attempt.position
        piece = piece_titles[other(position.side)]
        if self.win:
            return wording.punishes(self.win, piece)
        if not self.reply:
            return _("That ends the round in a draw.")
        fields = {"piece": piece, "place": position.board.place_name(self.reply[0])}
        if self.answer is Answer.TOO_SLOW:
            return _("That wins too, but not in time. {piece} holds out at {place}.", **fields)
        if self.answer is Answer.DRAWS:
            return _("That lets the win slip away. {piece} answers at {place}, and holds the draw.", **fields)
        return _("That does not win in time. {piece} escapes by playing at {place}.", **fields)

    def _praise(self) -> str:
        puzzle, moves = self.attempt.puzzle, self.attempt.moves_left
        if moves == 1:
            return _("Right. Now finish it.")
        if moves:
            # Translators: {count} is a number of moves.
            return ngettext("Right. Now win in {count}.", "Right. Now win in {count}.", moves)
        if puzzle.goal == Goal.WIN:
            return _("There was no quicker way.")
        return _("Every other move loses.") if puzzle.theme == Theme.ONLY_DEFENCE else _("That stops it.")


def judge(attempt: Attempt, cell: int) -> Job[Verdict]:
    """Accepts any move that still reaches the goal in time. A move against the rules raises RefusedError."""
    puzzle, after = attempt.puzzle, attempt.position.play(cell)
    coach, done = coach_of(after.board), Attempt(puzzle, after, 0)
    if puzzle.exercise:
        result = puzzle.exercise.check(attempt.position, cell)
        answer, left = (Answer.SOLVES, done) if result.correct else (Answer.MISSES, attempt)
        return Verdict(answer, left, result.reply, words=result.sentence, lines=result.lines)
    if after.finished:
        reached = after.winner is not None or puzzle.goal == Goal.DEFEND
        return Verdict(Answer.SOLVES, done) if reached else Verdict(Answer.DRAWS, attempt)
    if puzzle.goal == Goal.DEFEND:
        if proof := (yield from coach.engine.win_within(after, puzzle.danger)):
            return Verdict(Answer.LOSES, attempt, proof.line, Win.of(after, proof, coach.threats))
        return Verdict(Answer.SOLVES, done)
    left_over = attempt.moves_left - 1
    if left_over and (proof := (yield from coach.engine.loss_within(after, left_over))):
        return Verdict(
            Answer.ADVANCES, Attempt(puzzle, after.play(proof.line[0]), proof.moves), proof.line[:1]
        )
    return (yield from _refutation(coach, attempt, after))


def _refutation(coach: Coach, attempt: Attempt, after: Position) -> Job[Verdict]:
    found = yield from coach.engine.assess(after)
    if found.proof and found.proof.winner == after.side:
        return Verdict(Answer.LOSES, attempt, found.proof.line, Win.of(after, found.proof, coach.threats))
    if found.proof and found.proof.winner is None:
        return Verdict(Answer.DRAWS, attempt, (found.cell,))
    escape = yield from defence(after, attempt.moves_left - 1)
    assert escape is not None
    return Verdict(Answer.TOO_SLOW if found.proof else Answer.ESCAPES, attempt, (escape,))


def defence(position: Position, danger: int) -> Job[int | None]:
    """A move that leaves the opponent no win within this many, if there is one."""
    engine = coach_of(position.board).engine
    likeliest = (yield from engine.assess(position)).cell
    for cell in dict.fromkeys([likeliest, *position.free_cells]):
        after = position.play(cell)
        if after.finished or not danger or not (yield from engine.win_within(after, danger)):
            return cell
    return None


def solution(attempt: Attempt) -> Job[int]:
    """A correct next move of an unsolved attempt."""
    puzzle, position = attempt.puzzle, attempt.position
    if puzzle.key is not None and position == puzzle.position:
        return puzzle.key
    if puzzle.exercise:
        return next(cell for cell in position.free_cells if puzzle.exercise.check(position, cell).correct)
    if puzzle.goal == Goal.DEFEND:
        cell = yield from defence(position, puzzle.danger)
        assert cell is not None
        return cell
    proof = yield from coach_of(position.board).engine.win_within(position, attempt.moves_left)
    assert proof
    return proof.line[0]


def hint(attempt: Attempt) -> Job[Hint]:
    """A correct next move, with what it does."""
    cell = yield from solution(attempt)
    reason, lines = _reason(attempt, cell)
    advice = _("Hint: try {place}.", place=attempt.position.board.place_name(cell))
    return Hint(cell, sentences([advice, reason]), lines)


def _reason(attempt: Attempt, cell: int) -> tuple[str, tuple[Threat, ...]]:
    position, goal = attempt.position, attempt.puzzle.goal
    find = coach_of(position.board).threats
    if goal == Goal.EXERCISE:
        return "", ()
    if goal == Goal.DEFEND:
        if stopped := stopped_by(find, position, cell):
            return _("It blocks a threat."), stopped
        return _("It spoils the win that your opponent is preparing."), ()
    lines = lines_of_a_win(find, position, cell)
    if attempt.moves_left == 1:
        return _("It completes a line."), lines
    if is_fork(lines):
        return _("It makes a fork: two threats at once."), lines
    if lines:
        return _("It makes a threat, which leads on to the win."), lines
    return _("It makes no threat yet, but prepares a win that cannot be stopped."), ()
