"""A match of Bulls & Cows in any mode, from the secrets to the summary.

It draws the view of the seat at the controls, which on a shared device is whoever must act next.
"""

import math
from collections.abc import Mapping
from dataclasses import field

from oxs.ai.bulls.space import space_of
from oxs.rules.bulls.match import MatchView
from oxs.rules.bulls.messages import Guess, NextRound
from oxs.rules.bulls.round import Stage
from oxs.rules.game import SEATS, Event, other
from oxs.screens.bulls import between_turns, layout, results
from oxs.screens.bulls.boards import is_covered, own_board, plain_board
from oxs.screens.bulls.clues import Look
from oxs.screens.bulls.countdown import Countdown, stopped
from oxs.screens.bulls.guessing import Desk, guess_panel, guessing_hints
from oxs.screens.bulls.header import header
from oxs.screens.bulls.listing import open_home
from oxs.screens.bulls.reactions import react
from oxs.screens.bulls.review import BullsReview
from oxs.screens.bulls.secret import secret_panel
from oxs.screens.bulls.stage import HURRY_SECONDS, clock, main_button, refusal, seconds_left, time_left_words
from oxs.screens.bulls.state import UnsentInput, match_of, round_id
from oxs.screens.bulls.summary import spoken_summary, summary_panel
from oxs.screens.bulls.tally import ALL_CLUES
from oxs.screens.bulls.validation import validation_panel
from oxs.screens.bulls.worksheet import Worksheet
from oxs.screens.common.hints import Meaning, hints
from oxs.screens.common.table_screen import TableScreen, forfeit_button, online_offer, pause_button
from oxs.screens.common.widgets import primary_button
from oxs.screens.common.wording import waiting_for_rival
from oxs.screens.effects import Agree, Decide, IgnoreSecondPress, Push, Send, Work
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import spacer
from oxs.ui.controls import button
from oxs.ui.effects import Say, Sound
from oxs.ui.input import Device
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Widget

_DEDUCING = (Stage.GUESS, Stage.VALIDATE, Stage.FEEDBACK)


class BullsGame(TableScreen):
    """`worksheets` are this round's, by round and seat. No other screen, seat or machine is given them.

    `clues_shown` counts those of the latest score that have arrived. A `lie_caught` turns the table red.
    `last_tick` is the last second of a clock that was sounded, and `summed_up` the match whose summary shows.
    """

    unsent: UnsentInput = field(default=UnsentInput())
    worksheets: Mapping[tuple[object, int], Worksheet] = field(default_factory=dict)
    countdown: Countdown = field(default=Countdown())
    clues_shown: int = ALL_CLUES
    lie_caught: bool = False
    last_tick: int = 0
    summed_up: int | None = None

    def character(self) -> Theme:
        return BARN

    def on_open(self, ctx: Context) -> Effects:
        format_ = match_of(ctx).format
        return Work(lambda: space_of(format_.digits), lambda _space: None) if any(format_.assists) else None

    def view(self, ctx: Context) -> Widget:
        match, desk = match_of(ctx), self._desk(ctx)
        outcome, unsent = match.outcome or match.round.outcome, self.unsent.current(ctx)
        stage = self._stage_panel(ctx, unsent, desk)
        if match.round.stage in _DEDUCING:
            flagged = desk.objection.attempt if desk.objection else None
            # Without a stage of feedback, the clues arrive on the board.
            arrived = self.clues_shown if _can_type(match) and not match.format.shared else None
            mine = own_board(ctx, Look(desk.sheet.notes, flagged=flagged, arrived=arrived))
            theirs = plain_board(ctx, other(match.seat), unsent, self._set_input)
            table = layout.clues_in_the_middle(ctx, stage, mine, theirs)
        else:
            first, second = (plain_board(ctx, seat, unsent, self._set_input) for seat in SEATS)
            table = layout.stage_in_the_middle(ctx, first, stage, second, over=outcome is not None)
        bar = self._result_bar(ctx) if outcome else _play_bar(ctx, desk)
        wash = "error" if self.lie_caught else results.result_ink(ctx, outcome) if outcome else None
        # It has Player 1 first, so it shows only while the boards do too.
        rematches = None if match.round.stage in _DEDUCING else self.running_score(ctx)
        return layout.playing_page(header(ctx, rematches), table, bar, wash)

    def begun(self, ctx: Context) -> bool:
        return match_of(ctx).begun

    def after_leaving(self, ctx: Context) -> Effects:
        return None if self.organiser else Decide(open_home)

    def refresh(self, ctx: Context) -> float | None:
        left = seconds_left(ctx) or self._countdown_left(ctx)
        if not (left and (ctx.table.clock_running or ctx.table.outcome)):
            return super().refresh(ctx)
        return left % 1 or 1.0

    def on_update(self, ctx: Context) -> Effects:
        return super().on_update(ctx) or self._follow_the_clock(ctx)

    def _follow_the_clock(self, ctx: Context) -> Effects:
        if self._countdown_left(ctx) == 0 and ctx.table.outcome:
            return self._show_summary(ctx)
        if self._countdown_left(ctx) == 0 and ctx.table.clock_running:
            return Agree(NextRound()), self.change(countdown=stopped(ctx))
        second = math.ceil(seconds_left(ctx) or 0)
        if (
            second == self.last_tick
            or not 0 < second <= HURRY_SECONDS
            or ctx.table.seat not in ctx.table.awaited
        ):
            return None
        warning = Say(time_left_words(second)) if second == HURRY_SECONDS else None
        return Sound("tick"), warning, self.change(last_tick=second)

    def on_event(self, event: Event, ctx: Context) -> Effects:
        reaction = react(
            event,
            ctx,
            show_clues=lambda count: self.change(clues_shown=count),
            turn_red=lambda red: self.change(lie_caught=red),
        )
        return reaction, super().on_event(event, ctx)

    def on_refusal(self, reason: str, ctx: Context) -> Effects:
        return refusal(reason)

    def _set_input(self, unsent: UnsentInput) -> Effects:
        return self.change(unsent=unsent)

    def _desk(self, ctx: Context) -> Desk:
        match, this_round = match_of(ctx), round_id(ctx)
        sheets = {key: sheet for key, sheet in self.worksheets.items() if key[0] == this_round}
        own = None if is_covered(ctx) else sheets.get((this_round, match.seat))
        return Desk(
            (own or Worksheet.blank(match.format.digits)).after(match.mine.attempts),
            match.mine.rows,
            match.format.hard,
            match.format.assists[match.seat],
            change=lambda sheet: self.change(worksheets=sheets | {(this_round, match.seat): sheet}),
            send=lambda code: Send(Guess(code)),
            waiting="" if match.seat in match.awaited else waiting_for_rival(ctx),
            live=ctx.table.clock_running,
        )

    def _stage_panel(self, ctx: Context, unsent: UnsentInput, desk: Desk) -> Widget:
        match = match_of(ctx)
        match match.round.stage:
            case Stage.OVER if self._shows_summary(ctx):
                return summary_panel(ctx)
            case Stage.OVER:
                countdown = self.countdown.widget(ctx, lambda changed: self.change(countdown=changed))
                return results.round_panel(ctx, countdown)
            case Stage.HAND_OVER:
                return between_turns.hand_over_panel(ctx)
            case Stage.FEEDBACK:
                return between_turns.feedback_panel(ctx, self.clues_shown)
            case _ if not _can_type(match):
                return between_turns.waiting_panel(ctx, self.clues_shown)
            case Stage.SECRETS:
                return secret_panel(ctx, unsent, self._set_input)
            case Stage.VALIDATE:
                return validation_panel(ctx, unsent, self._set_input)
        if desk.waiting:
            return guess_panel(ctx, desk, _("Their turn"), None, clock(ctx))
        return guess_panel(ctx, desk, _("Your turn"), ctx.table.chairs[match.seat].player.colour, clock(ctx))

    def _shows_summary(self, ctx: Context) -> bool:
        """It follows the result of the deciding round, unless that was given up."""
        outcome = ctx.table.outcome
        return outcome is not None and (outcome.by_forfeit or self.summed_up == ctx.table.match_number)

    def _show_summary(self, ctx: Context) -> Effects:
        shown = self.change(summed_up=ctx.table.match_number, countdown=stopped(ctx))
        return shown, Say(spoken_summary(ctx)), IgnoreSecondPress()

    def _countdown_left(self, ctx: Context) -> float | None:
        return None if self._shows_summary(ctx) else self.countdown.seconds_left(ctx)

    def _result_bar(self, ctx: Context) -> Widget:
        match, table = match_of(ctx), ctx.table
        open_review = self.change(countdown=stopped(ctx)), Push(BullsReview(match, table.players))
        # Translators: going back over a finished round: a button, and the title of that screen.
        review = button(_("Review"), open_review, "search", key="review")
        if match.outcome:
            onward = self._after_the_match(ctx)
        else:
            waiting = waiting_for_rival(ctx) if match.ready[table.seat] else ""
            next_round = Agree(NextRound())
            onward = (main_button(ctx, _("Next round"), next_round, "play", disabled=waiting, min_height=48),)
        return layout.button_bar(self.menu_button(ctx), spacer(), online_offer(ctx), review, *onward)

    def _after_the_match(self, ctx: Context) -> tuple[Widget, ...]:
        """One button turns between the last round and the summary, so that the others keep their places."""
        outcome = ctx.table.outcome
        if outcome and outcome.by_forfeit:
            return (self.onward_button(ctx),)
        if self._shows_summary(ctx):
            back = button(_("Last round"), self.change(summed_up=None), "back", key="summary", min_width=160)
            return back, self.onward_button(ctx)
        summary = primary_button(_("Summary"), Decide(self._show_summary), "trophy", key="summary")
        return summary, self.onward_button(ctx, primary=False)


def _can_type(match: MatchView) -> bool:
    """A guess can be typed ahead, except where its digits would land in the validation that comes first."""
    ahead = match.round.stage is Stage.GUESS and not (match.format.validated_by_hand or match.mine.found)
    return match.seat in match.awaited or ahead


def _meanings(ctx: Context, desk: Desk) -> tuple[Meaning, ...]:
    match, on_pad = match_of(ctx), ctx.device is Device.GAMEPAD
    if match.round.stage in (Stage.HAND_OVER, Stage.FEEDBACK):
        return (Action.CONFIRM, _("Continue")), Action.PAUSE
    if not _can_type(match):
        return (Action.CONFIRM if on_pad else Action.REVEAL, _("Reveal")), Action.PAUSE
    if match.round.stage is Stage.GUESS:
        return *guessing_hints(ctx, desk), Action.PAUSE if on_pad else Action.REVEAL
    if on_pad:
        return *MOVE, Action.CONFIRM, Action.DELETE, Action.PAUSE
    return ("0–9", _("Type")), (Action.CONFIRM, _("Confirm")), Action.REVEAL, Action.DELETE


def _play_bar(ctx: Context, desk: Desk) -> Widget:
    pause, claim, forfeit = pause_button(ctx), online_offer(ctx), forfeit_button(ctx)
    room = layout.bar_width(ctx) - sum(ctx.width_of(each) + 16 for each in (pause, claim, forfeit) if each)
    return layout.button_bar(pause, hints(ctx, room, *_meanings(ctx, desk)), claim, forfeit)
