"""What stands beside a puzzle's board: the task, and how the attempt stands."""

from enum import Enum, auto
from typing import NamedTuple

from oxs.ai.boards.attempts import Attempt
from oxs.ai.boards.puzzles import Goal, Puzzle
from oxs.screens.boards.cell_marks import Sign
from oxs.screens.boards.coaching import rating_row
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.puzzle_series import grade_name, theme_words
from oxs.screens.screen import Context
from oxs.text import _, ngettext
from oxs.ui.build import CENTRE, badge, but, column, note, panel, row, text
from oxs.ui.content import Skin, Weight
from oxs.ui.widget import Role, Widget


class Stage(Enum):
    ASKING = auto()
    ANSWERING = auto()
    WRONG = auto()
    SOLVED = auto()


class Progress(NamedTuple):
    """What is stored of this puzzle and of the player. `gained` is since the puzzle was opened."""

    solved: bool = False
    helped: bool = False
    hinted: bool = False
    rating: int = 0
    gained: int = 0
    best_run: int = 0


def task_panel(ctx: Context, puzzle: Puzzle, pieces: PieceSet, stage: Stage, tick: Widget | None) -> Widget:
    large_text, kind = ctx.settings.text_size > 1, grade_name(puzzle.grade)
    if puzzle.theme and stage is Stage.SOLVED:  # any sooner, it would give the answer away
        kind = theme_words(puzzle.theme)[0]
    words = column(
        text(puzzle.task(pieces.titles), 20 if large_text else 24, weight=Weight.BOLD, role=Role.HEADING),
        row(badge(kind), tick, gap=8),
        gap=8,
        grow=1,
    )
    piece = pieces.piece(puzzle.position.side, 48 if large_text else 64)
    return panel(row(piece, words, gap=16), key="task", label=_("Task"), pad=(16, 8 if large_text else 16))


def solved_badge(solved: bool, helped: bool) -> Widget | None:
    if solved:
        return badge(_("Solved"), "win", "check")
    # Translators: of a puzzle that was solved with a hint.
    return badge(_("Helped"), "gold", "bulb") if helped else None


def stage_sign(stage: Stage, helped: bool) -> Sign:
    if stage is Stage.SOLVED and helped:
        return Sign("gold", "bulb", _("Solved with help"))
    return {
        Stage.ASKING: Sign("accent", "puzzle", _("Your move")),
        Stage.ANSWERING: Sign("muted", "computer", _("Thinking…")),
        Stage.WRONG: Sign("error", "warning", _("Not that one")),
        Stage.SOLVED: Sign("win", "trophy", _("Solved")),
    }[stage]


def footnote(puzzle: Puzzle, stage: Stage, progress: Progress, rated: bool) -> Widget | None:
    """A lesson's idea, or else the player's rating."""
    if puzzle.lesson and (stage is Stage.ASKING or not puzzle.exercise):
        return column(note(puzzle.lesson, "gold", "book"), skin=Skin("well"), pad=(16, 12))
    if puzzle.rating and rated:
        return but(rating_row(progress.rating, progress.gained), justify=CENTRE)
    return None


def aim_words(attempt: Attempt) -> str:
    puzzle = attempt.puzzle
    if puzzle.goal == Goal.EXERCISE:
        return ""
    if puzzle.goal == Goal.DEFEND:
        only = _("Every move but one loses. Find the one that holds.")
        return only if puzzle.theme else _("Your opponent is about to force a win. Stop it.")
    if attempt.moves_left == 1:
        return _("Complete a line with this move.")
    return ngettext(
        "Win in {count} move, against any defence.",
        "Win in {count} moves, against any defence.",
        attempt.moves_left,
    )
