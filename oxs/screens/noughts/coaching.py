"""Hints and the rating, as they show beside a game against the computer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from oxs.ai.noughts.hints import Hint, hint
from oxs.ai.noughts.rating import Rating
from oxs.rules.noughts.board import Position
from oxs.rules.noughts.match import Match
from oxs.screens.effects import Decide, SeatComputer, Work
from oxs.screens.noughts.board import cell_key
from oxs.screens.noughts.opponent import Opponent, opponent_of, round_id
from oxs.screens.screen import Context
from oxs.storage.store import Store
from oxs.text import N_, _
from oxs.ui.actions import Action
from oxs.ui.build import caption, heading, icon, note, panel, row, scroller, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import button
from oxs.ui.effects import Focus, Say
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_UNRATED = N_("A hinted round is not rated.")

ShowHint: TypeAlias = Callable[[Hint], Effects]


@dataclass(frozen=True)
class LatestRating:
    """The player's rating, and what the last rated round did to it."""

    points: int
    gained: int

    @classmethod
    def read(cls, store: Store) -> "LatestRating":
        ratings = [Rating().points, *(point.rating for point in store.rating.latest(2))]
        return cls(round(ratings[-1]), round(ratings[-1]) - round(ratings[-2:][0]))


def hint_button(ctx: Context, match: Match, show: ShowHint) -> Widget | None:
    if opponent_of(ctx) is None:
        return None
    position = match.round.position
    asking = Work(
        partial(hint, position), lambda found: Decide(partial(_give, found, position, show)), "hint"
    )
    reason = "" if position.side == ctx.session.seat else _("Wait for your turn.")
    return button(
        _("Hint"), asking, "bulb", key="hint", description=_(_UNRATED), disabled=reason, shortcut=Action.HINT
    )


def _give(found: Hint, position: Position, show: ShowHint, ctx: Context) -> Effects:
    """A hint that comes too late to be seen is dropped, and costs nothing."""
    opponent, match = opponent_of(ctx), ctx.table.match
    if opponent is None or match is None or match.round.outcome or match.round.position != position:
        return None
    hinted = round_id(ctx.table, match.round)
    cost = "" if opponent.hinted == hinted else _("This round is not rated.")
    return (
        SeatComputer(replace(opponent, hinted=hinted)),
        show(found),
        Focus(cell_key(found.cell)),
        Say(sentences([_("Hint: {advice}", advice=found.sentence), cost])),
    )


def hint_panel(found: Hint) -> Widget:
    title = row(icon("bulb", "gold.text"), heading(_("Hint"), 20, "gold.text"), gap=8)
    body = scroller("advice", title, text(found.sentence, 20), text(_(_UNRATED), ink="muted"), gap=4)
    return panel(body, key="hint panel", label=_("Hint"), skin=Skin("surface", "gold", radius=16), pad=(8, 8))


def rating_line(ctx: Context, match: Match, opponent: Opponent, rating: LatestRating) -> Widget:
    if match.format.board.lopsided:
        return note(_("Not rated: lopsided board"), icon_name="chart")
    if opponent.hinted == round_id(ctx.table, match.round):
        return note(_("Not rated: hint used"), icon_name="chart")
    label, change = _("Your rating: {points}", points=rating.points), None
    if match.round.outcome and rating.gained:
        figure, ink = (f"+{rating.gained}", "win") if rating.gained > 0 else (f"−{-rating.gained}", "error")
        label = _("Your rating: {points}, {change}", points=rating.points, change=figure)
        change = text(figure, ink=f"{ink}.text", weight=Weight.SEMIBOLD)
    figures = (caption(_("Rating")), heading(str(rating.points), 20), change)
    return row(*figures, key="rating", role=Role.ITEM, label=label, gap=8)
