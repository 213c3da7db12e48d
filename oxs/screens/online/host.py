"""Sets up a game to host, at this computer or on a room server."""

from dataclasses import dataclass

from oxs.screens.common.page import page, side_by_side
from oxs.screens.effects import Decide, remember
from oxs.screens.online.lobby import host
from oxs.screens.online.setup import SERVER_FIELD, OnlineSetup, own_player, room_server
from oxs.screens.online.wording import host_words
from oxs.screens.screen import Context
from oxs.table.address import parse_port
from oxs.ui.actions import Action
from oxs.ui.build import but, column, note, row, section
from oxs.ui.controls import Look, button, field, labelled
from oxs.ui.widget import Effects, Widget


@dataclass(frozen=True)
class HostSetup(OnlineSetup):
    """`port` is held as typed, once it has been."""

    port: str | None = None

    def view(self, ctx: Context) -> Widget:
        screens = self.screens
        grace = f"A player who is cut off has {screens.game.reconnect_seconds:.0f} seconds to return."
        controls = column(*screens.online_controls(self), gap=16)
        rules = section(
            "Game", "flag", controls, note(grace, icon_name="clock"), gap=16, pad=(24, 24), grow=1
        )
        body = side_by_side(
            ctx, column(self.you_panel(ctx, 0), self._connection(), gap=16, grow=1, even=True), rules
        )
        start = button(
            "Start", Decide(self._start), "play", Look.PRIMARY, autofocus=True, shortcut=Action.START
        )
        title, subtitle = host_words(screens, self.draft), "Your friend plays by the rules that you choose."
        return page(ctx, title, "network", body, buttons=(start,), subtitle=subtitle)

    @property
    def _typed_port(self) -> str:
        return str(self.draft.port) if self.port is None else self.port

    def _connection(self) -> Widget:
        port = field("Port", self._typed_port, lambda typed: self.change(port=typed, fault=None), limit=5)
        on_server = bool(self.draft.room_server.strip())
        advice = "The room is made on the server." if on_server else "With no server, this computer hosts."
        fields = row(but(labelled("Port", port), width=120), but(self.server_field(), grow=1), gap=16)
        return section("Connection", "signal", fields, self.advice(advice), gap=16, pad=(24, 24))

    def _start(self, ctx: Context) -> Effects:
        draft = self.draft
        readers = {
            "Port": lambda: parse_port(self._typed_port),
            SERVER_FIELD: lambda: room_server(draft.room_server),
        }
        if objection := self.objection(readers):
            return objection
        port, options = parse_port(self._typed_port), self.screens.online_options(draft)
        return (
            self.remembered(),
            remember(port=port, room_server=draft.room_server.strip()),
            host(self.screens, options, own_player(draft, 0), port, room_server(draft.room_server)),
        )
