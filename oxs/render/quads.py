"""Cuts shapes into quads. A large one keeps its quads apart, so that a frame can leave most of them out."""

import math
from array import array
from itertools import pairwise
from typing import NamedTuple

from panda3d import core

from oxs.render.batch import SHARED, VERTEX_BYTES, quad, upright_quad
from oxs.render.fonts import Fonts
from oxs.render.patches import Area, Edges, Patches
from oxs.render.pictures import ICON_CELL_UNITS, ICON_FALL_UNITS, ICON_UNITS, LARGEST_SPRITE, Pictures
from oxs.render.shots import Shot
from oxs.ui.colour import CLEAR, Rgba
from oxs.ui.geometry import Rect
from oxs.ui.shapes import Box, Depth, Drawing, Glyph, Lettering, Line, Mesh, Shadow, Shape, Sprite

_WHOLE_PICTURE = (0.0, 1.0, 1.0, 0.0)
_SHADOW_MARGIN = 0.08  # of its picture, on each side, is clear
_SHADOW_SPOTS = (_SHADOW_MARGIN, 1 - _SHADOW_MARGIN, 1 - _SHADOW_MARGIN, _SHADOW_MARGIN)
_NO_SHAPE = (0.0, 0.0, 0.0, 0.0)
# Sprites come in steps of this many pixels, so that a resize lights few new ones.
_SPRITE_STEP = 4
_LINE_STEP = 80
_FEW_PATCHES = 100
_FAR = 1e6
# Among the floats of a vertex: where its shape starts, and the alphas of its fill and its edge.
_FLOATS, _SHAPE, _ALPHAS = VERTEX_BYTES // 4, 5, (12, 16)


class RenderContext(NamedTuple):
    """What turning shapes into quads needs. There is a new one for each size of window."""

    scale: float
    patches: Patches
    fonts: Fonts
    pictures: Pictures


class Material(NamedTuple):
    depth: Depth
    program: str
    texture: core.Texture | None = None


class Quads(NamedTuple):
    """Vertices, and where they fall. Their `source` is a mesh's shot, or what keeps letters' glyphs alive."""

    material: Material
    vertices: bytes
    area: Area
    source: object = None

    def faded(self, opacity: float) -> "Quads":
        floats = array("f", self.vertices)
        for alpha in _ALPHAS:
            _set_in_all(floats, alpha, floats[alpha] * opacity)
        return Quads(self.material, floats.tobytes(), self.area, self.source)

    def vertices_reading(self, place: tuple[int, int]) -> bytes:
        """Where a mesh stands in the studio is known only once all of a frame's meshes are."""
        floats = array("f", self.vertices)
        for index, value in enumerate(place, _SHAPE):
            _set_in_all(floats, index, value)
        return floats.tobytes()


class Tessellator:
    """It leaves the drawing's opacity to `Quads.faded`."""

    def __init__(self, drawing: Drawing, context: RenderContext) -> None:
        self._scale, self._patches, self._fonts, self._pictures = context
        self._transform = drawing.transform
        self._centre = (drawing.centre[0] * self._scale, drawing.centre[1] * self._scale)
        self._clip = self._snapped(drawing.clip)

    def quads(self, shape: Shape) -> list[Quads]:
        match shape:
            case Box():
                return self._box(shape)
            case Line():
                return self._line(shape)
            case Lettering():
                return self._lettering(shape)
            case Glyph():
                return self._glyph(shape)
            case Sprite():
                return self._sprite(shape)
            case Mesh():
                return self._mesh(shape)
            case Shadow(model, rect, opacity):
                material = Material(Depth.SHADOW, "sprite", self._pictures.shadow(model))
                inked = self._snapped(rect.inset(rect.width * _SHADOW_MARGIN, rect.height * _SHADOW_MARGIN))
                return self._upright(material, [(inked, _SHADOW_SPOTS)], self._tint(opacity))

    def _box(self, box: Box) -> list[Quads]:
        scale = self._scale
        left, top, right, bottom = self._snapped(box.rect)
        across, down, blur = (right - left) / 2, (bottom - top) / 2, box.blur * scale
        if across <= 0 or down <= 0:
            return []
        radius = min(box.radius * scale, across, down)
        width = max(1, round(box.border_width * scale)) if box.border_width else 0
        shared = self._shared(box.fill, box.border, (across, down, radius, width), (blur, box.sheen))
        far_x, far_y = across + blur + 1, down + blur + 1
        pieces = [(-far_x, -far_y, far_x, far_y)]
        rim = width if box.fill.alpha == 0 else box.hidden_within * scale if box.hidden_within else math.inf
        # Where the rim's inner edge passes the corners, the middle is left unshaded.
        near_x, near_y = (half - rim - radius * 0.3 - 1 for half in (across, down))
        if min(near_x, near_y) > 0:
            pieces = [(-far_x, -far_y, far_x, -near_y), (-far_x, near_y, far_x, far_y)]
            pieces += [(-far_x, -near_y, -near_x, near_y), (near_x, -near_y, far_x, near_y)]
        x, y = left + across, top + down
        quads = [((x + p[0], y + p[1], x + p[2], y + p[3]), p) for p in pieces]
        return self._upright(Material(box.depth, "box"), quads, shared)

    def _line(self, line: Line) -> list[Quads]:
        scale, (_, top, _, bottom) = self._scale, self._clip
        x, y, far_x, far_y = (value * scale for value in (*line.start, *line.end))
        if not top <= min(y, far_y) <= max(y, far_y) <= bottom:
            return []
        radius, angle = line.width * scale / 2, math.atan2(far_y - y, far_x - x)
        half_length, blur = math.hypot(far_x - x, far_y - y) / 2 + radius, line.blur * scale
        along, aside = half_length + blur + 1, radius + blur + 1
        shared = self._shared(line.colour, CLEAR, (half_length, radius, radius, 0), (blur, 0))
        cosine, sine, middle_x, middle_y = math.cos(angle), math.sin(angle), (x + far_x) / 2, (y + far_y) / 2
        spots = ((-along, -aside), (along, -aside), (along, aside), (-along, aside))
        corners = [
            (middle_x + u * cosine - v * sine, middle_y + u * sine + v * cosine, u, v) for u, v in spots
        ]
        # It covers a chain of boxes, as one box round a diagonal would be mostly empty.
        count = math.ceil(2 * along / (_LINE_STEP * scale))
        half, area = along / count, 0
        wide, high = abs(half * cosine) + abs(aside * sine), abs(half * sine) + abs(aside * cosine)
        for step in range(1 - count, count, 2):
            x, y = middle_x + step * half * cosine, middle_y + step * half * sine
            area |= self._patches.under(x - wide, y - high, x + wide, y + high)
        return [Quads(Material(line.depth, "box"), quad(tuple(corners), shared), area)]

    def _lettering(self, lettering: Lettering) -> list[Quads]:
        pixels = round(lettering.size * self._scale)
        x, y = round(lettering.x * self._scale), math.floor(lettering.baseline * self._scale)
        if not self._placed((-_FAR, y - 2 * pixels, _FAR, y + pixels), _WHOLE_PICTURE, self._clip):
            return []  # most lines of a long list are out of sight, and need not be shaped
        run = self._fonts.run(lettering.text, pixels, lettering.weight)
        shared, clip = self._shared(lettering.colour), self._clip
        if lettering.window:
            window = self._snapped(lettering.window)
            clip = (max(clip[0], window[0]), clip[1], min(clip[2], window[2]), clip[3])
        pages: dict[core.Texture, list[tuple[Edges, Edges]]] = {}
        for page, (left, top, right, bottom), spots in run.letters:
            if placed := self._placed((x + left, y + top, x + right, y + bottom), spots, clip):
                pages.setdefault(page, []).append(placed)
        parts = []
        for page, quads in pages.items():
            lefts, tops, rights, bottoms = zip(*(edges for edges, _ in quads), strict=True)
            area = self._patches.under(min(lefts), min(tops), max(rights), max(bottoms))
            vertices = b"".join([upright_quad(edges, spots, shared) for edges, spots in quads])
            parts.append(Quads(Material(Depth.LETTERING, "lettering", page), vertices, area, run))
        return parts

    def _glyph(self, glyph: Glyph) -> list[Quads]:
        left, top, right, bottom = self._snapped(glyph.rect)
        unit = (right - left) / ICON_UNITS
        margin = unit * (ICON_CELL_UNITS - ICON_UNITS) / 2
        edges = (left - margin, top - margin, right + margin, bottom + margin)
        shared = self._shared(glyph.colour, finish=(unit * ICON_FALL_UNITS, 0))
        material = Material(Depth.LETTERING, "icon", self._pictures.icons)
        return self._upright(material, [(edges, self._pictures.icon_spots(glyph.name))], shared)

    def _sprite(self, sprite: Sprite) -> list[Quads]:
        pixels = self._sprite_pixels(sprite.corner * 4 if sprite.corner else sprite.rect.width)
        picture = self._pictures.lit(sprite.model, sprite.colour._replace(alpha=1), pixels)
        material, shared = Material(sprite.depth, "sprite", picture), self._tint(sprite.colour.alpha)
        if not sprite.corner:
            x, y = (round(middle * self._scale - pixels / 2) for middle in sprite.rect.centre)
            return self._upright(material, [((x, y, x + pixels, y + pixels), _WHOLE_PICTURE)], shared)
        left, top, right, bottom = self._snapped(sprite.rect)
        corner = min(pixels / 4, (right - left) / 2, (bottom - top) / 2)
        columns = ((left, 0.0), (left + corner, 0.25), (right - corner, 0.75), (right, 1.0))
        rows = ((top, 1.0), (top + corner, 0.75), (bottom - corner, 0.25), (bottom, 0.0))
        slices: list[tuple[Edges, Edges]] = [
            ((x, y, far_x, far_y), (u, v, far_u, far_v))
            for (y, v), (far_y, far_v) in pairwise(rows)
            for (x, u), (far_x, far_u) in pairwise(columns)
        ]
        return self._upright(material, slices, shared)

    def _mesh(self, mesh: Mesh) -> list[Quads]:
        """With no shift, it lies on the very pixels of its sprite."""
        studio, pixels = self._pictures.studio, self._sprite_pixels(mesh.rect.width)
        shot = Shot(mesh.model, mesh.colour[:3], min(pixels, LARGEST_SPRITE), mesh.rotation, mesh.scale)
        x, y = (
            round(middle * self._scale - pixels / 2) + pixels / 2 + shift * self._scale
            for middle, shift in zip(mesh.rect.centre, mesh.shift, strict=True)
        )
        reach, samples = shot.reach, shot.samples(live=True)
        half = reach / samples * pixels / shot.pixels
        square = (x - half, y - half, x + half, y + half), (-reach, reach, reach, -reach)
        finish = shot.exposure, samples
        shared = self._shared(Rgba(1, 1, 1, mesh.colour.alpha), finish=finish)
        material = Material(Depth.MOVING, "develop", studio.lit)
        return [part._replace(source=shot) for part in self._upright(material, [square], shared)]

    def _sprite_pixels(self, side: float) -> int:
        return max(1, round(side * self._scale / _SPRITE_STEP)) * _SPRITE_STEP

    def _snapped(self, rect: Rect) -> Edges:
        scale, (x, y, width, height) = self._scale, rect
        return round(x * scale), round(y * scale), round((x + width) * scale), round((y + height) * scale)

    def _tint(self, opacity: float) -> bytes:
        return self._shared(Rgba(1, 1, 1, opacity))

    def _shared(
        self, fill: Rgba, edge: Rgba = CLEAR, shape: Edges = _NO_SHAPE, finish: tuple[float, float] = (0, 0)
    ) -> bytes:
        return SHARED.pack(*shape, *fill, *edge, *finish)

    def _upright(self, material: Material, quads: list[tuple[Edges, Edges]], shared: bytes) -> list[Quads]:
        """Each quad is its edges and the spots at them."""
        placed = [each for edges, spots in quads if (each := self._placed(edges, spots, self._clip))]
        under = self._patches.under
        parts = [
            Quads(material, upright_quad(edges, spots, shared), under(*edges)) for edges, spots in placed
        ]
        area = area_of(parts)
        if len(parts) > 1 and area.bit_count() < _FEW_PATCHES:  # quicker to draw whole than to sift
            return [Quads(material, b"".join([part.vertices for part in parts]), area)]
        return parts

    def _placed(self, edges: Edges, spots: Edges, clip: Edges) -> tuple[Edges, Edges] | None:
        """Moved and scaled by the transform, and cut to the clip."""
        across, down, scale, _ = self._transform
        left, top, right, bottom = edges
        if across or down or scale != 1:
            x, y = self._centre
            across, down = x + across * self._scale, y + down * self._scale
            left, right = (left - x) * scale + across, (right - x) * scale + across
            top, bottom = (top - y) * scale + down, (bottom - y) * scale + down
        if clip[0] <= left < right <= clip[2] and clip[1] <= top < bottom <= clip[3]:
            return (left, top, right, bottom), spots
        if min(right, clip[2]) <= max(left, clip[0]) or min(bottom, clip[3]) <= max(top, clip[1]):
            return None
        left, right, u, far_u = _cut(left, right, spots[0], spots[2], clip[0], clip[2])
        top, bottom, v, far_v = _cut(top, bottom, spots[1], spots[3], clip[1], clip[3])
        return (left, top, right, bottom), (u, v, far_u, far_v)


def area_of(parts: list[Quads]) -> Area:
    area = 0
    for part in parts:
        area |= part.area
    return area


def _set_in_all(floats: "array[float]", index: int, value: float) -> None:
    floats[index::_FLOATS] = array("f", [value]) * (len(floats) // _FLOATS)


def _cut(near: float, far: float, spot: float, far_spot: float, least: float, most: float) -> Edges:
    slope = (far_spot - spot) / (far - near)
    start, end = max(near, least), min(far, most)
    return start, end, spot + (start - near) * slope, spot + (end - near) * slope
