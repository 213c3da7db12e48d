"""A screen that stands over a table between rounds. Online it gives way when the table needs the player."""

from dataclasses import field

from oxs.rules.game import other
from oxs.screens.common.table_screen import TableScreen
from oxs.screens.common.wording import rematch_wish
from oxs.screens.effects import Unwind
from oxs.screens.screen import Context, Screen
from oxs.table.link import Phase
from oxs.text import _
from oxs.ui.build import note
from oxs.ui.effects import Notify
from oxs.ui.widget import Effects, Widget


class BetweenRounds(Screen):
    """`waiting` is what the player was last told of an opponent who waits for them."""

    waiting: str = field(default="", kw_only=True)

    def waiting_note(self) -> Widget | None:
        return note(self.waiting, "warning", "clock") if self.waiting else None

    def on_update(self, ctx: Context) -> Effects:
        # It goes by the view, since a reconnection replays no events.
        session = ctx.open_session
        match = ctx.table.match if session and session.mode == "network" and session.views else None
        if match is None:
            return None
        if match.round.outcome is None:
            return Unwind(TableScreen), Notify(_("The next round has begun."))
        if match.outcome is None and _interrupted(ctx):
            return Unwind(TableScreen)
        waiting = _waiting(ctx, match.ready)
        if waiting == self.waiting:
            return None
        return self.change(waiting=waiting), Notify(waiting) if waiting else None


def _interrupted(ctx: Context) -> bool:
    table = ctx.table
    dropped = ctx.session.status.phase is not Phase.CONNECTED or table.reconnect_left is not None
    return dropped or any(chair.wants_pause for chair in table.chairs)


def _waiting(ctx: Context, ready: tuple[bool, bool]) -> str:
    name = ctx.table.rival_name
    if ctx.table.outcome:
        return rematch_wish(ctx)
    if ready[other(ctx.table.seat)]:
        return _("{name} is ready to play on, and can claim the match after two minutes.", name=name)
    return ""
