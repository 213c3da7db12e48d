"""Signed-distance shapes to sculpt with.

A shape takes points (an array whose last axis is x right, y up, z towards the viewer) and gives their
distance from its surface, negative inside. An outline is a shape that ignores z.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import pairwise

import numpy as np

Shape = Callable[[np.ndarray], np.ndarray]
Point = Sequence[float]


def length(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("...i,...i", vectors, vectors))


def smoothstep(low: float, high: float, value: np.ndarray) -> np.ndarray:
    t = np.clip((value - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def soft_min(a: np.ndarray, b: np.ndarray, blend: float) -> np.ndarray:
    overlap = np.maximum(blend - np.abs(a - b), 0) / blend
    return np.minimum(a, b) - overlap * overlap * blend / 4


def rotation(tilt: float = 0, turn: float = 0, lean: float = 0) -> np.ndarray:
    """Degrees: `tilt` shows the bottom edge, `turn` faces right, and `lean` is anticlockwise."""
    (ct, cu, cl), (st, su, sl) = (f(np.radians([tilt, turn, lean])) for f in (np.cos, np.sin))
    about_x = np.array([[1, 0, 0], [0, ct, st], [0, -st, ct]])
    about_y = np.array([[cu, 0, su], [0, 1, 0], [-su, 0, cu]])
    about_z = np.array([[cl, -sl, 0], [sl, cl, 0], [0, 0, 1]])
    return about_z @ about_x @ about_y


def egg(centre: Point, radii: Point, lean: float = 0) -> Shape:
    """An ellipsoid, or with two coordinates the outline of an ellipse."""
    axes = len(centre)
    turned = rotation(lean=lean)[:axes, :axes]

    def distance(p: np.ndarray) -> np.ndarray:
        scaled = (p[..., :axes] - centre) @ turned / radii + 1e-9
        reach = length(scaled)
        return reach * (reach - 1) / length(scaled / radii)

    return distance


def ball(centre: Point, radius: float) -> Shape:
    return lambda p: length(p[..., : len(centre)] - centre) - radius


def tube(points: Sequence[Point], radii: float | Sequence[float]) -> Shape:
    """A round stroke through the points, in two or three dimensions, whose radius may vary along it."""
    path = np.array(points, dtype=float)
    stops = list(zip(path, np.broadcast_to(radii, len(path)), strict=True))

    def distance(p: np.ndarray) -> np.ndarray:
        nearest = np.full(p.shape[:-1], np.inf)
        for (start, first), (end, last) in pairwise(stops):
            offset, span = p[..., : len(start)] - start, end - start
            along = np.clip(offset @ span / (span @ span), 0, 1)
            gap = length(offset - along[..., None] * span) - first - (last - first) * along
            nearest = np.minimum(nearest, gap)
        return nearest

    return distance


def curve(*controls: Point, steps: int = 16) -> np.ndarray:
    """Points along a Bézier curve."""
    t = np.linspace(0, 1, steps)[:, None]
    points = [np.array(control, dtype=float) for control in controls]
    while len(points) > 1:
        points = [a * (1 - t) + b * t for a, b in pairwise(points)]
    return points[0]


def arc(centre: Point, radius: float, start: float, end: float, steps: int = 24) -> np.ndarray:
    angles = np.radians(np.linspace(start, end, steps))
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1) * radius + centre


def hoop(radius: float, half_width: float, centre: Point = (0, 0)) -> Shape:
    return lambda p: np.abs(length(p[..., :2] - centre) - radius) - half_width


def brick(centre: Point, half: Point, rounding: float) -> Shape:
    def distance(p: np.ndarray) -> np.ndarray:
        outside = np.abs(p[..., : len(centre)] - centre) - half + rounding
        return length(np.maximum(outside, 0)) + np.minimum(outside.max(axis=-1), 0) - rounding

    return distance


def star(centre: Point, radius: float) -> Shape:
    """The outline of a plump five-pointed star."""
    tips = arc(centre, radius * 0.88, 90, 378, 5)
    return join(*(tube([centre, tip], [radius * 0.34, radius * 0.09]) for tip in tips), blend=radius * 0.04)


def join(*shapes: Shape, blend: float = 1e-4) -> Shape:
    return lambda p: reduce(lambda a, b: soft_min(a, b, blend), (shape(p) for shape in shapes))


def common(a: Shape, b: Shape, blend: float) -> Shape:
    return lambda p: -soft_min(-a(p), -b(p), blend)


def carve(shape: Shape, hole: Shape, blend: float) -> Shape:
    return common(shape, lambda p: -hole(p), blend)


def grown(shape: Shape, by: float) -> Shape:
    return lambda p: shape(p) - by


def mirrored(shape: Shape) -> Shape:
    """The shape's right half, on both sides."""
    return lambda p: shape(np.concatenate([np.abs(p[..., :1]), p[..., 1:]], axis=-1))


def flipped(shape: Shape) -> Shape:
    return lambda p: shape(p * (-1, 1, 1))


def raised(outline: Shape, half_depth: float, rounding: float, z: float = 0) -> Shape:
    """An outline given thickness and rounded edges."""
    section = brick((-9, z), (9, half_depth), rounding)
    return lambda p: section(np.stack([outline(p), p[..., 2]], axis=-1))


def lathed(outline: Shape) -> Shape:
    """An outline spun about the y axis."""
    return lambda p: outline(np.stack([length(p[..., ::2]), p[..., 1]], axis=-1))


def front(body: Shape, spots: np.ndarray) -> np.ndarray:
    """The points of the body's surface that are seen at the given (x, y) spots."""
    points = np.column_stack([spots, np.full(len(spots), 1.5)])
    for _ in range(120):
        points[:, 2] -= np.clip(body(points), -0.1, 0.1) / 2
    return points
