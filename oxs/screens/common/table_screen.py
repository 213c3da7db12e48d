"""What the screen of any game at a table shares: pausing, leaving, the result, and trouble online."""

from collections.abc import Mapping
from dataclasses import field
from functools import partial
from typing import ClassVar

from oxs.rules.game import SEATS, Event, Outcome, Seat
from oxs.screens.common.confirm import ask_to_forfeit, ask_to_leave
from oxs.screens.common.interrupted import Disconnected, Reconnecting, claim_button
from oxs.screens.common.pause import PauseAsked, Paused
from oxs.screens.common.pause_request import pause_request, pause_terms, pause_wish
from oxs.screens.common.widgets import primary_button
from oxs.screens.common.wording import rematch_wish, spoken_score, waiting_for_rival
from oxs.screens.effects import After, Agree, Decide, EndSession, Preview, Quit, Save, Unwind
from oxs.screens.screen import Back, Context, Screen
from oxs.table.link import Phase
from oxs.table.messages import Pause, PauseDeclined, Presence, PresenceChanged, Ready
from oxs.text import _, number
from oxs.ui.actions import Action
from oxs.ui.build import badge, caption, heading, row
from oxs.ui.controls import button
from oxs.ui.effects import Escape, Notify, Say, Sound
from oxs.ui.motion import Transition
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Role, Widget

_SLOW_LATENCY = 0.2


class TableScreen(Screen):
    """A match with an `organiser`, such as a league, returns to that screen and has no rematch.

    Online it stands on its room's lobby, and `rejoin` is the way back to a seat at another machine.
    """

    transition: ClassVar[Transition] = Transition.FADE

    organiser: type[Screen] | None = field(default=None, kw_only=True)
    # The winner of each match at this table, by its number.
    winners: Mapping[int, Seat | None] = field(default_factory=dict, kw_only=True)
    rejoin: Effects = field(default=None, kw_only=True, compare=False)
    # Which seats wanted a pause online when it last showed.
    pause_wishes: tuple[bool, ...] = field(default=(False, False), kw_only=True)
    # Who was awaited when the player opened the menu that goes with their request. None while it is closed.
    menu_opened_at: tuple[Seat, ...] | None = field(default=None, kw_only=True)

    def round_in_play(self, ctx: Context) -> bool:
        return ctx.table.match is not None and ctx.table.match.round.outcome is None

    def begun(self, ctx: Context) -> bool:
        """Whether anyone has made a move. Leaving before that forfeits nothing."""
        raise NotImplementedError

    def pause_details(self, ctx: Context) -> Widget | None:
        return None

    def cost_of_leaving(self, ctx: Context) -> Effects:
        return None

    def after_leaving(self, ctx: Context) -> Effects:
        """Leads on from the main menu, for a game that has a home page of its own."""
        return None

    def leave(self, ctx: Context) -> Effects:
        at_stake = self._leaving_forfeits(ctx) and _link_holds(ctx)
        cost = Decide(self.cost_of_leaving) if at_stake else None
        going = cost, EndSession(forfeit=at_stake), Unwind(self.organiser), self.after_leaving(ctx)
        consequence = self._consequence(ctx, at_stake)
        return ask_to_leave(consequence, going) if consequence else going

    def on_update(self, ctx: Context) -> Effects:
        table = ctx.table
        if ctx.session.mode == "network" and (news := self._follow_pause(ctx)):
            return news
        if table.outcome is None or table.match_number in self.winners:
            return None
        return self.change(winners={**self.winners, table.match_number: table.outcome.winner})

    def _follow_pause(self, ctx: Context) -> Effects:
        table = ctx.table
        wishes = tuple(chair.wants_pause for chair in table.chairs)
        if wishes != self.pause_wishes:
            menu_at = self.menu_opened_at if wishes[table.seat] else None
            noted = self.change(pause_wishes=wishes, menu_opened_at=menu_at)
            if sum(wishes) != 1:
                return noted
            if wishes[table.seat]:
                return noted, Say(pause_terms(ctx)) if menu_at is None else None
            return noted, Sound("menu"), Say(pause_wish(ctx))
        turn_has_come = self.menu_opened_at not in (None, table.awaited) and table.seat in table.awaited
        return self.change(menu_opened_at=None) if turn_has_come else None

    def summons(self, ctx: Context) -> Effects:
        """The other player has ended a pause. Settings may be open, and what was chosen there is kept."""
        if not all(self.pause_wishes) or ctx.table.paused:
            return None
        chosen = ctx.settings
        keep = Save(lambda store: store.save_settings(chosen)), Notify(_("Settings applied."))
        return Preview(None), keep if chosen != ctx.saved_settings else None, Notify(_("The pause is over."))

    def running_score(self, ctx: Context) -> Widget | None:
        """Of the matches at this table, once there has been more than one."""
        table = ctx.table
        if table.evening:
            wins, earlier = table.evening.wins, table.evening.matches - bool(table.outcome)
        else:
            first, second = (list(self.winners.values()).count(seat) for seat in SEATS)
            wins, earlier = (first, second), len(self.winners.keys() - {table.match_number})
        if earlier <= 0:
            return None
        won = [number(count) for count in wins]
        label = sentences([_("Matches won"), spoken_score(ctx, won)])
        figures = caption(_("Matches won")), heading(" – ".join(won), 20)
        return row(*figures, key="running score", role=Role.ITEM, label=label, gap=8)

    def modal(self, ctx: Context) -> Screen | None:
        table, status = ctx.table, ctx.session.status
        if table.outcome:
            return None
        if status.phase is Phase.FAILED:
            return Disconnected(status.problem, self.after_leaving(ctx), self.rejoin)
        if status.phase is Phase.RECONNECTING or table.reconnect_left is not None:
            return Reconnecting(self.leave, self.after_leaving(ctx))
        if table.paused:
            return Paused(self)
        asking = table.chairs[table.seat].wants_pause and self.menu_opened_at is not None
        return PauseAsked(self) if asking else None

    def refresh(self, ctx: Context) -> float | None:
        return 1.0 if ctx.session.mode == "network" else None

    def on_escape(self, ctx: Context) -> Effects:
        online = ctx.session.mode == "network"
        if ctx.table.outcome:
            return Back() if online and not closed_room_words(ctx) else self.leave(ctx)
        return Agree(Pause()), self.change(menu_opened_at=ctx.table.awaited) if online else None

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
        if not (consequence := self._consequence(ctx, self._quitting_forfeits(ctx))):
            return None
        ask = ask_to_leave(consequence, Quit(), quitting=True)
        pause = self.stop_clock(ctx)  # its menu would take the question's place if they came together
        return (pause, After(0, ask)) if pause else ask

    def on_quit(self, ctx: Context) -> Effects:
        forfeit = self._quitting_forfeits(ctx)
        return self.cost_of_leaving(ctx) if forfeit else None, EndSession(forfeit)

    def _consequence(self, ctx: Context, forfeits: bool) -> str:
        """Of leaving now, if it is worth a question."""
        table = ctx.table
        if forfeits:
            return _("Leaving counts as a forfeit by {name}.", name=table.name(table.seat))
        if table.outcome or table.rival_excused or not _link_holds(ctx):
            return ""
        if self.begun(ctx):
            return _("The rounds that were played are kept, and nobody wins the match.")
        return _("Nothing has been played, so nothing is recorded.") if ctx.session.mode == "network" else ""

    def _quitting_forfeits(self, ctx: Context) -> bool:
        if ctx.session.mode == "network":
            return self._leaving_forfeits(ctx) and ctx.session.status.phase is not Phase.FAILED
        return self._leaving_forfeits(ctx)

    def _leaving_forfeits(self, ctx: Context) -> bool:
        """Two people at one screen who stop between rounds have both left, but a league needs a result."""
        by_agreement = ctx.session.mode == "local" and not (self.round_in_play(ctx) or self.organiser)
        undecided = ctx.table.outcome is None and not ctx.table.rival_excused
        return undecided and self.begun(ctx) and not by_agreement

    def menu_button(self, ctx: Context) -> Widget | None:
        if self.organiser and ctx.table.outcome:
            return None
        return button(_("Menu"), Decide(self.leave), "home", key="menu")

    def onward_button(self, ctx: Context, primary: bool = True) -> Widget:
        """What follows a finished match."""
        build = primary_button if primary else partial(button, min_width=160)
        if self.organiser:
            return build(_("Continue"), Decide(self.leave), "forward", key="continue")
        obstacle = rematch_obstacle(ctx)
        return build(_("Rematch"), Agree(Ready()), "refresh", key="rematch", disabled=obstacle)


def pause_button(ctx: Context) -> Widget:
    """While a request stands, it opens the ways out of the match."""
    table, online = ctx.table, ctx.session.mode == "network"
    if online and table.chairs[table.seat].wants_pause and not table.paused:
        return button(_("Options"), Escape(), "menu", key="pause", shortcut=Action.PAUSE)
    words = _("Request Pause") if online and not table.rival.wants_pause else _("Pause")
    return button(words, Agree(Pause()), "pause", key="pause", shortcut=Action.PAUSE)


def forfeit_button(ctx: Context) -> Widget:
    return button(_("Forfeit"), ask_to_forfeit(ctx, whole_match=False), "flag", key="forfeit")


def rematch_obstacle(ctx: Context) -> str:
    """Why a rematch cannot start yet, if it cannot."""
    table, rival = ctx.table, ctx.table.rival
    if rival.presence is Presence.LEFT:
        return _("{name} has left.", name=rival.player.shown_name)
    if not _link_holds(ctx) or rival.presence is Presence.DROPPED:
        return _("The connection was lost.")
    return waiting_for_rival(ctx) if table.chairs[table.seat].ready else ""


def rematch_news(ctx: Context) -> str:
    return rematch_obstacle(ctx) or rematch_wish(ctx)


def closed_room_words(ctx: Context) -> str:
    """Why there is no lobby to go back to, if there is none."""
    table, status = ctx.table, ctx.session.status
    if status.problem and status.phase is not Phase.RECONNECTING:
        return status.problem
    if table.rival.presence is Presence.LEFT and table.evening is None:
        return _("The room ends with this match, because it is held by an older version of OXS.")
    return ""


def online_offer(ctx: Context) -> Widget | None:
    """What stands beside a game's own buttons: the way to the lobby, a request for a pause, or a claim."""
    if ctx.session.mode != "network":
        return None
    if ctx.table.outcome:
        return button(_("Lobby"), Back(), "people", key="lobby", disabled=closed_room_words(ctx))
    return pause_request(ctx) or _overdue_claim(ctx)


def _overdue_claim(ctx: Context) -> Widget | None:
    """Once the opponent has taken too long over a move."""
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
    return offer if _overdue_claim(ctx) and not pause_request(ctx) else ""
