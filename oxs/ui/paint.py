"""Turns the parts of an entity, in a pose and a theme, into shapes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from oxs.ui.colour import BLACK, CLEAR, Rgba
from oxs.ui.content import Bar, Block, Dots, Entry, Icon, Skin, Solid, Strokes, Switch, Text, Weight
from oxs.ui.editing import Edit
from oxs.ui.entry import EntryRuler
from oxs.ui.geometry import Rect
from oxs.ui.layout import Part
from oxs.ui.motion import ease_out, wave
from oxs.ui.moves import Stance, model_shapes
from oxs.ui.shapes import Box, Depth, Glyph, Lettering, Line, Shape, Sprite
from oxs.ui.theme import Theme
from oxs.ui.typeset import Setting, Typesetter
from oxs.ui.widget import Role

KNOB = 24
_CAP_HEIGHT = 0.727  # Inter's, as a share of its size
_PREVIEW_OPACITY = 0.32
_CELL_FOR_A_DOT = 80  # in a smaller one, the last move is ringed


@dataclass(slots=True)
class Pose:
    """The shares run from 0 to 1. A beat is the seconds for which it has pulsed, or 0 at rest."""

    hover: float = 0
    press: float = 0
    focus: float = 0
    entered: float = 1
    reskinned: float = 1
    old_skin: Skin | None = None
    beat: float = 0
    focus_beat: float = 0
    edit: Edit | None = None


@dataclass(frozen=True, slots=True)
class Painter:
    """For one entity, of which only the `own_skin` answers the pointer."""

    theme: Theme
    typesetter: Typesetter
    pose: Pose = field(default_factory=Pose)
    role: Role = Role.NONE
    own_skin: Skin | None = None

    def parts(self, parts: Iterable[Part]) -> list[Shape]:
        return [shape for part in parts for shape in self._part(part)]

    def scroll_bar(self, rect: Rect, offset: float, overflow: float) -> Box:
        track = rect.inset(0, 4)
        length = max(24, track.height * track.height / (track.height + overflow))
        top = track.y + (track.height - length) * offset / overflow
        return Box(Rect(track.right - 4, top, 4, length), 2, self.theme.colour("outline"), depth=Depth.FRONT)

    def focus_ring(self, around: Rect, parts: list[Part], strength: float) -> Box:
        rect, radius = around.inset(-4), (self.own_skin.radius if self.own_skin else 8) + 4
        if self._is_bare:  # they have no padding of their own
            rect = around.inset(-10, 0)
        if parts and isinstance(tile := parts[0].content, Block):
            rect, radius = rect.inset(tile.margin + 1), tile.corner / 2 + 3
        colour = self.theme.colour("focus").lighter(0.5 * wave(self.pose.focus_beat)).faded(self.pose.focus)
        return Box(rect, radius, CLEAR, colour.faded(strength), 3, depth=Depth.FRONT)

    def last_move_mark(self, cell: Part) -> Box:
        assert isinstance(cell.content, Block)
        if cell.rect.width < _CELL_FOR_A_DOT:
            tile, colour = cell.content, self.theme.colour("text")
            face = tile.face(cell.rect.inset(tile.margin))
            return Box(face, tile.corner / 2, colour.faded(0.2), colour, 2, depth=Depth.ON_TILE)
        corner = cell.rect.inset(cell.content.margin + max(6, cell.content.corner / 3))
        side = max(8, round(cell.rect.width / 16))
        dot = Rect(corner.right - side, corner.y, side, side)
        return Box(dot, side, self.theme.colour("text"), depth=Depth.ON_TILE)

    @property
    def _is_bare(self) -> bool:
        """A switch or a slider with no box round it."""
        boxed = self.own_skin and (self.own_skin.fill or self.own_skin.border)
        return self.role in (Role.TOGGLE, Role.SLIDER) and not boxed

    def _part(self, part: Part) -> Iterator[Shape]:
        if part.skin:
            yield from self._skin(part.skin, part.rect, own=part.skin is self.own_skin)
        match part.content:
            case Text() as text if part.setting:
                yield from self._text(text, part.setting, part.inner)
            case Icon(name, ink):
                colour = self.theme.colour(ink).faded(1 - 0.6 * wave(self.pose.beat))
                yield Glyph(name, part.inner.square(), colour)
            case Solid() as solid:
                yield from self._solid(solid, part.inner)
            case Block() as block:
                yield from self._block(block, part.rect.inset(block.margin))
                if block.preview:
                    yield from self._solid(block.preview, block.face(part.rect))
            case Strokes() as strokes:
                yield from self._strokes(strokes, part.inner)
            case Bar() as bar:
                yield from self._bar(bar, part.inner)
            case Switch(on):
                yield from self._switch(on, part.inner)
            case Dots(ink):
                yield from self._dots(ink, part.inner)
            case Entry() as entry:
                yield from self._entry(entry, part.inner)

    def _blend(self, old_ink: str | None, new_ink: str | None) -> Rgba:
        old, new = (self.theme.colour(ink) if ink else None for ink in (old_ink, new_ink))
        if old and new:
            return old.mix(new, self.pose.reskinned)
        if new:
            return new.faded(self.pose.reskinned)
        return old.faded(1 - self.pose.reskinned) if old else CLEAR

    def _skin(self, skin: Skin, rect: Rect, own: bool) -> Iterator[Box]:
        pose = self.pose
        old = pose.old_skin if own and pose.old_skin else skin
        depth = Depth.FRONT if skin.in_front else Depth.ON_TILE if skin.on_tile else Depth.BACK
        fill, border = self._blend(old.fill, skin.fill), self._blend(old.border, skin.border)
        if skin.preview:
            fill, border = fill.faded(pose.hover), border.faded(pose.hover)
        elif own and (pose.hover or pose.press) and not self._is_bare:
            lift = 0.07 * pose.hover
            fill = fill.lighter(lift - 0.25 * pose.press) if fill.alpha else Rgba(1, 1, 1, lift)
        covered = float(fill.alpha == 1)
        if skin.shadow:
            yield Box(
                rect.moved(0, 4),
                skin.radius,
                BLACK.faded(0.4),
                blur=12,
                hidden_within=5 * covered,
                depth=depth,
            )
        if (glow := self._blend(old.glow, skin.glow)).alpha:
            yield Box(
                rect,
                skin.radius,
                glow.faded(0.45 + 0.4 * wave(pose.beat)),
                blur=20,
                hidden_within=covered,
                depth=depth,
            )
        if fill.alpha or border.alpha:
            width = skin.border_width if border.alpha else 0
            yield Box(rect, skin.radius, fill, border, width, sheen=0.1 if skin.shadow else 0, depth=depth)

    def _text(self, text: Text, setting: Setting, inner: Rect) -> Iterator[Lettering]:
        top = inner.y + max(0, inner.height - setting.height) / 2
        baseline = top + (setting.line_height + setting.size * _CAP_HEIGHT) / 2
        for line, width in setting.lines:
            x = inner.x + (inner.width - width) * text.align
            yield Lettering(line, x, baseline, setting.size, text.weight, self.theme.colour(text.ink))
            baseline += setting.line_height

    def _solid(self, solid: Solid, inner: Rect) -> list[Shape]:
        """A model that is no entity of its own. It bobs while it pulses."""
        opacity = solid.opacity
        if solid.preview:
            opacity *= _PREVIEW_OPACITY * max(self.pose.hover, self.pose.focus)
        stance = Stance((0, 0, 0.07 * wave(self.pose.beat / 2)), opacity=opacity)
        colour, shadow = self.theme.colour(solid.ink), solid.shadow and not solid.preview
        return model_shapes(solid.model, colour, inner.square(solid.share), stance, shadow)

    def _block(self, block: Block, rect: Rect) -> Iterator[Shape]:
        corner = min(block.corner, rect.width / 2, rect.height / 2)
        depth = Depth.SLAB if block.model == "slab" else Depth.TILE
        if depth is Depth.SLAB:
            yield Box(rect.moved(0, 12), corner / 2, BLACK.faded(0.55), blur=28, hidden_within=16)
        yield Sprite(block.model, rect, self.theme.colour(block.ink), depth, corner)
        radius, rect = corner / 2, block.face(rect)
        if block.outline:
            yield Box(rect, radius, CLEAR, self.theme.colour(block.outline), 1, depth=Depth.ON_TILE)
        if block.hover_ink and self.pose.hover:
            tint = self.theme.colour(block.hover_ink).faded(0.12 * self.pose.hover)
            yield Box(rect, radius, tint, depth=Depth.ON_TILE)

    def _strokes(self, strokes: Strokes, inner: Rect) -> Iterator[Line]:
        drawn = ease_out(self.pose.entered)
        colour = self.theme.colour(strokes.ink).faded(drawn)
        depth = Depth.ON_TILE if strokes.on_tile else Depth.FRONT
        for path in strokes.paths:
            points = [(inner.x + x * inner.width, inner.y + y * inner.height) for x, y in path]
            for (x, y), (far_x, far_y) in pairwise(points):
                end = (x + (far_x - x) * drawn, y + (far_y - y) * drawn)
                line = Line((x, y), end, strokes.width, colour, depth=depth)
                yield from self._glowing(line) if strokes.glow else [line]

    def _glowing(self, line: Line) -> Iterator[Line]:
        """It lies on the tiles, so the winners rest on it and leap from it."""
        start, end, width, colour = line[:4]
        swell = wave(max(0, self.pose.beat - 0.5))
        yield Line(start, end, width * 2, colour.faded(0.4 + 0.4 * swell), 12 + 10 * swell, Depth.ON_TILE)
        yield Line(start, end, width, colour, depth=Depth.ON_TILE)
        yield Line(start, end, width / 3, colour.lighter(0.6), depth=Depth.ON_TILE)

    def _bar(self, bar: Bar, inner: Rect) -> Iterator[Box]:
        track = inner.inset(KNOB / 2 if bar.knob else 0, (inner.height - 8) / 2)
        filled = track._replace(width=track.width * max(0, min(1, bar.share)))
        yield Box(track, 4, self.theme.colour("well"), self.theme.colour("border"), 1)
        if not filled.empty:
            yield Box(filled, 4, self.theme.colour(bar.ink))
        if bar.knob:
            knob = Rect(filled.right - KNOB / 2, inner.centre[1] - KNOB / 2, KNOB, KNOB)
            yield Box(knob.inset(1 - 2 * self.pose.hover), KNOB, self.theme.colour("text"))

    def _switch(self, on: bool, inner: Rect) -> Iterator[Box]:
        moved = ease_out(self.pose.reskinned)
        share = moved if on else 1 - moved
        colour = self.theme.colour
        fill = colour("well").mix(colour("primary"), share).lighter(0.08 * self.pose.hover)
        yield Box(inner, inner.height / 2, fill, colour("outline").mix(colour("accent"), share), 1)
        knob = Rect(inner.x + (inner.width - inner.height) * share, inner.y, inner.height, inner.height)
        yield Box(knob.inset(5), inner.height, colour("muted").mix(colour("on_primary"), share))

    def _dots(self, ink: str, inner: Rect) -> Iterator[Box]:
        side = inner.width / 4
        for index in range(3):
            lit = wave(self.pose.beat - index / 6) if self.pose.beat else 1
            dot = Rect(inner.x + index * side * 1.5, inner.centre[1] - side / 2, side, side)
            yield Box(dot, side, self.theme.colour(ink).faded(0.35 + 0.65 * lit))

    def _entry(self, entry: Entry, inner: Rect) -> Iterator[Shape]:
        edit, colour = self.pose.edit, self.theme.colour
        ruler = EntryRuler(entry, inner, edit.caret if edit else 0, self.typesetter)
        line = inner.inset(0, (inner.height - ruler.size * 1.25) / 2)
        if edit and edit.selected:
            for left, right in ruler.extents(*edit.span):
                selected = Rect(left, line.y, right - left, line.height).overlap(inner)
                yield Box(selected, 2, colour("accent").faded(0.4))
        elif edit and wave(self.pose.focus_beat) < 0.7:
            yield Box(Rect(ruler.x_of(edit.caret), line.y, 2, line.height), 1, colour("text"))
        baseline = inner.centre[1] + ruler.size * _CAP_HEIGHT / 2
        words, ink = (entry.text, "text") if entry.text else (entry.placeholder, "muted")
        yield Lettering(
            words, ruler.start, baseline, ruler.size, Weight.REGULAR, colour(ink), inner.inset(-2, -8)
        )
