"""Particles and what emits them. Positions and speeds are in layout units."""

from dataclasses import dataclass

from oxs.ui.colour import Rgba


@dataclass(slots=True)
class Emitter:
    """Sparks rise from along the `path`; confetti falls from it."""

    layer: int
    path: tuple[tuple[float, float], ...]
    colours: tuple[Rgba, ...]
    confetti: bool
    per_second: float
    started: float
    seconds: float
    emitted: int = 0


@dataclass(slots=True)
class Particle:
    """Its launch values are in the shared batch, where a vertex shader moves it."""

    layer: int
    dies_at: float
