"""The things that Bulls & Cows is drawn with: digit tiles, clues and players' badges."""

from enum import Enum
from typing import Unpack

from oxs.rules.bulls.codes import CODE_LENGTHS, Clue, Score
from oxs.rules.bulls.round import Row
from oxs.screens.screen import Context
from oxs.ui.build import CENTRE, column, icon, row, solid, stack, text
from oxs.ui.content import Block, Skin, Weight
from oxs.ui.widget import Entrance, Props, Role, Widget

MASK = "•"
CLUE_SIZE = 80
_SMALL_CLUE_SIZE = 28
_TALL = 1200
_MODELS = {Clue.BULL: "target", Clue.COW: "cow", Clue.MUCK: "muck"}


class TileSize(Enum):
    """A tile's width, height and corner, and the size of its digit."""

    SMALL = (32, 40, 10, 20)
    KEY = (64, 64, 18, 32)
    LARGE = (80, 96, 18, 48)
    HUGE = (112, 136, 24, 64)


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


def digit_tile(digit: str, size: TileSize, ink: str = "bone", **props: Unpack[Props]) -> Widget:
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


def empty_slot(size: TileSize, lit: bool = False) -> Widget:
    width, height, corner, _ = size.value
    skin = Skin("well", "accent" if lit else "outline", corner * 0.6, 3 if lit else 1)
    return Widget(skin=skin, width=width, min_height=height)


def code_tiles(code: str, size: TileSize, ink: str = "bone", **props: Unpack[Props]) -> Widget:
    defaults: Props = {"gap": 2 if size is TileSize.SMALL else 8, "justify": CENTRE, "align": None}
    return row(*(digit_tile(digit, size, ink) for digit in code), **defaults | props)


def tray(*lines: Widget, **props: Unpack[Props]) -> Widget:
    """A slab for tiles to lie on. Its front, like theirs, needs room below them."""
    defaults: Props = {"content": Block("slab", "slab", corner=32), "pad": (20, 18)}
    return column(column(*lines, gap=6), Widget(height=8), **defaults | props)


def clue_model(clue: Clue, size: float, **props: Unpack[Props]) -> Widget:
    return solid(_MODELS[clue], size, **props)


def score_counts(score: Score) -> Widget:
    def count(clue: Clue, figure: int) -> Widget:
        number = text(str(figure), 20, "text" if figure else "muted", Weight.BOLD, at=CENTRE, role=Role.NONE)
        return row(clue_model(clue, _SMALL_CLUE_SIZE), column(number, min_width=16), gap=2)

    return row(count(Clue.BULL, score.bulls), count(Clue.COW, score.cows), gap=4)


def score_clues(key: str, guessed: Row, shown: int = max(CODE_LENGTHS), size: float = CLUE_SIZE) -> Widget:
    """The first `shown` of its clues. Each keeps its place, and hops in as it arrives."""
    places = (
        clue_model(clue, size, key=f"{key} {place}", entrance=Entrance.HOP)
        if place < shown
        else Widget(width=size, height=size)
        for place, clue in enumerate(guessed.score.clues(len(guessed.guess)))
    )
    return row(*places, gap=min(8, size / 10), justify=CENTRE)


def mascots() -> Widget:
    """The three clues as characters, with the cow in the middle."""
    return row(
        *(clue_model(clue, 176 if clue is Clue.COW else 128) for clue in Clue), align=1, justify=CENTRE
    )


def avatar(ink: str, size: float, icon_name: str = "person") -> Widget:
    """`ink` is a bare palette name."""
    skin = Skin(f"{ink}.mark", radius=size / 2, shadow=True)
    return stack(icon(icon_name, "background", size * 0.6), skin=skin, width=size, height=size)
