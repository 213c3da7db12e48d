"""The review of a match's rounds: each move with its mark, beside the board it was played on."""

from dataclasses import dataclass

from oxs.ai.noughts.review import Review
from oxs.rules.noughts.board import O, X
from oxs.rules.noughts.match import Match, Round
from oxs.rules.players import Player
from oxs.screens.common.between_rounds import BetweenRounds
from oxs.screens.common.hints import hints
from oxs.screens.common.page import title_bar
from oxs.screens.effects import Push, Work
from oxs.screens.noughts.board import Dress
from oxs.screens.noughts.commentary import commentary
from oxs.screens.noughts.findings import Findings
from oxs.screens.noughts.format import round_words
from oxs.screens.noughts.marks import VALUE_SIGNS
from oxs.screens.noughts.reviewed import move_key, move_list, reviewed_board
from oxs.screens.noughts.study import (
    study_page,
)
from oxs.screens.noughts.try_again import TryAgain
from oxs.screens.screen import Context
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, but, caption, column, icon, panel, row, text
from oxs.ui.controls import Look, button, icon_button, toggle
from oxs.ui.effects import Escape, Focus, Say
from oxs.ui.reading import sentences
from oxs.ui.theme import CLASSIC, SPOOKY, Theme
from oxs.ui.widget import Effects, Role, Widget


@dataclass(frozen=True)
class NoughtsReview(BetweenRounds):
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

    def on_open(self, ctx: Context) -> Effects:
        return self._open_round(self.back)

    def view(self, ctx: Context) -> Widget:
        dress = Dress.of(ctx.theme, (self.players[X].colour, self.players[O].colour))
        known, shown = self._known, self._shown
        moves = move_list(ctx, known, dress, shown, autofocus=self.selected is None)
        board = reviewed_board(ctx, known, dress, shown, self.values)
        words = commentary(
            known, shown, self.selected is not None, dress, self.players, self.waiting, self._jump
        )
        right = column(words, self._values_switch(dress), gap=16)
        return study_page(ctx, self._title(), moves, board, right, self._bar(ctx))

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

    def _open_round(self, back: int) -> Effects:
        findings = Findings(Review(self.match.finished_rounds[-1 - back]))
        return self.change(back=back), self._learn(findings)

    def _learn(self, findings: Findings) -> Effects:
        turn = findings.turning_point
        # A turning point is read out by the status, as the review goes to it.
        verdict = turn.sentence if turn and turn.index is None else ""
        done = Say(sentences(["The review is ready.", verdict])) if findings.complete else None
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
            but(switch, description=meaning, shortcut=Action.VALUES),
            text(f"For {side}, in place of this move", ink="muted", fit=True, role=Role.NONE),
            row(*key, gap=4) if self.values else None,
            label="Values",
            pad=(16, 12),
            gap=4,
        )

    def _jump(self, index: int) -> Effects:
        return self.change(selected=index), Focus(move_key(index))

    def _step(self, index: int, pressed: str) -> Effects:
        """Focus passes through the move's line only to scroll it into view."""
        return self._jump(index), Focus(pressed)

    def _bar(self, ctx: Context) -> Widget:
        shown, last = self._shown, len(self._round.moves) - 1

        def stepper(name: str, icon_name: str, index: int, action: Action) -> Widget:
            stuck = index == shown or not 0 <= index <= last
            reason = "There are no more moves that way." * stuck
            does = self._step(index, name)
            return icon_button(name, does, icon_name, disabled=reason, shortcut=action, repeatable=True)

        steppers = row(
            stepper("First move", "first", 0, Action.FIRST),
            stepper("Previous move", "back", shown - 1, Action.PREVIOUS),
            stepper("Next move", "forward", shown + 1, Action.NEXT),
            stepper("Last move", "last", last, Action.LAST),
            gap=8,
            justify=CENTRE,
        )
        start = self._round.position_after(max(0, shown))
        again = Push(TryAgain(start, self.players, self.character(), waiting=self.waiting))
        return row(
            row(
                button("Back", Escape(), "back"),
                hints(ctx, ctx.width / 2 - 320 * ctx.settings.text_size, Action.VALUES, Action.TRY_AGAIN),
                grow=1,
            ),
            steppers,
            row(
                button("Try again from here", again, "refresh", Look.PRIMARY, shortcut=Action.TRY_AGAIN),
                grow=1,
                justify=1,
            ),
            gap=16,
            pad=(8, 8),
        )
