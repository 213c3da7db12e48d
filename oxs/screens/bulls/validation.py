"""Hard mode: counting the bulls and cows of the other player's guess by hand."""

from dataclasses import replace

from oxs.rules.bulls.codes import DIGITS, Clue, Score
from oxs.rules.bulls.messages import Validate
from oxs.screens.bulls.pieces import TileSize, clue_model, code_tiles, is_short, is_tall, spoken
from oxs.screens.bulls.stage import (
    ENTRY,
    after_click,
    clock,
    hidden_shortcuts,
    main_button,
    own_secret,
    refusal,
    reveal_button,
    stage_panel,
)
from oxs.screens.bulls.state import SetInput, UnsentInput, match_of
from oxs.screens.common.widgets import equal_row
from oxs.screens.effects import Send
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, but, caption, column, heading, row
from oxs.ui.content import Skin
from oxs.ui.controls import icon_button
from oxs.ui.effects import Say
from oxs.ui.input import Device
from oxs.ui.widget import Effects, Role, Widget

# A stepper's name, its two buttons, and how its count is read.
_STEPPER_WORDS = {
    Clue.BULL: (N_("Bulls"), N_("Fewer bulls"), N_("More bulls"), N_("Bulls: {count}")),
    Clue.COW: (N_("Cows"), N_("Fewer cows"), N_("More cows"), N_("Cows: {count}")),
}
_OUT_OF_RANGE = {Clue.BULL: N_("Bulls run from 0 to {most}."), Clue.COW: N_("Cows run from 0 to {most}.")}


def validation_panel(ctx: Context, unsent: UnsentInput, set_input: SetInput) -> Widget:
    match = match_of(ctx)
    guess, secret = match.round.pending or "", match.mine.secret or ""
    shown = column(
        # Translators: above the tiles of the other player's guess.
        caption(_("They guessed"), CENTRE),
        code_tiles(guess, TileSize.LARGE if ctx.upright else TileSize.SLOT),
        role=Role.ITEM,
        label=_("They guessed {code}", code=spoken(guess)),
        gap=8,
    )
    pair = [_stepper(ctx, unsent, set_input, clue) for clue in _STEPPER_WORDS]
    steppers = equal_row(*pair) if is_short(ctx) else column(*pair)
    reveal = reveal_button(ctx, unsent, set_input, secret, compact=True)
    return stage_panel(
        ctx,
        shown,
        row(
            caption(_("Your secret"), 1, role=Role.NONE, fit=True, max_width=100),
            own_secret(unsent, secret),
            reveal,
            gap=12,
            justify=CENTRE,
        ),
        column(but(steppers, key=ENTRY, gap=8), _typed_counts(ctx, unsent, set_input)),
        head=clock(ctx),
        foot=main_button(ctx, _("Confirm"), Send(Validate(unsent.claim)), "check"),
    )


def _set_count(ctx: Context, unsent: UnsentInput, set_input: SetInput, clue: Clue, count: int) -> Effects:
    digits, claim = match_of(ctx).format.digits, unsent.claim
    if not 0 <= count <= digits:
        return refusal(_(_OUT_OF_RANGE[clue], most=digits))
    claim = Score(count, claim.cows) if clue is Clue.BULL else Score(claim.bulls, count)
    return set_input(replace(unsent, claim=claim)), Say(str(claim))


def _stepper(ctx: Context, unsent: UnsentInput, set_input: SetInput, clue: Clue) -> Widget:
    name, fewer, more, reading = _STEPPER_WORDS[clue]
    count = unsent.claim.bulls if clue is Clue.BULL else unsent.claim.cows

    def step(words: str, change: int, sign: str) -> Widget:
        does = _set_count(ctx, unsent, set_input, clue, count + change), after_click(ctx)
        return icon_button(_(words), does, sign, key=f"{clue} {sign}", repeatable=True, sound="digit")

    typed_next = clue is unsent.counting and ctx.device is Device.KEYBOARD
    return row(
        clue_model(clue, 56 if is_tall(ctx) else 40),
        heading(_(name), 20, role=Role.NONE, grow=1),
        step(fewer, -1, "minus"),
        heading(str(count), 32, at=CENTRE, role=Role.TEXT, label=_(reading, count=count), width=32),
        step(more, 1, "plus"),
        key=f"{clue} stepper",
        skin=Skin("well", "accent" if typed_next else "border", 16, 2 if typed_next else 1),
        pad=(8, 8),
        gap=6,
    )


def _typed_counts(ctx: Context, unsent: UnsentInput, set_input: SetInput) -> Widget:
    """Digits set the bulls and the cows in turn, and Backspace starts again."""
    moved_on = replace(unsent, counting=Clue.COW if unsent.counting is Clue.BULL else Clue.BULL)
    actions: dict[Action | str, Effects] = {
        digit: _set_count(ctx, moved_on, set_input, unsent.counting, int(digit)) for digit in DIGITS
    }
    cleared = replace(unsent, claim=Score(0, 0), counting=Clue.BULL)
    actions[Action.DELETE] = set_input(cleared), Say(str(cleared.claim))
    return hidden_shortcuts(actions)
