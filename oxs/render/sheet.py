"""One layer's pictures. A frame gets only those that meet what changed, in a batch for each material."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from panda3d import core

from oxs.render.batch import Batch
from oxs.render.patches import Area
from oxs.render.quads import Cutter, Material, Scrap, Workshop
from oxs.ui.shapes import Depth, Drawing, Shape


class _Picture(NamedTuple):
    """`scraps_of` are opaque, so that a fade cuts nothing again."""

    setting: object
    opacity: float
    scraps_of: dict[Shape, list[Scrap]]
    scraps: list[Scrap]
    area: Area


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
        return len({scrap.material for picture in self._pictures.values() for scrap in picture.scraps})

    def keep(self, entities: list[int]) -> None:
        """Sets the order of drawing, and forgets every other entity."""
        if entities != self._order:
            self._order = entities
            for entity in self._pictures.keys() - entities:
                self._damage |= self._pictures.pop(entity).area

    def put(self, entity: int, drawing: Drawing, workshop: Workshop) -> None:
        """Only the shapes that differ from last time are cut again, and count as changed."""
        opacity, old = drawing.transform.opacity, self._pictures.get(entity)
        setting = (workshop, drawing.centre, drawing.clip, drawing.transform._replace(opacity=1))
        known = old.scraps_of if old and old.setting == setting else {}
        cutter = Cutter(drawing, workshop)
        scraps_of = {shape: known[shape] if shape in known else cutter.cut(shape) for shape in drawing.shapes}
        scraps = [scrap for each in scraps_of.values() for scrap in each]
        if opacity != 1:
            scraps = [scrap.faded(opacity) for scrap in scraps]
        self._pictures[entity] = picture = _Picture(setting, opacity, scraps_of, scraps, _area(scraps))
        if old and known and old.opacity == opacity:
            both = known | scraps_of
            self._damage |= _area(
                [scrap for shape in known.keys() ^ scraps_of.keys() for scrap in both[shape]]
            )
        else:
            self._damage |= picture.area | (old.area if old else 0)

    def take_damage(self) -> Area:
        damage, self._damage = self._damage, 0
        return damage

    def show(self, area: Area, height: int) -> None:
        """Fills the batches with what meets the area, `height` sheets from the back."""
        gathered: dict[Material, list[bytes]] = {}
        for picture in filter(None, map(self._pictures.get, self._order)):
            if picture.area & area:
                for scrap in picture.scraps:
                    if scrap.area & area:
                        gathered.setdefault(scrap.material, []).append(scrap.vertices)
        for material in self._batches.keys() - (gathered.keys() if height == self._height else ()):
            self._batches.pop(material).path.remove_node()
        self._height = height
        for material, vertices in gathered.items():
            if material not in self._batches:
                self._batches[material] = Batch(self.root, material.program, material.texture)
                self._batches[material].path.set_bin("fixed", height * len(Depth) + material.depth)
            self._batches[material].fill(b"".join(vertices))


def _area(scraps: list[Scrap]) -> Area:
    return reduce(or_, (scrap.area for scrap in scraps), 0)
