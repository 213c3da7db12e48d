"""One layer's pictures. A frame gets only those that meet what changed, in a batch for each material."""

from typing import NamedTuple

from panda3d import core

from oxs.render.batch import Batch
from oxs.render.patches import Area
from oxs.render.quads import Material, Quads, RenderContext, Tessellator, area_of
from oxs.render.shots import Places, Shot
from oxs.ui.shapes import Depth, Drawing, Shape


class _Picture(NamedTuple):
    """`quads_of` are opaque, so that a fade cuts nothing again."""

    drawing: Drawing
    setting: object
    quads_of: dict[Shape, list[Quads]]
    parts: list[Quads]


class Sheet:
    def __init__(self) -> None:
        self.root = core.NodePath(core.PandaNode("sheet"))
        self._pictures: dict[int, _Picture] = {}
        self._areas: dict[int, Area] = {}  # in the order of drawing
        self._shots: dict[int, list[Shot]] = {}  # of those that are lit live
        self._batches: dict[Material, Batch] = {}
        self._damage: Area = 0
        self._height = 0

    @property
    def material_count(self) -> int:
        return len(self._materials())

    def keep(self, entities: list[int]) -> None:
        """Sets the order of drawing, and forgets every other entity."""
        if entities != list(self._areas):
            for entity in self._pictures.keys() - entities:
                del self._pictures[entity]
                self._shots.pop(entity, None)
                self._damage |= self._areas[entity]
            self._areas = {entity: self._areas.get(entity, 0) for entity in entities}

    def put(self, entity: int, drawing: Drawing, context: RenderContext) -> None:
        """Only the shapes that differ from last time are cut again, and count as changed."""
        opacity, old = drawing.transform.opacity, self._pictures.get(entity)
        setting = (context, drawing.centre, drawing.clip, drawing.transform[:3])
        known = old.quads_of if old and old.setting == setting else {}
        tessellator = Tessellator(drawing, context)
        quads_of = {
            shape: known[shape] if shape in known else tessellator.quads(shape) for shape in drawing.shapes
        }
        parts = [part for each in quads_of.values() for part in each]
        if opacity != 1:
            parts = [part.faded(opacity) for part in parts]
        self._pictures[entity] = _Picture(drawing, setting, quads_of, parts)
        old_area, self._areas[entity] = self._areas.get(entity, 0), area_of(parts)
        self._shots.pop(entity, None)
        if shots := [part.source for part in parts if isinstance(part.source, Shot)]:
            self._shots[entity] = shots
        if old and known and old.drawing.transform.opacity == opacity:
            both = known | quads_of
            self._damage |= area_of(
                [part for shape in known.keys() ^ quads_of.keys() for part in both[shape]]
            )
        else:
            self._damage |= self._areas[entity] | old_area

    def drawing(self, entity: int) -> Drawing:
        """What was last put."""
        return self._pictures[entity].drawing

    def take_damage(self) -> Area:
        damage, self._damage = self._damage, 0
        return damage

    def shots(self, area: Area) -> list[Shot]:
        """The meshes that must be lit to show the area."""
        return [shot for entity, shots in self._shots.items() if self._areas[entity] & area for shot in shots]

    def tidy(self, height: int) -> None:
        """Stands it `height` sheets from the back, and drops the batches that nothing uses any more."""
        for material in self._batches.keys() - (self._materials() if height == self._height else ()):
            self._batches.pop(material).path.remove_node()
        self._height = height

    def show(self, area: Area, places: Places) -> None:
        """Fills the batches with what meets the area."""
        gathered: dict[Material, list[bytes]] = {}
        for entity in [entity for entity, covered in self._areas.items() if covered & area]:
            for part in self._pictures[entity].parts:
                if part.area & area:
                    shot = part.source
                    vertices = (
                        part.vertices_reading(places[shot]) if isinstance(shot, Shot) else part.vertices
                    )
                    gathered.setdefault(part.material, []).append(vertices)
        for material in self._batches.keys() - gathered.keys():
            self._batches[material].path.hide()
        for material, all_vertices in gathered.items():
            if material not in self._batches:
                self._batches[material] = Batch(self.root, material.program, material.texture)
                self._batches[material].path.set_bin("fixed", self._height * len(Depth) + material.depth)
            self._batches[material].path.show()
            self._batches[material].fill(b"".join(all_vertices))

    def _materials(self) -> set[Material]:
        return {part.material for picture in self._pictures.values() for part in picture.parts}
