"""How the action map shows: key caps, each family of pads' own symbols, and the line of hints."""

from collections.abc import Iterable
from itertools import accumulate, groupby
from operator import itemgetter
from typing import TypeAlias

from oxs.records import Record
from oxs.screens.screen import Context
from oxs.text import N_, _
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, icon, row, spacer, text
from oxs.ui.content import Skin, Weight
from oxs.ui.input import Device, PadFamily
from oxs.ui.widget import Role, Widget

# An action, perhaps with what it means on this screen. A text in its place is a key that is typed.
Meaning: TypeAlias = Action | tuple[Action | str, str]

_GLYPH, _FACE = 28, 0.8
_GAP = 24
ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_KEY_NAMES = {
    "enter": N_("Enter"),
    "space": N_("Space"),
    "escape": N_("Esc"),
    "tab": N_("Tab"),
    "backspace": N_("Backspace"),
    "delete": N_("Delete"),
    # Translators: as printed on the key.
    "home": N_("Home"),
    # Translators: as printed on the key.
    "end": N_("End"),
    "page_up": N_("Page Up"),
    "page_down": N_("Page Down"),
    "shift": N_("Shift"),
    "alt": N_("Alt"),
    "command": N_("Ctrl"),
}


class _Symbol(Record):
    """With an ink it is a round button, which shows its icon or else its name. Without, it is a cap."""

    name: str
    ink: str | None = None
    icon: str | None = None


_D_PAD = _Symbol(N_("D-pad"), icon="dpad")
_MENU = _Symbol(N_("Menu"), "muted", "pad_menu")
_GENERIC = {
    **dict.fromkeys(ARROWS, _D_PAD),
    "pad_a": _Symbol("A", "green"),
    "pad_b": _Symbol("B", "red"),
    "pad_x": _Symbol("X", "blue"),
    "pad_y": _Symbol("Y", "amber"),
    "pad_lb": _Symbol("LB"),
    "pad_rb": _Symbol("RB"),
    "pad_start": _Symbol(N_("Start")),
}
_SYMBOLS = {
    PadFamily.GENERIC: {},
    PadFamily.XBOX: {"pad_start": _MENU},
    PadFamily.PLAYSTATION: {
        # Translators: a PlayStation pad's button.
        "pad_a": _Symbol(N_("Cross"), "blue", "pad_cross"),
        # Translators: a PlayStation pad's button.
        "pad_b": _Symbol(N_("Circle"), "red", "pad_circle"),
        # Translators: a PlayStation pad's button.
        "pad_x": _Symbol(N_("Square"), "pink", "pad_square"),
        "pad_y": _Symbol(N_("Triangle"), "green", "pad_triangle"),
        "pad_lb": _Symbol("L1"),
        "pad_rb": _Symbol("R1"),
        # Translators: a PlayStation pad's button.
        "pad_start": _Symbol(N_("Options")),
    },
    PadFamily.NINTENDO: {
        "pad_a": _Symbol("B", "silver"),
        "pad_b": _Symbol("A", "silver"),
        "pad_x": _Symbol("Y", "silver"),
        "pad_y": _Symbol("X", "silver"),
        "pad_lb": _Symbol("L"),
        "pad_rb": _Symbol("R"),
        "pad_start": _Symbol(N_("Plus"), "muted", "pad_plus"),
    },
    PadFamily.STEAM_DECK: {
        **{f"pad_{letter}": _Symbol(letter.upper(), "silver") for letter in "abxy"},
        "pad_lb": _Symbol("L1"),
        "pad_rb": _Symbol("R1"),
        "pad_start": _MENU,
    },
}


def key_name(key: str) -> str:
    return "+".join(_(_KEY_NAMES.get(part, "")) or ARROWS.get(part, part.upper()) for part in key.split("+"))


def first_key(*actions: Action) -> str:
    """What to press for the action. Those that share a meaning, as the arrows do, share one cap."""
    return "".join(key_name(action.value.keys[0]) for action in actions if action.value.keys)


def key_cap(name: str) -> Widget:
    skin = Skin("surface", "outline", radius=6)
    return row(text(name, ink="muted", weight=Weight.SEMIBOLD, role=Role.NONE), skin=skin, pad=(8, 2))


def pad_name(ctx: Context, action: Action) -> str:
    """What the action's button is called on the pad last used."""
    return _(_symbol(ctx, action).name)


def pad_glyph(ctx: Context, action: Action) -> Widget:
    """What is printed on the action's button, on the pad last used."""
    symbol, size = _symbol(ctx, action), _GLYPH * ctx.settings.text_size
    if symbol.ink is None:
        return icon(symbol.icon, "muted", size) if symbol.icon else key_cap(_(symbol.name))
    ink = f"{symbol.ink}.text"
    if symbol.icon:
        face = icon(symbol.icon, ink, size * _FACE)
    else:
        face = text(symbol.name, ink=ink, weight=Weight.BOLD, role=Role.NONE)
    skin = Skin(f"{symbol.ink}.wash", symbol.ink, radius=size)
    return row(face, skin=skin, width=size, height=size, justify=CENTRE)


def _symbol(ctx: Context, action: Action) -> _Symbol:
    assert action.value.button, f"{action.name} has no button"
    return (_GENERIC | _SYMBOLS[ctx.pad_family])[action.value.button]


def hints(ctx: Context, room: float, *wanted: Meaning) -> Widget:
    """The legend in the middle of a footer. It gives way to a notice, which would half cover it."""
    return spacer() if ctx.notice_showing and not ctx.upright else legend(ctx, room, *wanted)


def legend(ctx: Context, room: float, *wanted: Meaning) -> Widget:
    """As many hints as `room` holds, of those that the device last used has. The pointer needs none."""
    if ctx.device is Device.POINTER:
        return spacer()
    meanings = ((each, _(each.value.label)) if isinstance(each, Action) else each for each in wanted)
    pairs = [
        row(glyph, text(meaning, ink="muted", role=Role.NONE), gap=8)
        for meaning, alike in groupby(meanings, itemgetter(1))
        if (glyph := _glyph(ctx, map(itemgetter(0), alike)))
    ]
    ends = accumulate(ctx.width_of(pair) + _GAP for pair in pairs)
    fitting = (pair for pair, end in zip(pairs, ends, strict=True) if end - _GAP <= room)
    return row(*fitting, key="hints", gap=_GAP, grow=1, justify=CENTRE)


def _glyph(ctx: Context, alike: Iterable[Action | str]) -> Widget | None:
    first, *others = alike
    if ctx.device is Device.GAMEPAD:
        return pad_glyph(ctx, first) if isinstance(first, Action) and first.value.button else None
    name = "".join(first_key(each) if isinstance(each, Action) else each for each in (first, *others))
    return key_cap(name) if name else None
