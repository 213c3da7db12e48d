"""The sentences that name a forced win, for the hints, the review and the puzzles."""

from typing import NamedTuple

from oxs.ai.boards.engine import Proof
from oxs.ai.boards.threats import FindThreats, is_fork, made_by
from oxs.rules.boards.position import Position
from oxs.text import _, ngettext


class Win(NamedTuple):
    """A forced win of the side to move, which takes them this many `moves`. `line` plays it out."""

    position: Position
    line: tuple[int, ...]
    moves: int
    forks: bool

    @classmethod
    def of(cls, position: Position, proof: Proof, find: FindThreats) -> "Win":
        forks = proof.moves == 2 and is_fork(made_by(find, position, proof.line[0]))
        return cls(position, proof.line, proof.moves, forks)

    @property
    def cell(self) -> int:
        return self.line[0]

    @property
    def place(self) -> str:
        return self.position.board.place_name(self.cell)


def allowed(win: Win) -> str:
    if win.moves == 1:
        return _("This allowed a win at {place}.", place=win.place)
    if win.forks:
        # Translators: a fork is a move that makes two threats at once.
        return _("This allowed a fork at {place}.", place=win.place)
    return ngettext(
        "This allowed a win in {count} move, starting at {place}.",
        "This allowed a win in {count} moves, starting at {place}.",
        win.moves,
        place=win.place,
    )


def punishes(win: Win, piece: str) -> str:
    """`piece` is the winner's, as at the start of a sentence."""
    if win.moves == 1:
        return _("{piece} now wins at {place}.", piece=piece, place=win.place)
    if win.forks:
        return _(
            "{piece} now forks at {place}: two threats, and only one can be blocked.",
            piece=piece,
            place=win.place,
        )
    return ngettext(
        "{piece} now wins in {count} move, starting at {place}.",
        "{piece} now wins in {count} moves, starting at {place}.",
        win.moves,
        piece=piece,
        place=win.place,
    )


def missed(win: Win) -> str:
    if win.moves == 1:
        return _("This missed a win at {place}.", place=win.place)
    if win.forks:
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
    if win.forks:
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
    if win.forks:
        return _("This makes a fork: two threats at once.")
    return ngettext("This forces a win in {count} move.", "This forces a win in {count} moves.", win.moves)


def winning_advice(win: Win) -> str:
    place = win.position.board.place_title(win.cell)
    if win.moves == 1:
        # Translators: in the hints, {place} is a cell, such as "Row 1, column 3".
        return _("{place} wins.", place=place)
    if win.forks:
        return _("{place} makes a fork: two threats at once.", place=place)
    return ngettext(
        "{place} forces a win in {count} move.",
        "{place} forces a win in {count} moves.",
        win.moves,
        place=place,
    )
