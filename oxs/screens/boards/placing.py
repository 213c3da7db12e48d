"""Placing a piece: the second press that a player may ask for, and what is heard and seen as it lands."""

from collections.abc import Callable

from oxs.rules.boards.position import Position
from oxs.screens.boards.board import speech_of
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.view import cell_key
from oxs.screens.screen import Context, Screen
from oxs.text import N_, _
from oxs.ui.effects import Rumble, Say, Sound, Sparks
from oxs.ui.reading import sentences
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


def announce_move(message: str, pieces: PieceSet, before: Position, cell: int, name: str = "") -> Effects:
    """Its sound, its sparks and its words. `message` is one such as `YOU_PLAYED`."""
    words = _(message, name=name, piece=pieces.names[before.side], place=before.board.place_name(cell))
    after = before.play(cell)
    return landing(words, after, cell, pieces), line_sparks(after, pieces.accents[before.side])


def landing(words: str, after: Position, cell: int, pieces: PieceSet) -> Effects:
    return (
        Sound("place"),
        Rumble(0.25, 0.06),
        Say(sentences([words, speech_of(after, pieces).after_move(cell)])),
    )


def line_sparks(position: Position, ink: str) -> Effects:
    return tuple(Sparks(tuple(map(cell_key, line)), ink) for line in position.winning_lines[:2])
