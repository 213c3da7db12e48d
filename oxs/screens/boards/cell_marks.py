"""How hints, a review's marks and the values of cells look. Each has its own shape: none rests on colour."""

from functools import partial
from typing import NamedTuple

from oxs.ai.boards.review import Mark
from oxs.ai.boards.values import Estimate, Score, Value, Worth
from oxs.screens.boards.board import CellMark
from oxs.text import _, ngettext, number, percent, pgettext
from oxs.ui.build import CENTRE, column, figure, icon, row, stack, text
from oxs.ui.content import Skin, Weight
from oxs.ui.widget import Widget

_CELL_FOR_A_WORD, _CELL_FOR_A_ROW = 96, 52
_BADGE = 22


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
        Mark.ALREADY_LOST: Sign("muted", "minus", pgettext("mark of a move", "Already lost")),
        Mark.GOOD: Sign("win", "plus", pgettext("mark of a move", "Good")),
        Mark.DOUBTFUL: Sign("warning", "eye", pgettext("mark of a move", "Doubtful")),
        Mark.LIKELY_MISTAKE: Sign("error", "down", pgettext("mark of a move", "Likely mistake")),
        Mark.NOTHING_BETTER: Sign("muted", "equal", pgettext("mark of a move", "Nothing better")),
    }[mark]


def spoken_mark(mark: Mark) -> str:
    return {
        Mark.BEST: pgettext("mark of a move, after its name", "best"),
        Mark.SLOWER_WIN: pgettext("mark of a move, after its name", "slower win"),
        Mark.MISSED_WIN: pgettext("mark of a move, after its name", "missed win"),
        Mark.MISTAKE: pgettext("mark of a move, after its name", "mistake"),
        Mark.ALREADY_LOST: pgettext("mark of a move, after its name", "already lost"),
        Mark.GOOD: pgettext("mark of a move, after its name", "good"),
        Mark.DOUBTFUL: pgettext("mark of a move, after its name", "doubtful"),
        Mark.LIKELY_MISTAKE: pgettext("mark of a move, after its name", "likely mistake"),
        Mark.NOTHING_BETTER: pgettext("mark of a move, after its name", "nothing better found"),
    }[mark]


def value_sign(worth: Worth) -> Sign:
    """With its depth, where that is known."""
    if isinstance(worth, Estimate):
        return Sign("text", "chart", percent(worth.share))
    if worth.value == Value.DRAW:
        return Sign("silver", "equal", pgettext("value of a cell", "Draw"))
    # Translators: {count} is a number of moves.
    win = ngettext("Win in {count}", "Win in {count}", worth.moves)
    # Translators: {count} is a number of moves.
    loss = ngettext("Loss in {count}", "Loss in {count}", worth.moves)
    if worth.value == Value.WIN:
        return Sign("win", "trophy", win if worth.moves else pgettext("value of a cell", "Win"))
    return Sign("red", "flag", loss if worth.moves else pgettext("value of a cell", "Loss"))


def values_have_words(pitch: float, text_size: float) -> bool:
    return pitch > _CELL_FOR_A_WORD * text_size


def value_mark(worth: Worth, piece: str, text_size: float) -> CellMark:
    """Stands in the middle of a free cell."""
    if isinstance(worth, Estimate):
        # Translators: what playing in a cell leads to. {piece} is X, O, ghost or skull.
        spoken = _("estimated {percent} for {piece}", percent=percent(worth.share), piece=piece)
    elif worth.value == Value.DRAW:
        spoken = _("draw for {piece}", piece=piece)
    elif worth.value == Value.WIN:
        spoken = ngettext(
            "win in {count} for {piece}", "win in {count} for {piece}", worth.moves, piece=piece
        )
    else:
        spoken = ngettext(
            "loss in {count} for {piece}", "loss in {count} for {piece}", worth.moves, piece=piece
        )
    return partial(_value, worth, text_size), spoken


def _value(worth: Worth, text_size: float, pitch: float) -> Widget:
    sign = value_sign(worth)
    if isinstance(worth, Estimate):
        return figure(sign.word if pitch >= _CELL_FOR_A_ROW else number(worth.share * 100))
    if values_have_words(pitch, text_size):
        label = text(sign.word, max(16, pitch // 16 // 2 * 2), weight=Weight.SEMIBOLD, at=CENTRE, fit=True)
        picture = icon(sign.icon, f"{sign.ink}.mark", max(32, pitch // 28 * 8))
        return column(picture, label, Widget(height=4), align=CENTRE, justify=CENTRE, pad=(8, 0))
    picture = icon(sign.icon, f"{sign.ink}.mark", min(32, round(pitch * 0.42)))
    depth = figure(number(worth.moves)) if isinstance(worth, Score) and worth.moves else None
    return row(picture, depth, justify=CENTRE)


def ring_mark(ink: str, icon_name: str, spoken: str) -> CellMark:
    """Singles a cell out. The icon keeps to the corner, clear of any piece."""
    return partial(_ring, ink, icon_name), spoken


def _ring(ink: str, icon_name: str, pitch: float) -> Widget:
    size = max(16, min(32, round(pitch * 0.26)))
    disc = Skin(f"{ink}.text", radius=size / 2, on_tile=True)
    emblem = stack(icon(icon_name, "background", size - 4), skin=disc, width=size, height=size, anchor=(0, 0))
    return stack(_outline(ink, pitch), emblem)


def _outline(ink: str, pitch: float) -> Widget:
    ring = Widget(skin=Skin(None, f"{ink}.text", pitch * 0.15, 3, on_tile=True))
    return stack(ring, pad=(min(2, pitch // 40),) * 2)


def hint_mark() -> CellMark:
    # Translators: said after the name of the cell that a hint points to.
    return ring_mark("gold", "bulb", _("hint"))


def named_mark(value: CellMark | None) -> CellMark:
    """Round a `value` it is the ring alone, as its star would cover the figure in a small cell."""
    if value:
        draw, spoken = value
        return lambda pitch: stack(_outline("gold", pitch), draw(pitch)), spoken
    # Translators: said after the name of the cell that the commentary speaks of.
    return ring_mark("gold", "star", _("named in the commentary"))


def step_mark(count: int, accent: str) -> CellMark:
    """Numbers a piece of a line that is played out."""

    def badge(pitch: float) -> Widget:
        side = max(_BADGE, min(40, round(pitch * 0.26)))
        skin = Skin("well", f"{accent}.mark", side / 2, 2, in_front=True)
        label = figure(number(count), size=max(16, side * 0.6))
        return stack(label, skin=skin, width=side + 4 * (count > 9), height=side, anchor=(1, 1))

    return badge, _("step {number}", number=count)
