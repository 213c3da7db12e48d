"""A line of play, shown on the board a numbered piece at a time. The screen has a `playout` field."""

from dataclasses import replace

from oxs.ai.boards.coach import coach_of
from oxs.ai.boards.notation import played
from oxs.ai.boards.threats import Threat, made_by
from oxs.records import Record
from oxs.rules.boards.position import Position
from oxs.screens.boards.board import CellMark
from oxs.screens.boards.cell_marks import step_mark
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.effects import After, Cancel
from oxs.screens.screen import Screen
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.controls import button
from oxs.ui.effects import Say, Sound
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Widget

PLAYING_OUT = "playout"  # names the timer, and any search for the line: hiding it drops both
_STEP_SECONDS = 0.8


class Playout(Record):
    """`shown` of the line's moves are on the board."""

    start: Position
    line: tuple[int, ...]
    shown: int = 0

    @property
    def position(self) -> Position:
        return played(self.start, self.line[: self.shown])

    @property
    def last_move(self) -> int | None:
        return self.line[self.shown - 1] if self.shown else None

    def marks(self, pieces: PieceSet) -> dict[int, CellMark]:
        steps = enumerate(self.line[: self.shown])
        return {cell: step_mark(n + 1, pieces.accents[(self.start.side + n) % 2]) for n, cell in steps}

    @property
    def lines(self) -> tuple[Threat, ...]:
        """The winner's latest threats. The last of them stay, to show why the round was won."""
        find, winner = coach_of(self.start.board).threats, played(self.start, self.line).winner
        for count in reversed(range(self.shown)):
            before = played(self.start, self.line[:count])
            made = made_by(find, before, self.line[count]) if winner in (None, before.side) else ()
            if made and not before.play(self.line[count]).finished:
                return made
        return ()

    def words(self, pieces: PieceSet) -> str:
        board, end = self.start.board, played(self.start, self.line)
        steps = (
            _(
                "{piece} at {place}",
                piece=pieces.titles[(self.start.side + n) % 2],
                place=board.place_name(cell),
            )
            for n, cell in enumerate(self.line)
        )
        return sentences(
            [*steps, "" if end.winner is None else _("{name} wins", name=pieces.titles[end.winner])]
        )


def play_out(screen: Screen, playout: Playout) -> Effects:
    """From where it stands to its end."""
    if playout.shown == len(playout.line):
        return screen.change(playout=playout), Cancel(PLAYING_OUT)
    following = Sound("place"), play_out(screen, replace(playout, shown=playout.shown + 1))
    return screen.change(playout=playout), After(_STEP_SECONDS, following, PLAYING_OUT)


def show_line(screen: Screen, start: Position, line: tuple[int, ...], pieces: PieceSet) -> Effects:
    playout = Playout(start, line, shown=1)
    return Sound("place"), play_out(screen, playout), Say(playout.words(pieces))


def hide_line(screen: Screen) -> Effects:
    return screen.change(playout=None), Cancel(PLAYING_OUT)


def show_me_button(screen: Screen, playout: Playout | None, show: Effects) -> Widget:
    words, does = (_("Hide the line"), hide_line(screen)) if playout else (_("Show me"), show)
    return button(words, does, "close" if playout else "play", key="show me", shortcut=Action.SHOW_ME)
