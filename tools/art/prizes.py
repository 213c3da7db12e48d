"""The league's prizes. The trophy and the medal take their metal's colour when they are lit."""

import numpy as np

from art.meshing import Finish, Marking, Part, Sculpture, fade
from art.shapes import (
    ball,
    brick,
    carve,
    common,
    curve,
    egg,
    flipped,
    hoop,
    join,
    lathed,
    raised,
    rotation,
    smoothstep,
    star,
    tube,
)

METAL = Finish(brightness=1.12, metal=True)


def trophy() -> Sculpture:
    bowl = common(egg((0, 0.72), (0.6, 0.92)), lambda p: p[..., 1] - 0.82, 0.04)
    stem = join(
        brick((0, -0.3), (0.085, 0.25), 0.05),
        egg((0, -0.27), (0.17, 0.07)),
        egg((0, -0.58), (0.35, 0.1)),
        blend=0.09,
    )
    hollow = carve(join(bowl, stem, blend=0.08), egg((0, 0.85), (0.52, 0.8)), 0.03)
    cup = lathed(join(hollow, ball((0.575, 0.82), 0.065), blend=0.03))
    grip = curve((0.57, 0.62, 0), (1.14, 0.8, 0), (1.0, 0.1, 0), (0.42, 0.08, 0))
    handle = tube(grip, np.linspace(0.075, 0.055, len(grip)))
    inside = fade("#FFFFFF", "#B8B0A8", lambda p: smoothstep(0, -0.07, lathed(bowl)(p)))
    parts = [
        Part(cup, inside, 62),
        Part(handle, cells=28),
        Part(flipped(handle), cells=28),
        Marking(lathed(bowl), star((0, 0.37), 0.28), "#B09C90"),
        Part(brick((0, -0.78, 0), (0.48, 0.17, 0.38), 0.07), "#6E5C68", 34),
        Part(brick((0, -0.78, 0.38), (0.27, 0.075, 0.03), 0.028), cells=30),
    ]
    return Sculpture(parts, rotation(tilt=-12), METAL)


def medal() -> Sculpture:
    centre = (0, -0.3)
    strap = common(tube([(-0.05, 0.25), (0.56, 1.3)], 0.22), lambda p: p[..., 1] - 1.0, 0.05)
    stripe = common(tube([(-0.05, 0.25), (0.56, 1.3)], 0.065), lambda p: p[..., 1] - 0.99, 0.02)
    emblem = star(centre, 0.44)
    parts = [
        Part(raised(strap, 0.04, 0.035, z=-0.2), "#786C84", 44),
        Part(raised(stripe, 0.04, 0.03, z=-0.18), cells=40),
        Part(raised(flipped(strap), 0.04, 0.035, z=-0.11), "#8C809A", 44),
        Part(raised(flipped(stripe), 0.04, 0.03, z=-0.09), cells=40),
        Part(raised(hoop(0.62, 0.085, centre), 0.13, 0.08, z=0.05), cells=52),
        Part(raised(ball(centre, 0.62), 0.07, 0.04, z=0.02), "#E4DED8", 36),
        Part(common(raised(emblem, 0.2, 0.01), lambda p: p[..., 2] - 0.13 + 0.6 * emblem(p), 0.04), cells=44),
    ]
    return Sculpture(parts, rotation(tilt=8), METAL)


def spoon() -> Sculpture:
    handle = tube([(0, 0.2, 0), (0, -0.4, 0), (0, -1.1, 0)], [0.1, 0.1, 0.17])
    blank = join(egg((0, 0.66, 0), (0.47, 0.62, 0.24)), handle, blend=0.16)
    scooped = carve(blank, egg((0, 0.68, 0.2), (0.39, 0.53, 0.27)), 0.06)
    wood = carve(scooped, ball((0, -1.08), 0.06), 0.05)

    def grain(p: np.ndarray) -> np.ndarray:
        across = p[:, 0] + 0.5 * p[:, 2] + 0.035 * np.sin(p[:, 1] * 4)
        return (0.5 + 0.5 * np.sin(across * 34 + 2 * np.sin(across * 11))) ** 2

    body = Part(wood, fade("#E8B373", "#CF9252", grain), 100)
    return Sculpture([body], rotation(tilt=10, lean=-42), Finish(gloss=0.2, brightness=1.1))
