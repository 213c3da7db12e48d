"""How a solid piece moves: each move turns a progress from 0 to 1 into a stance."""

import math
from typing import NamedTuple

from oxs.ui.colour import Rgba
from oxs.ui.geometry import Rect
from oxs.ui.shapes import Depth, Mesh, Shadow, Shape, Sprite, Triple

TUMBLE_SECONDS = 0.6
LEAP_SECONDS = 0.7
SWEEP_SECONDS = 0.45
HOP_SECONDS = 0.45
HOVER_SECONDS = 2.4
TURN_SECONDS = 4.5

# The board is seen at a slant, so what rises from it also goes this far up the screen.
_RISE = 0.5


class Stance(NamedTuple):
    """`position` is right, down the screen and above the board, in units of the model's side.

    `rotation` is in degrees: head over heels, about the model's upright axis, and anticlockwise.
    `scale` is along the axes of the model at rest: its width, its height and its thickness.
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
    fall, bounce = _during(progress, 0, 0.4), _during(progress, 0.52, 0.84)
    height = 1.3 * (1 - fall**2) + 0.26 * _arc(bounce)
    rock = math.sin(2 * math.pi * bounce) * (1 - bounce)
    rotation = (-190 * (1 - fall) + 22 * rock, 35 * (1 - fall), 24 * (1 - fall) - 8 * rock)
    squash = 0.17 * _arc(_during(progress, 0.38, 0.54)) + 0.06 * _arc(_during(progress, 0.82, 1))
    return Stance((-0.12 * (1 - fall), 0, height), rotation, _squashed(squash), min(1, 0.2 + 4 * fall))


def leap(progress: float) -> Stance:
    """A winner crouches, leaps, turns once in the air, and lands."""
    flight = _during(progress, 0.14, 0.84)
    squash = 0.16 * _arc(_during(progress, 0, 0.17)) + 0.14 * _arc(_during(progress, 0.82, 1))
    squash -= 0.1 * _arc(_during(progress, 0.14, 0.45))
    return Stance((0, 0, 1.1 * _arc(flight)), (0, _revolution(flight), 0), _squashed(squash))


def sweep(progress: float, start: Stance = REST) -> Stance:
    """A piece is swept off the board, rolling, and ends invisible. It may `start` in the air."""
    away = progress * (0.15 + 0.85 * progress)
    (across, down, height), (pitch, yaw, roll) = start.position, start.rotation
    position = (across + 5 * away, down, height + 0.7 * _arc(progress / 2))
    opacity = start.opacity * (1 - _during(progress, 0.6, 1))
    return Stance(position, (pitch, yaw + 110 * away, roll - 200 * away), start.scale, opacity)


def hop(progress: float) -> Stance:
    """A clue hops in from the left, turning to face the player."""
    if progress >= 1:
        return REST
    flight = _during(progress, 0, 0.7)
    size = 1 - 0.6 * (1 - flight) ** 2
    scale = _squashed(0.2 * _arc(_during(progress, 0.68, 1)), size)
    position = (-0.5 * (1 - flight), 0, 1.1 * _arc(flight))
    return Stance(position, (0, 100 * (1 - flight), 20 * (1 - flight)), scale, min(1, 4 * flight))


def hover(progress: float) -> Stance:
    """One period of a ghost's float: it rises, looks both ways, and sinks again."""
    angle = 2 * math.pi * (progress % 1)
    lift = (1 - math.cos(angle)) / 2
    sway = math.sin(angle) * math.sqrt(lift)  # it starts and stops gently
    return Stance((0, 0, 0.2 * lift), (0, 24 * sway, -5 * sway))


def turn(progress: float) -> Stance:
    """One revolution of a trophy, which lingers as it faces the player."""
    return Stance(rotation=(0, _revolution(progress), 0))


def model_shapes(model: str, colour: Rgba, rect: Rect, stance: Stance, shadow: bool) -> list[Shape]:
    """A model that rests in the square `rect`, and its shadow, which stays on the board."""
    colour = colour.faded(stance.opacity)
    if colour.alpha <= 0:
        return []
    across, down, height = (each * rect.width for each in stance.position)
    down += 0.4 * (1 - stance.scale[1]) * rect.height  # it is squashed on to its foot
    shapes: list[Shape] = [_shadow(model, rect.moved(across, down), stance, colour.alpha)] if shadow else []
    down -= _RISE * height
    if stance.rotation != REST.rotation or stance.scale != REST.scale:
        return [*shapes, Mesh(model, rect, colour, (across, down), stance.rotation, stance.scale)]
    # The camera is orthographic, so a model that is only shifted looks just as it does at rest.
    depth = Depth.PIECE if stance.position == REST.position else Depth.MOVING
    return [*shapes, Sprite(model, rect.moved(across, down), colour, depth)]


def _shadow(model: str, below: Rect, stance: Stance, opacity: float) -> Shadow:
    """It spreads and pales as the model rises, and narrows as the model turns edge on."""
    side, height = below.width, stance.position[2]
    tall, wide = (1 - 0.4 * math.sin(math.radians(angle)) ** 2 for angle in stance.rotation[:2])
    spread = 1.5 * side * (1 + 0.15 * height)
    area = below.inset(
        (side - spread * wide * stance.scale[0]) / 2, (side - spread * tall * stance.scale[1]) / 2
    )
    return Shadow(model, area.moved(side * 0.02, side * 0.06), opacity * 0.55 / (1 + height))


def _during(progress: float, start: float, end: float) -> float:
    """The progress of one part of a move."""
    return max(0, min(1, (progress - start) / (end - start)))


def _arc(progress: float) -> float:
    """The height of a throw: 0 at both ends and 1 in the middle."""
    return 4 * progress * (1 - progress)


def _revolution(progress: float) -> float:
    return 360 * progress * progress * (3 - 2 * progress) % 360


def _squashed(amount: float, size: float = 1) -> Triple:
    return size * (1 + 0.7 * amount), size * (1 - amount), size * (1 - amount)
