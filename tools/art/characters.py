"""The models with a personality: Spooky's ghost and skull, and the three marks of Bulls & Cows."""

import numpy as np

from art.meshing import Finish, Marking, Paint, Part, Sculpture, fade, linear
from art.shapes import (
    Point,
    Shape,
    arc,
    ball,
    brick,
    carve,
    common,
    curve,
    egg,
    flipped,
    front,
    grown,
    hoop,
    join,
    length,
    mirrored,
    raised,
    rotation,
    smoothstep,
    tube,
)

INK = "#150C24"


def _pair(shape: Shape, paint: str | Paint, cells: int = 18) -> list[Part]:
    return [Part(shape, paint, cells), Part(flipped(shape), paint, cells)]


def _front(body: Shape, x: float, y: float, lift: float = 0) -> Point:
    return (x, y, front(body, np.array([(x, y)]))[0, 2] + lift)


def _eyes(body: Shape, x: float, y: float, radii: tuple[float, float]) -> list[Marking]:
    """Two dark eyes, each with a glint towards the lamp."""
    parts = []
    for side in (x, -x):
        glint = ball((side - radii[0] * 0.25, y + radii[1] * 0.38), radii[0] * 0.36)
        parts += [Marking(body, egg((side, y), radii), INK, 0.02), Marking(body, glint, "#FFFFFF", 0.028)]
    return parts


def _blushing(paint: Paint, x: float, y: float, radius: float) -> Paint:
    cheeks = mirrored(egg((x, y), (radius, radius * 0.7)))

    def painted(p: np.ndarray) -> np.ndarray:
        amount = (smoothstep(0.04, -0.08, cheeks(p)) * (p[:, 2] > 0))[:, None] * 0.85
        return paint(p) * (1 - amount) + linear("#FF9CCB") * amount

    return painted


def ghost() -> Sculpture:
    cone = tube([(0, 0.3, 0), (0, -1.1, 0)], [0.68, 0.82])

    def pleats(p: np.ndarray) -> np.ndarray:
        around = np.arctan2(p[..., 0], p[..., 2] * 1.25)
        return np.cos(around * 6) * smoothstep(0.1, 0.5, length(p[..., ::2]))

    def sheet(p: np.ndarray) -> np.ndarray:
        return cone(p * (1, 1, 1.25)) - 0.035 * pleats(p) * smoothstep(-0.15, -0.95, p[..., 1])

    def hollow(p: np.ndarray) -> np.ndarray:
        return smoothstep(0.62, 0.2, length(p[..., ::2] * (1, 1.25)))

    def hem(p: np.ndarray) -> np.ndarray:
        return (-0.84 - 0.11 * pleats(p) - p[..., 1] + 0.5 * hollow(p)) * 0.8

    arms = mirrored(tube([(0.6, -0.2, 0.08), (0.93, 0.06, 0.16)], [0.2, 0.13]))
    body = join(common(sheet, hem, 0.2), arms, blend=0.1)
    paint = _blushing(fade("#FFFFFF", "#CDB8FF", lambda p: smoothstep(0.1, -1.1, p[:, 1])), 0.45, 0.02, 0.15)
    mouth = common(egg((0, 0.0), (0.17, 0.25)), lambda p: p[..., 1] + 0.01, 0.06)
    tongue = common(egg((0, -0.23), (0.12, 0.11)), grown(mouth, -0.015), 0.02)
    parts = [
        Part(body, paint, 64),
        *_eyes(body, 0.26, 0.28, (0.135, 0.19)),
        Marking(body, mouth, INK),
        Marking(body, tongue, "#FF6FA5", 0.025),
    ]
    return Sculpture(parts, rotation(lean=-6), Finish(gloss=0.45, brightness=1.14))


def skull() -> Sculpture:
    head = join(
        egg((0, 0.24, 0), (0.88, 0.78, 0.7)),
        mirrored(egg((0.52, -0.2, 0.2), (0.29, 0.24, 0.3))),
        brick((0, -0.42, 0.2), (0.46, 0.24, 0.3), 0.2),
        blend=0.14,
    )
    socket = egg((0.37, 0.04), (0.255, 0.285), lean=-14)
    nose = mirrored(tube([(0, -0.25), (0.055, -0.385)], [0.03, 0.062]))
    hollows = join(*(raised(outline, 0.6, 0.1, z=0.9) for outline in (socket, flipped(socket))))
    bone = carve(head, hollows, 0.09)
    teeth = [brick((x, -0.7, 0.33 - x * x), (0.108, 0.19, 0.14), 0.095) for x in (-0.33, -0.11, 0.11, 0.33)]
    crack = tube([(0.4, 0.84), (0.3, 0.7), (0.39, 0.61), (0.3, 0.49)], [0.026, 0.024, 0.02, 0.012])
    glow = fade(INK, "#3C1475", lambda p: smoothstep(0.15, -0.25, p[:, 1]))
    paint = fade("#FFFFFF", "#E2D6F0", lambda p: smoothstep(0.3, -0.9, p[:, 1]))
    parts = [
        Part(bone, paint, 62),
        *(Part(tooth, cells=15) for tooth in teeth),
        *_pair(common(grown(head, -0.045), grown(socket, 0.05), 0.02), glow, 30),
        *(Marking(head, ball((x - 0.06, 0.13), 0.075), "#FFFFFF", -0.02) for x in (0.37, -0.37)),
        Marking(head, nose, INK),
        Marking(head, crack, "#6B5A85", 0.01),
    ]
    return Sculpture(parts, rotation(lean=5), Finish(gloss=0.45, brightness=1.14))


def target() -> Sculpture:
    red, cream = "#EF3B3B", "#FFF6E8"
    rings = [
        Part(raised(hoop(0.84, 0.15), 0.2, 0.13), red, 52),
        Part(raised(hoop(0.6, 0.13), 0.18, 0.08), cream, 40),
        Part(raised(hoop(0.39, 0.12), 0.2, 0.09), red, 34),
        Part(raised(ball((0, 0), 0.3), 0.18, 0.08), cream, 20),
        Part(egg((0, 0, 0.17), (0.15, 0.15, 0.1)), red, 16),
    ]
    tip, tail = np.array((0, 0, 0.2)), np.array((0.74, 0.7, 0.85))
    root = tip + (tail - tip) * 0.68
    flights = [
        tube([root + (tail - root) * along, root + (tail - root) * along + sweep], 0.06)
        for along in np.linspace(0, 0.9, 12)
        for sweep in ((0.22, -0.02, 0.05), (0.0, 0.23, 0.05))
    ]
    arrow = [Part(tube([tip, tail], 0.052), "#FFC233", 44), Part(join(*flights, blend=0.015), "#2F9BFF", 28)]
    return Sculpture(rings + arrow, rotation(tilt=12, turn=8), Finish(gloss=0.6, brightness=1.14))


def cow() -> Sculpture:
    head = join(egg((0, 0.2, 0), (0.62, 0.58, 0.52)), egg((0, -0.2, 0), (0.66, 0.52, 0.5)), blend=0.1)
    snout = egg((0, -0.45, 0.3), (0.66, 0.41, 0.42))
    ear = egg((0.78, 0.3, 0), (0.32, 0.19, 0.12), lean=14)
    horn = tube(curve((0.33, 0.62, 0), (0.6, 0.68, 0), (0.56, 0.97, 0), steps=8), np.linspace(0.135, 0.06, 8))
    spot = join(egg((0.32, 0.27), (0.22, 0.28), lean=10), ball((0.43, 0.04), 0.15), blend=0.1)
    locks = (tube([(0, 0.76, 0.16), (x, 0.6 + abs(x) / 4, 0.36)], [0.11, 0.07]) for x in (-0.17, 0, 0.17))
    parts = [
        Part(head, "#FFFAF2", 40),
        Part(snout, "#FFA9B4", 36),
        Marking(head, spot, "#B06E3A"),
        Part(join(*locks, blend=0.04), "#6B4026", 24),
        *_pair(ear, "#B06E3A", 22),
        Marking(mirrored(ear), mirrored(egg((0.83, 0.31), (0.17, 0.095), lean=14)), "#FFA9B4"),
        *_pair(horn, "#FFD98A"),
        Marking(snout, mirrored(egg((0.24, -0.36), (0.075, 0.1), lean=20)), "#9C3F55"),
        Marking(snout, tube(arc((0, -0.2), 0.45, 238, 302, 10), 0.026), "#9C3F55"),
        *_eyes(head, 0.28, 0.19, (0.115, 0.145)),
    ]
    return Sculpture(parts, rotation(), Finish(gloss=0.4, brightness=1.14))


def muck() -> Sculpture:
    def coil(y: float, radius: float, thickness: float, lean: float) -> Shape:
        turned = rotation(lean=lean)

        def distance(p: np.ndarray) -> np.ndarray:
            q = (p - (0, y, 0)) @ turned
            return np.hypot(np.maximum(length(q[..., ::2]) - radius, 0), q[..., 1]) - thickness

        return distance

    curl = curve((0.02, 0.45, 0), (0.16, 0.8, 0), (-0.16, 0.94, 0), steps=12)
    body = join(
        coil(-0.58, 0.64, 0.33, 2),
        coil(-0.13, 0.46, 0.29, 5),
        coil(0.28, 0.26, 0.25, 8),
        tube(curl, np.linspace(0.3, 0.085, 12)),
        blend=0.05,
    )
    parts = [Part(body, fade("#A5612E", "#CC8846", lambda p: smoothstep(-0.9, 0.8, p[:, 1])), 54)]
    for x in (0.27, -0.27):
        white = egg(_front(body, x, -0.06, -0.03), (0.2, 0.24, 0.13))
        pupil = egg(_front(white, x * 0.92, -0.07, -0.02), (0.105, 0.135, 0.05))
        glint = ball(_front(pupil, x * 0.92 - 0.03, -0.02, -0.01), 0.036)
        parts += [Part(white, cells=20), Part(pupil, INK, 16), Part(glint, cells=9)]
    smile = common(egg((0, -0.47), (0.3, 0.25)), lambda p: p[..., 1] + 0.5 - 0.4 * p[..., 0] ** 2, 0.05)
    tongue = common(egg((0, -0.72), (0.16, 0.11)), grown(smile, -0.012), 0.02)
    parts += [Marking(body, smile, "#38160C"), Marking(body, tongue, "#FF7C8C", 0.025)]
    return Sculpture(parts, rotation(tilt=-4), Finish(gloss=0.55, brightness=1.14))
