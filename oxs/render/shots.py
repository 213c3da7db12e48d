"""What the renderer asks of the studio, and the square, premultiplied picture that it gets."""

import math
from functools import cache
from typing import NamedTuple, TypeAlias

from panda3d import core

from oxs.errors import FatalError
from oxs.render.batch import Node, engine_path
from oxs.ui.shapes import Triple

# Not a power of two, for which a software renderer compiles the shaders a second time.
SHADOW_PIXELS = 60
SHADOW_SPAN = 1.5
# A small model gets up to 4×4 samples a pixel, and each gets at least 2×2. One that moves can afford fewer.
_SAMPLES_ACROSS, _LIVE_SAMPLES_ACROSS = 320, 160
# Many of these move at once. Up to a size that hides it, a lighter mesh stands in for each, at rest too.
LIGHT_MESHES = ("x", "o", "ghost", "skull")
_LIGHT_UP_TO = 112


class Shot(NamedTuple):
    """One look of a model, whose main surface shows the sRGB `colour`. `pixels` is its side at rest."""

    model: str
    colour: Triple
    pixels: int
    rotation: Triple = (0, 0, 0)
    scale: Triple = (1, 1, 1)

    @property
    def mesh(self) -> str:
        light = self.model in LIGHT_MESHES and self.pixels <= _LIGHT_UP_TO
        return f"{self.model}-light" if light else self.model

    def samples(self, live: bool) -> int:
        """How many there are across a pixel."""
        return max(2, min(4, (_LIVE_SAMPLES_ACROSS if live else _SAMPLES_ACROSS) // self.pixels))

    @property
    def exposure(self) -> float:
        """Reflections have a fixed strength, so a duller finish is a brighter paint exposed for less."""
        return load_model(self.mesh).gloss

    @property
    def reach(self) -> int:
        """How many samples from its centre it may cover while it moves, however it is turned."""
        model = load_model(self.mesh)
        radius = model.radius * max(self.scale) + model.off_centre
        return self.samples(live=True) * math.ceil(radius * self.pixels / 2 + 1)


class LoadedModel(NamedTuple):
    """All of it lies within `radius` of the point that it turns about, which is `off_centre` at rest."""

    path: Node
    gloss: float
    radius: float
    off_centre: float


Places: TypeAlias = dict[Shot, tuple[int, int]]  # the centre of each among the studio's samples


@cache
def load_model(mesh: str) -> LoadedModel:
    # Straight from the file: the engine's loader would first load a plug-in for every other format.
    bam = core.BamFile()
    node = bam.read_node() if bam.open_read(engine_path(f"models/{mesh}.bam")) else None
    if node is None:
        raise FatalError(f"the file models/{mesh}.bam is damaged; reinstall OXS")
    path = core.NodePath(node)
    path.set_shader_input("metal", float(path.get_material().metallic > 0))
    gloss, radius = (float(path.get_tag(name)) for name in ("gloss", "radius"))
    return LoadedModel(path, gloss, radius, path.get_pos().xy.length())


def sprite(name: str, pixels: int, rows: bytes) -> core.Texture:
    picture = core.Texture(name)
    picture.setup_2d_texture(pixels, pixels, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    picture.set_ram_image(rows)
    picture.minfilter = picture.magfilter = core.SamplerState.FT_linear
    picture.wrap_u = picture.wrap_v = core.SamplerState.WM_clamp
    return picture
