"""The list of puzzles: today's first, then the lessons and each grade, with what has been solved."""

from dataclasses import dataclass

from oxs.ai.noughts.puzzles import Grade, Puzzle, all_puzzles, daily_puzzle
from oxs.screens.common.page import footer, frame, title_bar
from oxs.screens.effects import Push
from oxs.screens.noughts.board import Dress, board_picture
from oxs.screens.noughts.format import board_words
from oxs.screens.noughts.puzzle import PuzzleScreen, puzzles_of
from oxs.screens.noughts.study import in_dress
from oxs.screens.screen import Context, Screen
from oxs.ui.build import CENTRE, badge, caption, column, heading, icon, panel, row, scroller, text
from oxs.ui.content import Bar, Skin, Weight
from oxs.ui.controls import TARGET, Look, button, choice
from oxs.ui.widget import Effects, Props, Role, Widget

_GRADES = {grade: "Lessons" if grade == Grade.LESSON else grade.capitalize() for grade in Grade}
_SOLVED, _UNSOLVED = Skin("win.wash", "win", radius=10), Look.PLAIN.value[0]
_GRID_ROWS = 7
_BARS_HEIGHT = 344  # all that stands above and below the puzzles of a grade
_GAP = 6


@dataclass(frozen=True)
class PuzzleList(Screen):
    grade: Grade = Grade.LESSON

    def on_open(self, ctx: Context) -> Effects:
        solved = ctx.store.puzzles.solved
        return self.change(grade=next((p.grade for p in all_puzzles() if p.id not in solved), self.grade))

    def view(self, ctx: Context) -> Widget:
        solved = ctx.store.puzzles.solved
        count = sum(puzzle.id in solved for puzzle in all_puzzles())
        title = title_bar("Puzzles", "puzzle", f"{count} of {len(all_puzzles())} solved")
        body = row(self._daily(ctx), self._graded(ctx, solved), gap=16, pad=(8, 0), grow=1, align=None)
        return frame(title, body, footer(ctx))

    def _daily(self, ctx: Context) -> Widget:
        puzzle, dress, progress = daily_puzzle(ctx.today), Dress.of(ctx.theme), ctx.store.puzzles
        task, streak = in_dress(dress, puzzle.task), progress.streak(ctx.today)
        side = min(ctx.height - 456 - 200 * (ctx.settings.text_size - 1), 304) // 8 * 8
        badges = row(
            badge("Solved", "win", "check") if ctx.today in progress.daily else None,
            badge(f"{streak}-day streak", "warning", "star") if streak else badge(_GRADES[puzzle.grade]),
            gap=8,
            justify=CENTRE,
        )
        story = scroller(
            "daily",
            heading("Daily puzzle", 24, at=CENTRE),
            caption(f"{ctx.today:%A} {ctx.today.day} {ctx.today:%B}", CENTRE),
            row(board_picture(puzzle.position, dress, side), justify=CENTRE),
            text(task, 18, weight=Weight.SEMIBOLD, at=CENTRE, fit=True),
            badges,
            gap=6,
        )
        play = Push(PuzzleScreen(puzzle.attempt(), ctx.today))
        start = button("Play today's", play, "play", Look.PRIMARY, autofocus=True, description=task)
        return panel(
            column(story, grow=1, justify=CENTRE),
            column(start, pad=(8, 8)),
            label="Daily puzzle",
            pad=(8, 8),
            gap=0,
            width=368,
        )

    def _graded(self, ctx: Context, solved: frozenset[str]) -> Widget:
        puzzles = puzzles_of(self.grade)
        count = sum(puzzle.id in solved for puzzle in puzzles)
        progress = row(
            Widget(content=Bar(count / len(puzzles), "win"), height=16, grow=1),
            caption(f"{count} of {len(puzzles)}"),
            role=Role.ITEM,
            label=f"{_GRADES[self.grade]}: {count} of {len(puzzles)} solved",
            gap=16,
        )
        grades = choice("Grade", _GRADES, self.grade, lambda grade: self.change(grade=grade))
        lines = (_lessons if self.grade == Grade.LESSON else _grid)(ctx, puzzles, solved)
        return panel(
            column(grades, progress, gap=8, pad=(8, 0)),
            scroller(f"{self.grade} puzzles", *lines, gap=_GAP),
            label="All puzzles",
            pad=(8, 12),
            gap=4,
            grow=1,
        )


def _entry(ctx: Context, name: str, puzzle: Puzzle, solved: bool) -> Props:
    task = in_dress(Dress.of(ctx.theme), puzzle.task)
    return {
        "key": puzzle.id,
        "role": Role.BUTTON,
        "label": name + ", solved" * solved,
        "description": puzzle.lesson or f"{task}. {board_words(puzzle.position.board)}",
        "on_press": Push(PuzzleScreen(puzzle.attempt())),
        "skin": _SOLVED if solved else _UNSOLVED,
    }


def _line_height(ctx: Context, lines: int) -> float:
    return max(TARGET, (ctx.height - _BARS_HEIGHT + _GAP) // lines - _GAP)


def _lessons(ctx: Context, puzzles: list[Puzzle], solved: frozenset[str]) -> list[Widget]:
    def line(number: int, puzzle: Puzzle) -> Widget:
        name, done = f"Lesson {number}", puzzle.id in solved
        words = column(text(name, 18, weight=Weight.SEMIBOLD), text(puzzle.lesson, ink="muted"), grow=1)
        props = _entry(ctx, name, puzzle, done)
        props |= {"min_height": _line_height(ctx, len(puzzles)), "pad": (16, 4), "gap": 16}
        return row(icon("check" if done else "book", "win.text" if done else "accent.text"), words, **props)

    return [line(number, puzzle) for number, puzzle in enumerate(puzzles, 1)]


def _grid(ctx: Context, puzzles: list[Puzzle], solved: frozenset[str]) -> list[Widget]:
    across = min(max(8, -(-len(puzzles) // _GRID_ROWS)), 12 if ctx.wide else 10)
    height = _line_height(ctx, -(-len(puzzles) // across))

    def square(number: int, puzzle: Puzzle) -> Widget:
        done = puzzle.id in solved
        face = icon("check", "win.text") if done else text(str(number), 18, weight=Weight.SEMIBOLD, fit=True)
        props = _entry(ctx, f"Puzzle {number}", puzzle, done)
        return row(face, **props | {"min_height": height, "grow": 1, "justify": CENTRE})

    squares = [square(number, puzzle) for number, puzzle in enumerate(puzzles, 1)]
    squares += [Widget(grow=1)] * (-len(squares) % across)
    return [row(*squares[start : start + across], gap=_GAP) for start in range(0, len(squares), across)]
