"""The review of a match's rounds: each move with its mark, beside the board it was played on."""

from collections.abc import Mapping
from dataclasses import field
from functools import partial

from oxs.ai.boards.coach import coach_of
from oxs.ai.boards.review import Review
from oxs.ai.boards.values import Worth
from oxs.rules.boards.match import Match, Round
from oxs.rules.boards.position import Position
from oxs.rules.players import Player
from oxs.screens.boards.analysis import Analysis
from oxs.screens.boards.graph import graph
from oxs.screens.boards.layout import GAP, MARGINS, board_side, landscape_page, side_column, upright_page
from oxs.screens.boards.pieces import PieceSet
from oxs.screens.boards.playout import Playout, hide_line, show_line, show_me_button
from oxs.screens.boards.review_board import reviewed_board, values_switch
from oxs.screens.boards.review_panels import commentary, move_key, move_list
from oxs.screens.boards.steppers import steppers
from oxs.screens.boards.try_again import TryAgain
from oxs.screens.common.between_rounds import BetweenRounds
from oxs.screens.common.hints import hints
from oxs.screens.common.page import title_bar
from oxs.screens.common.widgets import back_button
from oxs.screens.common.wording import round_words
from oxs.screens.effects import Push, Work
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, but, caption, row
from oxs.ui.controls import Look, button, icon_button
from oxs.ui.effects import Focus, Say
from oxs.ui.reading import sentences
from oxs.ui.theme import CLASSIC, SPOOKY, Theme
from oxs.ui.widget import Effects, Widget

_NARROWEST_COLUMN, _WIDEST_COLUMN = 296, 368
_WORDLESS_LIST, _BESIDE_IT = 120, 256
_STEPPERS_WIDTH = 216


class BoardReview(BetweenRounds):
    """It keeps the match as it was given, whatever the table beneath does.

    `back` counts rounds from the last. Until a move is `selected`, the turning point shows. `worths` holds
    the values of cells for each position that they are known for.
    """

    match: Match
    players: tuple[Player, Player]
    back: int = 0
    review: Review | None = None
    selected: int | None = None
    values: bool = False
    worths: Mapping[Position, Mapping[int, Worth]] = field(default_factory=dict)
    valuing: Position | None = None
    playout: Playout | None = None

    def character(self) -> Theme:
        return SPOOKY if self.match.format.best_of is None else CLASSIC

    def on_open(self, ctx: Context) -> Effects:
        return self._open_round(self.back, PieceSet.played_by(ctx.theme, self.players))

    def on_update(self, ctx: Context) -> Effects:
        position = self._before
        if not self.values or position in self.worths or position == self.valuing:
            return super().on_update(ctx)
        search = partial(coach_of(position.board).values, position)
        keep = Work(
            search, lambda found: self.change(worths={**self.worths, position: found}, valuing=None), "values"
        )
        return self.change(valuing=position), keep

    def view(self, ctx: Context) -> Widget:
        pieces = PieceSet.played_by(ctx.theme, self.players)
        review, shown, side = self._known, self._shown, self._board_side(ctx)
        narrow, chosen = not (ctx.wide or ctx.upright), self.selected is not None
        width = _column_width(ctx, side)
        worths = self.worths.get(self._before, {}) if self.values else {}
        board = reviewed_board(ctx, review, pieces, shown, side, worths, self.playout)
        moves = move_list(review, pieces, shown, self._select, not chosen, not narrow)
        chart = graph(review, pieces, shown, width) if shown >= 0 and not self._round.board.solved else None
        extras = self.waiting_note(), self._show_me(pieces), chart if narrow else None
        words = commentary(review, pieces, shown, chosen, self.players, self._jump, *extras)
        values = values_switch(
            ctx, self._before, pieces, side, self.values, lambda on: self.change(values=on)
        )
        title, pager = self._title(), self._pager(pieces)
        # Focus passes through the move's line only to scroll it into view.
        steps = steppers(
            shown, len(self._round.moves) - 1, lambda index, key: (self._jump(index), Focus(key))
        )
        onward = row(self._analyse(), but(self._try_again(), grow=1), gap=8, align=None)
        if ctx.upright:
            top = row(but(title, grow=1), pager and but(pager, pad=(8, 0), width=240))
            bar = row(
                back_button(), but(steps, width=_STEPPERS_WIDTH), but(onward, grow=1), gap=GAP, pad=(8, 8)
            )
            columns = side_column(width, (moves,), (chart,)), side_column(width, (words,), (values,))
            return upright_page(board, top, row(*columns, gap=GAP, align=None, grow=1), bar)
        title = but(title, pad=(0, 0))
        if narrow:
            left = side_column(_WORDLESS_LIST, (moves,), (but(back_button(), pad=(8, 8)),))
            right = side_column(width, (title, pager, words), (values, steps, onward), gap=8)
        else:
            keys = row(
                hints(ctx, width + 8, Action.STEP_BACK, Action.STEP_ON, Action.VALUES, Action.TRY_AGAIN)
            )
            left = side_column(width, (title, pager, moves), (chart, steps, row(back_button())))
            right = side_column(width, (words,), (values, keys, onward))
        return landscape_page(ctx, side, left, board, right)

    @property
    def _round(self) -> Round:
        return self.match.finished_rounds[-1 - self.back]

    @property
    def _known(self) -> Review:
        return self.review or _unreviewed(self._round)

    @property
    def _shown(self) -> int:
        """The index of the move on the board, or -1 in a round with none."""
        if self.selected is not None:
            return self.selected
        turn = self._known.turning_point
        return turn.index if turn else len(self._round.moves) - 1

    @property
    def _before(self) -> Position:
        return self._round.position_after(max(0, self._shown))

    def _board_side(self, ctx: Context) -> float:
        beside = 2 * (_NARROWEST_COLUMN + GAP) if ctx.wide else _WORDLESS_LIST + _BESIDE_IT + GAP
        return board_side(ctx, self._round.board, beside)

    def _open_round(self, back: int, pieces: PieceSet) -> Effects:
        review = _unreviewed(self.match.finished_rounds[-1 - back])
        return self.change(back=back), hide_line(self), self._learn(pieces, review)

    def _learn(self, pieces: PieceSet, review: Review) -> Effects:
        # A turning point is read out by the status, as the review goes to it.
        summary = "" if review.turning_point else review.summary(pieces.names)
        done = Say(sentences([_("The review is ready."), summary])) if review.complete else None
        # Even with nothing left to do, this takes the place of the work on another round.
        more = Work(review.extended, (lambda found: None) if done else partial(self._learn, pieces))
        return self.change(review=review), more, done

    def _title(self) -> Widget:
        outcome, name = self._round.outcome, round_words(self._round)
        assert outcome
        if outcome.winner is None:
            # Translators: {round} is such as "Round 2".
            story = _("{round}: a draw", round=name)
        elif outcome.by_forfeit:
            story = _(
                "{round}: {name} won by forfeit", round=name, name=self.players[outcome.winner].shown_name
            )
        else:
            story = _("{round}: {name} won", round=name, name=self.players[outcome.winner].shown_name)
        return title_bar(_("Review"), "search", story)

    def _pager(self, pieces: PieceSet) -> Widget | None:
        rounds = self.match.finished_rounds
        if len(rounds) == 1:
            return None

        def turn_to(name: str, icon_name: str, back: int, at_the_end: str) -> Widget:
            key = f"round {icon_name}"
            if not 0 <= back < len(rounds):
                return icon_button(name, None, icon_name, key=key, disabled=at_the_end)
            said = Say(round_words(rounds[-1 - back]))
            going = self.change(selected=None), said, self._open_round(back, pieces), Focus(key)
            return icon_button(name, going, icon_name, key=key, repeatable=True)

        place = _("{number} of {total}", number=len(rounds) - self.back, total=len(rounds))
        return row(
            turn_to(_("Previous round"), "back", self.back + 1, _("This is the first round.")),
            caption(place, CENTRE, label=round_words(self._round), grow=1),
            turn_to(_("Next round"), "forward", self.back - 1, _("This is the last round.")),
            gap=8,
        )

    def _select(self, index: int) -> Effects:
        return self.change(selected=index), hide_line(self)

    def _jump(self, index: int) -> Effects:
        return self._select(index), Focus(move_key(index))

    def _show_me(self, pieces: PieceSet) -> Widget | None:
        move = self._known.moves.get(self._shown)
        if move is None or move.win is None or move.win.line == (move.cell,):
            return None
        showing = self.change(selected=move.index), show_line(self, move.win.position, move.win.line, pieces)
        return show_me_button(self, self.playout, showing)

    def _analyse(self) -> Widget:
        start, moves, at = self._round.position_after(0), self._round.moves, self._shown + 1
        board = Analysis(start, moves, at, (moves,), self.character(), waiting=self.waiting)
        opening = hide_line(self), Push(board)
        return icon_button(_("Analyse"), opening, "search", key="analyse", shortcut=Action.ANALYSE)

    def _try_again(self) -> Widget:
        second_try = TryAgain(self._before, self.players, self.character(), waiting=self.waiting)
        return button(
            _("Try again from here"),
            (hide_line(self), Push(second_try)),
            None,
            Look.PRIMARY,
            key="try again",
            shortcut=Action.TRY_AGAIN,
            autofocus=not self._round.moves,
            pad=(8, 4),
        )


def _column_width(ctx: Context, side: float) -> float:
    if ctx.upright:
        return (ctx.width - MARGINS - GAP) / 2
    if ctx.wide:
        return min(_WIDEST_COLUMN, (ctx.width - MARGINS - side) / 2 - GAP)
    return ctx.width - side - _WORDLESS_LIST - 4 * GAP


def _unreviewed(round_: Round) -> Review:
    return coach_of(round_.board).review(round_)
