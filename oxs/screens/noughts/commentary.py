"""The review's words: on the move that shows, on the turning point, and on each player's round."""

from collections.abc import Callable

from oxs.ai.noughts.review import Mark
from oxs.rules.game import SEATS, Seat
from oxs.rules.players import Player
from oxs.screens.noughts.board import Dress
from oxs.screens.noughts.findings import Findings
from oxs.screens.noughts.study import headline, in_dress, prose, side_panel
from oxs.ui.build import badge, but, caption, column, note, row, text
from oxs.ui.content import Bar, Skin
from oxs.ui.controls import button
from oxs.ui.widget import Effects, Role, Widget


def commentary(
    known: Findings,
    shown: int,
    chosen: bool,
    dress: Dress,
    players: tuple[Player, Player],
    warning: str,
    show: Callable[[int], Effects],
) -> Widget:
    """`shown` is the index of the move on the board, or -1 in a round with none.

    Unless the player has `chosen` it, it stands in until the turning point is found, and is not announced.
    """
    turn = known.turning_point
    on_the_turn = turn is not None and turn.index == shown
    share = len(known.moves) / max(1, len(known.review.round.moves))
    progress = Widget(role=Role.IMAGE, label=f"{share:.0%} reviewed", content=Bar(share), height=16)
    if on_the_turn:
        shares = (_accuracy(known, dress, players, seat) for seat in SEATS)
        story = column(caption("Best moves"), *shares, gap=8) if known.complete else None
    else:
        story = _turning_point(known, dress)
    elsewhere = turn.index if turn and not on_the_turn else None
    comment = _comment(known, shown, dress, players, on_the_turn) if shown >= 0 else None
    return side_panel(
        "Commentary",
        note(warning, "warning", "clock") if warning else None,
        but(comment, label="") if comment and not (chosen or turn) else comment,
        Widget(skin=Skin("border", radius=0), height=1) if shown >= 0 else None,
        story,
        None if known.complete else progress,
        gap=12,
        pinned=None if elsewhere is None else button("Show it", show(elsewhere), "star"),
    )


def _comment(
    known: Findings, shown: int, dress: Dress, players: tuple[Player, Player], on_the_turn: bool
) -> Widget:
    sign, comment = known.sign(shown), known.moves[shown].comment if shown in known.moves else ""
    mover = players[known.review.round.position_after(shown).side].name
    return column(
        caption(f"Move {shown + 1}: {mover}"),
        headline(sign.icon, sign.ink, sign.word, 24),
        prose(comment) if comment else None,
        row(badge("Turning point", "gold", "star")) if on_the_turn else None,
        key="status",
        role=Role.STATUS,
        label=f"{in_dress(dress, known.name(shown))}. {'The turning point. ' * on_the_turn}{comment}".strip(),
        gap=8,
        min_height=160,
    )


def _turning_point(known: Findings, dress: Dress) -> Widget | None:
    turn = known.turning_point
    if turn is None:
        return None
    title = "No turning point" if turn.index is None else f"Turning point: move {turn.index + 1}"
    return column(caption(title), prose(in_dress(dress, turn.sentence)), gap=8)


def _accuracy(known: Findings, dress: Dress, players: tuple[Player, Player], seat: Seat) -> Widget:
    marks = [move.mark for move in known.moves.values() if move.seat == seat]
    best, name = marks.count(Mark.BEST), players[seat].name
    return column(
        row(text(name, fit=True, grow=1), caption(f"{best} of {len(marks)}"), gap=8),
        Widget(content=Bar(best / max(1, len(marks)), dress.accents[seat]), height=16),
        role=Role.ITEM,
        label=f"{name}: {best} of {len(marks)} moves were best",
    )
