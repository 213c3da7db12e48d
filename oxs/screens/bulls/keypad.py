"""Entering a code: a secret, which stays masked, or a guess."""

from collections.abc import Callable

from oxs.rules.bulls.codes import DIGITS
from oxs.rules.bulls.messages import Guess, SetSecret
from oxs.rules.bulls.round import ATTEMPT_LIMIT
from oxs.rules.game import other
from oxs.screens.bulls.console import (
    ENTRY,
    after_click,
    clock,
    console,
    main_button,
    main_key,
    refusal,
    reveal_button,
    unseen_keys,
)
from oxs.screens.bulls.pieces import MASK, Tile, digit_tile, empty_slot, score_icons, spoken, tray
from oxs.screens.bulls.scratch import Scratch, match_of
from oxs.screens.effects import Send
from oxs.screens.screen import Context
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


def secret_console(ctx: Context, scratch: Scratch) -> Widget:
    digits, typed = match_of(ctx).format.digits, scratch.typed

    def progress(code: str) -> str:
        return f"{len(code)} of {digits} digits"

    shown, words = (typed, spoken(typed)) if scratch.revealed else (MASK * len(typed), progress(typed))
    lock = main_button(ctx, "Lock in", Send(SetSecret(typed)), "lock", grow=1)
    # The focus rests in a password field, where Enter locks in, so that a screen reader echoes no digit.
    by_pad = ctx.device is Device.GAMEPAD
    field = Widget(
        key=lock.key,
        role=Role.FIELD,
        secret=True,
        label="Your secret",
        value=MASK * len(typed),
        on_press=lock.on_press,
        autofocus=lock.autofocus and not by_pad,
        skin=Skin(radius=_SLOT_RADIUS),
    )
    return console(
        heading(f"Choose {digits} different digits", 20, at=CENTRE),
        row(stack(_slots(shown, digits, f"Your secret: {words}"), field), justify=CENTRE),
        row(reveal_button(ctx, scratch, typed), justify=CENTRE),
        _keys(ctx, scratch, progress, masked=True),
        foot=row(
            _delete(ctx, scratch, progress), but(lock, key=_LOCK, autofocus=lock.autofocus and by_pad), gap=8
        ),
    )


def guess_console(ctx: Context, scratch: Scratch, popped: int) -> Widget:
    """It takes digits during the other seat's turn too, and holds them until they can be sent."""
    match, typed = match_of(ctx), scratch.typed

    def progress(code: str) -> str:
        return spoken(code) or "empty"

    waiting = "" if match.seat in match.awaited else f"Waiting for {ctx.table.name(other(match.seat))}…"
    submit = main_button(ctx, "Submit guess", Send(Guess(typed)), "target", grow=1, disabled=waiting)
    return console(
        _last_clue(ctx, popped),
        _slots(typed, match.format.digits, f"Your guess: {progress(typed)}"),
        _keys(ctx, scratch, progress, masked=False),
        head=clock(ctx),
        foot=row(_delete(ctx, scratch, progress), submit, gap=8),
    )


def _last_clue(ctx: Context, popped: int) -> Widget:
    """Without a feedback stage, the latest score lands here."""
    match = match_of(ctx)
    last = match.mine.last_row
    if last is None or match.format.shared:
        attempt = min(ATTEMPT_LIMIT, match.mine.attempts + 1)
        return caption(f"Attempt {attempt} of {ATTEMPT_LIMIT}", CENTRE, min_height=40)
    icons = score_icons(f"clue {last.attempt}", last.score, match.format.digits, popped, 40)
    words = text(str(last.score), 18, fit=True, label=f"Last guess: {last.score}")
    return row(icons, words, gap=16, justify=CENTRE)


def _slots(shown: str, digits: int, label: str) -> Widget:
    filled = (
        digit_tile(digit, Tile.LARGE, "accent", key=f"slot {place}", entrance=Entrance.POP)
        for place, digit in enumerate(shown)
    )
    empty = (empty_slot(Tile.LARGE, lit=place == len(shown)) for place in range(len(shown), digits))
    return row(*filled, *empty, key=ENTRY, role=Role.ITEM, label=label, gap=8, justify=CENTRE, align=None)


def _keys(ctx: Context, scratch: Scratch, progress: Callable[[str], str], masked: bool) -> Widget:
    """When `masked`, no key dims or dips to the keyboard, as that would spell the secret out."""
    digits, typed = match_of(ctx).format.digits, scratch.typed

    def press(digit: str) -> Effects:
        if len(typed) == digits:
            return refusal(f"All {digits} digits are in. Delete one to change it."), after_click(ctx)
        if digit in typed:
            return refusal("Use each digit only once."), after_click(ctx)
        onward = after_click(ctx)
        if len(typed) + 1 == digits:
            onward = Focus(_LOCK if masked and ctx.device is Device.GAMEPAD else main_key(ctx))
        return scratch.edit(typed=typed + digit), Say(progress(typed + digit)), onward

    def key(digit: str) -> Widget:
        return digit_tile(
            digit,
            Tile.KEY,
            role=Role.BUTTON,
            label=digit,
            on_press=press(digit),
            shortcut=None if masked else digit,
            disabled="Use each digit only once." if digit in typed and not masked else "",
            sound="digit",
            width=None,
            grow=1,
        )

    rows = (row(*map(key, line), gap=6, align=None) for line in _KEY_ROWS)
    keypad = tray(*rows, role=Role.GROUP, key="keypad", label="Keypad")
    in_the_field: dict[Action | str, Effects] = {
        digit: (Focus(main_key(ctx)), press(digit)) for digit in DIGITS
    }
    return column(keypad, unseen_keys(in_the_field) if masked else None)


def _delete(ctx: Context, scratch: Scratch, progress: Callable[[str], str]) -> Widget:
    left = scratch.typed[:-1]
    does = scratch.edit(typed=left), Say(progress(left)), after_click(ctx)
    return icon_button(
        "Delete", does, "backspace", shortcut=Action.DELETE, repeatable=True, width=72, height=56
    )
