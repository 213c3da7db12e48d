"""Easing, and the motions of flat things. `moves` has those of solid ones."""

import math
from enum import Enum
from itertools import pairwise

from oxs.ui.geometry import Rect
from oxs.ui.shapes import Placement
from oxs.ui.widget import Entrance, Role

ENTRANCE_SECONDS = {Entrance.FADE: 0.6, Entrance.POP: 0.3, Entrance.DRAW: 0.5}
HOVER_SECONDS = 0.15
PRESS_SECONDS = 0.1
SHAKE_SECONDS = 0.2
CHANGE_SECONDS = 0.15
GLIDE_SECONDS = 0.3
PULSE_PERIOD = 1.0
# A game left alone must stop drawing.
RESTING_AFTER = 10.0

_SHAKE = ((0, 0), (0.25, -5), (0.5, 5), (0.75, -3), (1, 0))
_POP = ((0, 0), (0.6, 1.1), (1, 1))


class Transition(Enum):
    """How a screen arrives, with its seconds. Input is ignored meanwhile."""

    CUT = 0.0
    OVERLAY = 0.2
    SLIDE = 0.3
    FADE = 0.4


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def wave(beat: float) -> float:
    """0 at rest, swelling to 1 in the middle of each period."""
    return (1 - math.cos(2 * math.pi * beat / PULSE_PERIOD)) / 2


def entering(entrance: Entrance, progress: float) -> Placement:
    if entrance is Entrance.POP:
        return Placement(scale=_keyframed(_POP, progress), opacity=min(1, progress / 0.4))
    return Placement(opacity=progress**2 if entrance is Entrance.FADE else 1)


def leaving(rect: Rect, progress: float) -> Placement:
    return Placement(down=-ease_out(progress) * rect.height, opacity=1 - progress)


def shaking(progress: float) -> Placement:
    return Placement(across=_keyframed(_SHAKE, progress))


def gliding(offset: tuple[float, float], progress: float) -> Placement:
    remaining = 1 - ease_out(progress)
    return Placement(offset[0] * remaining, offset[1] * remaining)


def swelling(rect: Rect, role: Role, hover: float, press: float) -> Placement:
    # Wide controls swell by a few units only, or they would touch their neighbours.
    swell = 0.02 if role is Role.CELL else min(0.05, 8 / max(rect.width, 1)) if role is Role.BUTTON else 0
    return Placement(scale=1 + swell * (ease_out(hover) - 2 * press))


def together(placements: list[Placement]) -> Placement:
    across = down = 0.0
    scale = opacity = 1.0
    for each in placements:
        across, down = across + each.across, down + each.down
        scale, opacity = scale * each.scale, opacity * each.opacity
    return Placement(across, down, scale, opacity)


def _keyframed(frames: tuple[tuple[float, float], ...], progress: float) -> float:
    for (start, before), (end, after) in pairwise(frames):
        if progress < end:
            return before + (after - before) * ease_in_out((progress - start) / (end - start))
    return frames[-1][1]
