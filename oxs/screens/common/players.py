"""Choosing who plays, and showing it."""

from collections.abc import Callable

from oxs.rules.game import Seat
from oxs.rules.players import (
    COMPUTER,
    NAME_LIMIT,
    Colour,
    Player,
    clean_name,
    numbered_name,
    shown_name,
    spare_colour,
)
from oxs.storage.settings import Settings
from oxs.text import N_, _
from oxs.ui.build import PANEL, column
from oxs.ui.content import Skin
from oxs.ui.controls import field, swatches
from oxs.ui.widget import Effects, Role, Widget

# Each colour's name as a label, and within what a screen reader says of a player.
_COLOUR_NAMES = {
    # Translators: each colour comes twice, to stand alone and to follow a name: "Ada, Host, blue".
    Colour.BLUE: (N_("Blue"), N_("blue")),
    Colour.ORANGE: (N_("Orange"), N_("orange")),
    Colour.GREEN: (N_("Green"), N_("green")),
    Colour.RED: (N_("Red"), N_("red")),
    Colour.PURPLE: (N_("Purple"), N_("purple")),
    Colour.CYAN: (N_("Cyan"), N_("cyan")),
    Colour.PINK: (N_("Pink"), N_("pink")),
    Colour.AMBER: (N_("Amber"), N_("amber")),
}


def spoken_colour(colour: Colour) -> str:
    return _(_COLOUR_NAMES[colour][1])


def default_name(index: int) -> str:
    return shown_name(numbered_name(index))


def name_field(label: str, name: str, default: str, rename: Callable[[str], Effects], *, key: str) -> Widget:
    return field(label, name, rename, placeholder=default, limit=NAME_LIMIT, key=key, grow=1)


def colour_picker(label: str, colour: Colour, recolour: Callable[[Colour], Effects], *, key: str) -> Widget:
    names = {each: _(_COLOUR_NAMES[each][0]) for each in Colour}
    return swatches(label, names, colour, recolour, key=key)


def player(typed: str, default: str, colour: Colour) -> Player:
    return Player(clean_name(typed, default), colour)


def own_player(settings: Settings, seat: Seat) -> Player:
    """The one person at this device, in whichever seat."""
    return player(settings.name_one, numbered_name(seat), settings.colour_one)


def computer_player(settings: Settings) -> Player:
    return Player(COMPUTER, spare_colour(settings.colour_one))


def player_card(key: str, label: str, ink: str, active: bool, *children: Widget | None) -> Widget:
    """It lights up in the player's colour when they are to move."""
    lit = Skin(f"{ink}.wash", f"{ink}.mark", radius=16, border_width=3, glow=ink)
    return column(
        *children,
        key=key,
        role=Role.ITEM,
        label=label,
        skin=lit if active else PANEL,
        pad=(16, 16),
        gap=8,
    )
