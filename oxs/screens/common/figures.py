"""The small pictures that stand for a player, in any game."""

from typing import Any

from oxs.rules.game import Seat
from oxs.rules.players import Colour
from oxs.screens.common.game_screens import GameScreens
from oxs.screens.screen import Context
from oxs.ui.build import solid
from oxs.ui.widget import Widget


def figure(ctx: Context, edition: GameScreens[Any, Any], seat: Seat, colour: Colour, size: float) -> Widget:
    """The seat's mascot if the game has them, or else the piece that it plays."""
    if edition.mascots:
        return solid(edition.mascots[seat], size)
    piece = ctx.theme.pieces[seat]
    return solid(piece.model, size, piece.ink or f"{colour}.mark")
