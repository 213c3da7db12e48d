"""Entering a secret, which stays masked."""

from dataclasses import replace

from oxs.rules.bulls.codes import DIGITS
from oxs.rules.bulls.messages import SetSecret
from oxs.screens.bulls.keypad import REPEATED, delete_button, full_words, key_props, keypad
from oxs.screens.bulls.pieces import MASK, TileSize, digit_tile, empty_slot, spoken
from oxs.screens.bulls.stage import (
    ENTRY,
    after_click,
    hidden_shortcuts,
    main_button,
    main_key,
    refusal,
    reveal_button,
    stage_panel,
)
from oxs.screens.bulls.state import SetInput, UnsentInput, match_of
from oxs.screens.effects import Send
from oxs.screens.screen import Context
from oxs.text import _, ngettext
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, but, column, heading, row, stack
from oxs.ui.content import Skin
from oxs.ui.effects import Focus, Say
from oxs.ui.input import Device
from oxs.ui.widget import Effects, Entrance, Role, Widget

_LOCK = "lock in"
_SLOT_RADIUS = 12


def secret_panel(ctx: Context, unsent: UnsentInput, set_input: SetInput) -> Widget:
    digits, typed = match_of(ctx).format.digits, unsent.typed
    shown, words = MASK * len(typed), _progress(ctx, typed)
    if unsent.revealed:
        shown, words = typed, spoken(typed)
    lock = main_button(ctx, _("Lock in"), Send(SetSecret(typed)), "lock", grow=1)
    # The focus rests in a password field, where Enter locks in, so that a screen reader echoes no digit.
    by_pad = ctx.device is Device.GAMEPAD
    field = Widget(
        key=lock.key,
        role=Role.FIELD,
        secret=True,
        label=_("Your secret"),
        value=MASK * len(typed),
        on_press=lock.on_press,
        autofocus=lock.autofocus and not by_pad,
        skin=Skin(radius=_SLOT_RADIUS),
    )
    task = ngettext("Choose {count} different digit", "Choose {count} different digits", digits)
    left = typed[:-1]
    delete = delete_button(
        (set_input(replace(unsent, typed=left)), Say(_progress(ctx, left)), after_click(ctx))
    )
    return stage_panel(
        ctx,
        heading(task, 20, at=CENTRE),
        row(stack(_slots(shown, digits, _("Your secret: {code}", code=words)), field), justify=CENTRE),
        row(reveal_button(ctx, unsent, set_input, typed), justify=CENTRE),
        _keys(ctx, unsent, set_input),
        foot=row(delete, but(lock, key=_LOCK, autofocus=lock.autofocus and by_pad), gap=8),
    )


def _progress(ctx: Context, code: str) -> str:
    """What is said of it as it is typed."""
    digits = match_of(ctx).format.digits
    return ngettext("{typed} of {count} digit", "{typed} of {count} digits", digits, typed=len(code))


def _slots(shown: str, digits: int, label: str) -> Widget:
    filled = (
        digit_tile(digit, TileSize.LARGE, "accent", key=f"slot {place}", entrance=Entrance.POP)
        for place, digit in enumerate(shown)
    )
    empty = (empty_slot(TileSize.LARGE, lit=place == len(shown)) for place in range(len(shown), digits))
    return row(*filled, *empty, key=ENTRY, role=Role.ITEM, label=label, gap=8, justify=CENTRE, align=None)


def _keys(ctx: Context, unsent: UnsentInput, set_input: SetInput) -> Widget:
    """No key dims, or dips to the keyboard, as that would spell the secret out."""
    digits, typed = match_of(ctx).format.digits, unsent.typed

    def press(digit: str) -> Effects:
        if len(typed) == digits or digit in typed:
            return refusal(full_words(digits) if len(typed) == digits else _(REPEATED)), after_click(ctx)
        onward = after_click(ctx)
        if len(typed) + 1 == digits:
            onward = Focus(_LOCK if ctx.device is Device.GAMEPAD else main_key(ctx))
        return set_input(replace(unsent, typed=typed + digit)), Say(_progress(ctx, typed + digit)), onward

    in_the_field: dict[Action | str, Effects] = {
        digit: (Focus(main_key(ctx)), press(digit)) for digit in DIGITS
    }
    keys = keypad(ctx, lambda digit: digit_tile(digit, TileSize.KEY, **key_props(digit, press(digit))))
    return column(keys, hidden_shortcuts(in_the_field))
