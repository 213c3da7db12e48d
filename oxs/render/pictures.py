"""The textures that shapes are drawn with: lit models, their shadows, and the line icons."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from oxs import __version__
from oxs.assets import asset
from oxs.render.batch import engine_path
from oxs.render.picture_cache import PictureCache
from oxs.render.shots import SHADOW_PIXELS, sprite
from oxs.ui.colour import Rgba

if TYPE_CHECKING:
    from oxs.render.studio import Studio

LARGEST_SPRITE = 768
# An icon's 24 units lie in a cell of 32, and the atlas's value falls by 1 over 8 of them.
ICON_UNITS, ICON_CELL_UNITS, ICON_FALL_UNITS = 24, 32, 8
_ICON_COLUMNS = 8
_LIGHTING = 4  # raise it when pictures that were kept before may be wrong


class Pictures:
    """Each look of a model is lit once, and reused for as long as it is in demand."""

    def __init__(self, base: ShowBase, cache_folder: Path) -> None:
        self._base = base
        self._cache = PictureCache(cache_folder)
        self.lit: Callable[[str, Rgba, int], core.Texture] = lru_cache(maxsize=48)(self._light)
        self.shadow: Callable[[str], core.Texture] = cache(self._shadow)
        self.icons = core.Texture("icons")
        self.icons.read(engine_path("icons/line-icons.png"))
        self._icon_names = asset("icons/line-icons.txt").read_text("utf-8").split()

    def icon_spots(self, name: str) -> tuple[float, float, float, float]:
        row, column = divmod(self._icon_names.index(name), _ICON_COLUMNS)
        across = 1 / _ICON_COLUMNS
        down = across * self.icons.get_x_size() / self.icons.get_y_size()
        return column * across, 1 - row * down, (column + 1) * across, 1 - (row + 1) * down

    @cached_property
    def studio(self) -> "Studio":
        from oxs.render.studio import Studio  # simplepbr is slow to import, and a warm launch needs none

        return Studio(self._base)

    def _light(self, model: str, colour: Rgba, pixels: int) -> core.Texture:
        pixels, code = min(pixels, LARGEST_SPRITE), bytes(round(255 * each) for each in colour[:3]).hex()
        return self._kept(model, code, pixels, lambda: self.studio.light(model, colour[:3], pixels))

    def _shadow(self, model: str) -> core.Texture:
        return self._kept(model, "shadow", SHADOW_PIXELS, lambda: self.studio.shadow(model))

    def _kept(self, model: str, look: str, pixels: int, make: Callable[[], core.Texture]) -> core.Texture:
        mesh = asset(f"models/{model}.bam").stat()
        name = f"{model}-{look}-{pixels}-{__version__}.{_LIGHTING}-{mesh.st_size}-{int(mesh.st_mtime)}"
        rows = self._cache.fetch(name, 4 * pixels**2, lambda: bytes(make().get_ram_image()))
        return sprite(model, pixels, rows)
