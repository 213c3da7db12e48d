"""The list of puzzles: today's first, then the lessons and each grade, with what has been solved."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from math import ceil

from oxs.ai.noughts.puzzles import Grade, Puzzle, all_puzzles, daily_puzzle
from oxs.screens.common.page import footer, frame, title_bar
from oxs.screens.common.widgets import grid_rows, primary_button
from oxs.screens.effects import Load, Push
from oxs.screens.noughts.board import PieceSet, board_height, board_picture
from oxs.screens.noughts.format import board_words
from oxs.screens.noughts.puzzle import PuzzleScreen, grade_name, puzzle_name
from oxs.screens.screen import Context, Screen
from oxs.storage.store import Store
from oxs.text import _, long_date, ngettext, number
from oxs.ui.build import CENTRE, badge, caption, column, heading, icon, panel, row, scroller, text
from oxs.ui.content import Bar, Skin, Weight
from oxs.ui.controls import TARGET, Look, choice
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Props, Role, Widget

_SOLVED, _UNSOLVED = Skin("win.wash", "win", radius=10), Look.PLAIN.value[0]
_GRID_ROWS = 7
_BARS_HEIGHT = 344  # all that stands above and below the puzzles of a grade, but for the daily one
_GAP = 6


@dataclass(frozen=True)
class _Daily:
    day: date
    puzzle: Puzzle
    solved: bool
    streak: int


class PuzzleList(Screen):
    grade: Grade = Grade.LESSON
    puzzles: tuple[Puzzle, ...] = ()
    solved: frozenset[str] = frozenset()
    daily: _Daily | None = None

    def on_open(self, ctx: Context) -> Effects:
        return Load(self._turn_to_first_unsolved)

    def on_show(self, ctx: Context) -> Effects:
        return Load(partial(self._read, ctx.today))

    def on_update(self, ctx: Context) -> Effects:
        return self.on_show(ctx) if self.daily and self.daily.day != ctx.today else None

    def _turn_to_first_unsolved(self, store: Store) -> Effects:
        solved = store.puzzles.solved
        return self.change(grade=next((p.grade for p in all_puzzles() if p.id not in solved), self.grade))

    def _read(self, today: date, store: Store) -> Effects:
        progress = store.puzzles
        daily = _Daily(today, daily_puzzle(today), today in progress.daily, progress.streak(today))
        return self.change(puzzles=all_puzzles(), solved=progress.solved, daily=daily)

    def view(self, ctx: Context) -> Widget:
        count = sum(puzzle.id in self.solved for puzzle in self.puzzles)
        tally = ngettext(
            "{count} of {total} solved", "{count} of {total} solved", count, total=len(self.puzzles)
        )
        panels = (_daily_panel(ctx, self.daily), self._graded(ctx)) if self.daily else ()
        body = (column if ctx.upright else row)(*panels, gap=16, pad=(8, 0), grow=1, align=None)
        return frame(title_bar(_("Puzzles"), "puzzle", tally if self.puzzles else ""), body, footer(ctx))

    def _graded(self, ctx: Context) -> Widget:
        puzzles = [puzzle for puzzle in self.puzzles if puzzle.grade == self.grade]
        count = sum(puzzle.id in self.solved for puzzle in puzzles)
        names = {grade: _("Lessons") if grade == Grade.LESSON else grade_name(grade) for grade in Grade}
        spoken = ngettext(
            "{grade}: {count} of {total} solved",
            "{grade}: {count} of {total} solved",
            count,
            grade=names[self.grade],
            total=len(puzzles),
        )
        progress = row(
            Widget(content=Bar(count / len(puzzles), "win"), height=16, grow=1),
            caption(_("{number} of {total}", number=count, total=len(puzzles))),
            role=Role.ITEM,
            label=spoken,
            gap=16,
        )
        # Translators: how hard a puzzle is.
        grades = choice(_("Grade"), names, self.grade, lambda grade: self.change(grade=grade), key="grade")
        lines = (_lessons if self.grade == Grade.LESSON else _grid)(ctx, puzzles, self.solved)
        return panel(
            column(grades, progress, gap=8, pad=(8, 0)),
            scroller(f"{self.grade} puzzles", *lines, gap=_GAP),
            key="all puzzles",
            label=_("All puzzles"),
            pad=(8, 12),
            gap=4,
            grow=1,
        )


def _daily_panel(ctx: Context, daily: _Daily) -> Widget:
    puzzle, pieces, title = daily.puzzle, PieceSet.of(ctx.theme), _("Daily puzzle")
    task = puzzle.task(pieces.titles)
    streak = ngettext("{count}-day streak", "{count}-day streak", daily.streak)
    name = heading(title, 24, at=CENTRE), caption(long_date(daily.day), CENTRE)
    picture = board_picture(puzzle.position, pieces, _picture_side(ctx))
    badges = row(
        badge(_("Solved"), "win", "check") if daily.solved else None,
        badge(streak, "warning", "star") if daily.streak else badge(grade_name(puzzle.grade)),
        gap=8,
        justify=CENTRE,
    )
    terms = text(task, 18, weight=Weight.SEMIBOLD, at=CENTRE, fit=True), badges
    play = Push(PuzzleScreen(puzzle.attempt(), daily.day))
    start = primary_button(_("Play today's"), play, "play", key="start", description=task)
    story = (*name, *terms) if ctx.upright else (*name, row(picture, justify=CENTRE), *terms)
    words = column(
        column(scroller("daily", *story, gap=8 if ctx.upright else 6), grow=1, justify=CENTRE),
        column(start, pad=(8, 8)),
        grow=1,
    )
    if ctx.upright:
        card = row(column(picture, pad=(8, 8)), words, gap=8, align=None)
        return panel(card, key="daily panel", label=title, pad=(8, 8))
    return panel(words, key="daily panel", label=title, pad=(8, 8), width=368)


def _picture_side(ctx: Context) -> float:
    room = ctx.height / 4 if ctx.upright else ctx.height - 456 - 200 * (ctx.settings.text_size - 1)
    return min(room, 304) // 8 * 8


def _entry(ctx: Context, name: str, puzzle: Puzzle, solved: bool) -> Props:
    task = sentences([puzzle.task(PieceSet.of(ctx.theme).titles), board_words(puzzle.position.board)])
    return {
        "key": puzzle.id,
        "role": Role.BUTTON,
        "label": _("{puzzle}, solved", puzzle=name) if solved else name,
        "description": puzzle.lesson or task,
        "on_press": Push(PuzzleScreen(puzzle.attempt())),
        "skin": _SOLVED if solved else _UNSOLVED,
    }


def _line_height(ctx: Context, lines: int) -> float:
    daily = board_height(_picture_side(ctx)) + 48 if ctx.upright else 0
    bars = _BARS_HEIGHT + 96 * (ctx.settings.text_size - 1)
    return max(TARGET, (ctx.height - bars - daily + _GAP) // lines - _GAP)


def _lessons(ctx: Context, puzzles: list[Puzzle], solved: frozenset[str]) -> list[Widget]:
    def line(puzzle: Puzzle) -> Widget:
        name, done = puzzle_name(puzzle), puzzle.id in solved
        words = column(text(name, 18, weight=Weight.SEMIBOLD), text(puzzle.lesson, ink="muted"), grow=1)
        props = _entry(ctx, name, puzzle, done)
        props |= {"min_height": _line_height(ctx, len(puzzles)), "pad": (16, 4), "gap": 16}
        return row(icon("check" if done else "book", "win.text" if done else "accent.text"), words, **props)

    return [line(puzzle) for puzzle in puzzles]


def _grid(ctx: Context, puzzles: list[Puzzle], solved: frozenset[str]) -> list[Widget]:
    across = min(max(8, ceil(len(puzzles) / _GRID_ROWS)), 12 if ctx.wide else 10)
    height = _line_height(ctx, ceil(len(puzzles) / across))

    def square(puzzle: Puzzle) -> Widget:
        done, figure = puzzle.id in solved, number(puzzle.number)
        face = icon("check", "win.text") if done else text(figure, 18, weight=Weight.SEMIBOLD, fit=True)
        props = _entry(ctx, _("Puzzle {number}", number=figure), puzzle, done)
        return row(face, **props | {"min_height": height, "grow": 1, "justify": CENTRE})

    return grid_rows([square(puzzle) for puzzle in puzzles], across, gap=_GAP)
