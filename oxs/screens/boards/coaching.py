"""Hints, the rating and a challenge's goal, as they show beside a game against the computer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from oxs.ai.boards.coach import Hint, coach_of
from oxs.ai.boards.rating import Rating
from oxs.rules.boards.match import Match
from oxs.rules.boards.position import Position
from oxs.screens.boards.medals import goal_words, medal_row
from oxs.screens.boards.opponent import Opponent, opponent_of, round_id
from oxs.screens.boards.recorder import medals_for
from oxs.screens.boards.view import cell_key
from oxs.screens.effects import Decide, SeatComputer, Work
from oxs.screens.screen import Context
from oxs.storage.store import Store
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import caption, heading, icon, note, panel, row, scroller, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import button
from oxs.ui.effects import Focus, Say
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

ShowHint: TypeAlias = Callable[[Hint], Effects]


@dataclass(frozen=True)
class LatestRating:
    """The player's rating, and what it has gained since it was read before."""

    points: int
    gained: int

    @classmethod
    def read(cls, store: Store, game: str, before: "LatestRating | None") -> "LatestRating":
        points = round(next((each.rating for each in store.rating(game).latest(1)), Rating().points))
        return cls(points, points - before.points if before else 0)


def hint_button(ctx: Context, match: Match, show: ShowHint) -> Widget | None:
    if (opponent := opponent_of(ctx)) is None:
        return None
    position = match.round.position
    search = partial(coach_of(position.board).hint, position)
    asking = Work(search, lambda found: Decide(partial(_give, found, position, show)), "hint")
    reason = "" if position.side == ctx.session.seat else _("Wait for your turn.")
    return button(
        _("Hint"),
        asking,
        "bulb",
        key="hint",
        description=_cost(opponent),
        disabled=reason,
        shortcut=Action.HINT,
    )


def _cost(opponent: Opponent) -> str:
    if opponent.rung:
        return _("A hinted round earns one medal at most.")
    return _("A hinted round cannot raise your rating.")


def _give(found: Hint, position: Position, show: ShowHint, ctx: Context) -> Effects:
    """A hint that comes too late to be seen is dropped, and costs nothing."""
    opponent, match = opponent_of(ctx), ctx.table.match
    if opponent is None or match is None or match.round.outcome or match.round.position != position:
        return None
    hinted = round_id(ctx.table, match.round)
    cost = "" if opponent.hinted == hinted else _cost(opponent)
    words = sentences([_("Hint: {advice}", advice=found.sentence), cost])
    return (
        SeatComputer(replace(opponent, hinted=hinted)),
        show(found),
        Focus(cell_key(found.cell)),
        Say(words),
    )


def hint_panel(found: Hint, opponent: Opponent) -> Widget:
    title = row(icon("bulb", "gold.text"), heading(_("Hint"), 20, "gold.text"), gap=8)
    body = scroller("advice", title, text(found.sentence, 18), text(_cost(opponent), ink="muted"), gap=4)
    return panel(body, key="hint panel", label=_("Hint"), skin=Skin("surface", "gold", radius=16), pad=(8, 8))


def stakes_line(ctx: Context, match: Match, opponent: Opponent, rating: LatestRating | None) -> Widget | None:
    """What the round is played for."""
    if opponent.rung and match.round.outcome:
        return medal_row(medals_for(opponent, match.round, ctx.session), 40)
    if opponent.rung:
        return note(goal_words(opponent.rung), "gold", "trophy")
    if match.format.board.lopsided:
        return note(_("Not rated: lopsided board"), icon_name="chart")
    if rating is None:
        return None
    changed = match.round.outcome and rating.gained
    if opponent.hinted == round_id(ctx.table, match.round) and not changed:
        return note(_("Hint used: no rating to gain"), icon_name="chart")
    return rating_row(rating.points, rating.gained if changed else 0)


def rating_row(points: int, gained: int) -> Widget:
    label, change = _("Your rating: {points}", points=points), None
    if gained:
        figure, ink = (f"+{gained}", "win") if gained > 0 else (f"−{-gained}", "error")
        label = _("Your rating: {points}, {change}", points=points, change=figure)
        change = text(figure, ink=f"{ink}.text", weight=Weight.SEMIBOLD)
    figures = (caption(_("Rating")), heading(str(points), 20), change)
    return row(*figures, key="rating", role=Role.ITEM, label=label, gap=8)
