"""Easing, and how an element's moment in its animations moves it."""

import math
from dataclasses import dataclass
from itertools import pairwise

from oxs.ui.geometry import Rect
from oxs.ui.shapes import Placement
from oxs.ui.widget import Entrance, Role

ENTRANCE_SECONDS = {Entrance.FADE: 0.6, Entrance.POP: 0.3, Entrance.TUMBLE: 0.3, Entrance.DRAW: 0.5}
HOVER_SECONDS = 0.15
PRESS_SECONDS = 0.1
SHAKE_SECONDS = 0.2
CHANGE_SECONDS = 0.15
GLIDE_SECONDS = 0.3
PULSE_PERIOD = 1.0
# A game left alone must stop drawing.
RESTING_AFTER = 10.0

_SHAKE = ((0, 0), (0.25, -5), (0.5, 5), (0.75, -3), (1, 0))
_ARRIVAL_SCALE = ((0, 0), (0.6, 1.1), (1, 1))
_ARRIVAL_TURN = ((0, -15), (0.6, 5), (1, 0))
_FALL = ((0, -0.35), (0.6, 0.02), (1, 0))


@dataclass(slots=True)
class Pose:
    """Each runs from 0 to 1, except `beat`: the seconds for which it has pulsed, or 0 at rest."""

    hover: float = 0
    press: float = 0
    focus: float = 0
    entered: float = 1
    changed: float = 1
    shaken: float = 1
    glided: float = 1
    gone: float = 0
    beat: float = 0
    focus_beat: float = 0
    glide_from: tuple[float, float] = (0, 0)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def wave(beat: float) -> float:
    """0 at rest, swelling to 1 in the middle of each period."""
    return (1 - math.cos(2 * math.pi * beat / PULSE_PERIOD)) / 2


def transform_for(pose: Pose, rect: Rect, role: Role, entrance: Entrance, reduced: bool) -> Placement:
    opacity = 1 - pose.gone
    if entrance is Entrance.FADE:
        opacity *= pose.entered**2
    if reduced:
        return Placement(opacity=opacity)
    # Wide controls swell by a few units only, or they would touch their neighbours.
    swell = 0.02 if role is Role.CELL else min(0.05, 8 / max(rect.width, 1)) if role is Role.BUTTON else 0
    scale = 1 + swell * (ease_out(pose.hover) - 2 * pose.press)
    remaining = 1 - ease_out(pose.glided)
    across = _keyframed(_SHAKE, pose.shaken) + pose.glide_from[0] * remaining
    down = pose.glide_from[1] * remaining - ease_out(pose.gone) * rect.height
    turn = 0.0
    if pose.entered < 1 and entrance in (Entrance.POP, Entrance.TUMBLE):
        scale *= _keyframed(_ARRIVAL_SCALE, pose.entered)
        opacity *= min(1, pose.entered / 0.4)
        if entrance is Entrance.TUMBLE:
            turn = _keyframed(_ARRIVAL_TURN, pose.entered)
            down += _keyframed(_FALL, pose.entered) * rect.height
    return Placement(across, down, scale, turn, opacity)


def _keyframed(frames: tuple[tuple[float, float], ...], progress: float) -> float:
    for (start, before), (end, after) in pairwise(frames):
        if progress < end:
            return before + (after - before) * ease_in_out((progress - start) / (end - start))
    return frames[-1][1]
