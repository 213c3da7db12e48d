"""The line of control hints, which follows the device last used."""

from dataclasses import dataclass

from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, icon, row, spacer, text
from oxs.ui.content import Skin, Weight
from oxs.ui.input import Device
from oxs.ui.widget import Role, Widget

_PAD_INKS = {"A": "green", "B": "red", "X": "blue", "Y": "amber"}
# What is left beside the buttons of a footer must hold them, or they are left out.
_ROOM_FOR_A_HINT = 150


@dataclass(frozen=True)
class Control:
    key: str
    pad: str


MOVE = Control("←↑↓→", "D-pad")
CONFIRM = Control("Enter", "A")
BACK = Control("Esc", "B")
PAUSE = Control("Esc", "Start")


def key_cap(name: str) -> Widget:
    skin = Skin("surface", "outline", radius=6)
    return row(text(name, ink="muted", weight=Weight.SEMIBOLD, role=Role.NONE), skin=skin, pad=(8, 2))


def pad_glyph(name: str) -> Widget:
    if name == "D-pad":
        return icon("dpad", "muted", 28)
    if name not in _PAD_INKS:
        return key_cap(name)
    ink = _PAD_INKS[name]
    letter = text(name, ink=f"{ink}.text", weight=Weight.BOLD, role=Role.NONE)
    return row(letter, skin=Skin(f"{ink}.wash", ink, radius=24), min_width=28, pad=(8, 3), justify=CENTRE)


def hints(ctx: Context, room: float, *meanings: tuple[Control, str]) -> Widget:
    """The legend in the middle of a footer. It gives way to a notice, which would half cover it."""
    return spacer() if ctx.notice_showing else legend(ctx, room, *meanings)


def legend(ctx: Context, room: float, *meanings: tuple[Control, str]) -> Widget:
    """As many hints as `room` holds. The pointer needs none."""
    if ctx.device is Device.POINTER:
        return spacer()
    shown = meanings[: max(0, int(room / (_ROOM_FOR_A_HINT * ctx.settings.text_size)))]
    on_pad = ctx.device is Device.GAMEPAD
    pairs = (
        row(pad_glyph(c.pad) if on_pad else key_cap(c.key), text(meaning, ink="muted", role=Role.NONE), gap=8)
        for c, meaning in shown
    )
    return row(*pairs, key="hints", gap=24, grow=1, justify=CENTRE)
