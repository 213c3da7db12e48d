"""What the renderer can draw, in layout units."""

from enum import IntEnum
from typing import NamedTuple, TypeAlias

from oxs.ui.colour import CLEAR, Rgba
from oxs.ui.content import Weight
from oxs.ui.geometry import Rect

Triple: TypeAlias = tuple[float, float, float]


class Depth(IntEnum):
    """Within a layer, everything of one depth is drawn together. That keeps draw calls few."""

    BACK = 0
    SLAB = 1
    TILE = 2
    ON_TILE = 3
    SHADOW = 4
    PIECE = 5
    FRONT = 6
    LETTERING = 7
    MOVING = 8


class Box(NamedTuple):
    """`sheen` lightens its top edge. `blur` softens it into a shadow or a glow."""

    rect: Rect
    radius: float
    fill: Rgba
    border: Rgba = CLEAR
    border_width: float = 0
    blur: float = 0
    sheen: float = 0
    hidden_within: float = 0  # what lies this far inside its edge is covered, and need not be drawn
    depth: Depth = Depth.BACK


class Line(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    width: float
    colour: Rgba
    blur: float = 0
    depth: Depth = Depth.FRONT


class Lettering(NamedTuple):
    text: str
    x: float
    baseline: float
    size: float
    weight: Weight
    colour: Rgba
    window: Rect | None = None


class Glyph(NamedTuple):
    """A line icon."""

    name: str
    rect: Rect
    colour: Rgba


class Sprite(NamedTuple):
    """A lit model. With a `corner` it is stretched, and only its corners keep their shape."""

    model: str
    rect: Rect
    colour: Rgba
    depth: Depth
    corner: float = 0


class Mesh(NamedTuple):
    """A model that is turned or squashed, and so lit in every frame. It is `shift` away from its `rect`."""

    model: str
    rect: Rect
    colour: Rgba
    shift: tuple[float, float]
    rotation: Triple
    scale: Triple


class Shadow(NamedTuple):
    model: str
    rect: Rect
    opacity: float


Shape: TypeAlias = Box | Line | Lettering | Glyph | Sprite | Mesh | Shadow


class Placement(NamedTuple):
    """Scales about a centre, then shifts."""

    across: float = 0
    down: float = 0
    scale: float = 1
    opacity: float = 1


class Drawing(NamedTuple):
    shapes: list[Shape]
    centre: tuple[float, float]
    clip: Rect
    transform: Placement


class Speck(IntEnum):
    CIRCLE = 0
    STAR = 1
    CONFETTO = 2


class Flight(NamedTuple):
    """All that is needed to know where a particle is at any later time."""

    origin: tuple[float, float]
    velocity: tuple[float, float]
    born: float
    life: float
    size: float
    spin: float
    gravity: float
    speck: Speck
    colour: Rgba
