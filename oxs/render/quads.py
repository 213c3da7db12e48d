"""Turns a drawing into vertices, grouped by what they must be drawn with."""

import math
from itertools import pairwise
from typing import NamedTuple

from panda3d import core

from oxs.render.batch import SHARED, quad
from oxs.render.fonts import Fonts, Run
from oxs.render.pictures import ICON_CELL_UNITS, ICON_FALL_UNITS, ICON_UNITS, Pictures
from oxs.ui.colour import CLEAR, Rgba
from oxs.ui.geometry import Rect
from oxs.ui.shapes import Box, Depth, Drawing, Glyph, Lettering, Line, Shadow, Sprite

Edges = tuple[float, float, float, float]  # left, top, right, bottom

_WHOLE_PICTURE = (0.0, 1.0, 1.0, 0.0)
_NO_SHAPE = (0.0, 0.0, 0.0, 0.0)
# Sprites come in steps of this many pixels, so that a resize lights few new ones.
_SPRITE_STEP = 4


class Material(NamedTuple):
    depth: Depth
    program: str
    texture: core.Texture | None = None


class Quads:
    """One entity's vertices, and the pixels that they touch."""

    def __init__(self, drawing: Drawing, scale: float, fonts: Fonts, pictures: Pictures) -> None:
        self.vertices: dict[Material, bytearray] = {}
        self._bounds = [math.inf, math.inf, -math.inf, -math.inf]
        self._fonts, self._pictures, self._scale = fonts, pictures, scale
        self._transform = drawing.transform
        self._centre = (drawing.centre[0] * self._scale, drawing.centre[1] * self._scale)
        self._clip = self._snapped(drawing.clip)
        self._runs: list[Run] = []  # keeps their glyphs on the pages
        for shape in drawing.shapes if drawing.transform.opacity > 0 else ():
            match shape:
                case Box():
                    self._box(shape)
                case Line():
                    self._line(shape)
                case Lettering():
                    self._lettering(shape)
                case Glyph():
                    self._glyph(shape)
                case Sprite():
                    self._sprite(shape)
                case Shadow(model, rect, opacity):
                    material = Material(Depth.SHADOW, "sprite", pictures.shadow(model))
                    self._add(
                        material, self._snapped(rect), _WHOLE_PICTURE, self._shared(Rgba(1, 1, 1, opacity))
                    )

    @property
    def bounds(self) -> Rect | None:
        left, top, right, bottom = self._bounds
        return Rect(left, top, right - left, bottom - top) if self.vertices else None

    def _box(self, box: Box) -> None:
        scale = self._scale
        left, top, right, bottom = self._snapped(box.rect)
        across, down, reach = (right - left) / 2, (bottom - top) / 2, box.blur * scale + 1
        if across <= 0 or down <= 0:
            return
        width = max(1, round(box.border_width * scale)) if box.border_width else 0
        shape = (across, down, min(box.radius * scale, across, down), width)
        shared = self._shared(box.fill, box.border, shape, (box.blur * scale, box.sheen))
        outer_x, outer_y, rim = across + reach, down + reach, max(shape[2], width) + 1
        pieces = [(-outer_x, -outer_y, outer_x, outer_y)]
        if not box.fill.alpha and min(across, down) > 2 * rim:  # an outline: leave its hollow unshaded
            inner_x, inner_y = across - width - 1, down - rim
            pieces = [(-outer_x, -outer_y, outer_x, -inner_y), (-outer_x, inner_y, outer_x, outer_y)]
            pieces += [(-outer_x, -inner_y, -inner_x, inner_y), (inner_x, -inner_y, outer_x, inner_y)]
        x, y = left + across, top + down
        for spots in pieces:
            edges = (x + spots[0], y + spots[1], x + spots[2], y + spots[3])
            self._add(Material(box.depth, "box"), edges, spots, shared)

    def _line(self, line: Line) -> None:
        scale, (_, top, _, bottom) = self._scale, self._clip
        x, y, far_x, far_y = (value * scale for value in (*line.start, *line.end))
        if not top <= min(y, far_y) <= max(y, far_y) <= bottom:
            return
        radius, angle = line.width * scale / 2, math.atan2(far_y - y, far_x - x)
        half_length = math.hypot(far_x - x, far_y - y) / 2 + radius
        along, aside = half_length + line.blur * scale + 1, radius + line.blur * scale + 1
        spots = ((-along, -aside), (along, -aside), (along, aside), (-along, aside))
        middle = ((x + far_x) / 2, (y + far_y) / 2)
        corners = tuple((*_turned(middle[0] + u, middle[1] + v, middle, angle), u, v) for u, v in spots)
        shared = self._shared(line.colour, CLEAR, (half_length, radius, radius, 0), (line.blur * scale, 0))
        self._emit(Material(Depth.FRONT, "box"), corners, shared)

    def _lettering(self, lettering: Lettering) -> None:
        run = self._fonts.run(lettering.text, round(lettering.size * self._scale), lettering.weight)
        self._runs.append(run)
        x, y = round(lettering.x * self._scale), math.floor(lettering.baseline * self._scale)
        shared, clip = self._shared(lettering.colour), self._clip
        if lettering.window:
            window = self._snapped(lettering.window)
            self._clip = (max(clip[0], window[0]), clip[1], min(clip[2], window[2]), clip[3])
        for page, (left, top, right, bottom), spots in run.letters:
            edges = (x + left, y + top, x + right, y + bottom)
            self._add(Material(Depth.LETTERING, "lettering", page), edges, spots, shared)
        self._clip = clip

    def _glyph(self, glyph: Glyph) -> None:
        left, top, right, bottom = self._snapped(glyph.rect)
        unit = (right - left) / ICON_UNITS
        margin = unit * (ICON_CELL_UNITS - ICON_UNITS) / 2
        edges = (left - margin, top - margin, right + margin, bottom + margin)
        shared = self._shared(glyph.colour, finish=(unit * ICON_FALL_UNITS, 0))
        material = Material(Depth.LETTERING, "icon", self._pictures.icons)
        self._add(material, edges, self._pictures.icon_spots(glyph.name), shared)

    def _sprite(self, sprite: Sprite) -> None:
        span = sprite.corner * 4 if sprite.corner else sprite.rect.width
        pixels = max(1, round(span * self._scale / _SPRITE_STEP)) * _SPRITE_STEP
        picture = self._pictures.lit(sprite.model, sprite.colour._replace(alpha=1), pixels)
        material, shared = (
            Material(sprite.depth, "sprite", picture),
            self._shared(Rgba(1, 1, 1, sprite.colour.alpha)),
        )
        if not sprite.corner:
            x, y = (float(round(middle * self._scale - pixels / 2)) for middle in sprite.rect.centre)
            self._add(material, (x, y, x + pixels, y + pixels), _WHOLE_PICTURE, shared)
            return
        left, top, right, bottom = self._snapped(sprite.rect)
        corner = min(pixels / 4, (right - left) / 2, (bottom - top) / 2)
        columns = ((left, 0.0), (left + corner, 0.25), (right - corner, 0.75), (right, 1.0))
        rows = ((top, 1.0), (top + corner, 0.75), (bottom - corner, 0.25), (bottom, 0.0))
        for (y, v), (far_y, far_v) in pairwise(rows):
            for (x, u), (far_x, far_u) in pairwise(columns):
                self._add(material, (x, y, far_x, far_y), (u, v, far_u, far_v), shared)

    def _snapped(self, rect: Rect) -> Edges:
        scale = self._scale
        return (
            round(rect.x * scale),
            round(rect.y * scale),
            round(rect.right * scale),
            round(rect.bottom * scale),
        )

    def _shared(
        self, fill: Rgba, edge: Rgba = CLEAR, shape: Edges = _NO_SHAPE, finish: tuple[float, float] = (0, 0)
    ) -> bytes:
        opacity = self._transform.opacity
        return SHARED.pack(*shape, *fill.faded(opacity), *edge.faded(opacity), *finish)

    def _add(self, material: Material, edges: Edges, spots: Edges, shared: bytes) -> None:
        """Moves an upright quad by the transform, and cuts it to the clip."""
        across, down, scale, turn, _ = self._transform
        left, top, right, bottom = edges
        if across or down or scale != 1:
            x, y = self._centre
            across, down = x + across * self._scale, y + down * self._scale
            left, right = (left - x) * scale + across, (right - x) * scale + across
            top, bottom = (top - y) * scale + down, (bottom - y) * scale + down
        clip = self._clip
        if min(right, clip[2]) <= max(left, clip[0]) or min(bottom, clip[3]) <= max(top, clip[1]):
            return
        u, v, far_u, far_v = spots
        if left < clip[0] or right > clip[2]:
            left, right, u, far_u = _cut(left, right, u, far_u, clip[0], clip[2])
        if top < clip[1] or bottom > clip[3]:
            top, bottom, v, far_v = _cut(top, bottom, v, far_v, clip[1], clip[3])
        corners: tuple[Edges, ...] = (
            (left, top, u, v),
            (right, top, far_u, v),
            (right, bottom, far_u, far_v),
            (left, bottom, u, far_v),
        )
        if turn:
            corners = tuple(
                (*_turned(x, y, self._centre, math.radians(turn)), u, v) for x, y, u, v in corners
            )
        self._emit(material, corners, shared)

    def _emit(self, material: Material, corners: tuple[Edges, ...], shared: bytes) -> None:
        self.vertices.setdefault(material, bytearray()).extend(quad(corners, shared))
        (a, b, _, _), (c, d, _, _), (e, f, _, _), (g, h, _, _) = corners
        left, top, right, bottom = self._bounds
        self._bounds = [
            min(left, a, c, e, g),
            min(top, b, d, f, h),
            max(right, a, c, e, g),
            max(bottom, b, d, f, h),
        ]


def _cut(near: float, far: float, spot: float, far_spot: float, least: float, most: float) -> Edges:
    slope = (far_spot - spot) / (far - near)
    start, end = max(near, least), min(far, most)
    return start, end, spot + (start - near) * slope, spot + (end - near) * slope


def _turned(x: float, y: float, about: tuple[float, float], angle: float) -> tuple[float, float]:
    cosine, sine, x, y = math.cos(angle), math.sin(angle), x - about[0], y - about[1]
    return about[0] + x * cosine - y * sine, about[1] + x * sine + y * cosine
