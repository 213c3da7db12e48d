"""Hints and the rating, as they show beside a game against the computer."""

from dataclasses import dataclass, replace
from functools import partial

from oxs.ai.noughts.hints import Hint, hint
from oxs.ai.noughts.rating import Rating
from oxs.rules.noughts.board import Position
from oxs.rules.noughts.match import Match
from oxs.screens.effects import Decide, SeatComputer, Work
from oxs.screens.noughts.board import cell_key
from oxs.screens.noughts.board_page import headline, side_panel
from oxs.screens.noughts.opponent import Opponent, opponent_of, round_id
from oxs.screens.screen import Change, Context
from oxs.ui.actions import Action
from oxs.ui.build import caption, heading, note, panel, row, text
from oxs.ui.content import Weight
from oxs.ui.controls import button
from oxs.ui.effects import Focus, Say
from oxs.ui.widget import Effects, Role, Widget

_UNRATED = "A hinted round is not rated."


@dataclass(frozen=True)
class Standing:
    """The player's rating, and what the last rated round did to it."""

    points: int
    gained: int

    @classmethod
    def read(cls, ctx: Context) -> "Standing":
        ratings = [Rating().points, *(point.rating for point in ctx.store.rating.latest(2))]
        return cls(round(ratings[-1]), round(ratings[-1]) - round(ratings[-2:][0]))


def hint_button(ctx: Context, match: Match) -> Widget | None:
    """It sets the `hint` field of the screen that it is on."""
    if opponent_of(ctx) is None:
        return None
    position = match.round.position
    asking = Work(partial(hint, position), lambda found: Decide(partial(_give, found, position)), "hint")
    reason = "Wait for your turn." * (position.side != ctx.session.seat)
    return button("Hint", asking, "bulb", description=_UNRATED, disabled=reason, shortcut=Action.HINT)


def _give(found: Hint, position: Position, ctx: Context) -> Effects:
    """A hint that comes too late to be seen is dropped, and costs nothing."""
    opponent, match = opponent_of(ctx), ctx.table.match
    if opponent is None or match is None or match.round.outcome or match.round.position != position:
        return None
    hinted = round_id(ctx.table, match.round)
    told = "" if opponent.hinted == hinted else " This round is not rated."
    return (
        SeatComputer(replace(opponent, hinted=hinted)),
        Change({"hint": found}),
        Focus(cell_key(found.cell)),
        Say(f"Hint: {found.sentence}{told}"),
    )


def hint_panel(found: Hint) -> Widget:
    return side_panel(
        "Hint",
        headline("bulb", "gold", "Hint"),
        text(found.sentence, 18),
        text(_UNRATED, ink="muted"),
        key="hint",
    )


def rating_panel(ctx: Context, match: Match, opponent: Opponent, standing: Standing) -> Widget:
    if match.format.board.lopsided or opponent.hinted == round_id(ctx.table, match.round):
        why = "lopsided board" if match.format.board.lopsided else "hint used"
        return panel(note(f"Not rated: {why}", icon_name="chart"), key="rating", pad=(16, 12))
    gained = f"{standing.gained:+}".replace("-", "−") if match.round.outcome and standing.gained else ""
    ink = "win.text" if standing.gained > 0 else "error.text"
    figures = row(
        caption("Rating", grow=1),
        text(gained, ink=ink, weight=Weight.SEMIBOLD) if gained else None,
        heading(str(standing.points), 24),
        gap=8,
    )
    label = f"Your rating: {standing.points}" + (f", {gained}" if gained else "")
    return panel(figures, key="rating", role=Role.ITEM, label=label, pad=(16, 8))
