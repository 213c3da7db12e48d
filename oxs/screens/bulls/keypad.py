"""Entering a code: a secret, which stays masked, or a guess."""

from dataclasses import replace

from oxs.rules.bulls.codes import DIGITS
from oxs.rules.bulls.messages import Guess, SetSecret
from oxs.rules.bulls.round import ATTEMPT_LIMIT
from oxs.screens.bulls.pieces import (
    MASK,
    TileSize,
    digit_tile,
    empty_slot,
    is_short,
    is_tall,
    score_clues,
    spoken,
    tray,
)
from oxs.screens.bulls.stage import (
    ENTRY,
    after_click,
    clock,
    hidden_shortcuts,
    main_button,
    main_key,
    refusal,
    reveal_button,
    stage_panel,
)
from oxs.screens.bulls.state import SetInput, UnsentInput, match_of
from oxs.screens.common.wording import waiting_for_rival
from oxs.screens.effects import Send
from oxs.screens.screen import Context
from oxs.text import _, ngettext
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, but, caption, column, heading, row, stack, text
from oxs.ui.content import Skin
from oxs.ui.controls import icon_button
from oxs.ui.effects import Focus, Say
from oxs.ui.input import Device
from oxs.ui.widget import Effects, Entrance, Role, Widget

_KEY_ROWS = ("12345", "67890")
_LOCK = "lock in"
_SLOT_RADIUS = 12


def secret_panel(ctx: Context, unsent: UnsentInput, set_input: SetInput) -> Widget:
    digits, typed = match_of(ctx).format.digits, unsent.typed
    shown, words = MASK * len(typed), _progress(ctx, typed, masked=True)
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
    delete = _delete(ctx, unsent, set_input, masked=True)
    return stage_panel(
        ctx,
        heading(task, 20, at=CENTRE),
        row(stack(_slots(shown, digits, _("Your secret: {code}", code=words)), field), justify=CENTRE),
        row(reveal_button(ctx, unsent, set_input, typed), justify=CENTRE),
        _keys(ctx, unsent, set_input, masked=True),
        foot=row(delete, but(lock, key=_LOCK, autofocus=lock.autofocus and by_pad), gap=8),
    )


def guess_panel(ctx: Context, unsent: UnsentInput, set_input: SetInput, clues_shown: int) -> Widget:
    """It takes digits during the other seat's turn too, and holds them until they can be sent."""
    match, typed = match_of(ctx), unsent.typed
    waiting = "" if match.seat in match.awaited else waiting_for_rival(ctx)
    submit = main_button(ctx, _("Submit guess"), Send(Guess(typed)), "target", grow=1, disabled=waiting)
    label = _("Your guess: {code}", code=_progress(ctx, typed, masked=False))
    return stage_panel(
        ctx,
        _last_clues(ctx, clues_shown),
        _slots(typed, match.format.digits, label),
        _keys(ctx, unsent, set_input, masked=False),
        head=clock(ctx),
        foot=row(_delete(ctx, unsent, set_input, masked=False), submit, gap=8),
    )


def _progress(ctx: Context, code: str, masked: bool) -> str:
    """What is said of a code as it is typed."""
    if not masked:
        return spoken(code) or _("empty")
    digits = match_of(ctx).format.digits
    return ngettext("{typed} of {count} digit", "{typed} of {count} digits", digits, typed=len(code))


def _last_clues(ctx: Context, clues_shown: int) -> Widget:
    """Without a feedback stage, the latest score lands here."""
    match = match_of(ctx)
    last = match.mine.last_row
    if last is None or match.format.shared:
        attempt = min(ATTEMPT_LIMIT, match.mine.attempts + 1)
        words = _("Attempt {number} of {limit}", number=attempt, limit=ATTEMPT_LIMIT)
        return caption(words, CENTRE, min_height=40)
    score = text(str(last.score), 18, fit=True, label=_("Last guess: {score}", score=last.score))
    return row(score_clues(f"clue {last.attempt}", last, clues_shown, 40), score, gap=16, justify=CENTRE)


def _slots(shown: str, digits: int, label: str) -> Widget:
    filled = (
        digit_tile(digit, TileSize.LARGE, "accent", key=f"slot {place}", entrance=Entrance.POP)
        for place, digit in enumerate(shown)
    )
    empty = (empty_slot(TileSize.LARGE, lit=place == len(shown)) for place in range(len(shown), digits))
    return row(*filled, *empty, key=ENTRY, role=Role.ITEM, label=label, gap=8, justify=CENTRE, align=None)


def _keys(ctx: Context, unsent: UnsentInput, set_input: SetInput, masked: bool) -> Widget:
    """When `masked`, no key dims or dips to the keyboard, as that would spell the secret out."""
    digits, typed, repeated = match_of(ctx).format.digits, unsent.typed, _("Use each digit only once.")
    full = ngettext(
        "All {count} digit is in. Delete one to change it.",
        "All {count} digits are in. Delete one to change it.",
        digits,
    )

    def press(digit: str) -> Effects:
        if len(typed) == digits or digit in typed:
            return refusal(full if len(typed) == digits else repeated), after_click(ctx)
        onward = after_click(ctx)
        if len(typed) + 1 == digits:
            onward = Focus(_LOCK if masked and ctx.device is Device.GAMEPAD else main_key(ctx))
        return (
            set_input(replace(unsent, typed=typed + digit)),
            Say(_progress(ctx, typed + digit, masked)),
            onward,
        )

    def key(digit: str) -> Widget:
        return digit_tile(
            digit,
            TileSize.KEY,
            key=f"digit {digit}",
            role=Role.BUTTON,
            label=digit,
            on_press=press(digit),
            shortcut=None if masked else digit,
            disabled=repeated if digit in typed and not masked else "",
            sound="digit",
            width=None,
            min_height=76 if is_tall(ctx) else 64,
            grow=1,
        )

    lines = ["".join(_KEY_ROWS)] if is_short(ctx) else _KEY_ROWS
    rows = (row(*map(key, line), gap=6, align=None) for line in lines)
    keypad = tray(*rows, role=Role.GROUP, key="keypad", label=_("Keypad"))
    in_the_field: dict[Action | str, Effects] = {
        digit: (Focus(main_key(ctx)), press(digit)) for digit in DIGITS
    }
    return column(keypad, hidden_shortcuts(in_the_field) if masked else None)


def _delete(ctx: Context, unsent: UnsentInput, set_input: SetInput, masked: bool) -> Widget:
    left = unsent.typed[:-1]
    does = set_input(replace(unsent, typed=left)), Say(_progress(ctx, left, masked)), after_click(ctx)
    delete = icon_button(
        _("Delete"), does, "backspace", key="delete", shortcut=Action.DELETE, repeatable=True
    )
    return but(delete, width=72, height=56)
