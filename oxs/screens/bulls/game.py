"""A match of Bulls & Cows in any mode, from the secrets to the summary.

It draws the view of the seat at the controls, which on a shared device is whoever must act next.
"""

import math
from dataclasses import dataclass, field

from oxs.rules.bulls.codes import CODE_LENGTHS
from oxs.rules.bulls.match import MatchView
from oxs.rules.bulls.messages import NextRound
from oxs.rules.bulls.round import Stage
from oxs.rules.game import Event, other
from oxs.screens.bulls import advance, interludes, keypad, results
from oxs.screens.bulls.advance import Advance
from oxs.screens.bulls.boards import board
from oxs.screens.bulls.console import HURRY_SECONDS, main_button, refusal, seconds_left
from oxs.screens.bulls.header import header
from oxs.screens.bulls.reactions import TABLE, react
from oxs.screens.bulls.review import BullsReview
from oxs.screens.bulls.scratch import Scratch, match_of
from oxs.screens.bulls.validation import validation_console
from oxs.screens.common.confirm import ask_to_forfeit
from oxs.screens.common.hints import Meaning, hints
from oxs.screens.common.page import frame
from oxs.screens.common.table_screen import TableScreen, overdue_claim, pause_button
from oxs.screens.effects import Agree, Push
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import row, spacer, stack
from oxs.ui.content import Skin
from oxs.ui.controls import button
from oxs.ui.effects import Say, Sound
from oxs.ui.input import Device
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Widget

_WIDTH = 1200


@dataclass(frozen=True)
class BullsGame(TableScreen):
    """`popped` counts the icons of the latest score that have arrived, and `caught` turns the table red.

    `ticked` is the last second of a clock that was sounded.
    """

    scratch: Scratch = field(default=Scratch())
    advance: Advance = field(default=Advance())
    popped: int = max(CODE_LENGTHS)
    caught: bool = False
    ticked: int = 0

    def character(self) -> Theme:
        return BARN

    def view(self, ctx: Context) -> Widget:
        match = match_of(ctx)
        outcome, scratch = match.outcome or match.round.outcome, self.scratch.current(ctx)
        table = row(
            board(ctx, 0, scratch),
            self._console(ctx, scratch),
            board(ctx, 1, scratch),
            key=TABLE,
            gap=16,
            pad=(8, 4),
            grow=1,
            align=None,
        )
        bar = self._result_bar(ctx) if outcome else _play_bar(ctx)
        wash = "error" if self.caught else results.mood(ctx, outcome) if outcome else None
        backdrop = Widget(key="backdrop", skin=Skin(wash and f"{wash}.wash", radius=0))
        return stack(backdrop, frame(header(ctx), table, bar, max_width=_WIDTH))

    def round_in_play(self, ctx: Context) -> bool:
        return match_of(ctx).round.outcome is None

    def begun(self, ctx: Context) -> bool:
        match = match_of(ctx)
        return bool(
            match.finished_rounds or match.round.pending or any(s.attempts for s in match.round.sides)
        )

    def refresh(self, ctx: Context) -> float | None:
        left = seconds_left(ctx) or self.advance.seconds_left(ctx)
        if not (left and ctx.table.clock_running):
            return super().refresh(ctx)
        return left % 1 or 1.0

    def on_update(self, ctx: Context) -> Effects:
        second = math.ceil(seconds_left(ctx) or 0)
        if (
            second == self.ticked
            or not 0 < second <= HURRY_SECONDS
            or ctx.table.seat not in ctx.table.awaited
        ):
            return self.advance.when_due(ctx)
        warning = Say(f"{second} seconds left") if second == HURRY_SECONDS else None
        return Sound("tick"), warning, self.change(ticked=second)

    def on_event(self, event: Event, ctx: Context) -> Effects:
        return react(event, ctx), super().on_event(event, ctx)

    def on_refusal(self, reason: str, ctx: Context) -> Effects:
        return refusal(reason)

    def _console(self, ctx: Context, scratch: Scratch) -> Widget:
        match = match_of(ctx)
        match match.round.stage:
            case Stage.OVER if match.outcome:
                return results.match_console(ctx)
            case Stage.OVER:
                return results.round_console(ctx, self.advance.widget(ctx))
            case Stage.HAND_OVER:
                return interludes.hand_over_console(ctx)
            case Stage.FEEDBACK:
                return interludes.feedback_console(ctx, self.popped)
            case _ if not _entering(match):
                return interludes.waiting_console(ctx, self.popped)
            case Stage.SECRETS:
                return keypad.secret_console(ctx, scratch)
            case Stage.VALIDATE:
                return validation_console(ctx, scratch)
        return keypad.guess_console(ctx, scratch, self.popped)

    def _result_bar(self, ctx: Context) -> Widget:
        match, table = match_of(ctx), ctx.table
        players = (table.chairs[0].player, table.chairs[1].player)
        review = button("Review", (advance.stop(ctx), Push(BullsReview(match, players))), "search")
        waiting = f"Waiting for {table.name(other(table.seat))}…" if match.ready[table.seat] else ""
        onward = (
            self.onward_button(ctx)
            if match.outcome
            else main_button(ctx, "Next round", Agree(NextRound()), "play", disabled=waiting, min_height=48)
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
    claim = overdue_claim(ctx)
    room = 0 if claim else min(ctx.width, _WIDTH) - 480 * ctx.settings.text_size
    forfeit = button("Forfeit", ask_to_forfeit(ctx, whole_match=False), "flag")
    return _bar(pause_button(ctx), hints(ctx, room, *_meanings(ctx)), claim, forfeit)


def _bar(*children: Widget | None) -> Widget:
    return row(*children, gap=16, pad=(8, 4))
