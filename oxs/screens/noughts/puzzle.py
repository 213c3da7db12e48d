"""One puzzle. Any correct line is accepted, the computer resists, and a wrong move is explained."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import partial

from oxs.ai.noughts.puzzles import Attempt, Goal, Grade, Puzzle, Verdict, all_puzzles, judge, solution
from oxs.rules.noughts.board import Position
from oxs.screens.common.page import footer, title_bar
from oxs.screens.effects import After, Decide, Replace, Save, Work
from oxs.screens.noughts.board import Dress, board_widget, cell_key
from oxs.screens.noughts.format import board_words
from oxs.screens.noughts.marks import Sign
from oxs.screens.noughts.study import (
    billboard,
    board_side,
    cell_ring,
    hint_mark,
    in_dress,
    landing,
    placing,
    study_page,
)
from oxs.screens.screen import Context, Screen
from oxs.ui.actions import Action
from oxs.ui.build import badge, column, heading, note, panel, row
from oxs.ui.content import Skin
from oxs.ui.controls import Look, button
from oxs.ui.effects import Confetti, Focus, Say, Sound
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_REPLY_SECONDS = 0.7


class _Stage(Enum):
    ASKING = auto()
    ANSWERING = auto()
    WRONG = auto()
    SOLVED = auto()


_SIGNS = {
    _Stage.ASKING: Sign("accent", "puzzle", "Your move"),
    _Stage.ANSWERING: Sign("muted", "computer", "Thinking…"),
    _Stage.WRONG: Sign("error", "warning", "Not that one"),
    _Stage.SOLVED: Sign("win", "trophy", "Solved"),
}
_CLOSED = {_Stage.WRONG: "Choose Try again to take that move back.", _Stage.SOLVED: "The puzzle is solved."}


@dataclass(frozen=True)
class PuzzleScreen(Screen):
    """`daily` is the day whose puzzle it is played as. `tried` is on the board but not yet in `attempt`."""

    attempt: Attempt
    daily: date | None = None
    stage: _Stage = _Stage.ASKING
    tried: int | None = None
    verdict: Verdict | None = None
    last_move: int | None = None
    hinted: int | None = None
    chosen: int | None = None

    def view(self, ctx: Context) -> Widget:
        puzzle, dress = self.attempt.puzzle, Dress.of(ctx.theme)
        name = "Daily puzzle" if self.daily else puzzle_name(puzzle)
        board, side = board_words(puzzle.position.board), dress.names[puzzle.position.side]
        introduction = sentences([board, f"You play {side}", in_dress(dress, puzzle.task)])
        title = title_bar(name, "calendar" if self.daily else "puzzle", board, introduction)
        right = column(self._task(ctx, dress), self._progress(ctx), gap=16)
        return study_page(ctx, title, None, self._board(ctx, dress), right, footer(ctx, *self._buttons()))

    @property
    def _position(self) -> Position:
        return self.attempt.position if self.tried is None else self.attempt.position.play(self.tried)

    def _board(self, ctx: Context, dress: Dress) -> Widget:
        position, side = self._position, board_side(ctx)
        marks: dict[int | None, tuple[Widget, str]] = {self.hinted: hint_mark(position, side)}
        if self.stage is _Stage.WRONG and self.verdict:
            marks[self.tried] = cell_ring(position, side, "error", "warning"), "wrong move"
            marks[self.verdict.reply] = cell_ring(position, side, "warning", "target"), "punishes it"
        place = placing(self, ctx, self.chosen, partial(self._try, dress))
        return board_widget(
            position,
            dress,
            side,
            place if self.stage is _Stage.ASKING else None,
            closed=_CLOSED.get(self.stage, ""),
            last_move=self.last_move if self.tried is None else self.tried,
            press_twice=ctx.settings.press_twice,
            chosen=self.chosen,
            annotate=marks.get,
            autofocus=self.stage not in _CLOSED,
        )

    def _try(self, dress: Dress, cell: int) -> Effects:
        return (
            self.change(stage=_Stage.ANSWERING, tried=cell, verdict=None, hinted=None, chosen=None),
            landing("You", dress, self.attempt.position, cell),
            Work(partial(judge, self.attempt, cell), partial(self._judged, dress, cell)),
        )

    def _judged(self, dress: Dress, cell: int, verdict: Verdict) -> Effects:
        if not verdict.correct:
            return self.change(stage=_Stage.WRONG, verdict=verdict), Sound("error")
        accepted = partial(self.change, attempt=verdict.attempt, verdict=verdict, tried=None)
        if verdict.reply is None:
            saved = Save(lambda store: store.puzzles.mark_solved(self.attempt.puzzle.id, self.daily))
            confetti = Confetti() if self.daily else None
            return accepted(stage=_Stage.SOLVED, last_move=cell), saved, Sound("round_win"), confetti
        reply = (
            accepted(stage=_Stage.ASKING, last_move=verdict.reply),
            landing("The computer", dress, self.attempt.position.play(cell), verdict.reply),
        )
        return After(_REPLY_SECONDS, reply)

    def _show_hint(self, cell: int) -> Effects:
        words = f"Hint: try {self.attempt.position.board.place_name(cell)}."
        return self.change(hinted=cell), Focus(cell_key(cell)), Say(words)

    def _task(self, ctx: Context, dress: Dress) -> Widget:
        puzzle = self.attempt.puzzle
        solved = badge("Solved", "win", "check") if puzzle.id in ctx.store.puzzles.solved else None
        words = column(
            heading(
                in_dress(dress, puzzle.task).replace(": ", ":\n"), 28, label=in_dress(dress, puzzle.task)
            ),
            row(badge(puzzle.grade.capitalize()), solved, gap=8),
            gap=8,
            grow=1,
        )
        piece = dress.piece(puzzle.position.side, 72 if ctx.settings.text_size == 1 else 48)
        return panel(row(piece, words, gap=16), label="Task", pad=(16, 24))

    def _progress(self, ctx: Context) -> Widget:
        sentence = self.verdict.sentence.removeprefix("Solved!").strip() if self.verdict else ""
        if self.stage is _Stage.ASKING and not sentence:
            sentence = _aim(self.attempt)
        elif self.stage is _Stage.SOLVED and not sentence:
            sentence = "There was no quicker way."
        lesson = self.attempt.puzzle.lesson
        idea = column(note(lesson, "gold", "book"), skin=Skin("well"), pad=(16, 12)) if lesson else None
        return billboard(ctx, _SIGNS[self.stage], sentence, Role.STATUS, idea)

    def _buttons(self) -> tuple[Widget, ...]:
        solved = self.stage is _Stage.SOLVED
        look = Look.PRIMARY if solved else Look.PLAIN
        onward = button(
            "Next puzzle", Decide(self._next), "forward", look, autofocus=solved, shortcut=Action.NEXT
        )
        if solved:
            return (onward,)
        if self.stage is _Stage.WRONG:
            again = self.change(stage=_Stage.ASKING, tried=None, verdict=None)
            return onward, button("Try again", again, "refresh", Look.PRIMARY, autofocus=True)
        # It goes by the same name as the judging, so that a move drops a hint still on its way.
        asking = Work(partial(solution, self.attempt), self._show_hint)
        reason = "Wait for your turn." * (self.stage is _Stage.ANSWERING)
        return button("Hint", asking, "bulb", disabled=reason, shortcut=Action.HINT), onward

    def _next(self, ctx: Context) -> Effects:
        """The next that is not solved yet, if there is one."""
        puzzles, solved = all_puzzles(), ctx.store.puzzles.solved
        place = puzzles.index(self.attempt.puzzle)
        others = puzzles[place + 1 :] + puzzles[:place]
        return Replace(PuzzleScreen(next((p for p in others if p.id not in solved), others[0]).attempt()))


def puzzles_of(grade: Grade) -> list[Puzzle]:
    return [puzzle for puzzle in all_puzzles() if puzzle.grade == grade]


def puzzle_name(puzzle: Puzzle) -> str:
    number = puzzles_of(puzzle.grade).index(puzzle) + 1
    return (
        f"Lesson {number}" if puzzle.grade == Grade.LESSON else f"{puzzle.grade.capitalize()} puzzle {number}"
    )


def _aim(attempt: Attempt) -> str:
    if attempt.puzzle.goal == Goal.DEFEND:
        return "Every move but one loses. Find the one that holds."
    if attempt.moves_left == 1:
        return "Complete a line with this move."
    return f"Win in {attempt.moves_left} moves, against any defence."
