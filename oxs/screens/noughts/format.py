"""Choosing the board and the match, and putting them, a round and a level into words."""

from oxs.rules.noughts.board import SHORTEST_LINE, SIZES, Board
from oxs.rules.noughts.match import MATCH_LENGTHS, Draws, Format
from oxs.screens.common.setup import Setup
from oxs.screens.common.wording import best_of_words
from oxs.storage.settings import Settings
from oxs.text import N_, _, number, pgettext
from oxs.ui.build import but, note, row
from oxs.ui.controls import choice
from oxs.ui.widget import Widget

_BOARDS = {
    3: N_("{size}×{size}, three in a row"),
    4: N_("{size}×{size}, four in a row"),
    5: N_("{size}×{size}, five in a row"),
}
_DRAWS = {
    Draws.HALF_POINT: N_("A draw is half a point"),
    Draws.SUDDEN_DEATH: N_("A draw is replayed"),
    Draws.NO_SCORE: N_("A draw scores nothing"),
}


def proposed_line(size: int) -> int:
    return min(size, 4)


def format_of(settings: Settings) -> Format:
    return Format(Board(settings.board, settings.line), settings.best_of, settings.draws)


def board_words(board: Board) -> str:
    return _(_BOARDS[board.line], size=board.size)


def length_words(best_of: int | None) -> str:
    if best_of is None:
        return _("Endless rounds")
    return _("Single game") if best_of == 1 else best_of_words(best_of)


def format_words(format_: Format) -> tuple[str, ...]:
    return board_words(format_.board), length_words(format_.best_of), _(_DRAWS[format_.draws])


def board_controls(setup: Setup) -> tuple[Widget | None, ...]:
    draft = setup.draft
    sizes = {size: _("{size}×{size}", size=size) for size in SIZES}
    lines = {line: number(line) for line in range(SHORTEST_LINE, draft.board + 1)}
    size = choice(
        _("Board"),
        sizes,
        draft.board,
        lambda size: setup.edit(board=size, line=proposed_line(size)),
        key="size",
    )
    # Translators: how many pieces in a line win.
    line = choice(_("In a row"), lines, draft.line, setup.setter("line"), key="line")
    warning = note(_("With three in a row here, whoever starts can force a win."), "warning", "warning")
    lopsided = Board(draft.board, draft.line).lopsided
    return row(but(size, grow=4), but(line, grow=3), gap=16), warning if lopsided else None


def format_controls(setup: Setup) -> tuple[Widget | None, ...]:
    single, match = pgettext("length of a match", "Single"), pgettext("a series of rounds", "Match")
    lengths = {length: single if length == 1 else length_words(length) for length in MATCH_LENGTHS}
    draws = {Draws.HALF_POINT: _("Half a point"), Draws.SUDDEN_DEATH: _("Sudden death")}
    return (
        *board_controls(setup),
        choice(match, lengths, setup.draft.best_of, setup.setter("best_of"), key="best of"),
        choice(
            pgettext("rounds that nobody wins", "Draws"),
            draws,
            setup.draft.draws,
            setup.setter("draws"),
            key="draws",
        ),
    )
