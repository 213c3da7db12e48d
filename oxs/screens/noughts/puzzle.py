"""One puzzle. Any correct line is accepted, the computer resists, and a wrong move is explained."""

from datetime import date
from enum import Enum, auto
from functools import partial

from oxs.ai.noughts.puzzles import Attempt, Goal, Grade, Puzzle, Verdict, all_puzzles, judge, solution
from oxs.rules.noughts.board import Position
from oxs.screens.common.page import title_bar
from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import After, Load, Replace, Save, Work
from oxs.screens.noughts.board import PieceSet, board_widget, cell_key
from oxs.screens.noughts.cell_marks import Sign, cell_ring, hint_mark
from oxs.screens.noughts.format import board_words
from oxs.screens.noughts.layout import board_page, board_side
from oxs.screens.noughts.placing import YOU_PLAYED, announce_move, placing
from oxs.screens.noughts.side_panels import progress_panel
from oxs.screens.screen import Context, Screen
from oxs.storage.store import Store
from oxs.text import N_, _, ngettext, pgettext
from oxs.ui.actions import Action
from oxs.ui.build import badge, column, note, panel, row, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import Look, button
from oxs.ui.effects import Confetti, Focus, Say, Sound
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_REPLY_SECONDS = 0.7
_COMPUTER_PLAYED = N_("The computer played {piece} at {place}")
_NAMES = {
    Grade.LESSON: N_("Lesson {number}"),
    Grade.EASY: N_("Easy puzzle {number}"),
    Grade.MEDIUM: N_("Medium puzzle {number}"),
    Grade.HARD: N_("Hard puzzle {number}"),
    Grade.EXPERT: N_("Expert puzzle {number}"),
}


class _Stage(Enum):
    ASKING = auto()
    ANSWERING = auto()
    WRONG = auto()
    SOLVED = auto()


_CLOSED = {
    _Stage.WRONG: N_("Choose Try again to take that move back."),
    _Stage.SOLVED: N_("The puzzle is solved."),
}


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
    ever_solved: bool = False

    def on_open(self, ctx: Context) -> Effects:
        return Load(lambda store: self.change(ever_solved=self.attempt.puzzle.id in store.puzzles.solved))

    def view(self, ctx: Context) -> Widget:
        puzzle, pieces = self.attempt.puzzle, PieceSet.of(ctx.theme)
        name = _("Daily puzzle") if self.daily else puzzle_name(puzzle)
        format_, piece = board_words(puzzle.position.board), pieces.names[puzzle.position.side]
        introduction = sentences([format_, _("You play {piece}", piece=piece), puzzle.task(pieces.titles)])
        title = title_bar(name, "calendar" if self.daily else "puzzle", format_, introduction)
        board, panels = self._board(ctx, pieces), (self._task(ctx, pieces), self._progress(ctx))
        return board_page(ctx, title, board, *panels, buttons=self._buttons())

    @property
    def _position(self) -> Position:
        return self.attempt.position if self.tried is None else self.attempt.position.play(self.tried)

    def _board(self, ctx: Context, pieces: PieceSet) -> Widget:
        position, side = self._position, board_side(ctx)
        marks: dict[int | None, tuple[Widget, str]] = {self.hinted: hint_mark(position, side)}
        if self.stage is _Stage.WRONG and self.verdict:
            marks[self.tried] = cell_ring(position, side, "error", "warning"), _("wrong move")
            # Translators: said after the name of the cell where the computer would answer a wrong move.
            marks[self.verdict.reply] = cell_ring(position, side, "warning", "target"), _("punishes it")
        place = placing(self, ctx, self.chosen, partial(self._try, pieces))
        return board_widget(
            position,
            pieces,
            side,
            place if self.stage is _Stage.ASKING else None,
            closed=_(_CLOSED.get(self.stage, "")),
            last_move=self.last_move if self.tried is None else self.tried,
            press_twice=ctx.settings.press_twice,
            chosen=self.chosen,
            annotate=marks.get,
            autofocus=self.stage not in _CLOSED,
            coordinates=True,
        )

    def _try(self, pieces: PieceSet, cell: int) -> Effects:
        return (
            self.change(stage=_Stage.ANSWERING, tried=cell, verdict=None, hinted=None, chosen=None),
            announce_move(YOU_PLAYED, pieces, self.attempt.position, cell),
            Work(partial(judge, self.attempt, cell), partial(self._judged, pieces, cell)),
        )

    def _judged(self, pieces: PieceSet, cell: int, verdict: Verdict) -> Effects:
        if not verdict.correct:
            return self.change(stage=_Stage.WRONG, verdict=verdict), Sound("error")
        accepted = partial(self.change, attempt=verdict.attempt, verdict=verdict, tried=None)
        if verdict.reply is None:
            saved = Save(lambda store: store.puzzles.mark_solved(self.attempt.puzzle.id, self.daily))
            confetti = Confetti() if self.daily else None
            solved = accepted(stage=_Stage.SOLVED, last_move=cell, ever_solved=True)
            return solved, saved, Sound("round_win"), confetti
        reply = (
            accepted(stage=_Stage.ASKING, last_move=verdict.reply),
            announce_move(_COMPUTER_PLAYED, pieces, self.attempt.position.play(cell), verdict.reply),
        )
        return After(_REPLY_SECONDS, reply)

    def _show_hint(self, cell: int) -> Effects:
        words = _("Hint: try {place}.", place=self.attempt.position.board.place_name(cell))
        return self.change(hinted=cell), Focus(cell_key(cell)), Say(words)

    def _task(self, ctx: Context, pieces: PieceSet) -> Widget:
        puzzle, large_text = self.attempt.puzzle, ctx.settings.text_size > 1
        solved = badge(_("Solved"), "win", "check") if self.ever_solved else None
        words = column(
            text(puzzle.task(pieces.titles), 20 if large_text else 24, weight=Weight.BOLD, role=Role.HEADING),
            row(badge(grade_name(puzzle.grade)), solved, gap=8),
            gap=8,
            grow=1,
        )
        piece = pieces.piece(puzzle.position.side, 64)
        return panel(
            row(piece, words, gap=16), key="task", label=_("Task"), pad=(16, 8 if large_text else 16)
        )

    def _progress(self, ctx: Context) -> Widget:
        sign = {
            _Stage.ASKING: Sign("accent", "puzzle", _("Your move")),
            _Stage.ANSWERING: Sign("muted", "computer", _("Thinking…")),
            _Stage.WRONG: Sign("error", "warning", _("Not that one")),
            _Stage.SOLVED: Sign("win", "trophy", _("Solved")),
        }[self.stage]
        aim = _aim(self.attempt) if self.stage is _Stage.ASKING else ""
        lesson = self.attempt.puzzle.lesson
        idea = column(note(lesson, "gold", "book"), skin=Skin("well"), pad=(16, 12)) if lesson else None
        return progress_panel(ctx, sign, self.verdict.sentence if self.verdict else aim, Role.STATUS, idea)

    def _buttons(self) -> tuple[Widget, ...]:
        solved = self.stage is _Stage.SOLVED
        onward = button(
            _("Next puzzle"),
            Load(self._next),
            "forward",
            Look.PRIMARY if solved else Look.PLAIN,
            key="next",
            autofocus=solved,
            shortcut=Action.NEXT,
        )
        if solved:
            return (onward,)
        if self.stage is _Stage.WRONG:
            undo = self.change(stage=_Stage.ASKING, tried=None, verdict=None)
            return primary_button(_("Try again"), undo, "refresh", key="again"), onward
        # It goes by the same name as the judging, so that a move drops a hint still on its way.
        asking = Work(partial(solution, self.attempt), self._show_hint)
        reason = _("Wait for your turn.") if self.stage is _Stage.ANSWERING else ""
        return button(_("Hint"), asking, "bulb", key="hint", disabled=reason, shortcut=Action.HINT), onward

    def _next(self, store: Store) -> Effects:
        """The next that is not solved yet, if there is one."""
        puzzles, solved = all_puzzles(), store.puzzles.solved
        place = puzzles.index(self.attempt.puzzle)
        others = puzzles[place + 1 :] + puzzles[:place]
        return Replace(PuzzleScreen(next((p for p in others if p.id not in solved), others[0]).attempt()))


def puzzle_name(puzzle: Puzzle) -> str:
    return _(_NAMES[puzzle.grade], number=puzzle.number)


def grade_name(grade: Grade) -> str:
    return {
        Grade.LESSON: pgettext("grade of a puzzle", "Lesson"),
        Grade.EASY: pgettext("grade of a puzzle", "Easy"),
        Grade.MEDIUM: pgettext("grade of a puzzle", "Medium"),
        Grade.HARD: pgettext("grade of a puzzle", "Hard"),
        Grade.EXPERT: pgettext("grade of a puzzle", "Expert"),
    }[grade]


def _aim(attempt: Attempt) -> str:
    if attempt.puzzle.goal == Goal.DEFEND:
        return _("Every move but one loses. Find the one that holds.")
    if attempt.moves_left == 1:
        return _("Complete a line with this move.")
    return ngettext(
        "Win in {count} move, against any defence.",
        "Win in {count} moves, against any defence.",
        attempt.moves_left,
    )
