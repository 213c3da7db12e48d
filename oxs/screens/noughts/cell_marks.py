"""How hints, a review's marks and the values of cells look. Each has its own shape: none rests on colour."""

from typing import NamedTuple

from oxs.ai.noughts.review import Mark
from oxs.ai.noughts.solver import Value
from oxs.rules.noughts.board import Position
from oxs.text import _, pgettext
from oxs.ui.build import CENTRE, column, icon, stack, text
from oxs.ui.content import Skin, Weight
from oxs.ui.widget import Widget


class Sign(NamedTuple):
    """`ink` is a bare palette name. `word` is already translated."""

    ink: str
    icon: str
    word: str


def pending_sign() -> Sign:
    return Sign("muted", "search", _("Working it out…"))


def mark_sign(mark: Mark) -> Sign:
    return {
        Mark.BEST: Sign("win", "check", pgettext("mark of a move", "Best")),
        Mark.SLOWER_WIN: Sign("cyan", "clock", pgettext("mark of a move", "Slower win")),
        Mark.MISSED_WIN: Sign("warning", "help", pgettext("mark of a move", "Missed win")),
        Mark.MISTAKE: Sign("error", "warning", pgettext("mark of a move", "Mistake")),
    }[mark]


def spoken_mark(mark: Mark) -> str:
    return {
        Mark.BEST: pgettext("mark of a move, after its name", "best"),
        Mark.SLOWER_WIN: pgettext("mark of a move, after its name", "slower win"),
        Mark.MISSED_WIN: pgettext("mark of a move, after its name", "missed win"),
        Mark.MISTAKE: pgettext("mark of a move, after its name", "mistake"),
    }[mark]


def value_sign(value: Value) -> Sign:
    return {
        Value.WIN: Sign("win", "trophy", pgettext("value of a cell", "Win")),
        Value.DRAW: Sign("silver", "equal", pgettext("value of a cell", "Draw")),
        Value.LOSS: Sign("red", "flag", pgettext("value of a cell", "Loss")),
    }[value]


def value_mark(value: Value, piece: str, pitch: float, worded: bool) -> tuple[Widget, str]:
    """Stands in the middle of a free cell, for `annotate`."""
    sign = value_sign(value)
    label = text(sign.word, max(16, pitch // 20 * 2), weight=Weight.SEMIBOLD, fit=True) if worded else None
    picture = icon(sign.icon, f"{sign.ink}.mark", max(32, pitch // 28 * 8))
    spoken = {
        # Translators: what playing in a cell leads to. {piece} is X, O, ghost or skull.
        Value.WIN: _("win for {piece}", piece=piece),
        Value.DRAW: _("draw for {piece}", piece=piece),
        Value.LOSS: _("loss for {piece}", piece=piece),
    }[value]
    return column(picture, label, Widget(height=4), align=CENTRE, justify=CENTRE, pad=(8, 0)), spoken


def cell_ring(position: Position, side: float, ink: str, icon_name: str) -> Widget:
    """Singles a cell out, for `annotate`. The icon keeps to the corner, clear of any piece."""
    pitch = side / position.board.size
    size = min(32, round(pitch * 0.24))
    disc = Skin(f"{ink}.text", radius=size / 2, on_tile=True)
    emblem = stack(icon(icon_name, "background", size - 6), skin=disc, width=size, height=size, anchor=(0, 0))
    ring = Widget(skin=Skin(None, f"{ink}.text", pitch * 0.13, 3, on_tile=True))
    return stack(stack(ring, pad=(2, 2)), emblem)


def hint_mark(position: Position, side: float) -> tuple[Widget, str]:
    # Translators: said after the name of the cell that a hint points to.
    return cell_ring(position, side, "gold", "bulb"), _("hint")
