"""The one lobby of host and guest, from the first attempt to connect. It stays beneath each match."""

from dataclasses import replace
from typing import Any

from oxs.rules.game import Event
from oxs.rules.players import Player
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.game_screens import GAME_SCREENS, GamePage, GameScreens
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.table_screen import TableScreen, closed_room_words
from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import Decide, EndSession, Push, Send, Unwind
from oxs.screens.online import panels
from oxs.screens.online.change import change_obstacle, open_change
from oxs.screens.online.effects import Host, Join
from oxs.screens.online.invitation import invitation_panel
from oxs.screens.online.recorder import RoomRecorder
from oxs.screens.screen import Back, Context
from oxs.table.address import Address, Invitation, Target
from oxs.table.games import key_of
from oxs.table.link import LinkStatus, Phase, Ticket
from oxs.table.messages import HOST, GameChanged, MatchAbandoned, Presence, PresenceChanged, Ready
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.controls import Look, button
from oxs.ui.effects import Notify, Say, Sound
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Widget


def host(
    screens: GameScreens[Any, Any], options: object, player: Player, port: int, server: Address | None
) -> Effects:
    request = Host(screens.game.key, options, player, port, server, RoomRecorder())
    return request, Push(Lobby(screens, request))


def join(
    screens: GameScreens[Any, Any],
    target: Target,
    player: Player,
    server: Address | None,
    ticket: Ticket | None = None,
) -> Effects:
    """`screens` dresses the lobby only until the host has said which game it runs."""
    request = Join(target, player, server, RoomRecorder(), ticket)
    return request, Push(Lobby(screens, request))


class Lobby(GamePage):
    """`failed` is set once a failure has been sounded, and `played` once this link has shown a match.

    While a match covers the lobby, `at_table` is how often its table had been cleared.
    """

    request: Host | Join
    failed: bool = False
    at_table: int | None = None
    played: bool = False

    def view(self, ctx: Context) -> Widget:
        if problem := _problem(ctx):
            return self._failure(ctx, problem)
        if not _seated(ctx):
            body = panels.waiting(_("Connecting…"), self._destination())
            return page(ctx, _("Lobby"), "network", body, back=_("Cancel"))
        screens = self._screens(ctx)
        return page(
            ctx,
            _("Lobby"),
            "network",
            panels.headline(ctx),
            panels.seats(ctx, screens),
            side_by_side(ctx, invitation_panel(_status(ctx)), panels.rules(ctx, screens)),
            buttons=(_change_button(ctx), _ready_button(ctx)),
            subtitle=_(screens.title),
        )

    def refresh(self, ctx: Context) -> float | None:
        return None if self.failed else 1.0

    def on_show(self, ctx: Context) -> Effects:
        return self.change(at_table=None)

    def on_update(self, ctx: Context) -> Effects:
        failed, screens = bool(_problem(ctx)), self._screens(ctx)
        if failed != self.failed:
            return self.change(failed=failed), Sound("error") if failed else None
        if screens is not self.screens:
            return self.change(screens=screens)
        if (request := self._way_back(ctx)) is not self.request:
            return self.change(request=request)
        if _has_match(ctx) and not failed and (ctx.table.playing or not self.played):
            table = screens.screen(None)
            assert isinstance(table, TableScreen)
            table = replace(table, rejoin=request if isinstance(request, Join) else None)
            return self.change(at_table=ctx.table.cleared, played=True), Unwind(Lobby), Push(table)
        return None

    def summons(self, ctx: Context) -> Effects:
        if self.at_table is None:
            needed = bool(_problem(ctx)) or not _seated(ctx) or ctx.table.playing
        else:
            needed = not self._match_shows(ctx)
        return self.change(played=False) if needed else None

    def on_event(self, event: Event, ctx: Context) -> Effects:
        table = ctx.table
        match event:
            case MatchAbandoned():
                return Notify(_("The match was cut off, so it has no result."))
            case GameChanged() if table.seat != HOST:
                rules = sentences(self._screens(ctx).title_and_rules(table.options))
                changed = _("{name} has changed the game.", name=table.name(HOST))
                return Sound("place"), Notify(changed), Say(rules)
            case PresenceChanged() if event.seat == table.seat or self._match_shows(ctx):
                return None
            case PresenceChanged(presence=Presence.HERE):
                return Sound("place")
            case PresenceChanged(presence=Presence.EMPTY | Presence.LEFT):
                return Notify(_("{name} has left.", name=table.rival_name))
        return None

    def on_escape(self, ctx: Context) -> Effects:
        going = EndSession(), Back()
        if _problem(ctx) or not _seated(ctx):
            return going
        table = ctx.table
        if table.rival.presence is not Presence.HERE or not (table.evening and table.evening.matches):
            return going
        # Escape leads here from a result, and a second one must not end the evening.
        detail = _("{name} is still here.", name=table.rival_name)
        return Push(Confirm(_("Leave the room?"), detail, _("Leave"), going))

    def _match_shows(self, ctx: Context) -> bool:
        return _has_match(ctx) and ctx.table.cleared == self.at_table

    def _screens(self, ctx: Context) -> GameScreens[Any, Any]:
        return GAME_SCREENS[key_of(ctx.table.options)] if _seated(ctx) else self.screens

    def _way_back(self, ctx: Context) -> Host | Join:
        """Once a seat has been given, trying again asks for that seat."""
        request, status = self.request, _status(ctx)
        if status.ticket is None or status.invitation is None:
            return request
        if isinstance(request, Host):
            return Join(status.invitation, request.player, request.server, request.recorder, status.ticket)
        return request if request.ticket == status.ticket else replace(request, ticket=status.ticket)

    def _destination(self) -> str:
        request = self.request
        if isinstance(request, Host):
            return _("Asking {server} for a room.", server=request.server)
        match request.target:
            case Address() as address:
                return _("Calling {address}.", address=address)
            case Invitation(code, server):
                return _("Asking {server} for room {code}.", server=server, code=code)
        return _("Looking for room {code}.", code=request.target)

    def _failure(self, ctx: Context, problem: str) -> Widget:
        request = self.request
        title = _("Could not host") if isinstance(request, Host) else _("Could not join")
        elsewhere = None
        if isinstance(request, Host) and not _seated(ctx):
            words = _("Host here instead") if request.server else _("Use a free port")
            here = replace(request, server=None, port=request.port if request.server else 0)
            elsewhere = button(words, self._try(here), "network", key="elsewhere")
        again = primary_button(_("Try again"), self._try(request), "refresh", key="again")
        body = panels.trouble(_("Disconnected") if _seated(ctx) else title, problem, elsewhere, again)
        return page(ctx, _("Lobby"), "network", body)

    def _try(self, request: Host | Join) -> Effects:
        return request, self.change(request=request, failed=False, played=False)


def _ready_button(ctx: Context) -> Widget:
    table = ctx.table
    ready, obstacle = table.chairs[table.seat].ready, _link_trouble(ctx)
    if table.rival.presence is Presence.LEFT:
        obstacle = _("{name} has left.", name=table.rival_name)
    return button(
        _("Not ready") if ready else _("Ready"),
        Send(Ready(not ready)),
        "close" if ready else "check",
        Look.PLAIN if ready else Look.PRIMARY,
        key="ready",
        autofocus=True,
        shortcut=Action.START,
        disabled=obstacle,
    )


def _change_button(ctx: Context) -> Widget | None:
    if ctx.table.seat != HOST:
        return None
    obstacle = _link_trouble(ctx) or change_obstacle(ctx)
    return button(_("Change game"), Decide(open_change), "flag", key="change game", disabled=obstacle)


def _link_trouble(ctx: Context) -> str:
    return _("The connection was lost.") if _status(ctx).phase is Phase.RECONNECTING else ""


def _problem(ctx: Context) -> str:
    """Why there is no room, or none any more."""
    if _seated(ctx):
        return closed_room_words(ctx)
    return _status(ctx).problem if _status(ctx).phase is Phase.FAILED else ""


def _has_match(ctx: Context) -> bool:
    return _seated(ctx) and ctx.table.match is not None


def _status(ctx: Context) -> LinkStatus:
    return ctx.open_session.status if ctx.open_session else LinkStatus(Phase.CONNECTING)


def _seated(ctx: Context) -> bool:
    return bool(ctx.open_session and ctx.open_session.views)
