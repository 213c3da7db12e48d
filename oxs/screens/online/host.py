"""Sets up a game to host, at this computer or on a room server."""

from oxs.screens.common.address_fields import PORT, port_field, room_server
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.players import own_player
from oxs.screens.common.setup import rules_panel, start_button
from oxs.screens.effects import Decide, remember
from oxs.screens.online.lobby import host
from oxs.screens.online.setup import OnlineSetup, host_words
from oxs.screens.screen import Context
from oxs.table.address import parse_port
from oxs.text import _, ngettext
from oxs.ui.build import but, column, note, row, section
from oxs.ui.widget import Effects, Widget


class HostSetup(OnlineSetup):
    """`port` is held as typed, once it has been."""

    port: str | None = None

    def view(self, ctx: Context) -> Widget:
        screens, seconds = self.screens, round(self.screens.game.reconnect_seconds)
        grace = ngettext(
            "A player who is cut off has {count} second to return.",
            "A player who is cut off has {count} seconds to return.",
            seconds,
        )
        rules = rules_panel(column(*screens.online_controls(self), gap=16), note(grace, icon_name="clock"))
        own = column(self.you_panel(ctx, 0), self._connection(ctx), gap=16, grow=1, even=True)
        title, start = host_words(screens, self.draft), start_button(Decide(self._start))
        subtitle = _("Your friend plays by the rules that you choose.")
        return page(ctx, title, "network", side_by_side(ctx, own, rules), buttons=(start,), subtitle=subtitle)

    @property
    def _on_a_server(self) -> bool:
        return bool(self.draft.room_server.strip())

    @property
    def _typed_port(self) -> str:
        return str(self.draft.port) if self.port is None or self._on_a_server else self.port

    def _connection(self, ctx: Context) -> Widget:
        if self._on_a_server:
            port, advice = None, self.advice(_("The room is made on the server."))
        else:
            port = port_field(ctx, self._typed_port, lambda typed: self.change(port=typed, fault=""))
            advice = self.advice(_("With no server, this computer hosts."))
        fields = row(but(self.server_field(), grow=1), port, gap=16, align=1)
        return section(_("Connection"), "signal", fields, advice, key="connection", gap=16, pad=(24, 24))

    def _start(self, ctx: Context) -> Effects:
        draft = self.draft
        if objection := self.objection(PORT, lambda: parse_port(self._typed_port)):
            return objection
        port, options = parse_port(self._typed_port), self.screens.online_options(draft)
        return (
            self.remembered(),
            remember(port=port, room_server=draft.room_server.strip()),
            host(self.screens, options, own_player(draft, 0), port, room_server(draft.room_server)),
        )
