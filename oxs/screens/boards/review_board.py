"""The board of a review, and the switch for the values of its cells."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache

from oxs.ai.boards.coach import coach_of
from oxs.ai.boards.review import Mark, Review
from oxs.ai.boards.threats import Threat, lines_of_a_win, made_by
from oxs.ai.boards.values import Score, Value, Worth
from oxs.rules.boards.match import Round
from oxs.rules.boards.position import Position
from oxs.screens.boards.board import board_widget
from oxs.screens.boards.cell_marks import (
    mark_sign,
    named_mark,
    ring_mark,
    spoken_mark,
    value_mark,
    value_sign,
    values_have_words,
)
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.playout import Playout
from oxs.screens.boards.view import BOARD_VIEWS
from oxs.screens.common.widgets import grid_rows
from oxs.screens.screen import Context
from oxs.text import N_, _, language
from oxs.ui.actions import Action
from oxs.ui.build import but, column, icon, panel, row, text
from oxs.ui.controls import toggle
from oxs.ui.widget import Effects, Role, Widget

_CLOSED = N_("This is a review. Choose Try again from here to play.")


def reviewed_board(
    ctx: Context,
    review: Review,
    pieces: PieceSet,
    shown: int,
    side: float,
    worths: Mapping[int, Worth],
    playout: Playout | None,
) -> Widget:
    """The board after the move. The values are those of the moves open in its place."""
    if playout:
        return playout_board(playout, pieces, side, _(_CLOSED))
    move = review.moves.get(shown)
    about = (move.mark, move.named_cell) if move else (None, None)
    looks = pieces, side, ctx.settings.text_size, language()
    return _board(review.round, shown, *about, _lines(review, shown), tuple(worths.items()), *looks)


def _lines(review: Review, shown: int) -> tuple[Threat, ...]:
    """Those of the win that the commentary names, or else the threats that the move made."""
    round_, move = review.round, review.moves.get(shown)
    find = coach_of(round_.board).threats
    if move and move.win and move.named_cell is not None:
        return lines_of_a_win(find, move.win.position, move.win.cell)
    if shown < 0 or round_.position_after(shown + 1).finished:
        return ()
    return made_by(find, round_.position_after(shown), round_.moves[shown])


def playout_board(playout: Playout, pieces: PieceSet, side: float, closed: str) -> Widget:
    return board_widget(
        playout.position,
        pieces,
        side,
        None,
        closed=closed,
        last_move=playout.last_move,
        marks=playout.marks(pieces),
        lines=playout.lines,
        autofocus=False,
        coordinates=True,
    )


@lru_cache(maxsize=2)  # it is described again with each finding, and would then cost half a frame
def _board(
    round_: Round,
    shown: int,
    mark: Mark | None,
    named: int | None,
    lines: tuple[Threat, ...],
    worths: tuple[tuple[int, Worth], ...],
    pieces: PieceSet,
    side: float,
    text_size: float,
    _language: Hashable,
) -> Widget:
    position, mover = round_.position_after(shown + 1), pieces.names[round_.position_after(shown).side]
    played = round_.moves[shown] if shown >= 0 else None
    marks = {cell: value_mark(worth, mover, text_size) for cell, worth in worths if cell != played}
    if named is not None:
        marks[named] = named_mark(marks.get(named))
    if mark and played is not None:
        sign = mark_sign(mark)
        marks[played] = ring_mark(sign.ink, sign.icon, spoken_mark(mark))
    return board_widget(
        position,
        pieces,
        side,
        None,
        closed=_(_CLOSED),
        last_move=played,
        marks=marks,
        lines=() if worths else lines,
        autofocus=False,
        coordinates=True,
    )


def values_switch(
    ctx: Context,
    position: Position,
    pieces: PieceSet,
    side: float,
    on: bool,
    switch: Callable[[bool], Effects],
) -> Widget:
    piece = pieces.names[position.side]
    meaning = _("What {piece} would have had by playing there instead", piece=piece)
    whose = text(_("For {piece}, in place of this move", piece=piece), ink="muted", fit=True, role=Role.NONE)
    return panel(
        but(toggle(_("Cell values"), on, switch, key="values"), description=meaning, shortcut=Action.VALUES),
        whose if on or ctx.wide else None,
        values_legend(ctx, position, pieces, side) if on else None,
        key="values panel",
        label=_("Values"),
        pad=(16, 8),
        gap=4,
    )


def values_legend(ctx: Context, position: Position, pieces: PieceSet, side: float) -> Widget | None:
    """For cells that are too small to hold the words."""
    view = BOARD_VIEWS[position.board.game](position, pieces, side, live=True)
    if values_have_words(view.pitch, ctx.settings.text_size):
        return None
    if not position.board.solved:
        return text(_("A bare figure is an estimate, out of 100."), ink="muted", fit=True)
    signs = (value_sign(Score(value)) for value in Value)
    keys = (
        row(
            icon(sign.icon, f"{sign.ink}.text", 20),
            text(sign.word, fit=True, role=Role.NONE, grow=1),
            gap=4,
            grow=1,
        )
        for sign in signs
    )
    return column(*grid_rows(list(keys), 3 if ctx.settings.text_size == 1 else 2, gap=4))
