"""The five seconds after which a round's result gives way to the next round, unless the player stops them."""

import math
from dataclasses import dataclass

from oxs.rules.bulls.match import ADVANCE_SECONDS
from oxs.rules.bulls.messages import NextRound
from oxs.rules.game import other
from oxs.screens.bulls.console import after_click
from oxs.screens.bulls.scratch import match_of, round_id
from oxs.screens.effects import Agree, Decide
from oxs.screens.screen import Change, Context
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, caption, column, row
from oxs.ui.content import Bar
from oxs.ui.controls import icon_button
from oxs.ui.widget import Effects, Widget


@dataclass(frozen=True)
class Advance:
    """One round's countdown, once touched. `due` is on the table's clock, and None if it is stopped."""

    round: tuple[int, int, int] | None = None
    due: float | None = None

    def seconds_left(self, ctx: Context) -> float | None:
        match = match_of(ctx)
        if match.round.outcome is None or match.seat not in match.awaited:
            return None
        due = self.due if self.round == round_id(ctx) else match.round.since + ADVANCE_SECONDS
        return None if due is None else max(0.0, due - ctx.session.clock(ctx.now))

    def when_due(self, ctx: Context) -> Effects:
        due = self.seconds_left(ctx) == 0 and ctx.table.clock_running
        return (Agree(NextRound()), stop(ctx)) if due else None

    def widget(self, ctx: Context) -> Widget:
        match, left = match_of(ctx), self.seconds_left(ctx)
        if match.ready[match.seat]:
            return caption(f"Waiting for {ctx.table.name(other(match.seat))}…", CENTRE)
        seconds = math.ceil(ADVANCE_SECONDS if left is None else left)
        words = "Countdown paused" if left is None else f"Next round in {seconds}"
        bar = Widget(key="countdown", content=Bar(seconds / ADVANCE_SECONDS), height=16)
        name, does, icon_name = (
            ("Resume", Decide(_restart), "play") if left is None else ("Pause", stop(ctx), "pause")
        )
        switch = icon_button(
            f"{name} countdown",
            (does, after_click(ctx)),
            icon_name,
            key="hold",
            shortcut=Action.HOLD_COUNTDOWN,
        )
        return row(column(caption(words), bar, grow=1), switch, gap=16)


def stop(ctx: Context) -> Effects:
    return Change({"advance": Advance(round_id(ctx))})


def _restart(ctx: Context) -> Effects:
    return Change({"advance": Advance(round_id(ctx), ctx.session.clock(ctx.now) + ADVANCE_SECONDS)})
