"""The five seconds after which a round's result gives way to what follows, unless the player stops them."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from oxs.rules.bulls.match import ADVANCE_SECONDS
from oxs.screens.bulls.stage import after_click
from oxs.screens.bulls.state import match_of, round_id
from oxs.screens.common.wording import waiting_for_rival
from oxs.screens.effects import Decide
from oxs.screens.screen import Context
from oxs.text import _, ngettext
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, caption, column, row
from oxs.ui.content import Bar
from oxs.ui.controls import icon_button
from oxs.ui.widget import Effects, Widget


@dataclass(frozen=True)
class Countdown:
    """One round's countdown, once touched. `due` is on the table's clock, and None if it is stopped."""

    round: tuple[int, int, int] | None = None
    due: float | None = None

    def seconds_left(self, ctx: Context) -> float | None:
        match = match_of(ctx)
        if match.round.outcome is None or not (match.outcome or match.seat in match.awaited):
            return None
        due = self.due if self.round == round_id(ctx) else match.round.since + ADVANCE_SECONDS
        return None if due is None else max(0.0, due - _clock(ctx))

    def widget(self, ctx: Context, set_countdown: Callable[["Countdown"], Effects]) -> Widget:
        def restart(ctx: Context) -> Effects:
            return set_countdown(Countdown(round_id(ctx), _clock(ctx) + ADVANCE_SECONDS))

        match, left = match_of(ctx), self.seconds_left(ctx)
        if match.ready[match.seat] and not match.outcome:
            return caption(waiting_for_rival(ctx), CENTRE)
        seconds = math.ceil(ADVANCE_SECONDS if left is None else left)
        does: Effects
        if left is None:
            words, name = _("Countdown paused"), _("Resume countdown")
            icon_name, does = "play", Decide(restart)
        else:
            # Translators: {count} is a number of seconds.
            words = ngettext("Next round in {count}", "Next round in {count}", seconds)
            if match.outcome:
                # Translators: {count} is a number of seconds.
                words = ngettext("Summary in {count}", "Summary in {count}", seconds)
            name, icon_name, does = _("Pause countdown"), "pause", set_countdown(stopped(ctx))
        bar = Widget(key="countdown", content=Bar(seconds / ADVANCE_SECONDS), height=16)
        switch = icon_button(
            name, (does, after_click(ctx)), icon_name, key="hold", shortcut=Action.HOLD_COUNTDOWN
        )
        return row(column(caption(words), bar, grow=1), switch, gap=16)


def _clock(ctx: Context) -> float:
    """The table's, which stops with the match and so is run on from there."""
    return ctx.session.clock(ctx.now) + (ctx.session.age(ctx.now) if ctx.table.outcome else 0)


def stopped(ctx: Context) -> Countdown:
    return Countdown(round_id(ctx))
