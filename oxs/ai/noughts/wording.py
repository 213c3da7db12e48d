"""The sentences that name a forced win, for the review and the puzzles."""

from typing import NamedTuple

from oxs.rules.noughts.board import Board
from oxs.text import _, ngettext


class Win(NamedTuple):
    """A forced win that starts at `cell` and takes the winner this many `moves`. One in two is a fork."""

    board: Board
    cell: int
    moves: int

    @property
    def place(self) -> str:
        return self.board.place_name(self.cell)


def allowed(win: Win) -> str:
    if win.moves == 1:
        return _("This allowed a win at {place}.", place=win.place)
    if win.moves == 2:
        # Translators: a fork is a move that makes two threats at once.
        return _("This allowed a fork at {place}.", place=win.place)
    return ngettext(
        "This allowed a win in {count} move, starting at {place}.",
        "This allowed a win in {count} moves, starting at {place}.",
        win.moves,
        place=win.place,
    )


def allows(win: Win) -> str:
    if win.moves == 1:
        return _("That allows a win at {place}.", place=win.place)
    if win.moves == 2:
        return _("That allows a fork at {place}.", place=win.place)
    return ngettext(
        "That allows a win in {count} move, starting at {place}.",
        "That allows a win in {count} moves, starting at {place}.",
        win.moves,
        place=win.place,
    )


def missed(win: Win) -> str:
    if win.moves == 1:
        return _("This missed a win at {place}.", place=win.place)
    if win.moves == 2:
        return _("This missed a fork at {place}.", place=win.place)
    return ngettext(
        "This missed a win in {count} move, starting at {place}.",
        "This missed a win in {count} moves, starting at {place}.",
        win.moves,
        place=win.place,
    )


def slower_than(win: Win) -> str:
    if win.moves == 1:
        return _("This still wins, but there was a win at {place}.", place=win.place)
    if win.moves == 2:
        return _("This still wins, but there was a fork at {place}.", place=win.place)
    return ngettext(
        "This still wins, but there was a win in {count} move, starting at {place}.",
        "This still wins, but there was a win in {count} moves, starting at {place}.",
        win.moves,
        place=win.place,
    )


def taken(win: Win) -> str:
    if win.moves == 1:
        return _("This wins.")
    if win.moves == 2:
        return _("This makes a fork: two threats at once.")
    return ngettext("This forces a win in {count} move.", "This forces a win in {count} moves.", win.moves)
