"""The one lobby of host and guest, from the first attempt to connect until both are ready."""

from dataclasses import replace
from typing import Any

from oxs.rules.game import Event, other
from oxs.rules.players import Player
from oxs.screens.common.game_screens import GAME_SCREENS, GamePage, GameScreens
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import EndSession, Push, Recorder, Replace, Send
from oxs.screens.online import panels
from oxs.screens.online.effects import Host, Join
from oxs.screens.screen import Back, Context
from oxs.storage.store import Store
from oxs.table.address import Address
from oxs.table.link import LinkStatus, Phase, Ticket
from oxs.table.messages import Presence, PresenceChanged, Ready
from oxs.table.session import Session
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.controls import Look, button
from oxs.ui.effects import Notify, Sound
from oxs.ui.widget import Effects, Widget


def host(
    screens: GameScreens[Any, Any], options: object, player: Player, port: int, server: Address | None
) -> Effects:
    request = Host(screens.game.key, options, player, port, server, _Recorder())
    return request, Push(Lobby(screens, request))


def join(
    screens: GameScreens[Any, Any],
    target: Address | str,
    player: Player,
    server: Address | None,
    ticket: Ticket | None = None,
) -> Effects:
    """`screens` dresses the lobby only until the host has said which game it runs."""
    request = Join(target, player, server, _Recorder(), ticket)
    return request, Push(Lobby(screens, request))


class _Recorder:
    """That of whichever game turns out to be on the table."""

    def __init__(self) -> None:
        self._record: Recorder | None = None

    def __call__(self, session: Session, store: Store) -> None:
        self._record = self._record or GAME_SCREENS[session.status.game or ""].recorder()
        self._record(session, store)


class Lobby(GamePage):
    """`failed` is set once a failure has been sounded."""

    request: Host | Join
    failed: bool = False

    def view(self, ctx: Context) -> Widget:
        status = _status(ctx)
        if status.phase is Phase.FAILED:
            return self._failure(ctx, status.problem)
        if not _seated(ctx):
            body = panels.waiting(_("Connecting…"), self._destination())
            return page(ctx, _("Lobby"), "network", body, back=_("Cancel"))
        screens, table = self._screens(ctx), ctx.table
        ready = table.chairs[table.seat].ready
        toggle = button(
            _("Not ready") if ready else _("Ready"),
            Send(Ready(not ready)),
            "close" if ready else "check",
            Look.PLAIN if ready else Look.PRIMARY,
            key="ready",
            autofocus=True,
            shortcut=Action.START,
            disabled=_("The connection was lost.") if status.phase is Phase.RECONNECTING else "",
        )
        return page(
            ctx,
            _("Lobby"),
            "network",
            panels.headline(ctx),
            panels.seats(ctx, screens),
            side_by_side(ctx, panels.invitation(status, self.request.server), panels.rules(ctx, screens)),
            buttons=(toggle,),
            subtitle=_(screens.title),
        )

    def refresh(self, ctx: Context) -> float | None:
        return None if self.failed else 1.0

    def on_update(self, ctx: Context) -> Effects:
        failed = _status(ctx).phase is Phase.FAILED
        if failed != self.failed:
            return self.change(failed=failed), Sound("error") if failed else None
        return self._follow_table(ctx)

    def on_event(self, event: Event, ctx: Context) -> Effects:
        table = ctx.table
        if isinstance(event, PresenceChanged) and event.seat == other(table.seat) and table.match is None:
            left = Notify(_("{name} has left.", name=table.name(event.seat)))
            return {Presence.HERE: Sound("place"), Presence.EMPTY: left}.get(event.presence)
        return self._follow_table(ctx)

    def on_escape(self, ctx: Context) -> Effects:
        return EndSession(), Back()

    def _screens(self, ctx: Context) -> GameScreens[Any, Any]:
        return GAME_SCREENS.get(_status(ctx).game or "", self.screens)

    def _follow_table(self, ctx: Context) -> Effects:
        screens = self._screens(ctx)
        if _seated(ctx) and ctx.table.match is not None:
            return Replace(screens.screen(None))
        return None if screens is self.screens else self.change(screens=screens)

    def _destination(self) -> str:
        request = self.request
        if isinstance(request, Host):
            return _("Asking {server} for a room.", server=request.server)
        if isinstance(request.target, Address):
            return _("Calling {address}.", address=request.target)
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
        request = replace(request, recorder=_Recorder())
        return request, self.change(request=request, failed=False)


def _status(ctx: Context) -> LinkStatus:
    return ctx.open_session.status if ctx.open_session else LinkStatus(Phase.CONNECTING)


def _seated(ctx: Context) -> bool:
    return bool(ctx.open_session and ctx.open_session.views)
