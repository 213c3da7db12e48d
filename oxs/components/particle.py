"""Particles and what emits them. Positions and speeds are in layout units."""

from collections import deque
from dataclasses import field

from oxs.records import Fields
from oxs.ui.colour import Rgba


class Emitter(Fields):
    """Sparks rise from along the `path`; confetti falls from it.

    It lasts until the last of its particles has died. They are `flying`, the next to die first.
    """

    layer: int
    path: tuple[tuple[float, float], ...]
    colours: tuple[Rgba, ...]
    confetti: bool
    per_second: float
    started: float
    seconds: float
    emitted: int = 0
    flying: deque[int] = field(default_factory=deque)


class Particle(Fields):
    """Its launch values are in the shared batch, where a vertex shader moves it."""

    dies_at: float
