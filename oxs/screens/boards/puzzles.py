"""The list of puzzles: today's first, then the lessons and each grade, with what has been solved."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from math import ceil

from oxs.ai.boards.coach import COACHES
from oxs.ai.boards.puzzles import GRADES, Grade, Puzzle, all_puzzles, daily_puzzle
from oxs.ai.boards.themes import Theme
from oxs.screens.boards.mistakes import Mistakes
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.puzzle import PuzzleScreen, start_run
from oxs.screens.boards.puzzle_panels import solved_badge
from oxs.screens.boards.puzzle_series import Daily, Series, grade_name, puzzle_name, rating_of, theme_words
from oxs.screens.boards.view import board_height, board_picture
from oxs.screens.common.listing import game_choice
from oxs.screens.common.menu_dialog import MenuDialog, Option
from oxs.screens.common.page import footer, frame, title_bar
from oxs.screens.common.widgets import grid_rows, primary_button
from oxs.screens.effects import Decide, Load, Push
from oxs.screens.screen import Context, Screen
from oxs.storage.puzzles import Standing
from oxs.storage.store import Store
from oxs.text import _, long_date, ngettext, number
from oxs.ui.build import CENTRE, badge, but, caption, column, heading, icon, panel, row, scroller, text
from oxs.ui.content import Bar, Skin, Weight
from oxs.ui.controls import TARGET, Look, button, choice
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Props, Role, Widget

_SOLVED, _HELPED = Skin("win.wash", "win", radius=10), Skin("gold.wash", "gold", radius=10)
_GRID_ROWS = 7
_BARS_HEIGHT = 344  # all that stands above and below the puzzles of a grade, but for the daily one
_GAP = 6


@dataclass(frozen=True)
class _Ticks:
    solved: frozenset[str] = frozenset()
    helped: frozenset[str] = frozenset()

    def sign(self, puzzle: Puzzle) -> Widget | None:
        if puzzle.id in self.solved:
            return icon("check", "win.text")
        return icon("bulb", "gold.text") if puzzle.id in self.helped else None


@dataclass(frozen=True)
class _Daily:
    day: date
    puzzle: Puzzle
    solved: bool
    helped: bool
    streak: int


class PuzzleList(Screen):
    game: str
    grade: Grade = Grade.LESSON
    puzzles: tuple[Puzzle, ...] = ()
    ticks: _Ticks = _Ticks()
    standing: Standing | None = None
    daily: _Daily | None = None

    def on_open(self, ctx: Context) -> Effects:
        return self._turn_to(self.game, ctx.today)

    def on_show(self, ctx: Context) -> Effects:
        return Load(partial(self._read, self.game, ctx.today))

    def on_update(self, ctx: Context) -> Effects:
        return self.on_show(ctx) if self.daily and self.daily.day != ctx.today else None

    def _turn_to(self, game: str, today: date) -> Effects:
        """To its first grade with a puzzle left."""

        def turn(store: Store) -> Effects:
            left = (each.grade for each in all_puzzles(game) if each.id not in store.puzzles.solved)
            return self.change(game=game, grade=next(left, self.grade)), self._read(game, today, store)

        return Load(turn)

    def _read(self, game: str, today: date, store: Store) -> Effects:
        progress, puzzle = store.puzzles, daily_puzzle(game, today)
        standing, ticks = progress.standing(game), _Ticks(progress.solved, progress.helped)
        helped = puzzle.id in progress.helped_on(today)
        daily = _Daily(today, puzzle, today in standing.daily, helped, progress.streak(today))
        return self.change(puzzles=all_puzzles(game), ticks=ticks, standing=standing, daily=daily)

    def view(self, ctx: Context) -> Widget:
        panels = (_daily_panel(ctx, self.daily), self._graded(ctx)) if self.daily else ()
        body = (column if ctx.upright else row)(*panels, gap=16, pad=(8, 0), grow=1, align=None)
        title = title_bar(_("Puzzles"), "puzzle", self._summary())
        games = but(game_choice(COACHES, self.game, lambda game: self._turn_to(game, ctx.today)), grow=1.2)
        top = (
            column(title, but(games, grow=0, pad=(8, 0)))
            if ctx.upright
            else row(but(title, grow=1), but(games, pad=(8, 0)))
        )
        return frame(top, body, footer(ctx, *self._buttons()))

    def _summary(self) -> str:
        if self.standing is None:
            return ""
        count = sum(puzzle.id in self.ticks.solved for puzzle in self.puzzles)
        tally = ngettext(
            "{count} of {total} solved", "{count} of {total} solved", count, total=len(self.puzzles)
        )
        return sentences([tally, _("Your rating: {points}", points=round(rating_of(self.standing).points))])

    def _buttons(self) -> tuple[Widget, ...]:
        best = _("Your best run is {number}.", number=self.standing.best_run if self.standing else 0)
        run = Decide(lambda ctx: Push(start_run(self.game, ctx)))
        themes = Decide(
            # Translators: the kinds of tactic that puzzles are about, such as a fork.
            lambda ctx: Push(MenuDialog(_("Themes"), tuple(filter(None, map(self._theme, Theme)))))
        )
        return (
            button(_("Your mistakes"), Push(Mistakes(self.game)), "history", key="mistakes"),
            button(_("Themes"), themes, "book", key="themes"),
            button(_("Streak run"), run, "star", key="run", description=best),
            button(_("Rated puzzle"), self._suited(Series()), "chart", key="rated"),
        )

    def _suited(self, series: Series) -> Effects:
        return Load(lambda store: Push(PuzzleScreen.of(series.first(store.puzzles, self.game), series)))

    def _theme(self, theme: Theme) -> Option | None:
        ids = {puzzle.id for puzzle in self.puzzles if puzzle.theme == theme and puzzle.rating}
        name, meaning = theme_words(theme)
        tally = ngettext(
            "{count} of {total} solved",
            "{count} of {total} solved",
            len(ids & self.ticks.solved),
            total=len(ids),
        )
        return Option(theme, name, self._suited(Series(theme)), f"{meaning}\n{tally}") if ids else None

    def _graded(self, ctx: Context) -> Widget:
        puzzles = [puzzle for puzzle in self.puzzles if puzzle.grade == self.grade]
        count = sum(puzzle.id in self.ticks.solved for puzzle in puzzles)
        names = {Grade.LESSON: _("Lessons")} | {grade: grade_name(grade) for grade in GRADES}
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
        lines = (_lessons if self.grade == Grade.LESSON else _grid)(ctx, puzzles, self.ticks)
        return panel(
            column(grades, progress, gap=8, pad=(8, 0)),
            scroller(f"{self.game} {self.grade} puzzles", *lines, gap=_GAP),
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
        solved_badge(daily.solved, daily.helped),
        badge(streak, "warning", "star") if daily.streak else badge(grade_name(puzzle.grade)),
        gap=8,
        justify=CENTRE,
    )
    terms = text(task, 18, weight=Weight.SEMIBOLD, at=CENTRE, fit=True), badges
    play = Push(PuzzleScreen.of(puzzle, Daily(day=daily.day)))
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


def _entry(ctx: Context, name: str, puzzle: Puzzle, ticks: _Ticks) -> Props:
    label, skin = name, Look.PLAIN.value[0]
    if puzzle.id in ticks.solved:
        label, skin = _("{puzzle}, solved", puzzle=name), _SOLVED
    elif puzzle.id in ticks.helped:
        label, skin = _("{puzzle}, solved with help", puzzle=name), _HELPED
    task = sentences([puzzle.task(PieceSet.of(ctx.theme).titles), puzzle.board.name])
    return {
        "key": puzzle.id,
        "role": Role.BUTTON,
        "label": label,
        "description": puzzle.lesson or task,
        "on_press": Decide(lambda ctx: Push(PuzzleScreen.of(puzzle))),
        "skin": skin,
    }


def _line_height(ctx: Context, lines: int) -> float:
    daily = board_height(_picture_side(ctx)) + 48 if ctx.upright else 0
    bars = _BARS_HEIGHT + 96 * (ctx.settings.text_size - 1)
    return max(TARGET, (ctx.height - bars - daily + _GAP) // lines - _GAP)


def _lessons(ctx: Context, puzzles: list[Puzzle], ticks: _Ticks) -> list[Widget]:
    def line(puzzle: Puzzle) -> Widget:
        name = puzzle_name(puzzle)
        words = column(text(name, 18, weight=Weight.SEMIBOLD), text(puzzle.lesson, ink="muted"), grow=1)
        props = _entry(ctx, name, puzzle, ticks)
        props |= {"min_height": _line_height(ctx, len(puzzles)), "pad": (16, 4), "gap": 16}
        return row(ticks.sign(puzzle) or icon("book", "accent.text"), words, **props)

    return [line(puzzle) for puzzle in puzzles]


def _grid(ctx: Context, puzzles: list[Puzzle], ticks: _Ticks) -> list[Widget]:
    across = min(max(8, ceil(len(puzzles) / _GRID_ROWS)), 12 if ctx.wide else 10)
    height = _line_height(ctx, ceil(len(puzzles) / across))

    def square(puzzle: Puzzle) -> Widget:
        figure = number(puzzle.number)
        face = ticks.sign(puzzle) or text(figure, 18, weight=Weight.SEMIBOLD, fit=True)
        props = _entry(ctx, _("Puzzle {number}", number=figure), puzzle, ticks)
        return row(face, **props | {"min_height": height, "grow": 1, "justify": CENTRE})

    return grid_rows([square(puzzle) for puzzle in puzzles], across, gap=_GAP)
