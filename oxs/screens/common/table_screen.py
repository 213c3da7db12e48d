"""What the screen of any game at a table shares: pausing, leaving, the result, and trouble online."""

from dataclasses import field
from typing import ClassVar

from oxs.rules.game import Event, Outcome
from oxs.screens.common.confirm import ask_to_forfeit, ask_to_quit, leave
from oxs.screens.common.interrupted import Disconnected, Reconnecting, claim_button
from oxs.screens.common.pause import PauseAsked, Paused, PauseOffered
from oxs.screens.common.widgets import primary_button
from oxs.screens.common.wording import rematch_wish, waiting_for_rival
from oxs.screens.effects import After, Agree, Decide, EndSession
from oxs.screens.screen import Context, Screen
from oxs.table.link import Phase
from oxs.table.messages import Pause, PauseDeclined, Presence, PresenceChanged, Ready
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import badge
from oxs.ui.controls import button
from oxs.ui.effects import Notify, Sound
from oxs.ui.motion import Transition
from oxs.ui.widget import Effects, Widget

_SLOW_LATENCY = 0.2


class TableScreen(Screen):
    """A match with an `organiser`, such as a league, returns to that screen and has no rematch."""

    transition: ClassVar[Transition] = Transition.FADE

    organiser: type[Screen] | None = field(default=None, kw_only=True)

    def round_in_play(self, ctx: Context) -> bool:
        return ctx.table.match is not None and ctx.table.match.round.outcome is None

    def begun(self, ctx: Context) -> bool:
        """Whether anyone has made a move. Closing the window before that forfeits nothing."""
        raise NotImplementedError

    def pause_details(self, ctx: Context) -> Widget | None:
        return None

    def cost_of_leaving(self, ctx: Context) -> Effects:
        return None

    def leave(self, ctx: Context) -> Effects:
        at_stake = ctx.table.outcome is None and _link_holds(ctx)
        return leave(ctx, at_stake, self.organiser, Decide(self.cost_of_leaving))

    def modal(self, ctx: Context) -> Screen | None:
        table, status = ctx.table, ctx.session.status
        if table.outcome:
            return None
        if status.phase is Phase.FAILED:
            return Disconnected(status.problem)
        if status.phase is Phase.RECONNECTING or table.reconnect_left is not None:
            return Reconnecting(self.leave)
        if table.paused:
            return Paused(self)
        if table.chairs[table.seat].wants_pause:
            return PauseAsked(self)
        return PauseOffered(self) if table.rival.wants_pause else None

    def refresh(self, ctx: Context) -> float | None:
        return 1.0 if ctx.session.mode == "network" else None

    def on_escape(self, ctx: Context) -> Effects:
        return self.leave(ctx) if ctx.table.outcome else Agree(Pause())

    def on_event(self, event: Event, ctx: Context) -> Effects:
        match event:
            case PauseDeclined(seat) if seat != ctx.table.seat:
                return Notify(_("{name} would rather play on.", name=ctx.table.name(seat)))
            case PresenceChanged(seat, Presence.LEFT) if seat != ctx.table.seat:
                return Notify(_("{name} has left.", name=ctx.table.name(seat)))
        return None

    def stop_clock(self, ctx: Context) -> Effects:
        counting_down = ctx.table.clock_running and self.refresh(ctx) is not None
        return Agree(Pause()) if counting_down and ctx.session.mode != "network" else None

    def before_quit(self, ctx: Context) -> Effects:
        if not self._quitting_forfeits(ctx):
            return None
        pause = self.stop_clock(ctx)  # its menu would take the question's place if they came together
        return (pause, After(0, ask_to_quit(ctx))) if pause else ask_to_quit(ctx)

    def on_quit(self, ctx: Context) -> Effects:
        forfeit = self._quitting_forfeits(ctx)
        return self.cost_of_leaving(ctx) if forfeit else None, EndSession(forfeit)

    def _quitting_forfeits(self, ctx: Context) -> bool:
        if ctx.session.mode == "network":
            return ctx.table.outcome is None and ctx.session.status.phase is not Phase.FAILED
        return ctx.table.outcome is None and self.begun(ctx)

    def menu_button(self, ctx: Context) -> Widget | None:
        if self.organiser and ctx.table.outcome:
            return None
        return button(_("Menu"), Decide(self.leave), "home", key="menu")

    def onward_button(self, ctx: Context) -> Widget:
        """What follows a finished match."""
        if self.organiser:
            return primary_button(_("Continue"), Decide(self.leave), "forward", key="continue")
        obstacle = rematch_obstacle(ctx)
        return primary_button(_("Rematch"), Agree(Ready()), "refresh", key="rematch", disabled=obstacle)


def pause_button(ctx: Context) -> Widget:
    words = _("Request Pause") if ctx.session.mode == "network" else _("Pause")
    return button(words, Agree(Pause()), "pause", key="pause", shortcut=Action.PAUSE)


def forfeit_button(ctx: Context) -> Widget:
    return button(_("Forfeit"), ask_to_forfeit(ctx, whole_match=False), "flag", key="forfeit")


def rematch_obstacle(ctx: Context) -> str:
    """Why a rematch cannot start yet, if it cannot."""
    table, rival = ctx.table, ctx.table.rival
    if rival.presence is Presence.LEFT:
        return _("{name} has left.", name=rival.player.name)
    if not _link_holds(ctx) or rival.presence is Presence.DROPPED:
        return _("The connection was lost.")
    return waiting_for_rival(ctx) if table.chairs[table.seat].ready else ""


def rematch_news(ctx: Context) -> str:
    return rematch_obstacle(ctx) or rematch_wish(ctx)


def overdue_claim(ctx: Context) -> Widget | None:
    """Offered online once the opponent has taken too long over a move."""
    if ctx.session.mode != "network" or ctx.table.claim_in is None:
        return None
    claim = claim_button(ctx)
    return None if claim.disabled else claim


def latency_badge(ctx: Context) -> Widget | None:
    latency = ctx.session.status.latency
    if latency is None:
        return None
    words = _("{milliseconds} ms", milliseconds=round(latency * 1000))
    return badge(words, "warning" if latency > _SLOW_LATENCY else "win", "signal")


def _link_holds(ctx: Context) -> bool:
    return ctx.session.status.phase is Phase.CONNECTED


def is_good_news(ctx: Context, outcome: Outcome) -> bool:
    """On a shared device every win is somebody's."""
    return outcome.winner is not None and (ctx.session.mode == "local" or outcome.winner == ctx.session.seat)


def verdict_sound(ctx: Context, outcome: Outcome, whole_match: bool) -> Sound:
    if outcome.winner is None:
        return Sound("draw")
    return Sound(f"{'match' if whole_match else 'round'}_{'win' if is_good_news(ctx, outcome) else 'lose'}")


def spoken_offer(ctx: Context) -> str:
    """What has become possible or impossible online, which otherwise shows only as a button."""
    if ctx.table.outcome:
        return rematch_news(ctx)
    offer = _("{name} is taking too long. You may choose Forfeit Opponent.", name=ctx.table.rival_name)
    return offer if overdue_claim(ctx) else ""
