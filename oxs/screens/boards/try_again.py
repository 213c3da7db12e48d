"""A position from a review, played out against the top level. It uses no table, so nothing is recorded."""

from functools import partial
from random import Random

from oxs.ai.boards.coach import coach_of
from oxs.ai.boards.engine import worth_of
from oxs.ai.boards.notation import played
from oxs.ai.boards.values import Estimate, Value, Worth
from oxs.rules.boards.position import Position
from oxs.rules.game import other
from oxs.rules.players import Player
from oxs.screens.boards.board import board_widget, cell_near_play
from oxs.screens.boards.cell_marks import Sign, pending_sign, value_sign
from oxs.screens.boards.layout import board_page, board_side
from oxs.screens.boards.opponent import thinking_pause
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.placing import YOU_PLAYED, announce_move, placing
from oxs.screens.boards.side_panels import progress_panel
from oxs.screens.common.between_rounds import BetweenRounds
from oxs.screens.common.listing import LISTINGS
from oxs.screens.common.page import title_bar
from oxs.screens.effects import Decide, Work
from oxs.screens.screen import Context
from oxs.text import N_, _, pgettext
from oxs.ui.actions import Action
from oxs.ui.build import caption, column, heading, panel, row
from oxs.ui.controls import Look, button
from oxs.ui.effects import Sound
from oxs.ui.reading import sentences
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Role, Widget

_REPLY = "reply"
_PLAYED = N_("{name} played {piece} at {place}")


class TryAgain(BetweenRounds):
    """The player takes the side to move in `start`, which has this `worth` once that is known."""

    start: Position
    players: tuple[Player, Player]
    theme: Theme
    moves: tuple[int, ...] = ()
    chosen: int | None = None
    worth: Worth | None = None

    def character(self) -> Theme:
        return self.theme

    def on_open(self, ctx: Context) -> Effects:
        engine = coach_of(self.start.board).engine
        return Work(partial(worth_of, engine, self.start), lambda worth: self.change(worth=worth))

    def view(self, ctx: Context) -> Widget:
        position, pieces = self._position, PieceSet.played_by(ctx.theme, self.players)
        place = placing(self, ctx, self.chosen, lambda cell: Decide(partial(self._play, cell)))
        board = board_widget(
            position,
            pieces,
            board_side(ctx, position.board),
            place if position.side == self.start.side else None,
            closed=_("The round is over.") if position.finished else "",
            last_move=self.moves[-1] if self.moves else None,
            press_twice=ctx.settings.press_twice,
            chosen=self.chosen,
            autofocus=not position.finished,
            first_cell=cell_near_play(self.start, pieces),
            coordinates=True,
            defeat=position.winner == other(self.start.side),
        )
        terms = _("Against {level}. Nothing here is recorded.", level=self._rival)
        introduction = sentences([terms, _("You play {piece}.", piece=pieces.names[self.start.side])])
        title = title_bar(_("Try again"), "refresh", terms, introduction)
        panels = self._status(pieces), self._progress(ctx)
        return board_page(ctx, title, board, *panels, buttons=(self._restart(),))

    @property
    def _position(self) -> Position:
        return played(self.start, self.moves)

    @property
    def _level(self) -> str:
        return coach_of(self.start.board).levels[-1]

    @property
    def _rival(self) -> str:
        return LISTINGS[self.start.board.game].level_name(self._level)

    def _play(self, cell: int, ctx: Context) -> Effects:
        before, moves = self._position, (*self.moves, cell)
        after, pieces = before.play(cell), PieceSet.played_by(ctx.theme, self.players)
        landed = self._land(YOU_PLAYED, pieces, before, moves)
        if after.finished:
            return landed
        search = partial(coach_of(after.board).choose, after, self._level, Random(ctx.chance.random()))
        pause = thinking_pause(self._level, ctx.chance)
        return landed, Work(
            search, lambda reply: self._land(_PLAYED, pieces, after, (*moves, reply)), _REPLY, pause
        )

    def _land(self, message: str, pieces: PieceSet, before: Position, moves: tuple[int, ...]) -> Effects:
        after = before.play(moves[-1])
        endings = {None: "draw", self.start.side: "round_win", other(self.start.side): "round_lose"}
        ending = Sound(endings[after.winner]) if after.finished else None
        return (
            self.change(moves=moves, chosen=None),
            announce_move(message, pieces, before, moves[-1], self._rival),
            ending,
        )

    def _restart(self) -> Widget:
        position = self._position
        reason = "" if self.moves else _("No move has been made.")
        if position.side != self.start.side and not position.finished:
            reason = _("{name} is about to move.", name=self._rival)
        return button(
            _("Start again"),
            self.change(moves=(), chosen=None),
            "refresh",
            Look.PRIMARY if position.finished else Look.PLAIN,
            key="restart",
            disabled=reason,
            autofocus=position.finished,
            shortcut=Action.START,
        )

    def _status(self, pieces: PieceSet) -> Widget:
        position, own = self._position, self.start.side
        if position.finished:
            results = {
                None: pgettext("result", "Draw"),
                own: _("You win"),
                other(own): _("{name} wins", name=self._rival),
            }
            words = results[position.winner]
        else:
            words = _("Your turn") if position.side == own else _("{name} is thinking", name=self._rival)
        lines = column(
            heading(words, 28, role=Role.STATUS, key="status"),
            caption(_("You play {piece}", piece=pieces.names[own])),
            grow=1,
        )
        # Translators: whose turn it is.
        return panel(row(pieces.piece(own, 64), lines, gap=16), key="turn", label=_("Turn"), pad=(16, 16))

    def _progress(self, ctx: Context) -> Widget:
        position, worth = self._position, self.worth
        if worth is None:
            return progress_panel(ctx, pending_sign(), "", Role.ITEM, self.waiting_note())
        sign, detail = _aim(worth, self._rival)
        taken = 0.5 if position.winner is None else float(position.winner == self.start.side)
        if position.finished and (worth.share or taken):  # to lose a lost position is no news
            sign = _result_sign(taken >= worth.share)
            detail = detail if isinstance(worth, Estimate) else _result_words(taken, worth.share)
        return progress_panel(ctx, sign, detail, Role.ITEM, self.waiting_note())


def _aim(worth: Worth, rival: str) -> tuple[Sign, str]:
    sign = value_sign(worth)
    if isinstance(worth, Estimate):
        estimate = _("By estimate, you started at {percent}.", percent=sign.word)
        return sign._replace(word=_("Play it out")), estimate
    aim, detail = {
        Value.WIN: (sign.word, _("There is a win here, whatever {name} does.", name=rival)),
        Value.DRAW: (
            _("Hold the draw"),
            _("Best play draws from here, and {name} punishes any slip.", name=rival),
        ),
        Value.LOSS: (_("Hold out"), _("Best play beats you from here, however you defend.")),
    }[worth.value]
    return sign._replace(word=aim), detail


def _result_sign(reached: bool) -> Sign:
    if reached:
        return Sign("win", "check", _("Well played"))
    return Sign("warning", "refresh", _("Not this time"))


def _result_words(taken: float, proven: float) -> str:
    """Each is a part of a point. Master can err, and so give more than was there."""
    if taken < proven:
        return _("There was a better result to be had.")
    return _("That is the best result there was.") if taken == proven else ""
