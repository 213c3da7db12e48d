"""One player's guesses in a review: how far each narrowed the field, and what would have done better."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from oxs.ai.bulls.review import Grade, ReviewedGuess, review
from oxs.rules.bulls.codes import DIGITS
from oxs.rules.bulls.round import Row
from oxs.rules.work import Job
from oxs.screens.bulls.clues import Attempt, guess_cells
from oxs.screens.bulls.pieces import TileSize, code_tiles, spoken, unbroken
from oxs.text import N_, _, ngettext, number
from oxs.ui.build import but, caption, column, heading, panel, row, text
from oxs.ui.content import Bar, Skin, Weight
from oxs.ui.reading import sentences
from oxs.ui.widget import Role, Widget

# By attempt.
Findings: TypeAlias = Mapping[int, ReviewedGuess]

_GRADES = {
    # Translators: these six judge a guess.
    Grade.FOUND: (N_("Cracked"), "win"),
    # Translators: this and the next four grade a guess.
    Grade.SHARP: (N_("Sharp"), "win"),
    Grade.LUCKY: (N_("Lucky"), "cyan"),
    Grade.FAIR: (N_("Fair"), "silver"),
    Grade.WEAK: (N_("Weak"), "warning"),
    Grade.WASTED: (N_("Wasted"), "error"),
}


def findings_of(digits: int, rows: Sequence[Row]) -> Job[Findings]:
    return {each.row.attempt: each for each in (yield from review(digits, rows))}


def reviewed_side(
    name: str,
    face: Widget,
    digits: int,
    secret: str | None,
    attempts: Sequence[Attempt],
    found: Findings,
    *,
    key: str,
    wide: bool = False,
) -> Widget:
    """When it is `wide`, each guess and its verdict share a line."""
    codes = math.perm(len(DIGITS), digits)
    tally = ngettext("{count} attempt", "{count} attempts", len(attempts))
    if sharp := sum(each.grade is Grade.SHARP for each in found.values()):
        tally = " · ".join((tally, ngettext("{count} sharp guess", "{count} sharp guesses", sharp)))
    label = _("{name}: {tally}", name=name, tally=tally)
    if secret:
        label = _("{name}, hunting {code}: {tally}", name=name, code=spoken(secret), tally=tally)
    head = row(
        face,
        column(heading(name, 20), caption(tally), grow=1),
        code_tiles(secret, TileSize.SMALL, "accent") if secret else None,
        role=Role.HEADING,
        label=label,
        gap=12,
        pad=(0, 4),
    )
    lines = [_line(attempt, guessed, found.get(attempt), codes, wide) for attempt, guessed in attempts]
    possible = ngettext(
        "{count} code was possible at the start.", "{count} codes were possible at the start.", codes
    )
    opening = text(possible if lines else _("No guesses were made."), ink="muted")
    return panel(head, opening, *lines, key=key, label=name, pad=(16, 16), gap=4 if wide else 8, grow=1)


def _line(attempt: int, guessed: Row | None, finding: ReviewedGuess | None, codes: int, wide: bool) -> Widget:
    label = _("Guess {number}: out of time.", number=attempt)
    if guessed:
        label = _("Guess {number}, {guess}.", number=attempt, guess=guessed.label)
    cells, remark = guess_cells(attempt, guessed), None
    if finding:
        (grade, ink), advice = _GRADES[finding.grade], _advice(finding)
        label = sentences([label, _revealed(finding), _(grade), "" if finding.row.found else advice])
        cells = (*cells, _meter(finding, codes, ink))
        words = text(_revealed(finding) if finding.row.found else advice, ink="muted", grow=1)
        remark = row(
            text(_(grade), 16, f"{ink}.text", Weight.BOLD, min_width=88), words, gap=8, pad=(4, 0), align=0
        )
    line = column(row(*cells, gap=12), remark, gap=2, pad=(8, 6))
    if wide:
        line = row(row(*cells, gap=12, grow=1), but(remark or column(), grow=1), gap=24, pad=(8, 6))
    return but(line, role=Role.ITEM, label=label, skin=Skin("well", radius=10))


def _revealed(finding: ReviewedGuess) -> str:
    before, left = finding.possible_before, finding.possible_after
    if finding.row.found and before == 1:
        return _("Found it: the only code left.")
    if finding.row.found:
        return _("Found it, a 1 in {odds} chance.", odds=number(before))
    if left == before:
        return _("It ruled nothing out.")
    return ngettext("{count} code was still possible.", "{count} codes were still possible.", left)


def _advice(finding: ReviewedGuess) -> str:
    better = finding.better
    if better is None:
        best = finding.made.leaves <= finding.best.leaves
        return _("No guess would have told you more.") if best else _("Nearly the best guess there was.")
    if finding.possible_before == 1:
        return _("Only {code} was left.", code=unbroken(better.guess))
    if better.leaves < 1:
        return _("Better: {code}, which either wins or leaves one code.", code=unbroken(better.guess))
    ours, theirs = (number(each, 1 if each < 10 else 0) for each in (finding.made.leaves, better.leaves))
    # Translators: {fewer} and {more} are numbers of codes, such as 7.5 or 43.
    return _(
        "Better: {code} leaves {fewer} on average, not {more}.",
        code=unbroken(better.guess),
        fewer=theirs,
        more=ours,
    )


def _meter(finding: ReviewedGuess, codes: int, ink: str) -> Widget:
    """On a scale of halvings, where each good guess takes a like step."""
    left = finding.possible_after
    bar = Widget(content=Bar(math.log(max(1, left)) / math.log(codes), f"{ink}.mark"), height=12)
    words = f"{number(finding.possible_before)} → {number(left)}"
    return column(text(words, weight=Weight.SEMIBOLD, at=1, fit=True), bar, grow=1)
