"""A match of noughts and crosses in any mode, from the first move to the result."""

from dataclasses import dataclass

from oxs.ai.noughts.hints import Hint
from oxs.rules.game import Event, Outcome, other
from oxs.rules.noughts.board import O, X
from oxs.rules.noughts.game import CallDraw, NextRound, Place, Placed, RoundEnded, RoundOpened
from oxs.rules.noughts.match import Match
from oxs.screens.common.confirm import ask_to_forfeit, leave
from oxs.screens.common.hints import hints
from oxs.screens.common.page import frame
from oxs.screens.common.table_screen import (
    TableScreen,
    overdue_claim,
    pause_button,
    rematch_news,
)
from oxs.screens.effects import Agree, Push, Send
from oxs.screens.noughts import coaching, panels, reactions
from oxs.screens.noughts.adapting import adapt
from oxs.screens.noughts.board import Dress, board_widget
from oxs.screens.noughts.cell_marks import hint_mark
from oxs.screens.noughts.format import level_names
from oxs.screens.noughts.opponent import opponent_of
from oxs.screens.noughts.placing import placing
from oxs.screens.noughts.review import NoughtsReview
from oxs.screens.screen import Context
from oxs.table.messages import MatchEnded
from oxs.text import _
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import CENTRE, column, note, row, spacer
from oxs.ui.controls import Look, button, choice
from oxs.ui.effects import Say
from oxs.ui.theme import CLASSIC, Theme
from oxs.ui.widget import Effects, Entrance, Widget

_LOCKED = "The difficulty cannot change during a match."
_SIDE_WIDTH = 304
_BARS_HEIGHT = 220  # the status above the board and the buttons below it


@dataclass(frozen=True)
class NoughtsGame(TableScreen):
    """`chosen` is the cell that awaits a second press. `victory` is the theme's latest message."""

    theme: Theme = CLASSIC
    chosen: int | None = None
    victory: str = ""
    counted: tuple[int, int] | None = None
    hint: Hint | None = None
    standing: coaching.Standing | None = None

    def character(self) -> Theme:
        return self.theme

    def on_open(self, ctx: Context) -> Effects:
        return super().on_open(ctx), self._read_standing(ctx)

    def view(self, ctx: Context) -> Widget:
        match, dress = match_of(ctx), dress_of(ctx)
        headroom = (ctx.height - _BARS_HEIGHT - 32 * (ctx.settings.text_size - 1)) // 8 * 8
        side = min(headroom, ctx.width * 0.45 // 8 * 8)
        height = round(min(headroom, side * 1.15) * 1.04)

        def flank(*children: Widget | None) -> Widget:
            return column(*children, gap=16, grow=1, max_width=_SIDE_WIDTH, height=height)

        information = coaching.hint_panel(self.hint) if self.hint else panels.format_panel(ctx, match)
        table = row(
            flank(
                panels.card(ctx, match, dress, X), panels.rounds_panel(ctx, match, dress), self._rating(ctx)
            ),
            self._board(ctx, side),
            flank(panels.card(ctx, match, dress, O), information),
            gap=32 if ctx.wide else 24,
            pad=(8, 0),
            grow=1,
            justify=CENTRE,
        )
        bar = self._result_bar(ctx) if match.round.outcome else self._play_bar(ctx)
        status = panels.status(ctx, match, dress, self._aside(ctx))
        return frame(status, table, bar, max_width=side + 2 * (_SIDE_WIDTH + 40))

    def round_in_play(self, ctx: Context) -> bool:
        return match_of(ctx).round.outcome is None

    def begun(self, ctx: Context) -> bool:
        match = match_of(ctx)
        if match.format.best_of is None:  # between rounds there is nothing to lose
            return bool(match.round.moves) and self.round_in_play(ctx)
        return bool(match.round.moves or match.finished_count)

    def leave(self, ctx: Context) -> Effects:
        return leave(ctx, self.begun(ctx)) if match_of(ctx).format.best_of is None else super().leave(ctx)

    def cost_of_leaving(self, ctx: Context) -> Effects:
        lost = Outcome(other(ctx.table.seat), by_forfeit=True) if self.round_in_play(ctx) else None
        return adapt(ctx, lost, match_over=True)

    def pause_details(self, ctx: Context) -> Widget | None:
        opponent = opponent_of(ctx)
        if opponent is None:
            return None
        locked = choice("Difficulty", level_names(), opponent.level.value, lambda _: None, disabled=_LOCKED)
        return column(locked, note(_LOCKED, icon_name="lock"), gap=8)

    def on_event(self, event: Event, ctx: Context) -> Effects:
        match, dress = match_of(ctx), dress_of(ctx)
        match event:
            case Placed():
                return reactions.to_move(ctx, match, dress, event), self.change(chosen=None, hint=None)
            case RoundOpened():
                return self.change(chosen=None, hint=None)
            case RoundEnded(outcome) if match.outcome is None:
                return self._result(ctx, outcome)
            case MatchEnded(outcome):
                return self._result(ctx, outcome)
        return super().on_event(event, ctx)

    def _result(self, ctx: Context, outcome: Outcome) -> Effects:
        match = match_of(ctx)
        # A match can end between rounds, and its last round must not be counted again.
        this_round = (ctx.table.match_number, match.finished_count)
        counted = None if this_round == self.counted else match.round.outcome
        victory = self.victory if outcome.winner is None else reactions.victory_message(ctx, self.victory)
        winner = "" if outcome.winner is None else ctx.table.name(outcome.winner)
        return (
            reactions.to_result(ctx, match, dress_of(ctx), outcome),
            Say(victory.replace("{name}", winner)) if victory and winner else None,
            adapt(ctx, counted, match_over=match.outcome is not None),
            self.change(victory=victory, counted=this_round, hint=None),
            self._read_standing(ctx),
        )

    def _read_standing(self, ctx: Context) -> Effects:
        against_computer = ctx.open_session and opponent_of(ctx)
        return self.change(standing=coaching.Standing.read(ctx)) if against_computer else None

    def _rating(self, ctx: Context) -> Widget | None:
        opponent, standing = opponent_of(ctx), self.standing
        return (
            coaching.rating_panel(ctx, match_of(ctx), opponent, standing) if opponent and standing else None
        )

    def _aside(self, ctx: Context) -> str:
        match, table = match_of(ctx), ctx.table
        outcome = match.outcome or match.round.outcome
        if match.outcome and (news := rematch_news(ctx)):
            return news
        if outcome and outcome.winner is not None and ctx.theme.victory_messages:
            return self.victory.replace("{name}", table.name(outcome.winner))
        waiting = ctx.session.mode == "network" and table.awaited == (other(table.seat),)
        return f"Waiting for {table.name(other(table.seat))}…" if waiting else ""

    def _board(self, ctx: Context, side: float) -> Widget:
        round_ = match_of(ctx).round
        place = placing(self, ctx, self.chosen, lambda cell: Send(Place(cell)))
        hinted = {self.hint.cell: hint_mark(round_.position, side)} if self.hint else {}
        return board_widget(
            round_.position,
            dress_of(ctx),
            side,
            place if round_.position.side == ctx.table.seat else None,
            closed="The round is over." if round_.outcome else "",
            last_move=round_.moves[-1] if round_.moves else None,
            press_twice=ctx.settings.press_twice,
            chosen=self.chosen,
            annotate=hinted.get,
            seat=round_.position.side if ctx.session.mode == "local" else None,
            autofocus=round_.outcome is None,
        )

    def _play_bar(self, ctx: Context) -> Widget:
        claim, hint = overdue_claim(ctx), coaching.hint_button(ctx, match_of(ctx))
        room = 0 if claim else ctx.width - (600 if hint else 480) * ctx.settings.text_size
        hinted = [Action.HINT] if hint else []
        return row(
            pause_button(ctx),
            hints(ctx, room, *MOVE, (Action.CONFIRM, _("Place")), Action.PAUSE, *hinted),
            claim,
            hint,
            button("Forfeit", ask_to_forfeit(ctx, whole_match=False), "flag"),
            key="play bar",
            gap=16,
            pad=(8, 8),
        )

    def _result_bar(self, ctx: Context) -> Widget:
        match = match_of(ctx)
        settle = button("Call it a draw", Send(CallDraw()), "equal") if match.draw_on_offer else None
        onward = self.onward_button(ctx) if match.outcome else _next_round_button(ctx)
        first, second = (chair.player for chair in ctx.table.chairs)
        review = button(
            "Review", Push(NoughtsReview(match, (first, second))), "search", shortcut=Action.REVIEW
        )
        buttons = (self.menu_button(ctx), spacer(), settle or overdue_claim(ctx), review, onward)
        return row(*buttons, key="result bar", gap=16, pad=(8, 8), entrance=Entrance.FADE)


def match_of(ctx: Context) -> Match:
    match = ctx.table.match
    assert isinstance(match, Match)
    return match


def dress_of(ctx: Context) -> Dress:
    first, second = ctx.table.chairs
    return Dress.of(ctx.theme, (first.player.colour, second.player.colour))


def _next_round_button(ctx: Context) -> Widget:
    match, table = match_of(ctx), ctx.table
    words, icon_name = ("Restart", "refresh") if match.format.best_of is None else ("Next round", "play")
    if match.replay_due:
        words = "Keep playing"
    waiting = f"Waiting for {table.name(other(table.seat))}…" if match.ready[table.seat] else ""
    return button(words, Agree(NextRound()), icon_name, Look.PRIMARY, autofocus=True, disabled=waiting)
