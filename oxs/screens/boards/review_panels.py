"""What a review shows of a round: the list of moves, and the commentary.

`shown` is the index of the move on the board, or -1 in a round with none. The list's lines
are remembered, since they are described again with each finding and would then cost half a frame.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache

from oxs.ai.boards.review import NOT_COUNTED, PRAISED, Mark, Review
from oxs.rules.boards.match import Round
from oxs.rules.game import SEATS, Seat
from oxs.rules.players import Player
from oxs.screens.boards.cell_marks import mark_sign, pending_sign, spoken_mark
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.side_panels import headline, side_panel
from oxs.screens.common.widgets import divider
from oxs.text import _, language, ngettext, number, percent
from oxs.ui.build import badge, but, caption, column, icon, row, spacer, text
from oxs.ui.content import Bar, Skin, Weight
from oxs.ui.controls import TARGET, button
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_CHOSEN = Skin("well", "accent", radius=10, border_width=2)


def move_key(index: int) -> str:
    return f"move {index + 1}"


def move_list(
    review: Review,
    pieces: PieceSet,
    shown: int,
    choose: Callable[[int], Effects],
    autofocus: bool,
    worded: bool,
) -> Widget:
    """Unless it is `worded`, each line is just a number, a piece and a mark."""
    lines = [
        but(_line(review.round, n, _mark(review, n), pieces, worded, language()), on_press=choose(n))
        for n in range(len(review.round.moves))
    ]
    if not lines:
        return side_panel(_("Moves"), text(_("No move was made in this round."), ink="muted"), key="moves")
    lines[shown] = but(lines[shown], skin=_CHOSEN, autofocus=autofocus)
    return but(side_panel(_("Moves"), *lines, key="moves", gap=0), pad=(0, 0))


@lru_cache(maxsize=256)  # more than the longest round has
def _line(
    round_: Round, index: int, mark: Mark | None, pieces: PieceSet, worded: bool, _language: Hashable
) -> Widget:
    sign = mark_sign(mark) if mark else pending_sign()
    place = text(round_.board.place_title(round_.moves[index]), weight=Weight.SEMIBOLD, fit=True)
    return row(
        text(number(index + 1), ink="muted", weight=Weight.SEMIBOLD, at=1, min_width=20),
        pieces.piece(round_.position_after(index).side, 28),
        column(place, text(sign.word, ink=f"{sign.ink}.text", fit=True), grow=1) if worded else spacer(),
        icon(sign.icon, f"{sign.ink}.text"),
        key=move_key(index),
        role=Role.BUTTON,
        label=_move_name(round_, index, mark, pieces),
        skin=Skin(radius=10),
        pad=(8, 4),
        gap=8 if worded else 4,
        min_height=TARGET,
        follows_focus=True,
    )


def _mark(review: Review, index: int) -> Mark | None:
    return review.moves[index].mark if index in review.moves else None


def _move_name(round_: Round, index: int, mark: Mark | None, pieces: PieceSet) -> str:
    piece = pieces.names[round_.position_after(index).side]
    fields = {"number": index + 1, "piece": piece, "place": round_.board.place_name(round_.moves[index])}
    if mark is None:
        return _("Move {number}, {piece} at {place}", **fields)
    # Translators: such as "Move 2, O at row 1, column 2: mistake".
    return _("Move {number}, {piece} at {place}: {mark}", mark=spoken_mark(mark), **fields)


def commentary(
    review: Review,
    pieces: PieceSet,
    shown: int,
    chosen: bool,
    players: tuple[Player, Player],
    show: Callable[[int], Effects],
    warning: Widget | None,
    show_me: Widget | None,
    graph: Widget | None,
) -> Widget:
    """A move that the player has not `chosen` stands in for the turning point, and is not announced."""
    turn = review.turning_point
    on_the_turn = turn is not None and turn.index == shown
    comment = _comment(review, pieces, shown, players, on_the_turn) if shown >= 0 else None
    share = len(review.moves) / max(1, len(review.round.moves))
    reviewed = _("{percent} reviewed", percent=percent(share))
    progress = Widget(role=Role.IMAGE, label=reviewed, content=Bar(share), height=16)
    # Translators: "it" is the turning point.
    show_turn = button(_("Go to it"), show(turn.index), "star", key="show") if turn else None
    return side_panel(
        _("Commentary"),
        warning,
        but(comment, label="") if comment and not (chosen or review.summary(pieces.names)) else comment,
        show_me,
        graph or (divider() if comment else None),
        None if on_the_turn else _turning_point(review, pieces),
        None if on_the_turn else show_turn,
        _accuracy(review, pieces, players) if review.complete else progress,
        key="commentary",
        gap=12,
    )


def _comment(
    review: Review, pieces: PieceSet, shown: int, players: tuple[Player, Player], on_the_turn: bool
) -> Widget:
    move, mover = review.moves.get(shown), players[review.round.position_after(shown).side]
    sign, comment = (mark_sign(move.mark), move.comment) if move else (pending_sign(), "")
    name = _move_name(review.round, shown, _mark(review, shown), pieces)
    return column(
        caption(_("Move {number}: {name}", number=shown + 1, name=mover.shown_name)),
        headline(sign),
        text(comment, 18) if comment else None,
        row(badge(_("Turning point"), "gold", "star")) if on_the_turn else None,
        key="status",
        role=Role.STATUS,
        label=sentences([name, _("The turning point.") if on_the_turn else "", comment]),
        gap=8,
    )


def _turning_point(review: Review, pieces: PieceSet) -> Widget | None:
    turn, summary = review.turning_point, review.summary(pieces.names)
    title = _("Turning point: move {number}", number=turn.index + 1) if turn else _("No turning point")
    return column(caption(title), text(summary, 18), gap=4) if summary else None


def _accuracy(review: Review, pieces: PieceSet, players: tuple[Player, Player]) -> Widget:
    solved = review.round.board.solved

    def share(seat: Seat) -> Widget:
        marks = [
            move.mark for move in review.moves.values() if move.seat == seat and move.mark not in NOT_COUNTED
        ]
        best, name = sum(mark in PRAISED for mark in marks), players[seat].shown_name
        figure = caption(_("{number} of {total}", number=best, total=len(marks)))
        counts = {"name": name, "best": best}
        exactly = ngettext(
            "{name}: {best} of {count} moves were best",
            "{name}: {best} of {count} moves were best",
            len(marks),
            **counts,
        )
        roughly = ngettext(
            "{name}: {best} of {count} moves were good",
            "{name}: {best} of {count} moves were good",
            len(marks),
            **counts,
        )
        return column(
            row(text(name, fit=True, grow=1), figure, gap=8),
            Widget(content=Bar(best / max(1, len(marks)), pieces.accents[seat]), height=16),
            role=Role.ITEM,
            label=exactly if solved else roughly,
        )

    return column(caption(_("Best moves") if solved else _("Good moves")), *map(share, SEATS), gap=4)
