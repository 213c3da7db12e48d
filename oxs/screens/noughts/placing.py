"""Placing a piece: the second press that a player may ask for, and a move made away from any table."""

from collections.abc import Callable

from oxs.rules.noughts.board import Position
from oxs.screens.noughts.board import PieceSet, cell_key
from oxs.screens.screen import Context, Screen
from oxs.text import N_, _
from oxs.ui.effects import Rumble, Say, Sound, Sparks
from oxs.ui.widget import Effects

YOU_PLAYED = N_("You played {piece} at {place}")


def placing(
    screen: Screen, ctx: Context, chosen: int | None, place: Callable[[int], Effects]
) -> Callable[[int], Effects]:
    """`place`, after a second press if the player has asked for that. The screen has a `chosen` field."""

    def press(cell: int) -> Effects:
        if ctx.settings.press_twice and cell != chosen:
            return screen.change(chosen=cell), Sound("click"), Say(_("Press again to place."))
        return place(cell)

    return press


def announce_move(message: str, pieces: PieceSet, before: Position, cell: int) -> Effects:
    """Its sound, its sparks and its words. `message` is one such as `YOU_PLAYED`."""
    seat, after = before.side, before.play(cell)
    sparks = tuple(
        Sparks(tuple(map(cell_key, line)), pieces.accents[seat]) for line in after.winning_lines[:2]
    )
    words = _(message, piece=pieces.names[seat], place=before.board.place_name(cell))
    return Sound("place"), Rumble(0.25, 0.06), Say(words), sparks
