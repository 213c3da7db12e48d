"""How the action map shows: key caps, each family of pads' own symbols, and the line of hints."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate, groupby
from operator import itemgetter
from typing import TypeAlias

from oxs.records import Record
from oxs.screens.common.key_names import printed_on_button, printed_on_key
from oxs.screens.screen import Context
from oxs.text import _
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import CENTRE, icon, row, spacer, text
from oxs.ui.content import Skin, Weight
from oxs.ui.input import Device, PadFamily
from oxs.ui.keymap import DEFAULT_KEYMAP, split_chord
from oxs.ui.widget import Role, Widget

# An action, perhaps with what it means on this screen. A text in its place is a key that is typed.
Meaning: TypeAlias = Action | tuple[Action | str, str]

_GLYPH, _FACE = 28, 0.8
_GAP = 24
ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}


class _Symbol(Record):
    """With an ink it is a round button, which shows its icon or else its name. Without, it is a cap."""

    name: str
    ink: str | None = None
    icon: str | None = None


_D_PAD = _Symbol("D-pad")
_MENU = _Symbol("Menu", "muted", "pad_menu")
_GENERIC = {
    **dict.fromkeys(ARROWS, _D_PAD),
    "pad_a": _Symbol("A", "green"),
    "pad_b": _Symbol("B", "red"),
    "pad_x": _Symbol("X", "blue"),
    "pad_y": _Symbol("Y", "amber"),
    "pad_lb": _Symbol("LB"),
    "pad_rb": _Symbol("RB"),
    "pad_ls": _Symbol("LS"),
    "pad_rs": _Symbol("RS"),
    "pad_back": _Symbol("Back"),
    "pad_start": _Symbol("Start"),
}
_VIEW = _Symbol("View")
_STICKS = {"pad_ls": _Symbol("L3"), "pad_rs": _Symbol("R3")}
_SYMBOLS = {
    PadFamily.GENERIC: {},
    PadFamily.XBOX: {"pad_back": _VIEW, "pad_start": _MENU},
    PadFamily.PLAYSTATION: {
        "pad_a": _Symbol("Cross", "blue", "pad_cross"),
        "pad_b": _Symbol("Circle", "red", "pad_circle"),
        "pad_x": _Symbol("Square", "pink", "pad_square"),
        "pad_y": _Symbol("Triangle", "green", "pad_triangle"),
        "pad_lb": _Symbol("L1"),
        "pad_rb": _Symbol("R1"),
        "pad_start": _Symbol("Options"),
        "pad_back": _Symbol("Share"),
        **_STICKS,
    },
    PadFamily.NINTENDO: {
        "pad_a": _Symbol("B", "silver"),
        "pad_b": _Symbol("A", "silver"),
        "pad_x": _Symbol("Y", "silver"),
        "pad_y": _Symbol("X", "silver"),
        "pad_lb": _Symbol("L"),
        "pad_rb": _Symbol("R"),
        "pad_start": _Symbol("Plus", "muted", "pad_plus"),
        "pad_back": _Symbol("Minus", "muted", "minus"),
    },
    PadFamily.STEAM_DECK: {
        **{f"pad_{letter}": _Symbol(letter.upper(), "silver") for letter in "abxy"},
        "pad_lb": _Symbol("L1"),
        "pad_rb": _Symbol("R1"),
        "pad_back": _VIEW,
        "pad_start": _MENU,
        **_STICKS,
    },
}


def key_name(chord: str) -> str:
    modifier, name = split_chord(chord)
    parts = (modifier.removesuffix("+"), name) if modifier else (name,)
    return "+".join(_named_key(part) for part in parts)


def _named_key(name: str) -> str:
    return printed_on_key(name) or ARROWS.get(name, name.upper())


def first_key(ctx: Context, *actions: Action) -> str:
    """What to press, if anything. Actions that share a meaning, as the arrows do, share one cap."""
    chords = [keys[0] for keys in map(ctx.settings.keymap.keys, actions) if keys]
    if len({split_chord(chord)[0] for chord in chords}) != 1:
        return ", ".join(map(key_name, chords))
    names = [_named_key(split_chord(chord)[1]) for chord in chords]
    gap = "" if all(len(name) == 1 for name in names) else " "
    return gap.join([key_name(chords[0]), *names[1:]])


def key_range(ctx: Context, *actions: Action) -> str:
    """Such as `A–D`, for as long as their keys are those that run in order."""
    if any(ctx.settings.keymap.keys(each) != DEFAULT_KEYMAP.keys(each) for each in actions):
        return first_key(ctx, *actions)
    return f"{first_key(ctx, actions[0])}–{first_key(ctx, actions[-1])[-1]}"


def key_cap(name: str) -> Widget:
    skin = Skin("surface", "outline", radius=6)
    return row(text(name, ink="muted", weight=Weight.SEMIBOLD, role=Role.NONE), skin=skin, pad=(8, 2))


def button_name(ctx: Context, button: str) -> str:
    """What it is called on the pad last used."""
    name = _symbol(ctx, button).name
    return f"{name} {ARROWS[button]}" if button in ARROWS else name


def button_glyph(ctx: Context, button: str) -> Widget:
    """What is printed on it, on the pad last used."""
    symbol, size = _symbol(ctx, button), _GLYPH * ctx.settings.text_size
    if button in ARROWS:
        return row(
            icon("dpad", "muted", size), text(ARROWS[button], weight=Weight.SEMIBOLD, role=Role.NONE), gap=4
        )
    if symbol.ink is None:
        return key_cap(symbol.name)
    ink = f"{symbol.ink}.text"
    if symbol.icon:
        face = icon(symbol.icon, ink, size * _FACE)
    else:
        face = text(symbol.name, ink=ink, weight=Weight.BOLD, role=Role.NONE)
    skin = Skin(f"{symbol.ink}.wash", symbol.ink, radius=size)
    return row(face, skin=skin, width=size, height=size, justify=CENTRE)


def pad_name(ctx: Context, action: Action) -> str:
    """Empty if the action has no button."""
    button = ctx.settings.keymap.button(action)
    return (
        printed_on_button("D-pad")
        if _is_the_d_pad(ctx, action)
        else button_name(ctx, button)
        if button
        else ""
    )


def _pad_glyph(ctx: Context, action: Action) -> Widget | None:
    if _is_the_d_pad(ctx, action):
        return icon("dpad", "muted", _GLYPH * ctx.settings.text_size)
    button = ctx.settings.keymap.button(action)
    return button_glyph(ctx, button) if button else None


def pad_glyphs(ctx: Context, *actions: Action) -> dict[str, Widget]:
    """By their names, and each once."""
    return {pad_name(ctx, action): glyph for action in actions if (glyph := _pad_glyph(ctx, action))}


def _is_the_d_pad(ctx: Context, action: Action) -> bool:
    """Moving goes by that one name until a direction is changed."""
    return action in MOVE and all(ctx.settings.keymap.button(each) == each.value.button for each in MOVE)


def _symbol(ctx: Context, button: str) -> _Symbol:
    symbol = (_GENERIC | _SYMBOLS[ctx.pad_family])[button]
    return replace(symbol, name=printed_on_button(symbol.name))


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
    meanings = list(alike)
    actions = [each for each in meanings if isinstance(each, Action)]
    if ctx.device is Device.GAMEPAD:
        glyphs = pad_glyphs(ctx, *actions)
        return row(*glyphs.values(), gap=4) if glyphs else None
    name = first_key(ctx, *actions) + "".join(each for each in meanings if isinstance(each, str))
    return key_cap(name) if name else None
