"""The stages with nothing to enter: a hand-over, a guess's feedback, and waiting for the other seat."""

from oxs.rules.bulls.messages import Proceed
from oxs.rules.bulls.round import LIE_PENALTY, Row, Stage
from oxs.rules.game import other
from oxs.screens.bulls.pieces import (
    MASK,
    TileSize,
    avatar,
    code_tiles,
    is_tall,
    spoken,
)
from oxs.screens.bulls.stage import clock, main_button, stage_panel
from oxs.screens.bulls.state import match_of
from oxs.screens.bulls.tally import tally_in_words
from oxs.screens.common.widgets import explanation
from oxs.screens.effects import IgnoreSecondPress, Send
from oxs.screens.screen import Context
from oxs.text import _, ngettext
from oxs.ui.build import CENTRE, but, caption, column, heading, icon, row, text
from oxs.ui.content import Dots
from oxs.ui.motion import RESTING_AFTER
from oxs.ui.widget import Role, Widget


def hand_over_words(ctx: Context) -> tuple[str, str]:
    """The next player's task, and any warning."""
    match = match_of(ctx)
    no_peeking = _("No peeking, {name}.", name=ctx.table.rival_name)
    if match.round.unlocked:
        return _("Set your secret"), no_peeking
    if match.round.pending:
        return _("Validate the guess"), no_peeking
    return _("Make your guess"), _("The clock starts when you are ready.") if match.format.timed else ""


def hand_over_panel(ctx: Context) -> Widget:
    match, table = match_of(ctx), ctx.table
    ink = table.chairs[match.seat].player.colour
    task, warning = hand_over_words(ctx)
    # Only a validation could be confirmed by a second press, so the other stages take input at once.
    onward = Send(Proceed()), IgnoreSecondPress() if match.round.pending else None
    return stage_panel(
        ctx,
        row(avatar(ink, 144), justify=CENTRE),
        heading(table.name(match.seat), 32, at=CENTRE),
        heading(task, 20, f"{ink}.text", CENTRE),
        explanation(warning) if warning else None,
        foot=main_button(ctx, _("Ready"), onward, "play"),
        ink=ink,
    )


def cracked_words(ctx: Context) -> str:
    name = ctx.table.name(other(match_of(ctx).round.starter))
    return _("Cracked! {name} has one reply to draw level.", name=name)


def feedback_verdict(ctx: Context) -> tuple[str, str]:
    """What there is to add to the last guess's score, and its ink."""
    match = match_of(ctx)
    guesser = match.round.last_guesser
    last = match.round.sides[guesser].last_row
    if last and last.claimed:
        fine = ngettext(
            "You said {score}. That costs {count} point.",
            "You said {score}. That costs {count} points.",
            LIE_PENALTY,
            score=last.claimed,
        )
        return fine, "error.text"
    if last and last.found:
        return cracked_words(ctx), "win.text"
    return _("Well counted.") if last and match.seat != guesser else "", "win.text"


def feedback_panel(ctx: Context, clues_shown: int) -> Widget:
    match = match_of(ctx)
    guesser = match.round.last_guesser
    last, keeps_device = match.round.sides[guesser].last_row, match.seat != guesser
    words = _("Your turn") if keeps_device else _("Pass device")
    onward = main_button(
        ctx, words, (Send(Proceed()), None if keeps_device else IgnoreSecondPress()), "forward"
    )
    if last is None:
        return stage_panel(
            ctx,
            row(icon("clock", "warning.text", 112), justify=CENTRE),
            heading(_("Out of time"), 32, at=CENTRE),
            explanation(_("That uses up an attempt.")),
            foot=onward,
            ink="warning",
        )
    verdict, ink = feedback_verdict(ctx)
    return stage_panel(
        ctx,
        heading(_("Incorrect!"), 32, "error.text", CENTRE) if last.claimed else None,
        _scored(ctx, last, _("The guess was {code}", code=spoken(last.guess)), clues_shown),
        text(verdict, 18, ink, at=CENTRE) if verdict else None,
        foot=onward,
        ink="error" if last.claimed else "win" if last.found else None,
        gap=12,
    )


def waiting_panel(ctx: Context, clues_shown: int) -> Widget:
    match = match_of(ctx)
    last = match.mine.last_row if match.round.stage is Stage.GUESS else None
    code = last.guess if last else match.round.pending
    dots = Widget(key="dots", content=Dots("accent.text"), width=64, height=24, pulse=RESTING_AFTER)
    if code:
        shown = _scored(ctx, last, spoken(code), clues_shown) if last else _code(ctx, code, spoken(code))
        # Translators: above the tiles of the guess.
        opening = (caption(_("You guessed"), CENTRE), shown)
        if match.mine.found:
            opening = (heading(_("Cracked!"), 32, "win.text", CENTRE), shown)
    else:
        lock = row(icon("lock", "accent.text", 96), justify=CENTRE)
        opening = (lock, code_tiles(MASK * match.format.digits, TileSize.LARGE, "accent"))
    return stage_panel(
        ctx,
        *opening,
        explanation(_rivals_task(ctx)),
        row(dots, justify=CENTRE),
        head=clock(ctx),
        ink="win" if match.mine.found else None,
        gap=12,
    )


def _code(ctx: Context, code: str, label: str) -> Widget:
    return code_tiles(code, TileSize.LARGE if is_tall(ctx) else TileSize.SLOT, role=Role.ITEM, label=label)


def _scored(ctx: Context, guessed: Row, label: str, clues_shown: int) -> Widget:
    size = 80 if is_tall(ctx) else 56
    code, tally = _code(ctx, guessed.guess, label), tally_in_words(ctx, guessed, size, clues_shown)
    if ctx.upright:  # long words wrap, and leave the tiles their room
        return row(but(code, width=ctx.width_of(code)), tally, gap=24, justify=CENTRE)
    return column(code, tally, gap=16)


def _rivals_task(ctx: Context) -> str:
    round_, name = match_of(ctx).round, ctx.table.rival_name
    if round_.stage is Stage.SECRETS:
        return _("Your secret is locked in.\n{name} is choosing theirs.", name=name)
    if round_.pending:
        return _("{name} is counting your bulls and cows.", name=name)
    return _("{name} is guessing.", name=name)
