"""The review of a match's rounds: each move with its mark, beside the board it was played on."""

from functools import partial

from oxs.ai.noughts.review import Review
from oxs.ai.noughts.solver import Value
from oxs.rules.noughts.match import Match, Round
from oxs.rules.players import Player
from oxs.screens.common.between_rounds import BetweenRounds
from oxs.screens.common.hints import hints
from oxs.screens.common.page import frame, title_bar
from oxs.screens.common.widgets import back_button
from oxs.screens.common.wording import round_words
from oxs.screens.effects import Push, Work
from oxs.screens.noughts.board import PieceSet, board_height
from oxs.screens.noughts.cell_marks import value_sign
from oxs.screens.noughts.layout import GAP, MARGINS, board_side, landscape_page, side_column, upright_page
from oxs.screens.noughts.review_panels import (
    commentary,
    move_key,
    move_list,
    reviewed_board,
    values_have_words,
)
from oxs.screens.noughts.try_again import TryAgain
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, but, caption, column, icon, panel, row, text
from oxs.ui.controls import Look, button, icon_button, toggle
from oxs.ui.effects import Focus, Say
from oxs.ui.reading import sentences
from oxs.ui.theme import CLASSIC, SPOOKY, Theme
from oxs.ui.widget import Effects, Role, Widget

_NARROWEST_COLUMN, _WIDEST_COLUMN, _WORDLESS_LIST = 296, 368, 128
_STEPPERS_WIDTH = 216


class NoughtsReview(BetweenRounds):
    """It keeps the match as it was given, whatever the table beneath does.

    `back` counts rounds from the last. Until a move is `selected`, the turning point shows.
    """

    match: Match
    players: tuple[Player, Player]
    back: int = 0
    review: Review | None = None
    selected: int | None = None
    values: bool = False

    def character(self) -> Theme:
        return SPOOKY if self.match.format.best_of is None else CLASSIC

    def on_open(self, ctx: Context) -> Effects:
        return self._open_round(self.back, PieceSet.played_by(ctx.theme, self.players))

    def view(self, ctx: Context) -> Widget:
        pieces = PieceSet.played_by(ctx.theme, self.players)
        review, shown, side = self._known, self._shown, _board_side(ctx)
        chosen, worded = self.selected is not None, ctx.wide or ctx.upright
        moves = move_list(review, pieces, shown, self._select, not chosen, worded)
        board = reviewed_board(ctx, review, pieces, shown, side, self.values)
        words = commentary(review, pieces, shown, chosen, self.players, self.waiting_note(), self._jump)
        values = self._values_switch(pieces, self.values and not values_have_words(ctx, self._round, side))
        title, pager = self._title(), self._pager(pieces)
        steppers, again = self._steppers(), self._try_again()
        if ctx.wide and not ctx.upright:
            width = min(_WIDEST_COLUMN, (ctx.width - MARGINS - side) / 2 - GAP)
            left = side_column(width, (but(title, pad=(0, 0)), pager, moves), (steppers, row(back_button())))
            right = side_column(width, (words,), (values, row(_hints(ctx, width + 8)), again))
            return landscape_page(ctx, side, left, board, right)
        top = row(but(title, grow=1), pager and but(pager, pad=(8, 0), width=240))
        room = ctx.width - 320 - 360 * ctx.settings.text_size
        bar = row(
            back_button(), _hints(ctx, room), but(steppers, width=_STEPPERS_WIDTH), again, gap=GAP, pad=(8, 8)
        )
        if ctx.upright:
            width = (ctx.width - MARGINS - GAP) / 2
            columns = side_column(width, (moves,), (values,)), side_column(width, (words,), ())
            return upright_page(board, top, row(*columns, gap=GAP, align=None, grow=1), bar)
        width = ctx.width - MARGINS - side - _WORDLESS_LIST - 2 * GAP
        columns = side_column(_WORDLESS_LIST, (moves,), ()), side_column(width, (words,), (values,))
        table = row(columns[0], board, columns[1], gap=GAP, pad=(8, 0), align=None, height=board_height(side))
        return frame(top, column(table, grow=1, justify=CENTRE), bar, max_width=ctx.width)

    @property
    def _round(self) -> Round:
        return self.match.finished_rounds[-1 - self.back]

    @property
    def _known(self) -> Review:
        return self.review or Review.of(self._round)

    @property
    def _shown(self) -> int:
        """The index of the move on the board, or -1 in a round with none."""
        if self.selected is not None:
            return self.selected
        turn = self._known.turning_point
        return turn.index if turn else len(self._round.moves) - 1

    def _open_round(self, back: int, pieces: PieceSet) -> Effects:
        return self.change(back=back), self._learn(pieces, Review.of(self.match.finished_rounds[-1 - back]))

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
            story = _("{round}: {name} won by forfeit", round=name, name=self.players[outcome.winner].name)
        else:
            story = _("{round}: {name} won", round=name, name=self.players[outcome.winner].name)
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

    def _values_switch(self, pieces: PieceSet, with_legend: bool) -> Widget:
        switch = toggle(_("Cell values"), self.values, lambda on: self.change(values=on), key="values")
        piece = pieces.names[self._round.position_after(max(0, self._shown)).side]
        meaning = _("What {piece} would have had by playing there instead", piece=piece)
        legend = (
            row(
                icon(sign.icon, f"{sign.ink}.text", 20),
                text(sign.word, fit=True, role=Role.NONE, grow=1),
                gap=4,
                grow=1,
            )
            for sign in map(value_sign, (Value.WIN, Value.DRAW, Value.LOSS))
        )
        return panel(
            but(switch, description=meaning, shortcut=Action.VALUES),
            text(_("For {piece}, in place of this move", piece=piece), ink="muted", fit=True, role=Role.NONE),
            row(*legend, gap=4) if with_legend else None,
            key="values panel",
            label=_("Values"),
            pad=(16, 8),
            gap=4,
        )

    def _select(self, index: int) -> Effects:
        return self.change(selected=index)

    def _jump(self, index: int) -> Effects:
        return self._select(index), Focus(move_key(index))

    def _steppers(self) -> Widget:
        shown, last = self._shown, len(self._round.moves) - 1

        def stepper(name: str, icon_name: str, index: int, action: Action) -> Widget:
            key, stuck = f"step {icon_name}", index == shown or not 0 <= index <= last
            reason = _("There are no more moves that way.") if stuck else ""
            # Focus passes through the move's line only to scroll it into view.
            does = self._jump(index), Focus(key)
            step = icon_button(name, does, icon_name, key=key, disabled=reason, shortcut=action)
            return but(step, repeatable=True, width=None, grow=1)

        return row(
            stepper(_("First move"), "first", 0, Action.FIRST),
            stepper(_("Previous move"), "back", shown - 1, Action.PREVIOUS),
            stepper(_("Next move"), "forward", shown + 1, Action.NEXT),
            stepper(_("Last move"), "last", last, Action.LAST),
            gap=8,
        )

    def _try_again(self) -> Widget:
        start = self._round.position_after(max(0, self._shown))
        return button(
            _("Try again from here"),
            Push(TryAgain(start, self.players, self.character(), waiting=self.waiting)),
            "refresh",
            Look.PRIMARY,
            key="try again",
            shortcut=Action.TRY_AGAIN,
            autofocus=not self._round.moves,
        )


def _board_side(ctx: Context) -> float:
    """A narrow window has height to spare, so there the title and the buttons go above and below."""
    if ctx.wide:
        return board_side(ctx, 2 * (_NARROWEST_COLUMN + GAP))
    bars = 144 + 96 * (ctx.settings.text_size - 1)
    return board_side(ctx, _WORDLESS_LIST + _NARROWEST_COLUMN + 2 * GAP, bars)


def _hints(ctx: Context, room: float) -> Widget:
    return hints(ctx, room, Action.VALUES, Action.TRY_AGAIN)
