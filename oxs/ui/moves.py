"""How a solid piece moves: each move turns a progress from 0 to 1 into a stance."""

import math
from typing import NamedTuple, TypeAlias

from oxs.ui.colour import Rgba
from oxs.ui.geometry import Rect
from oxs.ui.shapes import Depth, Shadow, Shape, Sprite

Triple: TypeAlias = tuple[float, float, float]

TUMBLE_SECONDS = 0.55
LEAP_SECONDS = 0.7
SWEEP_SECONDS = 0.4
HOP_SECONDS = 0.4
HOVER_SECONDS = 2.5
TURN_SECONDS = 5.0

# The board is seen at a slant, so what rises from it also goes this far up the screen.
_RISE = 0.5


class Stance(NamedTuple):
    """`position` is right, down the screen and above the board, in units of the model's side.

    `rotation` is in degrees: head over heels, about the model's upright axis, and anticlockwise.
    """

    position: Triple = (0, 0, 0)
    rotation: Triple = (0, 0, 0)
    scale: Triple = (1, 1, 1)
    opacity: float = 1


REST = Stance()


def tumble(progress: float) -> Stance:
    """A placed piece falls, turning over, and bounces."""
    if progress >= 1:
        return REST
    if progress < 0.5:
        fall = progress / 0.5
        return Stance((0, 0, 1 - fall**2), (-200 * (1 - fall), 0, 0), opacity=min(1, fall * 4))
    bounce = (progress - 0.5) / 0.5
    return Stance((0, 0, 0.15 * _arc(bounce)), scale=_squashed(0.15 * (1 - bounce) ** 3))


def leap(progress: float) -> Stance:
    """A winner leaps, and turns once in the air."""
    if not 0 < progress < 1:
        return REST
    return Stance((0, 0, 0.6 * _arc(progress)), (0, 360 * progress, 0))


def sweep(progress: float) -> Stance:
    """A piece is swept off the board, and ends invisible."""
    return Stance((2 * progress**2, 0, 0.4 * progress), (0, 90 * progress, 0), opacity=1 - progress**2)


def hop(progress: float) -> Stance:
    """A clue hops in."""
    if progress >= 1:
        return REST
    return Stance((0, 0, 0.6 * _arc(progress)), (0, -90 * (1 - progress), 0), opacity=min(1, progress * 4))


def hover(progress: float) -> Stance:
    """One period of a ghost's float."""
    if not 0 < progress < 1:
        return REST
    angle = 2 * math.pi * progress
    return Stance((0, 0, 0.06 * (1 - math.cos(angle))), (0, 12 * math.sin(angle), 0))


def turn(progress: float) -> Stance:
    """One revolution of a trophy."""
    if not 0 < progress < 1:
        return REST
    return Stance(rotation=(0, 360 * progress, 0))


def model_shapes(model: str, colour: Rgba, rect: Rect, stance: Stance, shadow: bool) -> list[Shape]:
    """A model that rests in the square `rect`, and its shadow, which stays on the board."""
    colour = colour.faded(stance.opacity)
    if colour.alpha <= 0:
        return []
    side = rect.width
    across, down, height = stance.position
    below = rect.moved(across * side, down * side)
    shapes: list[Shape] = []
    if shadow:
        spread = below.inset(-side * (1 + height) / 4).moved(side * 0.02, side * 0.06)
        shapes.append(Shadow(model, spread, colour.alpha * 0.55 / (1 + 2 * height)))
    return [*shapes, Sprite(model, below.moved(0, -_RISE * height * side), colour, Depth.PIECE)]


def _arc(progress: float) -> float:
    """The height of a throw: 0 at both ends and 1 in the middle."""
    return 4 * progress * (1 - progress)


def _squashed(amount: float) -> Triple:
    return 1 + amount, 1 - amount, 1 - amount
