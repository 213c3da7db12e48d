"""Choosing the board and the match, and putting them into words."""

from oxs.rules.noughts.board import SHORTEST_LINE, SIZES, Board
from oxs.rules.noughts.match import MATCH_LENGTHS, Draws, Format
from oxs.screens.common.setup import Setup
from oxs.storage.settings import Settings
from oxs.ui.build import but, note, row
from oxs.ui.controls import choice
from oxs.ui.widget import Widget

_NUMBERS = {3: "three", 4: "four", 5: "five"}
_DRAWS = {Draws.HALF_POINT: "Half a point", Draws.SUDDEN_DEATH: "Sudden death"}


def proposed_line(size: int) -> int:
    return min(size, 4)


def format_of(settings: Settings) -> Format:
    return Format(Board(settings.board, settings.line), settings.best_of, settings.draws)


def board_words(board: Board) -> str:
    return f"{board.size}×{board.size}, {_NUMBERS[board.line]} in a row"


def length_words(best_of: int | None) -> str:
    return "Endless rounds" if best_of is None else "Single game" if best_of == 1 else f"Best of {best_of}"


def draw_words(draws: Draws) -> str:
    if draws is Draws.NO_SCORE:
        return "A draw scores nothing"
    return "A draw is replayed" if draws is Draws.SUDDEN_DEATH else "A draw is half a point"


def format_words(format_: Format) -> tuple[str, ...]:
    return board_words(format_.board), length_words(format_.best_of), draw_words(format_.draws)


def board_controls(setup: Setup) -> tuple[Widget | None, ...]:
    draft = setup.draft
    sizes = {size: f"{size}×{size}" for size in SIZES}
    lines = {line: str(line) for line in range(SHORTEST_LINE, draft.board + 1)}
    size = choice("Board", sizes, draft.board, lambda size: setup.edit(board=size, line=proposed_line(size)))
    line = choice("In a row", lines, draft.line, setup.setter("line"))
    warning = note("With three in a row here, whoever starts can force a win.", "warning", "warning")
    return row(but(size, grow=4), but(line, grow=3), gap=16), warning if Board(
        draft.board, draft.line
    ).lopsided else None


def format_controls(setup: Setup) -> tuple[Widget | None, ...]:
    lengths = {length: "Single" if length == 1 else f"Best of {length}" for length in MATCH_LENGTHS}
    return (
        *board_controls(setup),
        choice("Match", lengths, setup.draft.best_of, setup.setter("best_of")),
        choice("Draws", _DRAWS, setup.draft.draws, setup.setter("draws")),
    )
