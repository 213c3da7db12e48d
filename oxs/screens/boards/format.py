"""Choosing the length of a match, and putting a format into words."""

from dataclasses import replace

from oxs.rules.boards.match import MATCH_LENGTHS, BoardFormat, Draws
from oxs.screens.common.setup import Setup
from oxs.screens.common.wording import best_of_words
from oxs.storage.settings import Settings
from oxs.text import N_, _, pgettext
from oxs.ui.controls import choice
from oxs.ui.widget import Widget

_DRAWS = {
    Draws.HALF_POINT: N_("A draw is half a point"),
    Draws.SUDDEN_DEATH: N_("A draw is replayed"),
    Draws.NO_SCORE: N_("A draw scores nothing"),
}


def length_words(best_of: int | None) -> str:
    if best_of is None:
        return _("Endless rounds")
    return _("Single game") if best_of == 1 else best_of_words(best_of)


def format_words(format_: BoardFormat) -> tuple[str, ...]:
    """In a single game a draw is simply a draw, and a league says for itself what that is worth."""
    plain = format_.best_of == 1 and format_.draws == Draws.HALF_POINT
    return format_.board.name, length_words(format_.best_of), *(() if plain else (_(_DRAWS[format_.draws]),))


def match_controls(setup: Setup) -> tuple[Widget | None, ...]:
    single, match = pgettext("length of a match", "Single"), pgettext("a series of rounds", "Match")
    lengths = {length: single if length == 1 else length_words(length) for length in MATCH_LENGTHS}
    draws = {Draws.HALF_POINT: _("Half a point"), Draws.SUDDEN_DEATH: _("Sudden death")}
    draws_name = pgettext("rounds that nobody wins", "Draws")
    return (
        choice(match, lengths, setup.draft.best_of, setup.setter("best_of"), key="best of"),
        choice(draws_name, draws, setup.draft.draws, setup.setter("draws"), key="draws"),
    )


def match_settings(settings: Settings, format_: BoardFormat) -> Settings:
    """Endless rounds, and draws that score nothing, are not among the choices."""
    if format_.best_of is None or format_.draws is Draws.NO_SCORE:
        return settings
    return replace(settings, best_of=format_.best_of, draws=format_.draws)
