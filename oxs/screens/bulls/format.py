"""Choosing the format of a match, and putting it into words."""

from dataclasses import replace

from oxs.rules.bulls.codes import CODE_LENGTHS
from oxs.rules.bulls.match import HARD_ROWS, MATCH_LENGTHS, Format, Seating
from oxs.rules.bulls.round import TURN_LENGTHS, TURN_SECONDS
from oxs.rules.game import Seat
from oxs.screens.common.setup import Setup
from oxs.screens.common.wording import best_of_words
from oxs.storage.settings import Settings
from oxs.text import N_, _, ngettext, pgettext
from oxs.ui.build import badge, but, column, row, text
from oxs.ui.controls import choice, lamp, toggle
from oxs.ui.widget import Widget

_ASSIST_KEYS = ("bulls_assist_one", "bulls_assist_two")
_NOT_IN_HARD = N_("Hard mode is a test of memory, with no notes and no assist.")
_ASSISTED_ONLINE = {
    (True, False): N_("Assist for the host"),
    (False, True): N_("Assist for the guest"),
    (True, True): N_("Assist for both players"),
}


def format_of(settings: Settings, seating: Seating) -> Format:
    online = seating is Seating.ONLINE
    clock = settings.bulls_clock or online
    seconds = settings.bulls_seconds if clock and not online else TURN_SECONDS
    digits, best_of, hard = settings.bulls_digits, settings.bulls_best_of, settings.bulls_hard
    second = settings.bulls_assist_two and seating is not Seating.COMPUTER
    format_ = Format(digits, best_of, hard, clock, seating, turn_seconds=seconds)
    return with_assists(format_, (settings.bulls_assist_one, second))


def settings_for(settings: Settings, format_: Format) -> Settings:
    return replace(
        settings,
        bulls_digits=format_.digits,
        bulls_best_of=format_.best_of,
        bulls_hard=format_.hard,
        bulls_assist_one=format_.assists[0],
        bulls_assist_two=format_.assists[1],
    )


def with_assists(format_: Format, assists: tuple[bool, bool]) -> Format:
    return format_ if format_.hard else replace(format_, assists=assists)


def against_computer(format_: Format, seat: Seat) -> Format:
    return replace(format_, seating=Seating.COMPUTER_FIRST if seat == 0 else Seating.COMPUTER)


def league_format(settings: Settings) -> Format:
    return replace(format_of(settings, Seating.SHARED), best_of=1, league=True, assists=(False, False))


def mode_badge(hard: bool) -> Widget:
    return badge(_mode_words(hard), "red" if hard else "green")


def _mode_words(hard: bool) -> str:
    return _("Hard mode") if hard else _("Easy mode")


def format_words(format_: Format) -> tuple[str, ...]:
    digits = ngettext("{count} digit", "{count} digits", format_.digits)
    clock = _("{seconds} s a turn", seconds=format_.turn_seconds) if format_.timed else _("No clock")
    assists = (_(_ASSISTED_ONLINE[format_.assists]),) if any(format_.assists) else ()
    return digits, best_of_words(format_.best_of), _mode_words(format_.hard), clock, *assists


def format_controls(setup: Setup, seating: Seating) -> tuple[Widget | None, ...]:
    name = pgettext("a series of rounds", "Match")
    lengths = {length: best_of_words(length) for length in MATCH_LENGTHS}
    length = choice(name, lengths, setup.draft.bulls_best_of, setup.setter("bulls_best_of"), key="best of")
    return length, *round_controls(setup, seating)


def online_controls(setup: Setup) -> tuple[Widget | None, ...]:
    host = assist_switch(setup, 0, _("Assist for you"), _("Assist for you"))
    guest = assist_switch(setup, 1, _("Assist for your friend"), _("Assist for your friend"))
    used = any(format_of(setup.draft, Seating.ONLINE).assists)
    newer = (
        text(_("Your friend, and any server, will need this version of OXS."), ink="warning.text")
        if used
        else None
    )
    assists = column(
        row(but(host, grow=2), but(guest, grow=3), gap=16, align=None), assist_note(setup), newer, gap=8
    )
    return *format_controls(setup, Seating.ONLINE), assists


def round_controls(setup: Setup, seating: Seating) -> tuple[Widget | None, ...]:
    code = code_controls(setup, format_of(setup.draft, seating).validated_by_hand)
    return code, None if seating is Seating.ONLINE else _clock_controls(setup)


def code_controls(setup: Setup, by_hand: bool) -> Widget:
    """The digits and the mode."""
    draft = setup.draft
    lengths = {length: str(length) for length in CODE_LENGTHS}
    digits = choice(_("Digits"), lengths, draft.bulls_digits, setup.setter("bulls_digits"), key="digits")
    modes = {False: pgettext("mode", "Easy"), True: pgettext("mode", "Hard")}
    mode = choice(_("Mode"), modes, draft.bulls_hard, setup.setter("bulls_hard"), key="hard")
    explained = text(_mode_note(draft.bulls_hard, by_hand), ink="muted")
    return column(row(but(digits, grow=1), but(mode, grow=1), gap=16), explained, gap=8)


def assist_switch(setup: Setup, seat: Seat, name: str, words: str) -> Widget:
    key, barred = _ASSIST_KEYS[seat], _(_NOT_IN_HARD) if setup.draft.bulls_hard else ""
    on = getattr(setup.draft, key) and not barred
    return lamp(
        name,
        on,
        setup.edit(**{key: not on}),
        "bulb",
        words,
        key=key,
        disabled=barred,
        pad=(12, 4),
        min_height=48,
    )


def assist_note(setup: Setup) -> Widget:
    helps = _("The assist counts the codes left, and warns of a guess that the clues rule out.")
    return text(_(_NOT_IN_HARD) if setup.draft.bulls_hard else helps, ink="muted")


def _clock_controls(setup: Setup) -> Widget:
    draft, name = setup.draft, _("Seconds a turn")
    clock = toggle(
        _("Clock"), draft.bulls_clock, setup.setter("bulls_clock"), _("With a speed bonus"), key="clock"
    )
    lengths = {seconds: str(seconds) for seconds in TURN_LENGTHS}
    off = "" if draft.bulls_clock else _("The clock is off.")
    length = choice(name, lengths, draft.bulls_seconds, setup.setter("bulls_seconds"), off, key="seconds")
    return row(but(clock, grow=1), but(length, grow=1), gap=16, align=1)


def _mode_note(hard: bool, by_hand: bool) -> str:
    if by_hand:
        return ngettext(
            "Only the last {count} guess stays on the board, and you score each other's.",
            "Only the last {count} guesses stay on the board, and you score each other's.",
            HARD_ROWS,
        )
    if hard:
        return ngettext(
            "Only the last {count} guess stays on the board.",
            "Only the last {count} guesses stay on the board.",
            HARD_ROWS,
        )
    return _("Guesses are scored for you, and all of them stay on the board.")
