"""Choosing the board."""

from oxs.rules.noughts.board import SHORTEST_LINE, SIZES, Board
from oxs.screens.common.setup import Setup
from oxs.text import _, number
from oxs.ui.build import but, note, row
from oxs.ui.controls import choice
from oxs.ui.widget import Widget


def proposed_line(size: int) -> int:
    return min(size, 4)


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
