"""A position from a review, played out against Perfect. It uses no table, so nothing is recorded."""

from functools import partial
from random import Random

from oxs.ai.noughts.levels import Level, Personality, choose_move, thinking_pause
from oxs.ai.noughts.solver import Score, Solver, Value
from oxs.rules.game import other
from oxs.rules.noughts.board import Position
from oxs.rules.players import Player
from oxs.screens.common.between_rounds import BetweenRounds
from oxs.screens.common.page import title_bar
from oxs.screens.effects import Decide, Work
from oxs.screens.noughts.board import PieceSet, board_widget
from oxs.screens.noughts.cell_marks import Sign, pending_sign, value_sign
from oxs.screens.noughts.layout import board_page, board_side
from oxs.screens.noughts.placing import YOU_PLAYED, announce_move, placing
from oxs.screens.noughts.side_panels import progress_panel
from oxs.screens.screen import Context
from oxs.text import N_, _, ngettext, pgettext
from oxs.ui.actions import Action
from oxs.ui.build import caption, column, heading, panel, row
from oxs.ui.controls import Look, button
from oxs.ui.effects import Sound
from oxs.ui.reading import sentences
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Role, Widget

_REPLY = "reply"
# Translators: Perfect is the name of the computer's strongest level.
_PERFECT_PLAYED = N_("Perfect played {piece} at {place}")


class TryAgain(BetweenRounds):
    """The player takes the side to move in `start`, which is worth `score` once that is known."""

    start: Position
    players: tuple[Player, Player]
    theme: Theme
    moves: tuple[int, ...] = ()
    chosen: int | None = None
    score: Score | None = None

    def character(self) -> Theme:
        return self.theme

    def on_open(self, ctx: Context) -> Effects:
        return Work(partial(Solver(self.start.board).score, self.start), lambda s: self.change(score=s))

    def view(self, ctx: Context) -> Widget:
        position, pieces = self._position, PieceSet.played_by(ctx.theme, self.players)
        place = placing(self, ctx, self.chosen, lambda cell: Decide(partial(self._play, cell)))
        board = board_widget(
            position,
            pieces,
            board_side(ctx),
            place if position.side == self.start.side else None,
            closed=_("The round is over.") if position.finished else "",
            last_move=self.moves[-1] if self.moves else None,
            press_twice=ctx.settings.press_twice,
            chosen=self.chosen,
            autofocus=not position.finished,
            coordinates=True,
            defeat=position.winner == other(self.start.side),
        )
        terms = _("Against Perfect. Nothing here is recorded.")
        introduction = sentences([terms, _("You play {piece}.", piece=pieces.names[self.start.side])])
        title = title_bar(_("Try again"), "refresh", terms, introduction)
        return board_page(ctx, title, board, self._status(pieces), self._aim(ctx), buttons=(self._restart(),))

    @property
    def _position(self) -> Position:
        position = self.start
        for cell in self.moves:
            position = position.play(cell)
        return position

    def _play(self, cell: int, ctx: Context) -> Effects:
        before, moves = self._position, (*self.moves, cell)
        after, pieces = before.play(cell), PieceSet.played_by(ctx.theme, self.players)
        landed = self._land(YOU_PLAYED, pieces, before, moves)
        if after.finished:
            return landed
        search = partial(choose_move, after, Level.PERFECT, Personality.BALANCED, Random(ctx.chance.random()))
        pause = thinking_pause(Level.PERFECT, ctx.chance)
        return landed, Work(
            search, lambda reply: self._land(_PERFECT_PLAYED, pieces, after, (*moves, reply)), _REPLY, pause
        )

    def _land(self, message: str, pieces: PieceSet, before: Position, moves: tuple[int, ...]) -> Effects:
        after = before.play(moves[-1])
        endings = {None: "draw", self.start.side: "round_win", other(self.start.side): "round_lose"}
        ending = Sound(endings[after.winner]) if after.finished else None
        return (
            self.change(moves=moves, chosen=None),
            announce_move(message, pieces, before, moves[-1]),
            ending,
        )

    def _restart(self) -> Widget:
        position = self._position
        reason = "" if self.moves else _("No move has been made.")
        if position.side != self.start.side and not position.finished:
            reason = _("Perfect is about to move.")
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
                other(own): _("Perfect wins"),
            }
            words = results[position.winner]
        else:
            words = _("Your turn") if position.side == own else _("Perfect is thinking")
        lines = column(
            heading(words, 28, role=Role.STATUS, key="status"),
            caption(_("You play {piece}", piece=pieces.names[own])),
            grow=1,
        )
        return panel(row(pieces.piece(own, 64), lines, gap=16), key="turn", label=_("Turn"), pad=(16, 16))

    def _aim(self, ctx: Context) -> Widget:
        sign, detail = _aim(self.score) if self.score else (pending_sign(), "")
        position = self._position
        if self.score and self.score.value != Value.LOSS and position.finished:
            reached = position.winner == (self.start.side if self.score.value == Value.WIN else None)
            sign, detail = _result(reached)
        return progress_panel(ctx, sign, detail, Role.ITEM, self.waiting_note())


def _aim(score: Score) -> tuple[Sign, str]:
    # Translators: {count} is a number of moves.
    win = ngettext("Win in {count}", "Win in {count}", score.moves)
    aim, detail = {
        Value.WIN: (win, _("There is a win here, whatever Perfect does.")),
        Value.DRAW: (_("Hold the draw"), _("Best play draws from here, and Perfect punishes any slip.")),
        Value.LOSS: (_("Hold out"), _("Best play beats you from here, however you defend.")),
    }[score.value]
    return value_sign(score.value)._replace(word=aim), detail


def _result(reached: bool) -> tuple[Sign, str]:
    if reached:
        return Sign("win", "check", _("Well played")), _("That is the best result there was.")
    return Sign("warning", "refresh", _("Not this time")), _("There was a better result to be had.")
