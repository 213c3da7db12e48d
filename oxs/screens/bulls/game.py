"""A match of Bulls & Cows in any mode, from the secrets to the summary.

It draws the view of the seat at the controls, which on a shared device is whoever must act next.
"""

import math
from dataclasses import field

from oxs.rules.bulls.codes import CODE_LENGTHS
from oxs.rules.bulls.match import MatchView
from oxs.rules.bulls.messages import NextRound
from oxs.rules.bulls.round import Stage
from oxs.rules.game import SEATS, Event
from oxs.screens.bulls import between_turns, keypad, results
from oxs.screens.bulls.boards import board, board_height
from oxs.screens.bulls.countdown import Countdown, stopped
from oxs.screens.bulls.header import header
from oxs.screens.bulls.pieces import is_short
from oxs.screens.bulls.reactions import TABLE, react
from oxs.screens.bulls.review import BullsReview
from oxs.screens.bulls.stage import HURRY_SECONDS, main_button, refusal, seconds_left, time_left_words
from oxs.screens.bulls.state import UnsentInput, match_of
from oxs.screens.bulls.validation import validation_panel
from oxs.screens.common.hints import Meaning, hints
from oxs.screens.common.page import frame
from oxs.screens.common.table_screen import TableScreen, forfeit_button, overdue_claim, pause_button
from oxs.screens.common.wording import waiting_for_rival
from oxs.screens.effects import Agree, Push
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import but, column, row, spacer, stack
from oxs.ui.content import Skin
from oxs.ui.controls import button
from oxs.ui.effects import Say, Sound
from oxs.ui.input import Device
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Widget

_WIDTH = 1200


class BullsGame(TableScreen):
    """`clues_shown` counts those of the latest score that have arrived. A `lie_caught` turns the table red.

    `last_tick` is the last second of a clock that was sounded.
    """

    unsent: UnsentInput = field(default=UnsentInput())
    countdown: Countdown = field(default=Countdown())
    clues_shown: int = max(CODE_LENGTHS)
    lie_caught: bool = False
    last_tick: int = 0

    def character(self) -> Theme:
        return BARN

    def view(self, ctx: Context) -> Widget:
        match = match_of(ctx)
        outcome, unsent = match.outcome or match.round.outcome, self.unsent.current(ctx)
        first, second = (board(ctx, seat, unsent, self._set_input) for seat in SEATS)
        stage = self._stage_panel(ctx, unsent)
        if ctx.upright:
            table = column(row(first, second, gap=16, height=board_height(ctx), align=None), stage)
        else:
            table = row(first, stage, second, align=None)
        table = but(table, key=TABLE, gap=8 if is_short(ctx) else 16, pad=(8, 4), grow=1)
        bar = self._result_bar(ctx) if outcome else _play_bar(ctx)
        wash = "error" if self.lie_caught else results.result_ink(ctx, outcome) if outcome else None
        backdrop = Widget(key="backdrop", skin=Skin(wash and f"{wash}.wash", radius=0))
        return stack(backdrop, frame(header(ctx), table, bar, max_width=_WIDTH))

    def begun(self, ctx: Context) -> bool:
        match = match_of(ctx)
        return bool(
            match.finished_rounds or match.round.pending or any(s.attempts for s in match.round.sides)
        )

    def refresh(self, ctx: Context) -> float | None:
        left = seconds_left(ctx) or self.countdown.seconds_left(ctx)
        if not (left and ctx.table.clock_running):
            return super().refresh(ctx)
        return left % 1 or 1.0

    def on_update(self, ctx: Context) -> Effects:
        if self.countdown.seconds_left(ctx) == 0 and ctx.table.clock_running:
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

    def _stage_panel(self, ctx: Context, unsent: UnsentInput) -> Widget:
        match = match_of(ctx)
        match match.round.stage:
            case Stage.OVER if match.outcome:
                return results.match_panel(ctx)
            case Stage.OVER:
                countdown = self.countdown.widget(ctx, lambda changed: self.change(countdown=changed))
                return results.round_panel(ctx, countdown)
            case Stage.HAND_OVER:
                return between_turns.hand_over_panel(ctx)
            case Stage.FEEDBACK:
                return between_turns.feedback_panel(ctx, self.clues_shown)
            case _ if not _entering(match):
                return between_turns.waiting_panel(ctx, self.clues_shown)
            case Stage.SECRETS:
                return keypad.secret_panel(ctx, unsent, self._set_input)
            case Stage.VALIDATE:
                return validation_panel(ctx, unsent, self._set_input)
        return keypad.guess_panel(ctx, unsent, self._set_input, self.clues_shown)

    def _result_bar(self, ctx: Context) -> Widget:
        match, table = match_of(ctx), ctx.table
        open_review = self.change(countdown=stopped(ctx)), Push(BullsReview(match, table.players))
        review = button(_("Review"), open_review, "search", key="review")
        waiting = waiting_for_rival(ctx) if match.ready[table.seat] else ""
        onward = (
            self.onward_button(ctx)
            if match.outcome
            else main_button(
                ctx, _("Next round"), Agree(NextRound()), "play", disabled=waiting, min_height=48
            )
        )
        return _bar(self.menu_button(ctx), spacer(), overdue_claim(ctx), review, onward)


def _meanings(ctx: Context) -> tuple[Meaning, ...]:
    match = match_of(ctx)
    if match.round.stage in (Stage.HAND_OVER, Stage.FEEDBACK):
        return (Action.CONFIRM, _("Continue")), Action.PAUSE
    on_pad = ctx.device is Device.GAMEPAD
    if not _entering(match):
        return (Action.CONFIRM if on_pad else Action.REVEAL, _("Reveal")), Action.PAUSE
    if on_pad:
        return *MOVE, Action.CONFIRM, Action.DELETE, Action.PAUSE
    return ("0–9", _("Type")), (Action.CONFIRM, _("Confirm")), Action.REVEAL, Action.DELETE


def _entering(match: MatchView) -> bool:
    """A guess can be typed ahead, except where its digits would land in the validation that comes first."""
    ahead = match.round.stage is Stage.GUESS and not match.format.validated_by_hand
    return match.seat in match.awaited or ahead


def _play_bar(ctx: Context) -> Widget:
    pause, claim, forfeit = pause_button(ctx), overdue_claim(ctx), forfeit_button(ctx)
    taken = sum(ctx.width_of(each) + 16 for each in (pause, claim, forfeit) if each)
    room = min(ctx.width - 32, _WIDTH) - 16 - taken
    return _bar(pause, hints(ctx, room, *_meanings(ctx)), claim, forfeit)


def _bar(*children: Widget | None) -> Widget:
    return row(*children, gap=16, pad=(8, 4))
