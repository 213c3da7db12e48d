"""The board and its letters: X, O and S, the tile and the slab."""

import numpy as np

from art.meshing import Finish, Mesh, Part, Sculpture, fade
from art.shapes import Shape, arc, curve, hoop, join, length, raised, rotation, smoothstep, tube

BOARD_TILT = 22
STROKE = 0.255


def _letter(outline: Shape, stroke: float = STROKE) -> Sculpture:
    paint = fade("#B4B4B4", "#FFFFFF", lambda p: smoothstep(-0.16, 0.16, np.abs(p[:, 2])))
    body = Part(raised(outline, 0.34, stroke * 0.98), paint, cells=40)
    return Sculpture([body], rotation(tilt=BOARD_TILT), Finish(brightness=1.02))


def x() -> Sculpture:
    arms = (tube([(-0.66, -0.68 * way), (0.66, 0.68 * way)], STROKE) for way in (1, -1))
    return _letter(join(*arms, blend=0.16))


def o() -> Sculpture:
    return _letter(hoop(0.72, STROKE))


def s() -> Sculpture:
    top = curve((0.47, 0.56), (0.2, 0.86), (-0.5, 0.82), (-0.49, 0.38), steps=24)
    spine = curve((-0.49, 0.38), (-0.48, -0.04), (0.48, 0.04), (0.49, -0.38), steps=24)
    return _letter(tube(np.concatenate([top, spine[1:-1], -top[::-1]]), 0.24), 0.24)


def _block(corner: float, profile: np.ndarray, shades: np.ndarray, finish: Finish) -> Mesh:
    """A rounded square swept with a profile of (inset, height), from its foot to its flat middle."""
    outward = np.concatenate([arc((0, 0), 1, start, start + 90, 17) for start in range(0, 360, 90)])
    quadrants = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], 17, axis=0)
    around = len(outward)
    steps = np.diff(profile, axis=0)
    steps /= length(steps)[:, None]
    slopes = np.concatenate([steps[:1], steps[:-1] + steps[1:], [(1, 0)]])
    slopes /= length(slopes)[:, None]
    pose = rotation(tilt=BOARD_TILT)

    def sweep(half_height: float) -> np.ndarray:
        centres = quadrants * (1 - corner, half_height - corner)
        rings = [np.column_stack([centres + outward * (corner - i), [z] * around]) for i, z in profile]
        return np.concatenate(rings) @ pose.T

    # The tilt shortens the top and adds the front face, so the block is made just long enough to fill.
    points = sweep(1 + (2 - np.ptp(sweep(1)[:, 1])) / (2 * pose[1, 1]))
    points[:, 1] -= points[:, 1].max() - 1
    normals = np.concatenate([np.column_stack([outward * rise, [run] * around]) for run, rise in slopes])
    here = np.arange(len(points) - around)
    beside = here - here % around + (here + 1) % around
    middle = len(here) + np.arange(1, around - 1)
    faces = [
        (here, beside, beside + around),
        (here, beside + around, here + around),
        (np.full_like(middle, len(here)), middle, middle + 1),
    ]
    triangles = np.concatenate([np.column_stack(corners) for corners in faces])
    colours = np.repeat(shades, around)[:, None] * np.ones(3)
    return Mesh(points, normals @ pose.T, colours, triangles, finish)


def tile() -> Mesh:
    bevel = arc((0.09, -0.09), 0.09, 180, 90, 10)
    profile = np.concatenate([[(0, -0.4)], bevel, [(0.1, 0)]])
    shades = np.concatenate([[2.6], np.linspace(2.2, 1, 10), [1]])
    return _block(0.27, profile, shades, Finish(gloss=0.16))


def slab() -> Mesh:
    rim = arc((0.07, -0.07), 0.07, 180, 35, 14)
    floor = arc((0.156, -0.01), 0.03, 235, 270, 4)
    profile = np.concatenate([[(0, -0.4)], rim, floor, [(0.26, -0.04)]])
    shades = np.concatenate([[1.3], np.linspace(1.8, 2.1, 14), [0.7, 0.6, 0.6, 0.65], [1]])
    return _block(0.33, profile, shades, Finish(gloss=0.14))
