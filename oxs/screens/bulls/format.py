"""Choosing the format of a match, and putting it into words."""

from dataclasses import replace

from oxs.rules.bulls.codes import CODE_LENGTHS
from oxs.rules.bulls.match import HARD_ROWS, MATCH_LENGTHS, Format, Seating
from oxs.rules.bulls.round import TURN_SECONDS
from oxs.screens.common.setup import Setup
from oxs.screens.common.wording import best_of_words
from oxs.storage.settings import Settings
from oxs.text import _, ngettext, pgettext
from oxs.ui.build import but, column, row, text
from oxs.ui.controls import choice, toggle
from oxs.ui.widget import Widget


def format_of(settings: Settings, seating: Seating) -> Format:
    clock = settings.bulls_clock or seating is Seating.ONLINE
    return Format(settings.bulls_digits, settings.bulls_best_of, settings.bulls_hard, clock, seating)


def league_format(settings: Settings) -> Format:
    return replace(format_of(settings, Seating.SHARED), best_of=1, league=True)


def mode_words(format_: Format) -> str:
    return _("Hard mode") if format_.hard else _("Easy mode")


def format_words(format_: Format) -> tuple[str, ...]:
    digits = ngettext("{count} digit", "{count} digits", format_.digits)
    clock = _("{seconds} s a turn", seconds=round(TURN_SECONDS)) if format_.timed else _("No clock")
    return digits, best_of_words(format_.best_of), mode_words(format_), clock


def format_controls(setup: Setup, seating: Seating) -> tuple[Widget | None, ...]:
    name = pgettext("a series of rounds", "Match")
    lengths = {length: best_of_words(length) for length in MATCH_LENGTHS}
    length = choice(name, lengths, setup.draft.bulls_best_of, setup.setter("bulls_best_of"), key="best of")
    return length, *round_controls(setup, seating)


def round_controls(setup: Setup, seating: Seating) -> tuple[Widget | None, ...]:
    draft = setup.draft
    lengths = {length: str(length) for length in CODE_LENGTHS}
    digits = choice(_("Digits"), lengths, draft.bulls_digits, setup.setter("bulls_digits"), key="digits")
    modes = {False: pgettext("mode", "Easy"), True: pgettext("mode", "Hard")}
    mode = choice(_("Mode"), modes, draft.bulls_hard, setup.setter("bulls_hard"), key="hard")
    detail = ngettext(
        "{count} second a turn, and a bonus for speed",
        "{count} seconds a turn, and a bonus for speed",
        round(TURN_SECONDS),
    )
    clock = toggle(_("Clock"), draft.bulls_clock, setup.setter("bulls_clock"), detail, key="clock")
    explained = text(_mode_note(format_of(draft, seating)), ink="muted")
    return (
        column(row(but(digits, grow=1), but(mode, grow=1), gap=16), explained, gap=8),
        None if seating is Seating.ONLINE else clock,
    )


def _mode_note(format_: Format) -> str:
    if format_.validated_by_hand:
        return ngettext(
            "Only the last {count} guess stays on the board, and you score each other's.",
            "Only the last {count} guesses stay on the board, and you score each other's.",
            HARD_ROWS,
        )
    if format_.hard:
        return ngettext(
            "Only the last {count} guess stays on the board.",
            "Only the last {count} guesses stay on the board.",
            HARD_ROWS,
        )
    return _("Guesses are scored for you, and all of them stay on the board.")
