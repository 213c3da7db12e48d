"""What each guess of a finished round was worth: the codes it ruled out, and the clues it overlooked."""

from collections.abc import Sequence
from dataclasses import dataclass

from oxs.ai.bulls.space import space_of
from oxs.rules.bulls.codes import score
from oxs.rules.bulls.round import Row
from oxs.rules.work import Job
from oxs.text import _, ngettext, number
from oxs.ui.reading import sentences


@dataclass(frozen=True)
class ReviewedGuess:
    """`contradicts` holds the earlier rows that had already shown this guess could not be the secret."""

    row: Row
    possible_before: int
    possible_after: int
    contradicts: tuple[Row, ...]

    @property
    def verdict(self) -> str:
        """A sentence or two for the player."""
        before, left = self.possible_before, self.possible_after
        if self.row.found and before == 1:
            return _("Found it: the only code left.")
        if self.row.found:
            return _("Found it, a 1 in {odds} chance.", odds=number(before))
        learnt = ngettext("{count} code was still possible.", "{count} codes were still possible.", left)
        if left == before:
            learnt = _("It ruled nothing out.")
        if not self.contradicts:
            return learnt
        clue = self.contradicts[0]
        slip = _(
            "It could not be right after guess {number} ({guess}).", number=clue.attempt, guess=clue.label
        )
        return sentences([learnt, slip])


def review(digits: int, rows: Sequence[Row]) -> Job[tuple[ReviewedGuess, ...]]:
    """`rows` are all of one side's, from a finished round."""
    space = yield from space_of(digits)
    reviewed = []
    possible = space.everything
    for index, row in enumerate(rows):
        before, possible = possible, possible & space.fitting([row])
        overlooked = tuple(clue for clue in rows[:index] if score(row.guess, clue.guess) != clue.score)
        reviewed.append(ReviewedGuess(row, before.bit_count(), possible.bit_count(), overlooked))
        yield
    return tuple(reviewed)
