"""Choosing who plays, and showing it."""

from collections.abc import Callable
from typing import Any

from oxs.rules.game import Seat
from oxs.rules.players import NAME_LIMIT, Colour, Player, clean_name
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.screen import Context
from oxs.ui.build import PANEL, column, solid
from oxs.ui.content import Skin
from oxs.ui.controls import field, swatches
from oxs.ui.widget import Effects, Role, Widget


def name_field(label: str, name: str, default: str, rename: Callable[[str], Effects]) -> Widget:
    return field(label, name, rename, placeholder=default, limit=NAME_LIMIT, grow=1)


def colour_picker(label: str, colour: Colour, recolour: Callable[[Colour], Effects]) -> Widget:
    return swatches(label, {each: each.value.capitalize() for each in Colour}, colour, recolour)


def player(typed: str, default: str, colour: Colour) -> Player:
    return Player(clean_name(typed, default), colour)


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


def figure(ctx: Context, screens: GameScreens[Any, Any], seat: Seat, colour: Colour, size: float) -> Widget:
    """The seat's mascot if the game has them, or else the piece that it plays."""
    if screens.mascots:
        return solid(screens.mascots[seat], size)
    piece = ctx.theme.pieces[seat]
    return solid(piece.model, size, piece.ink or f"{colour}.mark")
