"""A score as a count of each clue. One icon for each digit would be read as if by position."""

from collections import Counter
from collections.abc import Callable

from oxs.rules.bulls.codes import CODE_LENGTHS, Clue
from oxs.rules.bulls.round import Row
from oxs.screens.bulls.pieces import clue_model
from oxs.screens.effects import After
from oxs.screens.screen import Context
from oxs.text import N_, _, ngettext
from oxs.ui.build import CENTRE, caption, column, heading, row, text
from oxs.ui.content import Weight
from oxs.ui.effects import Rumble, Sound
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Entrance, Role, Widget

ALL_CLUES = max(CODE_LENGTHS)
_SECONDS_A_CLUE = 0.18
_MEANINGS = {
    Clue.BULL: N_("in the right place"),
    Clue.COW: N_("in another place"),
    Clue.MUCK: N_("not in the code"),
}


def arrivals(guessed: Row, show_clues: Callable[[int], Effects]) -> Effects:
    """Counts the clues out one by one, each with its sound."""
    clues = (
        After(index * _SECONDS_A_CLUE, (Sound(clue), show_clues(index + 1)), f"clue {index}")
        for index, clue in enumerate(guessed.score.clues(len(guessed.guess)))
    )
    return Rumble(0.25, 0.06), show_clues(0), *clues


def tally(guessed: Row, size: float, with_muck: bool = False, arrived: int | None = None) -> Widget:
    """For the end of a row. Given how many clues have `arrived`, an icon hops as its count goes up."""
    counts = _counts(guessed, arrived)

    def entry(clue: Clue) -> Widget:
        count = counts[clue]
        side = round(size * 0.75) if clue is Clue.MUCK else size  # muck follows from the other two
        ink = "text" if count and clue is not Clue.MUCK else "muted"
        figure = text(str(count), 24 if side > 30 else 18, ink, Weight.BOLD, at=CENTRE, role=Role.NONE)
        return row(
            _icon(guessed, clue, count, side, arrived), column(figure, min_width=round(side * 0.6)), gap=2
        )

    clues = list(Clue) if with_muck else [Clue.BULL, Clue.COW]
    return row(*map(entry, clues), gap=size // 3)


def tally_in_words(ctx: Context, guessed: Row, size: float, arrived: int) -> Widget:
    """One kind of clue under another, so that none stands under a digit."""
    counts = _counts(guessed, arrived)

    def line(clue: Clue) -> Widget:
        count = counts[clue]
        words = column(
            heading(_counted(ctx, clue, count), 24, "text" if count else "muted"), caption(_(_MEANINGS[clue]))
        )
        return row(_icon(guessed, clue, count, size, arrived), words, gap=16)

    explained = sentences(f"{_counted(ctx, clue, counts[clue])}, {_(_MEANINGS[clue])}" for clue in Clue)
    lines = column(*map(line, Clue), gap=8)
    return row(lines, role=Role.TEXT, label=str(guessed.score), description=explained, justify=CENTRE)


def _counts(guessed: Row, arrived: int | None) -> Counter[Clue]:
    return Counter(guessed.score.clues(len(guessed.guess))[:arrived])


def _icon(guessed: Row, clue: Clue, count: int, size: float, arrived: int | None) -> Widget:
    if count and arrived is not None:
        return clue_model(clue, size, key=f"clue {guessed.attempt} {clue} {count}", entrance=Entrance.HOP)
    return clue_model(clue, size, faint=not count)


def _counted(ctx: Context, clue: Clue, count: int) -> str:
    if clue is Clue.BULL:
        return ngettext("{count} bull", "{count} bulls", count)
    if clue is Clue.COW:
        return ngettext("{count} cow", "{count} cows", count)
    if ctx.settings.family_friendly:
        return ngettext("{count} muck", "{count} muck", count)
    return ngettext("{count} shit", "{count} shits", count)
