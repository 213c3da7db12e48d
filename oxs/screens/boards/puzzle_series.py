"""The ways to play one puzzle after another. Each says what a try is worth, and which puzzle comes next."""

from dataclasses import replace
from datetime import date
from random import Random
from typing import ClassVar

from oxs.ai.boards.puzzles import Grade, Puzzle, all_puzzles, graded_puzzles, next_in_run, suited_to
from oxs.ai.boards.rating import Rating
from oxs.ai.boards.themes import Theme
from oxs.records import Record
from oxs.storage.puzzles import PuzzleProgress, Standing
from oxs.text import N_, _, ngettext, pgettext

_NAMES = {
    Grade.LESSON: N_("Lesson {number}"),
    Grade.EASY: N_("Easy puzzle {number}"),
    Grade.MEDIUM: N_("Medium puzzle {number}"),
    Grade.HARD: N_("Hard puzzle {number}"),
    Grade.EXPERT: N_("Expert puzzle {number}"),
    Grade.OWN: N_("Your mistake"),
}


class Series(Record):
    """Puzzles that suit the player's rating, perhaps of one `theme`. `seen` are the ids shown so far."""

    forgiving: ClassVar[bool] = True  # there are hints, and a wrong move can be taken back

    theme: Theme | None = None
    seen: tuple[str, ...] = ()

    def title(self, puzzle: Puzzle) -> tuple[str, str]:
        """Its name and its icon."""
        return puzzle_name(puzzle), "puzzle"

    def solved(self, progress: PuzzleProgress, puzzle: Puzzle, helped: bool) -> None:
        if helped:
            progress.mark_helped(puzzle.id)
        else:
            _rate(progress, puzzle, 1)
            progress.mark_solved(puzzle.id)

    def failed(self, progress: PuzzleProgress, puzzle: Puzzle) -> None:
        _rate(progress, puzzle, 0)

    def following(
        self, progress: PuzzleProgress, puzzle: Puzzle, chance: Random
    ) -> tuple["Series", Puzzle] | None:
        lessons = [each for each in all_puzzles(puzzle.game) if each.grade == Grade.LESSON]
        if puzzle in lessons[:-1]:
            return self, lessons[lessons.index(puzzle) + 1]
        series = Series(self.theme, (*self.seen, puzzle.id))
        return series, series.first(progress, puzzle.game)

    def first(self, progress: PuzzleProgress, game: str) -> Puzzle:
        puzzles = [each for each in graded_puzzles(game) if self.theme in (None, each.theme)]
        spent = [each.id for each in puzzles if not progress.is_fresh(each.id)]
        rating = rating_of(progress.standing(game)).points
        return suited_to(puzzles, rating, self.seen[-1:], progress.solved, self.seen, spent)


class Daily(Series):
    day: date = date.min

    def title(self, puzzle: Puzzle) -> tuple[str, str]:
        return _("Daily puzzle"), "calendar"

    def solved(self, progress: PuzzleProgress, puzzle: Puzzle, helped: bool) -> None:
        super().solved(progress, puzzle, helped)
        if not helped:
            progress.mark_solved(puzzle.id, self.day, puzzle.game)


class Run(Series):
    """Ever harder puzzles, until the first mistake. It leaves the rating and the ticks alone."""

    forgiving: ClassVar[bool] = False

    def title(self, puzzle: Puzzle) -> tuple[str, str]:
        # Translators: puzzles are played until the first wrong move. {number} counts them.
        return _("Streak run: {number}", number=len(self.seen) + 1), "star"

    def solved(self, progress: PuzzleProgress, puzzle: Puzzle, helped: bool) -> None:
        progress.record_run(puzzle.game, len(self.seen) + 1)

    def failed(self, progress: PuzzleProgress, puzzle: Puzzle) -> None:
        pass

    def following(
        self, progress: PuzzleProgress, puzzle: Puzzle, chance: Random
    ) -> tuple[Series, Puzzle] | None:
        run = replace(self, seen=(*self.seen, puzzle.id))
        later = next_in_run(puzzle.game, run.seen, chance)
        return (run, later) if later else None

    def ending(self, best: int) -> str:
        return ngettext(
            "The run is over, with {count} puzzle solved. Your best is {best}.",
            "The run is over, with {count} puzzles solved. Your best is {best}.",
            len(self.seen),
            best=best,
        )


class OwnMistakes(Series):
    puzzles: tuple[Puzzle, ...] = ()

    def following(
        self, progress: PuzzleProgress, puzzle: Puzzle, chance: Random
    ) -> tuple[Series, Puzzle] | None:
        later = self.puzzles[self.puzzles.index(puzzle) + 1 :]
        return next(((self, each) for each in later if each.id not in progress.solved), None)


def rating_of(standing: Standing) -> Rating:
    return Rating(standing.rating, standing.rated) if standing.rating else Rating()


def _rate(progress: PuzzleProgress, puzzle: Puzzle, points: float) -> None:
    if (rating := puzzle.rating) and progress.is_fresh(puzzle.id):
        progress.rate(
            puzzle.game, puzzle.id, lambda standing: rating_of(standing).after(rating, points).points
        )


def puzzle_name(puzzle: Puzzle) -> str:
    return _(_NAMES[puzzle.grade], number=puzzle.number)


def grade_name(grade: Grade) -> str:
    return {
        Grade.LESSON: pgettext("grade of a puzzle", "Lesson"),
        Grade.EASY: pgettext("grade of a puzzle", "Easy"),
        Grade.MEDIUM: pgettext("grade of a puzzle", "Medium"),
        Grade.HARD: pgettext("grade of a puzzle", "Hard"),
        Grade.EXPERT: pgettext("grade of a puzzle", "Expert"),
        Grade.OWN: pgettext("grade of a puzzle", "From your own game"),
    }[grade]


def theme_words(theme: Theme) -> tuple[str, str]:
    """Its name, and what it means."""
    return {
        Theme.FORK: (_("Fork"), _("Two threats to win at once.")),
        Theme.DOUBLE_THREAT: (_("Double threat"), _("One threat, and a second behind it.")),
        Theme.QUIET_MOVE: (_("Quiet move"), _("The win starts with no threat at all.")),
        Theme.FORCING_LINE: (_("Forcing line"), _("One threat leads to the next.")),
        Theme.ONLY_DEFENCE: (_("Only defence"), _("Every other move loses.")),
    }[theme]
