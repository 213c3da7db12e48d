"""What the screen of any game at a table shares: pausing, leaving, the result, and trouble online."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from oxs.rules.game import SEATS, Event, Outcome, other
from oxs.screens.common.confirm import ask_to_quit, leave
from oxs.screens.common.interrupted import Disconnected, Reconnecting, claim_button
from oxs.screens.common.pause import PauseAsked, Paused, PauseOffered
from oxs.screens.effects import After, Agree, Decide, EndSession
from oxs.screens.screen import Context, Screen, Transition
from oxs.table.link import Phase
from oxs.table.messages import Pause, PauseDeclined, Presence, PresenceChanged, Ready
from oxs.ui.actions import Action
from oxs.ui.build import badge
from oxs.ui.controls import Look, button
from oxs.ui.effects import Notify, Sound
from oxs.ui.widget import Effects, Widget

_SLOW_LATENCY = 0.2


@dataclass(frozen=True)
class TableScreen(Screen):
    """A match with an `organiser`, such as a league, returns to that screen and has no rematch."""

    transition: ClassVar[Transition] = Transition.FADE

    organiser: type[Screen] | None = field(default=None, kw_only=True)

    def round_in_play(self, ctx: Context) -> bool:
        raise NotImplementedError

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
        return PauseOffered(self) if table.chairs[other(table.seat)].wants_pause else None

    def refresh(self, ctx: Context) -> float | None:
        return 1.0 if ctx.session.mode == "network" else None

    def on_escape(self, ctx: Context) -> Effects:
        return self.leave(ctx) if ctx.table.outcome else Agree(Pause())

    def on_event(self, event: Event, ctx: Context) -> Effects:
        match event:
            case PauseDeclined(seat) if seat != ctx.table.seat:
                return Notify(f"{ctx.table.name(seat)} would rather play on.")
            case PresenceChanged(seat, Presence.LEFT) if seat != ctx.table.seat:
                return Notify(f"{ctx.table.name(seat)} has left.")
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
        return None if self.organiser and ctx.table.outcome else button("Menu", Decide(self.leave), "home")

    def onward_button(self, ctx: Context) -> Widget:
        """What follows a finished match."""
        if self.organiser:
            return button("Continue", Decide(self.leave), "forward", Look.PRIMARY, autofocus=True)
        obstacle = rematch_obstacle(ctx)
        return button("Rematch", Agree(Ready()), "refresh", Look.PRIMARY, autofocus=True, disabled=obstacle)


def pause_button(ctx: Context) -> Widget:
    words = "Request Pause" if ctx.session.mode == "network" else "Pause"
    return button(words, Agree(Pause()), "pause", shortcut=Action.PAUSE)


def rematch_obstacle(ctx: Context) -> str:
    """Why a rematch cannot start yet, if it cannot."""
    table = ctx.table
    rival = table.chairs[other(table.seat)]
    if rival.presence is Presence.LEFT:
        return f"{rival.player.name} has left."
    if not _link_holds(ctx) or rival.presence is Presence.DROPPED:
        return "The connection was lost."
    return f"Waiting for {rival.player.name}…" if table.chairs[table.seat].ready else ""


def rematch_news(ctx: Context) -> str:
    rival = ctx.table.chairs[other(ctx.table.seat)]
    return rematch_obstacle(ctx) or (f"{rival.player.name} wants a rematch." if rival.ready else "")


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
    return badge(f"{latency * 1000:.0f} ms", "warning" if latency > _SLOW_LATENCY else "win", "signal")


def _link_holds(ctx: Context) -> bool:
    return ctx.session.status.phase is Phase.CONNECTED


def is_good_news(ctx: Context, outcome: Outcome) -> bool:
    """On a shared device every win is somebody's."""
    return outcome.winner is not None and (ctx.session.mode == "local" or outcome.winner == ctx.session.seat)


def verdict_sound(ctx: Context, outcome: Outcome, whole_match: bool) -> Sound:
    if outcome.winner is None:
        return Sound("draw")
    return Sound(f"{'match' if whole_match else 'round'}_{'win' if is_good_news(ctx, outcome) else 'lose'}")


def spoken_score(ctx: Context, scores: Sequence[str]) -> str:
    """By name, since a voice does not read the dash in `2 – 1`."""
    return "Score: " + ", ".join(f"{ctx.table.name(seat)} has {scores[seat]}" for seat in SEATS)


def spoken_offer(ctx: Context) -> str:
    """What has become possible or impossible online, which otherwise shows only as a button."""
    if ctx.table.outcome:
        return rematch_news(ctx)
    rival = ctx.table.name(other(ctx.table.seat))
    return f"{rival} is taking too long. You may choose Forfeit Opponent." if overdue_claim(ctx) else ""
