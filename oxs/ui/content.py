"""What a widget can show. Inks are explained in `theme`."""

from enum import StrEnum
from typing import TypeAlias

from oxs.records import Record
from oxs.ui.geometry import Rect

SMALLEST_TEXT = 16


class Weight(StrEnum):
    REGULAR = "Regular"
    SEMIBOLD = "SemiBold"
    BOLD = "Bold"


class Skin(Record):
    """A rounded box behind the widget. `on_tile` lifts it above the tiles, and `in_front` above the pieces.

    A `preview` shows only while the pointer or the focus is on a control that `Previews` its widget.
    """

    fill: str | None = None
    border: str | None = None
    radius: float = 12
    border_width: float = 1
    shadow: bool = False
    glow: str | None = None
    on_tile: bool = False
    in_front: bool = False
    preview: bool = False


class Text(Record):
    """`align` runs from 0 (left) to 1 (right). With `fit` it shrinks before it wraps.

    `fixed` text is part of a picture, and keeps its size whatever the player's text size.
    """

    text: str
    size: float = SMALLEST_TEXT
    weight: Weight = Weight.REGULAR
    ink: str = "text"
    align: float = 0
    fit: bool = False
    fixed: bool = False


class Icon(Record):
    name: str
    ink: str = "text"


class Solid(Record):
    """A lit model, in the largest square that fits. A `preview` shows only under the pointer or focus."""

    model: str
    ink: str = "white"
    share: float = 1.0
    opacity: float = 1.0
    shadow: bool = True
    preview: bool = False


class Block(Record):
    """A lit `tile` or `slab`, stretched to the widget less a `margin`, with corners of the given size.

    A `preview` lies on its face.
    """

    model: str
    ink: str
    margin: float = 0
    corner: float = 32
    outline: str | None = None
    hover_ink: str | None = None
    preview: Solid | None = None

    @property
    def thickness(self) -> float:
        """How much of its front shows below its top face."""
        return round(self.corner * 0.3)

    def face(self, rect: Rect) -> Rect:
        return rect._replace(height=rect.height - self.thickness)


class Strokes(Record):
    """Lines through points given as shares of the widget's width and height."""

    paths: tuple[tuple[tuple[float, float], ...], ...]
    ink: str
    width: float = 2
    glow: bool = False
    on_tile: bool = False  # and so beneath the pieces


class Bar(Record):
    share: float
    ink: str = "accent"
    knob: bool = False


class Switch(Record):
    on: bool


class Dots(Record):
    """Three dots that ripple while the widget pulses."""

    ink: str = "muted"


class Entry(Record):
    text: str
    placeholder: str
    limit: int
    size: float = 18
    takes_lines: bool = False  # all that is pasted, and not only its first line


Content: TypeAlias = Text | Icon | Solid | Block | Strokes | Bar | Switch | Dots | Entry

_TABULAR_DIGITS = {ord("0") + digit: 0xE000 + digit for digit in range(10)}


def tabular(text: str) -> str:
    """The text with digits of equal width, which the font keeps in its private range. For clocks."""
    return text.translate(_TABULAR_DIGITS)
