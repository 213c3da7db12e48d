"""The ten digit keys, and Delete, for a secret or a guess."""

from collections.abc import Callable

from oxs.rules.refusals import Refusal
from oxs.screens.bulls.pieces import is_short, is_tall, tray
from oxs.screens.screen import Context
from oxs.text import _, ngettext
from oxs.ui.actions import Action
from oxs.ui.build import but, row
from oxs.ui.controls import icon_button
from oxs.ui.widget import Effects, Props, Role, Widget

REPEATED = Refusal.REPEATED_DIGIT.value
_KEY_ROWS = ("12345", "67890")


def keypad(ctx: Context, key_for: Callable[[str], Widget], compact: bool = False) -> Widget:
    height = 54 if compact else 76 if is_tall(ctx) else 64
    lines = ["".join(_KEY_ROWS)] if is_short(ctx) else _KEY_ROWS
    rows = (
        row(*(but(key_for(digit), min_height=height) for digit in line), gap=6, align=None) for line in lines
    )
    return tray(
        *rows,
        role=Role.GROUP,
        key="keypad",
        label=_("Keypad"),
        pad=(14, 12 if ctx.settings.text_size == 1 else 8) if compact else (18, 18),
    )


def key_props(digit: str, does: Effects) -> Props:
    """What makes a tile a key."""
    props: Props = {"key": f"digit {digit}", "role": Role.BUTTON, "label": digit, "on_press": does}
    return props | {"sound": "digit", "width": None, "grow": 1}


def full_words(digits: int) -> str:
    return ngettext(
        "All {count} digit is in. Delete one to change it.",
        "All {count} digits are in. Delete one to change it.",
        digits,
    )


def delete_button(does: Effects) -> Widget:
    delete = icon_button(
        _("Delete"), does, "backspace", key="delete", shortcut=Action.DELETE, repeatable=True
    )
    return but(delete, width=72, height=56)
