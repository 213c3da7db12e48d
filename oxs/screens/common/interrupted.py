"""What shows over an online match while a connection is down."""

import math
from collections.abc import Callable
from dataclasses import field

from oxs.screens.common.confirm import Confirm
from oxs.screens.common.page import answers, dialog
from oxs.screens.common.widgets import explanation, primary_button
from oxs.screens.effects import Decide, EndSession, Push, Send, Unwind
from oxs.screens.screen import Context, Overlay
from oxs.table.link import Phase
from oxs.table.messages import ForfeitOpponent
from oxs.text import _
from oxs.ui.build import CENTRE, heading, text
from oxs.ui.content import tabular
from oxs.ui.controls import Look, button
from oxs.ui.effects import Sound
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_TICKING_FROM = 10


def clock_text(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(max(0, seconds)), 60))


def claim_button(ctx: Context) -> Widget:
    """Ends the match against an opponent who has stopped responding, once the table allows it."""
    # A screen reader says a reason again whenever it changes, so this one does not count down.
    reason = _("They still have time to come back.") if _claim_wait(ctx) > 0 else ""
    return button(
        _("Forfeit Opponent"), Send(ForfeitOpponent()), "flag", Look.DANGER, key="claim", disabled=reason
    )


def _claim_wait(ctx: Context) -> int:
    return math.ceil((ctx.table.claim_in or 0) - ctx.session.age(ctx.now))


class Reconnecting(Overlay):
    """Counts down the window, whichever side dropped."""

    leave: Callable[[Context], Effects] = field(compare=False)
    after_leaving: Effects = field(default=None, compare=False)
    last_tick: int = field(default=0, compare=False)

    def view(self, ctx: Context) -> Widget:
        title, left = _("Reconnecting…"), clock_text(self._seconds_left(ctx))
        spoken = _("{time} left", time=left)
        clock = heading(tabular(left), 56, "warning.text", at=CENTRE, role=Role.TEXT, label=spoken)
        menu = button(_("Menu"), Decide(self.on_escape), "home", key="menu")
        status, name = ctx.session.status, ctx.table.rival_name
        if status.phase is Phase.RECONNECTING:
            cause = status.problem or _("The connection was lost.")
            detail = sentences([cause, _("The match goes on if the connection comes back in time.")])
            return dialog(title, clock, explanation(detail), menu)
        if ctx.table.rival_excused:
            detail = _(
                "{name} was cut off through no fault of theirs. If time runs out, nobody wins.",
                name=name,
            )
            return dialog(title, clock, explanation(detail), menu)
        detail = _(
            "Waiting for {name}, whose connection was lost. The match is yours if time runs out.",
            name=name,
        )
        claim = claim_button(ctx)
        wait = text(_("Available in {seconds} s.", seconds=_claim_wait(ctx)), ink="muted", at=CENTRE)
        return dialog(title, clock, explanation(detail), claim, wait if claim.disabled else None, menu)

    def refresh(self, ctx: Context) -> float | None:
        return 0.25

    def on_update(self, ctx: Context) -> Effects:
        second = math.ceil(self._seconds_left(ctx))
        if second == self.last_tick or not 0 < second <= _TICKING_FROM:
            return None
        return Sound("tick"), self.change(last_tick=second)

    def on_escape(self, ctx: Context) -> Effects:
        # Menu has the focus here, and a press meant for the board must not give the match away.
        if ctx.session.status.phase is Phase.RECONNECTING:
            detail = _("If the other side is still there, the match will be theirs.")
        elif ctx.table.rival_excused:
            detail = _("No result is recorded.")
        else:
            return self.leave(ctx)
        going = EndSession(forfeit=False), Unwind(), self.after_leaving
        return Push(Confirm(_("Stop reconnecting?"), detail, _("Leave"), going))

    def _seconds_left(self, ctx: Context) -> float:
        give_up_at = ctx.session.status.give_up_at
        if give_up_at is not None:
            return give_up_at - ctx.now
        return (ctx.table.reconnect_left or 0) - ctx.session.age(ctx.now)


class Disconnected(Overlay):
    problem: str
    after_leaving: Effects = field(default=None, compare=False)
    rejoin: Effects = field(default=None, compare=False)

    def view(self, ctx: Context) -> Widget:
        detail = explanation(sentences([self.problem, _("No result is recorded.")]))
        menu = primary_button(_("Menu"), self.on_escape(ctx), "home", key="menu")
        again = (button(_("Rejoin"), self.rejoin, "refresh", key="rejoin"),) if self.rejoin else ()
        return dialog(_("Disconnected"), detail, answers(*again, menu))

    def on_open(self, ctx: Context) -> Effects:
        return Sound("error")

    def on_escape(self, ctx: Context) -> Effects:
        return EndSession(forfeit=False), Unwind(), self.after_leaving
