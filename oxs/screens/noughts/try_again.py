"""A position from a review, played out against Perfect. It uses no table, so nothing is recorded."""

from dataclasses import dataclass
from functools import partial
from random import Random

from oxs.ai.noughts.levels import Level, Personality, choose_move, thinking_pause
from oxs.ai.noughts.solver import Score, Solver, Value
from oxs.rules.game import other
from oxs.rules.noughts.board import O, Position, X
from oxs.rules.players import Player
from oxs.screens.common.between_rounds import BetweenRounds
from oxs.screens.common.page import footer, title_bar
from oxs.screens.effects import Decide, Work
from oxs.screens.noughts.board import Dress, board_widget
from oxs.screens.noughts.marks import PENDING, VALUE_SIGNS, Sign
from oxs.screens.noughts.study import billboard, board_side, landing, placing, study_page
from oxs.screens.screen import Context
from oxs.ui.actions import Action
from oxs.ui.build import caption, column, heading, note, panel, row
from oxs.ui.controls import Look, button
from oxs.ui.effects import Sound
from oxs.ui.theme import Theme
from oxs.ui.widget import Effects, Role, Widget

_REPLY = "reply"
_REACHED = Sign("win", "check", "Well played"), "That is the best result there was."
_MISSED = (
    Sign("warning", "refresh", "Not this time"),
    "There was a better result to be had.",
)


@dataclass(frozen=True)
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
        position, dress = self._position, self._dress(ctx)
        place = placing(self, ctx, self.chosen, lambda cell: Decide(partial(self._play, cell)))
        board = board_widget(
            position,
            dress,
            board_side(ctx),
            place if position.side == self.start.side else None,
            closed="The round is over." * position.finished,
            last_move=self.moves[-1] if self.moves else None,
            press_twice=ctx.settings.press_twice,
            chosen=self.chosen,
            autofocus=not position.finished,
        )
        terms = "Against Perfect. Nothing here is recorded."
        title = title_bar("Try again", "refresh", terms, f"{terms} You play {dress.names[self.start.side]}.")
        right = column(self._status(dress), self._aim(ctx), gap=16)
        return study_page(ctx, title, None, board, right, footer(ctx, self._restart()))

    @property
    def _position(self) -> Position:
        position = self.start
        for cell in self.moves:
            position = position.play(cell)
        return position

    def _dress(self, ctx: Context) -> Dress:
        return Dress.of(ctx.theme, (self.players[X].colour, self.players[O].colour))

    def _play(self, cell: int, ctx: Context) -> Effects:
        before, dress, moves = self._position, self._dress(ctx), (*self.moves, cell)
        after = before.play(cell)
        landed = self._land("You", dress, before, moves)
        if after.finished:
            return landed
        search = partial(choose_move, after, Level.PERFECT, Personality.BALANCED, Random(ctx.chance.random()))
        pause = thinking_pause(Level.PERFECT, ctx.chance)
        return landed, Work(
            search, lambda reply: self._land("Perfect", dress, after, (*moves, reply)), _REPLY, pause
        )

    def _land(self, name: str, dress: Dress, before: Position, moves: tuple[int, ...]) -> Effects:
        after = before.play(moves[-1])
        endings = {None: "draw", self.start.side: "round_win", other(self.start.side): "round_lose"}
        ending = Sound(endings[after.winner]) if after.finished else None
        return self.change(moves=moves, chosen=None), landing(name, dress, before, moves[-1]), ending

    def _restart(self) -> Widget:
        position = self._position
        thinking = position.side != self.start.side and not position.finished
        return button(
            "Start again",
            self.change(moves=(), chosen=None),
            "refresh",
            Look.PRIMARY if position.finished else Look.PLAIN,
            disabled="Perfect is about to move." if thinking else "No move has been made." * (not self.moves),
            autofocus=position.finished,
            shortcut=Action.START,
        )

    def _status(self, dress: Dress) -> Widget:
        position, own = self._position, self.start.side
        if position.finished:
            words = {None: "Draw", own: "You win", other(own): "Perfect wins"}[position.winner]
        else:
            words = "Your turn" if position.side == own else "Perfect is thinking"
        return panel(
            row(
                dress.piece(own, 72),
                column(
                    heading(words, role=Role.STATUS, key="status"),
                    caption(f"You play {dress.names[own]}"),
                    grow=1,
                ),
                gap=16,
            ),
            label="Turn",
            pad=(16, 24),
        )

    def _aim(self, ctx: Context) -> Widget:
        waiting = note(self.waiting, "warning", "clock") if self.waiting else None
        sign, detail = _aim(self.score) if self.score else (PENDING, "")
        position = self._position
        if self.score and self.score.value != Value.LOSS and position.finished:
            reached = position.winner == (self.start.side if self.score.value == Value.WIN else None)
            sign, detail = _REACHED if reached else _MISSED
        return billboard(ctx, sign, detail, Role.ITEM, waiting)


def _aim(score: Score) -> tuple[Sign, str]:
    aim, detail = {
        Value.WIN: (f"Win in {score.moves}", "There is a win here, whatever Perfect does."),
        Value.DRAW: ("Hold the draw", "Best play draws from here, and Perfect punishes any slip."),
        Value.LOSS: ("Hold out", "Best play beats you from here, however you defend."),
    }[score.value]
    return VALUE_SIGNS[score.value]._replace(word=aim), detail
