"""A reviewed round's list of moves and its board. Choosing a move sets the screen's `selected` field.

Both are remembered, since they are described again with each finding and would then cost half a frame.
"""

from functools import lru_cache

from oxs.ai.noughts.review import Mark
from oxs.ai.noughts.solver import Value
from oxs.rules.noughts.match import Round
from oxs.screens.noughts.board import Dress, board_widget
from oxs.screens.noughts.findings import Findings
from oxs.screens.noughts.marks import MARK_SIGNS, VALUE_SIGNS, Sign
from oxs.screens.noughts.study import board_side, cell_ring, cell_sign, in_dress, side_panel
from oxs.screens.screen import Change, Context
from oxs.ui.build import but, column, icon, row, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import TARGET
from oxs.ui.widget import Role, Widget

_CLOSED = "This is a review. Choose Try again from here to play."
_CHOSEN = Skin("well", "accent", radius=10, border_width=2)
_CELL_FOR_A_WORD = 88


def move_key(index: int) -> str:
    return f"move {index + 1}"


def move_list(ctx: Context, known: Findings, dress: Dress, shown: int, autofocus: bool) -> Widget:
    round_ = known.review.round
    lines = [
        _line(round_, n, known.name(n), known.sign(n), dress, ctx.wide) for n in range(len(round_.moves))
    ]
    if not lines:
        return side_panel("Moves", text("No move was made in this round.", ink="muted"))
    lines[shown] = but(lines[shown], skin=_CHOSEN, autofocus=autofocus)
    return side_panel("Moves", *lines, gap=4)


@lru_cache(maxsize=64)
def _line(round_: Round, index: int, name: str, sign: Sign, dress: Dress, wide: bool) -> Widget:
    where = round_.board.place_name(round_.moves[index]).capitalize()
    place = text(where if wide else where.replace("column", "col"), weight=Weight.SEMIBOLD, fit=True)
    return row(
        text(str(index + 1), ink="muted", weight=Weight.SEMIBOLD, at=1, min_width=20),
        dress.piece(round_.position_after(index).side, 28),
        column(place, text(sign.word, ink=f"{sign.ink}.text", fit=True), grow=1),
        icon(sign.icon, f"{sign.ink}.text"),
        key=move_key(index),
        role=Role.BUTTON,
        label=in_dress(dress, name),
        on_press=Change({"selected": index}),
        skin=Skin(radius=10),
        pad=(8, 2),
        gap=8,
        min_height=TARGET,
        follows_focus=True,
    )


def reviewed_board(ctx: Context, known: Findings, dress: Dress, shown: int, with_values: bool) -> Widget:
    """The board after the move `shown`. The values are those of the moves open in its place."""
    round_, move, side = known.review.round, known.moves.get(shown), board_side(ctx)
    values = tuple(move.values.items()) if move and with_values else ()
    worded = side / round_.board.size > _CELL_FOR_A_WORD * ctx.settings.text_size
    return _board(round_, shown, move.mark if move else None, values, dress, side, worded)


@lru_cache(maxsize=2)
def _board(
    round_: Round,
    shown: int,
    mark: Mark | None,
    values: tuple[tuple[int, Value], ...],
    dress: Dress,
    side: float,
    worded: bool,
) -> Widget:
    position, mover = round_.position_after(shown + 1), dress.names[round_.position_after(shown).side]
    played = round_.moves[shown] if shown >= 0 else None
    notes: dict[int | None, tuple[Widget, str]] = {
        cell: (cell_sign(VALUE_SIGNS[value], worded), f"{VALUE_SIGNS[value].word.lower()} for {mover}")
        for cell, value in values
    }
    if mark:
        notes[played] = cell_ring(position, side, MARK_SIGNS[mark].ink, MARK_SIGNS[mark].icon), mark
    return board_widget(
        position, dress, side, None, closed=_CLOSED, last_move=played, annotate=notes.get, autofocus=False
    )
