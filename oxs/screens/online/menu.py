"""The choice between hosting and joining."""

from oxs.rules.game import Seat
from oxs.rules.players import Colour
from oxs.screens.common.game_screens import GamePage
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.widgets import as_menu, tile
from oxs.screens.effects import Push
from oxs.screens.online.host import HostSetup
from oxs.screens.online.join import JoinSetup
from oxs.screens.online.setup import host_words, join_words
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.build import CENTRE, but, column, icon, panel, row, stack, text
from oxs.ui.content import Skin, Weight
from oxs.ui.widget import Widget


class NetworkMenu(GamePage):
    def view(self, ctx: Context) -> Widget:
        screens, settings = self.screens, ctx.settings
        host = tile(
            host_words(screens, settings),
            _("Choose the rules, and get an invitation to share"),
            self._picture(ctx, 0, Colour.BLUE),
            Push(HostSetup(settings, screens)),
            upright=True,
            key="host",
        )
        join = tile(
            join_words(screens, settings),
            _("Pick a nearby game, or paste an invitation"),
            self._picture(ctx, 1, Colour.ORANGE),
            Push(JoinSetup(settings, screens)),
            upright=True,
            key="join",
        )
        choices = side_by_side(
            ctx, *(but(each, grow=1, min_height=320) for each in (but(host, autofocus=True), join))
        )
        subtitle = _("{game} with a friend at another computer.", game=_(screens.title))
        return as_menu(page(ctx, _(screens.online_title), "network", choices, _ways(ctx), subtitle=subtitle))

    def _picture(self, ctx: Context, seat: Seat, colour: Colour) -> Widget:
        disc = Skin("well", "border", radius=96)
        return stack(self.screens.figure(ctx, seat, colour, 136), skin=disc, width=192, height=192)


def _ways(ctx: Context) -> Widget:
    def way(icon_name: str, title: str, detail: str) -> Widget:
        words = column(text(title, weight=Weight.SEMIBOLD), text(detail, ink="muted"), gap=4, grow=1)
        return row(icon(icon_name, "accent.text", 32), words, gap=16, grow=1, align=CENTRE)

    if ctx.settings.room_server:
        afar = _("Invitations work anywhere, through your room server.")
    else:
        afar = _("Use an address or a room server.")
    nearby = way("home", _("On the same network"), _("Games appear by themselves."))
    return panel(
        side_by_side(ctx, nearby, way("network", _("Over the internet"), afar)), key="ways", pad=(24, 24)
    )
