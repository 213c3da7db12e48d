"""What the Host and Join pages share: who is playing, the room server, and fields that can be wrong."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from oxs.rules.game import Seat
from oxs.rules.players import Colour, Player, spare_colour
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.common.players import colour_picker, figure, name_field, player
from oxs.screens.common.setup import Setup
from oxs.screens.screen import Context
from oxs.storage.settings import ADDRESS_LIMIT, Settings
from oxs.table.address import Address, parse_address
from oxs.ui.build import but, note, panel, row
from oxs.ui.controls import field, labelled
from oxs.ui.effects import Focus, Shake, Sound
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Role, Widget

SERVER_FIELD = "Room server"


def own_player(settings: Settings, seat: Seat) -> Player:
    return player(settings.name_one, f"Player {seat + 1}", settings.colour_one)


def room_server(typed: str) -> Address | None:
    """Raises ValueError in words fit to show."""
    return parse_address(typed) if typed.strip() else None


@dataclass(frozen=True)
class OnlineSetup(Setup):
    """`fault` names the field that stopped the last attempt, and says why. Typing clears it."""

    screens: GameScreens[Any, Any]
    fault: tuple[str, str] | None = None

    def character(self) -> Theme:
        return self.screens.character

    def you_panel(self, ctx: Context, seat: Seat) -> Widget:
        draft = self.draft
        name = name_field("Your name", draft.name_one, f"Player {seat + 1}", self.setter("name_one"))
        picture = figure(ctx, self.screens, seat, draft.colour_one, 72)
        return panel(
            row(picture, but(labelled("Your name", row(name)), grow=1), gap=24),
            colour_picker("Your colour", draft.colour_one, self._recolour),
            label="You",
            gap=16,
            pad=(24, 24),
        )

    def server_field(self) -> Widget:
        def retype(typed: str) -> Effects:
            return self.edit(room_server=typed), self.change(fault=None)

        return labelled(
            SERVER_FIELD, field(SERVER_FIELD, self.draft.room_server, retype, "None", ADDRESS_LIMIT)
        )

    def advice(self, usual: str) -> Widget:
        return note(self.fault[1], "error", "warning", Role.STATUS) if self.fault else note(usual)

    def objection(self, readers: Mapping[str, Callable[[], object]]) -> Effects:
        """Points at the first field that cannot be read, if there is one."""
        for name, read in readers.items():
            try:
                read()
            except ValueError as error:
                return Sound("error"), self.change(fault=(name, str(error))), Focus(name), Shake(name)
        return None

    def _recolour(self, colour: Colour) -> Effects:
        second = self.draft.colour_two
        return self.edit(colour_one=colour, colour_two=spare_colour(colour) if second == colour else second)
