"""The things that Bulls & Cows is drawn with: digit tiles, score icons and players' badges."""

from enum import Enum
from typing import Unpack

from oxs.rules.bulls.codes import Clue, Score
from oxs.ui.build import CENTRE, column, icon, row, solid, stack, text
from oxs.ui.content import Block, Skin, Weight
from oxs.ui.widget import Entrance, Props, Role, Widget

MASK = "•"
ICON_SIZE = 80
SMALL_ICON_SIZE = 28
_MODELS = {Clue.BULL: "target", Clue.COW: "cow", Clue.MUCK: "muck"}


class Tile(Enum):
    """A tile's width, height and corner, and the size of its digit."""

    SMALL = (32, 40, 10, 20)
    KEY = (64, 64, 18, 32)
    LARGE = (80, 96, 18, 48)


def spoken(code: str) -> str:
    """Digit by digit, so that a screen reader does not read a number."""
    return " ".join(code)


def unbroken(code: str) -> str:
    """Digit by digit, for a sentence that must not wrap inside it."""
    return "\N{NO-BREAK SPACE}".join(code)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def digit_tile(digit: str, size: Tile, ink: str = "bone", **props: Unpack[Props]) -> Widget:
    width, height, corner, lettering = size.value
    face = text(digit, lettering, "background", Weight.BOLD, at=CENTRE, role=Role.NONE)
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
    return column(face, Widget(height=corner * 0.3), **defaults | props)


def empty_slot(size: Tile, lit: bool = False) -> Widget:
    width, height, corner, _ = size.value
    skin = Skin("well", "accent" if lit else "outline", corner * 0.6, 3 if lit else 1)
    return Widget(skin=skin, width=width, min_height=height)


def code_tiles(code: str, size: Tile, ink: str = "bone", **props: Unpack[Props]) -> Widget:
    defaults: Props = {"gap": 2 if size is Tile.SMALL else 8, "justify": CENTRE, "align": None}
    return row(*(digit_tile(digit, size, ink) for digit in code), **defaults | props)


def tray(*lines: Widget, **props: Unpack[Props]) -> Widget:
    """A slab for tiles to lie on. Its front, like theirs, needs room below them."""
    defaults: Props = {"content": Block("slab", "slab", corner=32), "pad": (20, 18)}
    return column(column(*lines, gap=6), Widget(height=8), **defaults | props)


def picture(kind: Clue, size: float, **props: Unpack[Props]) -> Widget:
    return solid(_MODELS[kind], size, **props)


def score_counts(score: Score) -> Widget:
    def count(kind: Clue, figure: int) -> Widget:
        number = text(str(figure), 20, "text" if figure else "muted", Weight.BOLD, at=CENTRE, role=Role.NONE)
        return row(picture(kind, SMALL_ICON_SIZE), column(number, min_width=16), gap=2)

    return row(count(Clue.BULL, score.bulls), count(Clue.COW, score.cows), gap=4)


def score_icons(key: str, score: Score, digits: int, popped: int, size: float = ICON_SIZE) -> Widget:
    """The first `popped` of its icons. Each keeps its place, and pops as it arrives."""
    places = (
        picture(kind, size, key=f"{key} {place}", entrance=Entrance.POP)
        if place < popped
        else Widget(width=size, height=size)
        for place, kind in enumerate(score.clues(digits))
    )
    return row(*places, gap=size / 10, justify=CENTRE)


def avatar(ink: str, size: float, icon_name: str = "person") -> Widget:
    """`ink` is a bare palette name."""
    skin = Skin(f"{ink}.mark", radius=size / 2, shadow=True)
    return stack(icon(icon_name, "background", size * 0.6), skin=skin, width=size, height=size)
