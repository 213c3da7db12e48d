"""Choosing the format of a match, and putting it into words."""

from dataclasses import replace

from oxs.rules.bulls.codes import CODE_LENGTHS
from oxs.rules.bulls.match import HARD_ROWS, MATCH_LENGTHS, Format, Seating
from oxs.rules.bulls.round import TURN_SECONDS, Round
from oxs.screens.common.setup import Setup
from oxs.storage.settings import Settings
from oxs.ui.build import but, column, row, text
from oxs.ui.controls import choice, toggle
from oxs.ui.widget import Widget

TITLE = "Bulls & Cows"
_MODES = {False: "Easy", True: "Hard"}


def format_of(settings: Settings, seating: Seating) -> Format:
    clock = settings.bulls_clock or seating is Seating.ONLINE
    return Format(settings.bulls_digits, settings.bulls_best_of, settings.bulls_hard, clock, seating)


def league_format(settings: Settings) -> Format:
    return replace(format_of(settings, Seating.SHARED), best_of=1, league=True)


def mode_words(format_: Format) -> str:
    return f"{_MODES[format_.hard]} mode"


def round_words(round_: Round) -> str:
    return f"Round {round_.number}" + (f", replay {round_.replay}" if round_.replay else "")


def format_words(format_: Format) -> tuple[str, ...]:
    clock = f"{TURN_SECONDS:.0f} s a turn" if format_.timed else "No clock"
    return f"{format_.digits} digits", f"Best of {format_.best_of}", mode_words(format_), clock


def format_controls(setup: Setup, seating: Seating) -> tuple[Widget | None, ...]:
    lengths = {length: f"Best of {length}" for length in MATCH_LENGTHS}
    length = choice("Match", lengths, setup.draft.bulls_best_of, setup.setter("bulls_best_of"))
    return length, *round_controls(setup, seating)


def round_controls(setup: Setup, seating: Seating) -> tuple[Widget | None, ...]:
    draft = setup.draft
    lengths = {length: str(length) for length in CODE_LENGTHS}
    digits = choice("Digits", lengths, draft.bulls_digits, setup.setter("bulls_digits"))
    mode = choice("Mode", _MODES, draft.bulls_hard, setup.setter("bulls_hard"))
    detail = f"{TURN_SECONDS:.0f} seconds a turn, and a bonus for speed"
    clock = toggle("Clock", draft.bulls_clock, setup.setter("bulls_clock"), detail)
    explained = text(_mode_note(format_of(draft, seating)), ink="muted")
    return (
        column(row(but(digits, grow=1), but(mode, grow=1), gap=16), explained, gap=8),
        None if seating is Seating.ONLINE else clock,
    )


def _mode_note(format_: Format) -> str:
    if not format_.hard:
        return "Guesses are scored for you, and all of them stay on the board."
    memory = f"Only the last {HARD_ROWS} guesses stay on the board"
    return f"{memory}, and you score each other's." if format_.validated_by_hand else f"{memory}."
