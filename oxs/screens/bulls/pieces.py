"""The things that Bulls & Cows is drawn with: digit tiles, clues and players' badges."""

from enum import Enum
from typing import Unpack

from oxs.rules.bulls.codes import Clue
from oxs.rules.bulls.match import Format
from oxs.rules.game import Seat
from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, column, icon, row, solid, stack, text
from oxs.ui.content import Block, Skin, Solid, Weight
from oxs.ui.widget import Props, Role, Widget

MASK = "•"
DARK_TILE = "tile"
CLUE_SIZE = 80
_TALL = 1200
_MODELS = {Clue.BULL: "target", Clue.COW: "cow", Clue.MUCK: "muck"}


class TileSize(Enum):
    """A tile's width, height and corner, and the size of its digit."""

    SMALL = (32, 40, 10, 20)
    ROW = (42, 40, 12, 24)
    TALL_ROW = (42, 58, 12, 28)
    KEY = (64, 64, 18, 32)
    SLOT = (68, 72, 16, 40)
    LARGE = (80, 96, 18, 48)


def spoken(code: str) -> str:
    """Digit by digit, so that a screen reader does not read a number."""
    return " ".join(code)


def unbroken(code: str) -> str:
    """Digit by digit, for a sentence that must not wrap inside it."""
    return "\N{NO-BREAK SPACE}".join(code)


def is_tall(ctx: Context) -> bool:
    """An upright window with height to spare for larger pieces, as at 9:16 with the usual text."""
    return ctx.upright and ctx.height >= _TALL * ctx.settings.text_size


def is_short(ctx: Context) -> bool:
    """An upright window with little height, as at 3:4."""
    return ctx.upright and ctx.height < _TALL


def digit_tile(
    digit: str,
    size: TileSize,
    ink: str = "bone",
    mark: Widget | None = None,
    letter: str = "",
    **props: Unpack[Props],
) -> Widget:
    """A `mark` is laid over the digit, and a `letter` stands small beside it."""
    width, height, corner, lettering = size.value
    digit_ink = "muted" if ink == DARK_TILE else "background"
    face = text(digit, lettering, digit_ink, Weight.BOLD, at=CENTRE, role=Role.NONE)
    if letter:
        small = text(letter, 16, digit_ink, Weight.BOLD, role=Role.NONE, fit=True, width=14)
        face = row(face, small, justify=CENTRE, align=0)
    if digit == MASK:
        side = lettering / 2
        face = row(
            Widget(skin=Skin("background", radius=side, on_tile=True), width=side, height=side),
            justify=CENTRE,
        )
    defaults: Props = {
        "content": Block("tile", ink, corner=corner, hover_ink="accent"),
        "width": width,
        "min_height": height,
        "justify": CENTRE,
    }
    # The tile's front takes the bottom of its box, so the digit sits a little high.
    return column(stack(face, mark) if mark else face, Widget(height=corner * 0.3), **defaults | props)


def empty_slot(size: TileSize, lit: bool = False, letter: str = "") -> Widget:
    width, height, corner, _ = size.value
    skin = Skin("well", "accent" if lit else "outline", corner * 0.6, 3 if lit else 1)
    name = text(letter, 20, "muted", Weight.SEMIBOLD, at=CENTRE, role=Role.NONE) if letter else None
    return column(name, skin=skin, width=width, min_height=height, justify=CENTRE)


def code_tiles(code: str, size: TileSize, ink: str = "bone", **props: Unpack[Props]) -> Widget:
    defaults: Props = {
        "gap": 2 if size in (TileSize.SMALL, TileSize.ROW) else 8,
        "justify": CENTRE,
        "align": None,
    }
    return row(*(digit_tile(digit, size, ink) for digit in code), **defaults | props)


def tray(*lines: Widget, **props: Unpack[Props]) -> Widget:
    """A slab for tiles to lie on. Its front, like theirs, needs room below them."""
    defaults: Props = {"content": Block("slab", "slab", corner=32), "pad": (20, 18)}
    return column(column(*lines, gap=6), Widget(height=8), **defaults | props)


def clue_model(clue: Clue, size: float, faint: bool = False, **props: Unpack[Props]) -> Widget:
    if faint:
        props["content"] = Solid(_MODELS[clue], opacity=0.28, shadow=False)
    return solid(_MODELS[clue], size, **props)


def mascots(scale: float = 1) -> Widget:
    """The three clues as characters, with the cow in the middle."""
    return row(
        *(clue_model(clue, scale * (176 if clue is Clue.COW else 128)) for clue in Clue),
        align=1,
        justify=CENTRE,
    )


def face_of(format_: Format, seat: Seat, ink: str, size: float) -> Widget:
    return avatar(ink, size, "computer" if seat == format_.computer_seat else "person")


def avatar(ink: str, size: float, icon_name: str = "person") -> Widget:
    """`ink` is a bare palette name."""
    skin = Skin(f"{ink}.mark", radius=size / 2, shadow=True)
    return stack(icon(icon_name, "background", size * 0.6), skin=skin, width=size, height=size)
