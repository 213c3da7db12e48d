"""One puzzle. Any correct line is accepted, the computer resists, and a wrong move is refuted."""

from collections.abc import Callable
from dataclasses import field
from datetime import date
from functools import partial

from oxs.ai.boards.attempts import Attempt, Verdict, hint, judge
from oxs.ai.boards.coach import Hint, coach_of
from oxs.ai.boards.puzzles import Puzzle, next_in_run
from oxs.ai.boards.threats import Threat, made_by
from oxs.rules.boards.position import Position
from oxs.screens.boards.board import board_widget, cell_near_play
from oxs.screens.boards.cell_marks import hint_mark, ring_mark
from oxs.screens.boards.layout import board_page, board_side
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.placing import YOU_PLAYED, announce_move, placing
from oxs.screens.boards.playout import Playout, hide_line, play_out
from oxs.screens.boards.puzzle_panels import (
    Progress,
    Stage,
    aim_words,
    footnote,
    solved_badge,
    stage_sign,
    task_panel,
)
from oxs.screens.boards.puzzle_series import Daily, Run, Series, rating_of
from oxs.screens.boards.side_panels import progress_panel
from oxs.screens.boards.view import cell_key
from oxs.screens.common.page import title_bar
from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import After, Decide, IgnoreSecondPress, Load, Replace, Save, Work
from oxs.screens.screen import Back, Context, Screen
from oxs.storage.puzzles import PuzzleProgress
from oxs.storage.store import Store
from oxs.text import N_, _
from oxs.ui.actions import Action
from oxs.ui.controls import Look, button
from oxs.ui.effects import Confetti, Focus, Say, Sound
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_REPLY_SECONDS = 0.7
_COMPUTER_PLAYED = N_("The computer played {piece} at {place}")


_CLOSED = {
    Stage.WRONG: N_("Choose Try again to take that move back."),
    Stage.SOLVED: N_("The puzzle is solved."),
}


class PuzzleScreen(Screen):
    """`tried` is on the board but not yet in `attempt`."""

    attempt: Attempt
    series: Series = field(default_factory=Series)
    stage: Stage = Stage.ASKING
    tried: int | None = None
    verdict: Verdict | None = None
    playout: Playout | None = None
    last_move: int | None = None
    hint: Hint | None = None
    chosen: int | None = None
    progress: Progress = Progress()

    @classmethod
    def of(cls, puzzle: Puzzle, series: Series | None = None) -> "PuzzleScreen":
        return cls(Attempt.at(puzzle), series or Series(), last_move=puzzle.last_move)

    def on_open(self, ctx: Context) -> Effects:
        return Load(partial(self._read, ctx.today))

    def _read(self, today: date, store: Store) -> Effects:
        kept, puzzle, before = store.puzzles, self.attempt.puzzle, self.progress
        standing = kept.standing(puzzle.game)
        rating = round(rating_of(standing).points)
        gained = before.gained + rating - before.rating if before.rating else 0
        ticks = puzzle.id in kept.solved, puzzle.id in kept.helped, kept.was_hinted(puzzle.id, today)
        return self.change(progress=Progress(*ticks, rating, gained, standing.best_run))

    def _save(self, write: Callable[[PuzzleProgress], None]) -> Effects:
        return Save(lambda store: write(store.puzzles)), Decide(self.on_open)

    def view(self, ctx: Context) -> Widget:
        puzzle, pieces, position = self.attempt.puzzle, PieceSet.of(ctx.theme), self.attempt.puzzle.position
        format_, piece = position.board.name, pieces.names[position.side]
        introduction = sentences(
            [format_, _("You play {piece}", piece=piece), puzzle.lesson, puzzle.task(pieces.titles)]
        )
        title = title_bar(*self.series.title(puzzle), format_, introduction)
        tick = solved_badge(self.progress.solved, self.progress.helped) if self.series.forgiving else None
        panels = task_panel(ctx, puzzle, pieces, self.stage, tick), self._standing(ctx, pieces)
        # The one takes the other's place and size, so that Next puzzle never moves.
        first = self._again_button() if self.stage is Stage.WRONG else self._hint_button(ctx)
        return board_page(ctx, title, self._board(ctx, pieces), *panels, buttons=(first, self._next_button()))

    @property
    def _helped(self) -> bool:
        return self.progress.hinted and self.series.forgiving

    @property
    def _position(self) -> Position:
        if self.playout:
            return self.playout.position
        return self.attempt.position if self.tried is None else self.attempt.position.play(self.tried)

    def _board(self, ctx: Context, pieces: PieceSet) -> Widget:
        position, playout = self._position, self.playout
        marks = {self.hint.cell: hint_mark()} if self.hint else {}
        if playout and self.tried is not None:
            marks = {self.tried: ring_mark("error", "warning", _("wrong move")), **playout.marks(pieces)}
        last_move = self.last_move if self.tried is None else self.tried
        place = placing(self, ctx, self.chosen, lambda cell: Decide(lambda ctx: self._try(pieces, cell)))
        return board_widget(
            position,
            pieces,
            board_side(ctx, position.board),
            place if self.stage is Stage.ASKING else None,
            closed=_(_CLOSED.get(self.stage, "")),
            last_move=playout.last_move if playout and playout.shown else last_move,
            press_twice=ctx.settings.press_twice,
            chosen=self.chosen,
            marks=marks,
            lines=self._lines(),
            autofocus=self.stage not in _CLOSED,
            first_cell=cell_near_play(self.attempt.puzzle.position, pieces),
            coordinates=True,
            defeat=playout is not None,
        )

    def _lines(self) -> tuple[Threat, ...]:
        """What a wrong move allows or overlooks, and the threats of a right one while it awaits its reply."""
        position, verdict, playout = self.attempt.position, self.verdict, self.playout
        find = coach_of(position.board).threats
        if self.hint:
            return self.hint.lines
        if self.tried is None or verdict is None:
            return ()
        if playout and verdict.win:
            return playout.lines or find(playout.start, playout.start.side)
        return verdict.lines if self.attempt.puzzle.exercise else made_by(find, position, self.tried)

    def _try(self, pieces: PieceSet, cell: int) -> Effects:
        return (
            self.change(stage=Stage.ANSWERING, tried=cell, verdict=None, hint=None, chosen=None),
            announce_move(YOU_PLAYED, pieces, self.attempt.position, cell),
            Work(partial(judge, self.attempt, cell), partial(self._judged, pieces, cell)),
        )

    def _judged(self, pieces: PieceSet, cell: int, verdict: Verdict) -> Effects:
        puzzle, after = self.attempt.puzzle, self.attempt.position.play(cell)
        if not verdict.correct:
            return (
                self.change(stage=Stage.WRONG, verdict=verdict),
                play_out(self, Playout(after, verdict.reply)),
                self._save(lambda kept: self.series.failed(kept, puzzle)),
                Sound("error"),
                IgnoreSecondPress(),
            )
        accepted = partial(self.change, attempt=verdict.attempt, verdict=verdict, tried=None)
        if verdict.attempt.solved:
            return (
                accepted(stage=Stage.SOLVED, last_move=cell),
                self._save(lambda kept: self.series.solved(kept, puzzle, self._helped)),
                Sound("round_win"),
                Confetti() if isinstance(self.series, Daily) and not self._helped else None,
                IgnoreSecondPress(),
            )
        reply = (
            accepted(stage=Stage.ASKING, last_move=verdict.reply[0]),
            announce_move(_COMPUTER_PLAYED, pieces, after, verdict.reply[0]),
        )
        return self.change(verdict=verdict), After(_REPLY_SECONDS, reply)

    def _show_hint(self, today: date, found: Hint) -> Effects:
        noted = self._save(lambda kept: kept.mark_hinted(self.attempt.puzzle.id, today))
        repeated = Say(found.sentence) if self.hint else None  # the status says it the first time
        return self.change(hint=found), noted, Focus(cell_key(found.cell)), repeated

    def _standing(self, ctx: Context, pieces: PieceSet) -> Widget:
        sign, playout = stage_sign(self.stage, self._helped), self.playout
        below = footnote(self.attempt.puzzle, self.stage, self.progress, self.series.forgiving)
        refutation = playout.words(pieces) if playout and len(playout.line) > 1 else ""
        return progress_panel(ctx, sign, self._words(pieces), Role.STATUS, below, refutation)

    def _words(self, pieces: PieceSet) -> str:
        if self.stage is Stage.ANSWERING:
            return ""
        if self.hint:
            return self.hint.sentence
        if self.verdict is None:
            return aim_words(self.attempt)
        words = self.verdict.sentence(pieces.titles)
        if self.stage is Stage.WRONG and isinstance(self.series, Run):
            return sentences([words, self.series.ending(self.progress.best_run)])
        return words

    def _next_button(self) -> Widget:
        solved = self.stage is Stage.SOLVED
        return button(
            _("Next puzzle"),
            Decide(lambda ctx: Load(partial(self._next, ctx))),
            "forward",
            Look.PRIMARY if solved else Look.PLAIN,
            key="next",
            autofocus=solved,
            shortcut=Action.NEXT,
            disabled="" if solved or self.series.forgiving else _("Solve this one first."),
        )

    def _again_button(self) -> Widget:
        if self.series.forgiving:
            undo = self.change(stage=Stage.ASKING, tried=None, verdict=None), hide_line(self)
            return primary_button(_("Try again"), undo, "refresh", key="again")
        afresh = Decide(lambda ctx: Replace(start_run(self.attempt.puzzle.game, ctx)))
        return primary_button(_("New run"), afresh, "refresh", key="again")

    def _hint_button(self, ctx: Context) -> Widget:
        # It goes by the same name as the judging, so that a move drops a hint still on its way.
        asking = Work(partial(hint, self.attempt), partial(self._show_hint, ctx.today))
        reasons = {Stage.ANSWERING: _("Wait for your turn."), Stage.SOLVED: _("The puzzle is solved.")}
        reason = reasons.get(self.stage, "") if self.series.forgiving else _("A streak run has no hints.")
        cost = _("A puzzle that is solved with a hint earns no rating and no streak.")
        return button(
            _("Hint"), asking, "bulb", key="hint", disabled=reason, description=cost, shortcut=Action.HINT
        )

    def _next(self, ctx: Context, store: Store) -> Effects:
        following = self.series.following(store.puzzles, self.attempt.puzzle, ctx.chance)
        return Replace(PuzzleScreen.of(following[1], following[0])) if following else Back()


def start_run(game: str, ctx: Context) -> PuzzleScreen:
    first = next_in_run(game, (), ctx.chance)
    assert first
    return PuzzleScreen.of(first, Run())
