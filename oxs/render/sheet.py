"""One layer's pictures, gathered into a batch for each material."""

from panda3d import core

from oxs.render.batch import Batch
from oxs.render.fonts import Fonts
from oxs.render.pictures import Pictures
from oxs.render.quads import Material, Quads
from oxs.ui.geometry import Rect
from oxs.ui.shapes import Depth, Drawing


class Sheet:
    def __init__(self, fonts: Fonts, pictures: Pictures) -> None:
        self.root = core.NodePath(core.PandaNode("sheet"))
        self._fonts, self._pictures = fonts, pictures
        self._order: list[int] = []
        self._quads: dict[int, Quads] = {}
        self._batches: dict[Material, Batch] = {}
        self._outdated: set[Material] = set()
        self._damage: list[Rect] = []
        self._height = 0

    def keep(self, entities: list[int]) -> None:
        """Sets the order of drawing, and forgets every other entity."""
        if entities != self._order:
            self._order = entities
            for entity in self._quads.keys() - entities:
                self._touch(self._quads.pop(entity))

    def put(self, entity: int, drawing: Drawing, scale: float) -> None:
        old, new = self._quads.get(entity), Quads(drawing, scale, self._fonts, self._pictures)
        if old is None or old.vertices != new.vertices:
            self._quads[entity] = new
            self._touch(new)
            if old:
                self._touch(old)

    def flush(self, height: int) -> list[Rect]:
        """Brings the batches up to date, `height` sheets from the back. Returns the pixels that changed."""
        for material in self._outdated:
            members = (self._quads[entity].vertices for entity in self._order if entity in self._quads)
            self._refill(material, b"".join([each[material] for each in members if material in each]))
        if self._outdated or height != self._height:
            for material, batch in self._batches.items():
                batch.path.set_bin("fixed", height * len(Depth) + material.depth)
        damage, self._damage, self._outdated, self._height = self._damage, [], set(), height
        return damage

    def _touch(self, quads: Quads) -> None:
        self._outdated.update(quads.vertices)
        if bounds := quads.bounds:
            self._damage.append(bounds)

    def _refill(self, material: Material, vertices: bytes) -> None:
        if vertices:
            if material not in self._batches:
                self._batches[material] = Batch(self.root, material.program, material.texture)
            self._batches[material].fill(vertices)
        elif material in self._batches:
            self._batches.pop(material).path.remove_node()
