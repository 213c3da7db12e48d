"""What the Host and Join pages share: their titles, who is playing, and fields that can be wrong."""

from collections.abc import Callable
from typing import Any

from oxs.rules.game import Seat
from oxs.rules.players import Colour, spare_colour
from oxs.screens.common.address_fields import SERVER, first_fault, room_server, server_field
from oxs.screens.common.game_screens import GamePage, GameScreens
from oxs.screens.common.players import colour_picker, default_name, name_field
from oxs.screens.common.setup import Setup
from oxs.screens.screen import Context
from oxs.storage.settings import Settings
from oxs.text import _
from oxs.ui.build import but, note, panel, row
from oxs.ui.controls import labelled
from oxs.ui.effects import Focus, Shake, Sound
from oxs.ui.widget import Effects, Role, Widget


def host_words(screens: GameScreens[Any, Any], settings: Settings) -> str:
    return _("Create Room") if _in_rooms(screens, settings) else _("Host Game")


def join_words(screens: GameScreens[Any, Any], settings: Settings) -> str:
    return _("Join Room") if _in_rooms(screens, settings) else _("Join Game")


def _in_rooms(screens: GameScreens[Any, Any], settings: Settings) -> bool:
    return screens.speaks_of_rooms or bool(settings.room_server.strip())


class OnlineSetup(GamePage, Setup):
    """`fault` says why the last attempt was stopped. Typing clears it."""

    fault: str = ""

    def you_panel(self, ctx: Context, seat: Seat) -> Widget:
        draft, label = self.draft, _("Your name")
        name = name_field(label, draft.name_one, default_name(seat), self.setter("name_one"), key="name")
        picture = self.screens.figure(ctx, seat, draft.colour_one, 72)
        return panel(
            row(picture, but(labelled(label, row(name)), grow=1), gap=24),
            colour_picker(_("Your colour"), draft.colour_one, self._recolour, key="colour"),
            key="you",
            label=_("You"),
            gap=16,
            pad=(24, 24),
        )

    def server_field(self) -> Widget:
        return server_field(
            self.draft.room_server, lambda typed: (self.edit(room_server=typed), self.change(fault=""))
        )

    def advice(self, usual: str) -> Widget:
        return note(self.fault, "error", "warning", Role.STATUS) if self.fault else note(usual)

    def objection(self, key: str, read: Callable[[], object]) -> Effects:
        """Points at the page's own field, or else the room server's, if it cannot be read."""
        if fault := first_fault({key: read, SERVER: lambda: room_server(self.draft.room_server)}):
            return Sound("error"), self.change(fault=fault[1]), Focus(fault[0]), Shake(fault[0])
        return None

    def _recolour(self, colour: Colour) -> Effects:
        second = self.draft.colour_two
        return self.edit(colour_one=colour, colour_two=spare_colour(colour) if second == colour else second)
