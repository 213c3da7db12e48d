"""The review of a match's rounds: each move with its mark, beside the board it was played on."""

from dataclasses import dataclass

from oxs.ai.noughts.review import Review
from oxs.rules.noughts.board import O, Position, X
from oxs.rules.noughts.match import Match, Round
from oxs.rules.players import Player
from oxs.screens.common.hints import Control, hints
from oxs.screens.common.page import title_bar
from oxs.screens.effects import Push, Work
from oxs.screens.noughts.aside import Aside
from oxs.screens.noughts.board import Dress, board_widget
from oxs.screens.noughts.commentary import commentary
from oxs.screens.noughts.findings import Findings
from oxs.screens.noughts.marks import MARK_SIGNS, VALUE_SIGNS
from oxs.screens.noughts.panels import round_words
from oxs.screens.noughts.study import (
    board_side,
    cell_ring,
    cell_sign,
    in_dress,
    side_panel,
    study_page,
)
from oxs.screens.noughts.try_again import TryAgain
from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, but, caption, column, icon, panel, row, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import TARGET, Look, button, icon_button, toggle
from oxs.ui.effects import Escape, Focus, Say
from oxs.ui.theme import CLASSIC, SPOOKY, Theme
from oxs.ui.widget import Action, Role, Widget

_NO_MOVES = "No move was made in this round."
_CLOSED = "This is a review. Choose Try again from here to play."
_KEYS = ((Control("V", "X"), "Values"), (Control("T", "Start"), "Try again"))


@dataclass(frozen=True)
class NoughtsReview(Aside):
    """It keeps the match as it was given, whatever the table beneath does.

    `back` counts rounds from the last. Until a move is `selected`, the turning point shows.
    """

    match: Match
    players: tuple[Player, Player]
    back: int = 0
    findings: Findings | None = None
    selected: int | None = None
    values: bool = False

    def character(self) -> Theme:
        return SPOOKY if self.match.format.best_of is None else CLASSIC

    def on_open(self, ctx: Context) -> Action:
        return self._open_round(self.back)

    def view(self, ctx: Context) -> Widget:
        dress = Dress.of(ctx.theme, (self.players[X].colour, self.players[O].colour))
        known = self._known
        right = column(
            commentary(known, self._shown, dress, self.players, self.waiting, self._jump),
            self._values_switch(dress),
            gap=16,
        )
        board = self._board(ctx, dress)
        return study_page(ctx, self._title(), self._moves(ctx, dress), board, right, self._bar(ctx))

    @property
    def _round(self) -> Round:
        return self.match.finished_rounds[-1 - self.back]

    @property
    def _known(self) -> Findings:
        return self.findings or Findings(Review(self._round))

    @property
    def _shown(self) -> int:
        """The index of the move on the board, or -1 in a round with none."""
        turn = self._known.turning_point
        choices = (self.selected, turn.index if turn else None, len(self._round.moves) - 1)
        return next(index for index in choices if index is not None)

    def _open_round(self, back: int) -> Action:
        findings = Findings(Review(self.match.finished_rounds[-1 - back]))
        return self.change(back=back), self._learn(findings)

    def _learn(self, findings: Findings) -> Action:
        turn = findings.turning_point
        done = Say(f"The review is ready. {turn.sentence}") if turn and findings.complete else None
        # Even with nothing left to do, this takes the place of the work on another round.
        more = Work(findings.extended, (lambda _: None) if done else self._learn)
        return self.change(findings=findings), more, done

    def _title(self) -> Widget:
        outcome, rounds = self._round.outcome, self.match.finished_rounds
        assert outcome
        result = "a draw" if outcome.winner is None else f"{self.players[outcome.winner].name} won"
        story = f"{round_words(self._round)}: {result}{' by forfeit' * outcome.by_forfeit}"
        title = but(title_bar("Review", "search", story), grow=1)
        if len(rounds) == 1:
            return row(title)

        def turn_to(name: str, icon_name: str, back: int, end: str) -> Widget:
            if not 0 <= back < len(rounds):
                return icon_button(name, None, icon_name, disabled=f"This is the {end} round.")
            going = self.change(selected=None), Say(round_words(rounds[-1 - back])), self._open_round(back)
            return icon_button(name, (going, Focus(name)), icon_name, repeatable=True)

        pager = row(
            turn_to("Previous round", "back", self.back + 1, "first"),
            caption(f"{len(rounds) - self.back} of {len(rounds)}", label=round_words(self._round)),
            turn_to("Next round", "forward", self.back - 1, "last"),
            gap=16,
            pad=(8, 0),
        )
        return row(title, pager)

    def _moves(self, ctx: Context, dress: Dress) -> Widget:
        round_, known, shown = self._round, self._known, self._shown

        def line(index: int, cell: int) -> Widget:
            sign, on = known.sign(index), index == shown
            where = round_.board.place_name(cell).capitalize()
            place = text(
                where if ctx.wide else where.replace("column", "col"), weight=Weight.SEMIBOLD, fit=True
            )
            return row(
                text(str(index + 1), ink="muted", weight=Weight.SEMIBOLD, at=1, min_width=20),
                dress.piece(round_.position_after(index).side, 28),
                column(place, text(sign.word, ink=f"{sign.ink}.text", fit=True), grow=1),
                icon(sign.icon, f"{sign.ink}.text"),
                key=_move_key(index),
                role=Role.BUTTON,
                label=in_dress(dress, known.name(index)),
                description="on the board" * on,
                action=self.change(selected=index),
                skin=Skin("accent.wash" if on else None, "accent" if on else None, radius=10),
                pad=(8, 2),
                gap=8,
                min_height=TARGET,
                autofocus=on and self.selected is None,
                follows_focus=True,
            )

        lines = [line(index, cell) for index, cell in enumerate(round_.moves)]
        return side_panel("Moves", *lines or [text(_NO_MOVES, ink="muted")], gap=4)

    def _board(self, ctx: Context, dress: Dress) -> Widget:
        shown, side = self._shown, board_side(ctx)
        position = self._round.position_after(shown + 1)
        played = self._round.moves[shown] if shown >= 0 else None
        move = self._known.moves.get(shown)

        def annotate(cell: int) -> tuple[Widget, str] | None:
            if move and cell == played:
                sign = MARK_SIGNS[move.mark]
                return cell_ring(position, side, sign.ink, sign.icon), move.mark
            if move and self.values and cell in move.values:
                sign = VALUE_SIGNS[move.values[cell]]
                said = f"{sign.word.lower()} for {dress.names[move.seat]}"
                return cell_sign(sign, worded=_roomy(ctx, position)), said
            return None

        return board_widget(
            position, dress, side, None, closed=_CLOSED, last_move=played, annotate=annotate, autofocus=False
        )

    def _values_switch(self, dress: Dress) -> Widget:
        switch = toggle("Cell values", self.values, lambda on: self.change(values=on))
        side = dress.names[self._round.position_after(max(0, self._shown)).side]
        meaning = f"What {side} would have had by playing there instead"
        key = (
            row(
                icon(sign.icon, f"{sign.ink}.text", 20),
                text(sign.word, fit=True, role=Role.NONE, grow=1),
                gap=4,
                grow=1,
            )
            for sign in VALUE_SIGNS.values()
        )
        return panel(
            but(switch, description=meaning, shortcuts=("v", "pad_x")),
            text(f"For {side}, in place of this move", ink="muted", fit=True, role=Role.NONE),
            row(*key, gap=4) if self.values else None,
            label="Values",
            pad=(16, 12),
            gap=4,
        )

    def _jump(self, index: int) -> Action:
        return self.change(selected=index), Focus(_move_key(index))

    def _step(self, index: int, pressed: str) -> Action:
        """Focus passes through the move's line only to scroll it into view."""
        return self._jump(index), Focus(pressed)

    def _bar(self, ctx: Context) -> Widget:
        shown, last = self._shown, len(self._round.moves) - 1

        def stepper(name: str, icon_name: str, index: int, key: str) -> Widget:
            stuck = index == shown or not 0 <= index <= last
            reason = "There are no more moves that way." * stuck
            does = self._step(index, name)
            return icon_button(name, does, icon_name, disabled=reason, shortcuts=(key,), repeatable=True)

        steppers = row(
            stepper("First move", "first", 0, "home"),
            stepper("Previous move", "back", shown - 1, "p"),
            stepper("Next move", "forward", shown + 1, "n"),
            stepper("Last move", "last", last, "end"),
            gap=8,
            justify=CENTRE,
        )
        start = self._round.position_after(max(0, shown))
        again = Push(TryAgain(start, self.players, self.character(), waiting=self.waiting))
        return row(
            row(
                button("Back", Escape(), "back"),
                hints(ctx, ctx.width / 2 - 320 * ctx.settings.text_size, *_KEYS),
                grow=1,
            ),
            steppers,
            row(
                button("Try again from here", again, "refresh", Look.PRIMARY, shortcuts=("t", "pause")),
                grow=1,
                justify=1,
            ),
            gap=16,
            pad=(8, 8),
        )


def _move_key(index: int) -> str:
    return f"move {index + 1}"


def _roomy(ctx: Context, position: Position) -> bool:
    """Whether a cell holds a word under its icon."""
    return board_side(ctx) / position.board.size > 88 * ctx.settings.text_size
