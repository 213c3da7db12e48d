"""The graph of who stood better after each move of a round."""

from collections.abc import Iterable

from oxs.ai.boards.review import ERRORS, MoveReview, Review
from oxs.ai.boards.values import Estimate, Score, Value, Worth, turned
from oxs.rules.boards.position import O, X
from oxs.screens.boards.pieces import PieceSet
from oxs.text import _, ngettext, number, percent
from oxs.ui.build import CENTRE, but, column, row, stack, text
from oxs.ui.content import Skin, Strokes, Weight
from oxs.ui.reading import sentences
from oxs.ui.widget import Role, Widget

_HEIGHT = 88
# Only a proven win reaches the edge.
_ESTIMATES_REACH = 0.75


def standing_words(worth_to_x: Worth, pieces: PieceSet) -> str:
    if isinstance(worth_to_x, Estimate):
        leader = X if worth_to_x.share >= 0.5 else O
        share = max(worth_to_x.share, 1 - worth_to_x.share)
        return _("Estimate: {percent} for {piece}", percent=percent(share), piece=pieces.names[leader])
    if worth_to_x.value == Value.DRAW:
        return _("Proven: a draw")
    return _("Proven: a win for {piece}", piece=pieces.names[X if worth_to_x.value == Value.WIN else O])


def graph(review: Review, pieces: PieceSet, shown: int, width: float) -> Widget:
    """A bar for each move, up for X and down for O. A spot marks each error."""
    count, moves = len(review.round.moves), review.moves.values()

    def across(index: int) -> float:
        return (index + 0.5) / count

    def tip(move: MoveReview) -> tuple[float, float]:
        worth = _to_x(move)
        reach = 1 if isinstance(worth, Score) else _ESTIMATES_REACH
        return across(move.index), 0.5 - (worth.share - 0.5) * reach

    def lines(paths: Iterable[tuple[tuple[float, float], ...]], ink: str, thickness: float) -> Widget:
        return Widget(content=Strokes(tuple(paths), ink, thickness))

    bar = max(1, min(6, (width - 56) / count * 0.6))
    bars = [((across(move.index), 0.5), tip(move)) for move in moves]
    errors = [move for move in moves if move.mark in ERRORS]
    plot = stack(
        lines([((0, 0.5), (1, 0.5))], "outline", 1),
        lines([((across(shown), 0), (across(shown), 1))], "silver.veil", bar + 8),
        lines((each for each in bars if each[1][1] < 0.5), pieces.inks[X], bar),
        lines((each for each in bars if each[1][1] > 0.5), pieces.inks[O], bar),
        lines(((tip(move),) * 2 for move in errors), "well", 12),
        lines(((tip(move),) * 2 for move in errors), "gold", 8),
        grow=1,
    )
    sides = stack(*(but(pieces.piece(seat, 20), anchor=(CENTRE, seat)) for seat in (X, O)), width=20)
    standing = (
        standing_words(_to_x(review.moves[shown]), pieces) if shown in review.moves else _("Working it out…")
    )
    turns = ngettext(
        "Turning point: move {numbers}",
        "Turning points: moves {numbers}",
        len(errors),
        numbers=", ".join(number(index + 1) for index in sorted(move.index for move in errors)),
    )
    spoken = [_("Graph of who stood better"), standing, turns if errors else ""]
    return column(
        row(sides, plot, height=_HEIGHT - 20, gap=8, align=None),
        text(standing, ink="muted", weight=Weight.SEMIBOLD, at=CENTRE, fit=True),
        key="graph",
        role=Role.IMAGE,
        label=sentences(spoken),
        skin=Skin("well", "border"),
        pad=(10, 10),
        gap=6,
    )


def _to_x(move: MoveReview) -> Worth:
    return move.worth if move.seat == X else turned(move.worth)
