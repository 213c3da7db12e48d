"""The analysis board: play both sides, go back, branch, and see what each move is worth."""

import re
from functools import partial

from oxs.ai.boards.coach import COACHES, coach_of
from oxs.ai.boards.notation import played
from oxs.ai.boards.outlook import Outlook, outlook_of
from oxs.ai.boards.values import Score
from oxs.games import KEYS
from oxs.rules.boards.position import Grid, Position
from oxs.screens.boards.board import board_widget
from oxs.screens.boards.cell_marks import Sign, pending_sign, value_mark, value_sign
from oxs.screens.boards.layout import board_page, board_side
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.placing import announce_move
from oxs.screens.boards.playout import PLAYING_OUT, Playout, hide_line, show_line, show_me_button
from oxs.screens.boards.review_board import playout_board, values_legend
from oxs.screens.boards.side_panels import headline, side_panel
from oxs.screens.boards.steppers import steppers
from oxs.screens.common.between_rounds import BetweenRounds
from oxs.screens.common.menu_dialog import MenuDialog, Option
from oxs.screens.common.page import title_bar
from oxs.screens.common.widgets import grid_rows
from oxs.screens.effects import Decide, Push, Work
from oxs.screens.screen import Context
from oxs.text import N_, _, pgettext
from oxs.ui.actions import Action
from oxs.ui.build import caption, column, text
from oxs.ui.controls import button
from oxs.ui.effects import Copy, Notify, Paste, Say, Sound
from oxs.ui.reading import sentences
from oxs.ui.theme import CLASSIC, Theme
from oxs.ui.widget import Effects, Role, Widget

_PLAYED = N_("{piece} at {place}")


class Analysis(BetweenRounds):
    """The first `at` moves of `line` are on the board. `lines` are all that have been tried from `start`."""

    start: Position
    line: tuple[int, ...] = ()
    at: int = 0
    lines: tuple[tuple[int, ...], ...] = ()
    theme: Theme = CLASSIC
    valuing: Position | None = None
    known: Outlook | None = None
    playout: Playout | None = None

    def character(self) -> Theme:
        return self.theme

    def on_update(self, ctx: Context) -> Effects:
        position = self._position
        if position.finished or position == self.valuing:
            return super().on_update(ctx)
        search = Work(partial(outlook_of, position), lambda found: self.change(known=found))
        return self.change(valuing=position), search

    def view(self, ctx: Context) -> Widget:
        position, pieces = self._position, PieceSet.of(ctx.theme)
        side = board_side(ctx, position.board)
        about = _("Play both sides. Nothing here is recorded.")
        title = title_bar(
            _("Analysis"), "search", position.board.name, sentences([position.board.name, about])
        )
        verdict = side_panel(
            _("Values"),
            self.waiting_note(),
            self._verdict(pieces),
            self._show_me(pieces),
            self._branches(pieces),
            values_legend(ctx, position, pieces, side),
            key="verdict",
            gap=12,
        )
        steps = steppers(self.at, len(self.line), lambda at, key: self._go_to(at, pieces))
        panels = column(verdict, grow=1), steps
        return board_page(ctx, title, self._board(ctx, pieces, side), *panels, buttons=self._buttons())

    @property
    def _moves(self) -> tuple[int, ...]:
        return self.line[: self.at]

    @property
    def _position(self) -> Position:
        return played(self.start, self._moves)

    @property
    def _outlook(self) -> Outlook | None:
        return self.known if self.known and self.known.position == self._position else None

    def _board(self, ctx: Context, pieces: PieceSet, side: float) -> Widget:
        if self.playout:
            return playout_board(self.playout, pieces, side, _("Choose Hide the line to play on."))
        position, text_size = self._position, ctx.settings.text_size
        values, piece = self._outlook.values if self._outlook else {}, pieces.names[position.side]
        threats = () if position.finished else coach_of(position.board).threats(position, position.mover)
        return board_widget(
            position,
            pieces,
            side,
            partial(self._play, position, pieces),
            closed=_("The round is over.") if position.finished else "",
            last_move=self.line[self.at - 1] if self.at else None,
            marks={cell: value_mark(worth, piece, text_size) for cell, worth in values.items()},
            lines=tuple(each for each in threats if each.urgent),
            coordinates=True,
        )

    def _play(self, position: Position, pieces: PieceSet, cell: int) -> Effects:
        """A move that was tried before leads back into its line."""
        return Decide(lambda ctx: (self._branch(cell), announce_move(_PLAYED, pieces, position, cell)))

    def _branch(self, cell: int) -> Effects:
        moves = (*self._moves, cell)
        line = next((each for each in (self.line, *self.lines) if each[: len(moves)] == moves), moves)
        others = (each for each in self.lines if each != line[: len(each)])
        return self.change(line=line, at=len(moves), lines=(line, *others)), hide_line(self)

    def _go_to(self, at: int, pieces: PieceSet) -> Effects:
        def words(ctx: Context) -> Effects:
            if not at:
                return Say(_("The first position"))
            piece = pieces.names[(self.start.side + at - 1) % 2]
            place = self.start.board.place_name(self.line[at - 1])
            return Say(_("Move {number}, {piece} at {place}", number=at, piece=piece, place=place))

        return self.change(at=at), hide_line(self), Decide(words)

    def _verdict(self, pieces: PieceSet) -> Widget:
        position, outlook = self._position, self._outlook
        turn = "" if position.finished else _("{piece} to play", piece=pieces.titles[position.side])
        sign = value_sign(outlook.worth) if outlook else _result_sign(position, pieces)
        detail = _best_words(outlook) if outlook else ""
        return column(
            caption(turn) if turn else None,
            headline(sign or pending_sign()),
            text(detail, 18) if detail else None,
            key="status",
            role=Role.STATUS,
            label=sentences([turn, sign.word if sign else "", detail]),
            gap=8,
        )

    def _show_me(self, pieces: PieceSet) -> Widget | None:
        outlook = self._outlook
        if outlook is None or not outlook.decided:
            return None
        show = partial(show_line, self, outlook.position, pieces=pieces)
        return show_me_button(self, self.playout, Work(outlook.line, show, PLAYING_OUT))

    def _branches(self, pieces: PieceSet) -> Widget | None:
        moves, position = self._moves, self._position
        cells = sorted(
            {line[self.at] for line in self.lines if line[: self.at] == moves and len(line) > self.at}
        )
        if len(cells) < 2:
            return None
        ways = [
            button(
                position.board.place_title(cell),
                self._play(position, pieces, cell),
                key=f"branch {cell}",
                grow=1,
                pad=(4, 4),
            )
            for cell in cells
        ]
        return column(caption(_("Tried from here")), *grid_rows(ways, 2, gap=8, align=None), gap=8)

    def _buttons(self) -> tuple[Widget, ...]:
        line = coach_of(self.start.board).write(self.start, self._moves)
        copying = Copy(line), Notify(_("The position is copied."))
        choosing = Decide(
            lambda ctx: Push(MenuDialog(_("New board"), tuple(map(self._option, _every_board()))))
        )
        return (
            button(_("New"), choosing, "plus", key="new"),
            button(_("Copy"), copying, "copy", key="copy", shortcut=Action.COPY),
            button(_("Paste"), Paste(self._read), "paste", key="paste", shortcut=Action.PASTE),
        )

    def _option(self, board: Grid) -> Option:
        return Option(f"{board}", board.name, self._set_up(board.start(), ()))

    def _set_up(self, start: Position, moves: tuple[int, ...]) -> Effects:
        return self.change(start=start, line=moves, at=len(moves), lines=(moves,)), hide_line(self)

    def _read(self, line: str) -> Effects:
        words = re.findall(r"[^\s,;\"']+", line.partition("#")[0])
        game = words[0].lower() if words and words[0].lower() in COACHES else KEYS[0]
        try:
            return self._set_up(*COACHES[game].read(words)), Say(_("The position is pasted."))
        except ValueError as error:
            return Sound("error"), Notify(_("That is not a position: {reason}.", reason=error))


def _every_board() -> list[Grid]:
    return [board for coach in COACHES.values() for board in coach.boards]


def _result_sign(position: Position, pieces: PieceSet) -> Sign | None:
    if position.winner is not None:
        return Sign("win", "trophy", _("{name} wins", name=pieces.titles[position.winner]))
    return Sign("silver", "equal", pgettext("result", "Draw")) if position.finished else None


def _best_words(outlook: Outlook) -> str:
    place = outlook.position.board.place_name(outlook.cell)
    if isinstance(outlook.worth, Score):
        return _("That is proven. A best move is {place}.", place=place)
    return _("That is an estimate. The strongest move found is {place}.", place=place)
