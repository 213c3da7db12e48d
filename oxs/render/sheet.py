"""One layer's pictures. A frame gets only those that meet what changed, in a batch for each material."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from panda3d import core

from oxs.render.batch import Batch
from oxs.render.patches import Area
from oxs.render.quads import Material, Quads, RenderContext, Tessellator
from oxs.render.sprite import Places, Shot
from oxs.ui.shapes import Depth, Drawing, Shape


class _Picture(NamedTuple):
    """`quads_of` are opaque, so that a fade cuts nothing again."""

    setting: object
    opacity: float
    quads_of: dict[Shape, list[Quads]]
    parts: list[Quads]
    area: Area
    shots: list[Shot]


class Sheet:
    def __init__(self) -> None:
        self.root = core.NodePath(core.PandaNode("sheet"))
        self._order: list[int] = []
        self._pictures: dict[int, _Picture] = {}
        self._batches: dict[Material, Batch] = {}
        self._damage: Area = 0
        self._height = 0

    @property
    def material_count(self) -> int:
        return len({part.material for picture in self._pictures.values() for part in picture.parts})

    def keep(self, entities: list[int]) -> None:
        """Sets the order of drawing, and forgets every other entity."""
        if entities != self._order:
            self._order = entities
            for entity in self._pictures.keys() - entities:
                self._damage |= self._pictures.pop(entity).area

    def put(self, entity: int, drawing: Drawing, context: RenderContext) -> None:
        """Only the shapes that differ from last time are cut again, and count as changed."""
        opacity, old = drawing.transform.opacity, self._pictures.get(entity)
        setting = (context, drawing.centre, drawing.clip, drawing.transform._replace(opacity=1))
        known = old.quads_of if old and old.setting == setting else {}
        tessellator = Tessellator(drawing, context)
        quads_of = {
            shape: known[shape] if shape in known else tessellator.quads(shape) for shape in drawing.shapes
        }
        parts = [part for each in quads_of.values() for part in each]
        if opacity != 1:
            parts = [part.faded(opacity) for part in parts]
        shots = [part.source for part in parts if isinstance(part.source, Shot)]
        self._pictures[entity] = picture = _Picture(setting, opacity, quads_of, parts, _area(parts), shots)
        if old and known and old.opacity == opacity:
            both = known | quads_of
            self._damage |= _area([part for shape in known.keys() ^ quads_of.keys() for part in both[shape]])
        else:
            self._damage |= picture.area | (old.area if old else 0)

    def take_damage(self) -> Area:
        damage, self._damage = self._damage, 0
        return damage

    def shots(self, area: Area) -> list[Shot]:
        """The meshes that must be lit to show the area."""
        return [
            shot for each in self._pictures.values() if each.shots and each.area & area for shot in each.shots
        ]

    def show(self, area: Area, height: int, places: Places) -> None:
        """Fills the batches with what meets the area, `height` sheets from the back."""
        gathered: dict[Material, list[bytes]] = {}
        for picture in filter(None, map(self._pictures.get, self._order)):
            if picture.area & area:
                for part in picture.parts:
                    if part.area & area:
                        vertices = part.vertices
                        if picture.shots and isinstance(part.source, Shot):
                            vertices = part.vertices_reading(places[part.source])
                        gathered.setdefault(part.material, []).append(vertices)
        for material in self._batches.keys() - (gathered.keys() if height == self._height else ()):
            self._batches.pop(material).path.remove_node()
        self._height = height
        for material, all_vertices in gathered.items():
            if material not in self._batches:
                self._batches[material] = Batch(self.root, material.program, material.texture)
                self._batches[material].path.set_bin("fixed", height * len(Depth) + material.depth)
            self._batches[material].fill(b"".join(all_vertices))


def _area(parts: list[Quads]) -> Area:
    return reduce(or_, (part.area for part in parts), 0)
