"""What the renderer asks of the studio, and the square, premultiplied picture that it gets."""

from typing import NamedTuple, TypeAlias

from panda3d import core

from oxs.ui.shapes import Triple

# Not a power of two, for which a software renderer compiles the shaders a second time.
SHADOW_PIXELS = 60
LIVE_SAMPLES = 2  # across each pixel of a mesh that moves


class Shot(NamedTuple):
    """One look of a model, whose main surface shows the sRGB `colour`. `pixels` is its side at rest."""

    model: str
    colour: Triple
    pixels: int
    rotation: Triple = (0, 0, 0)
    scale: Triple = (1, 1, 1)


Places: TypeAlias = dict[Shot, tuple[int, int]]  # the centre of each among the studio's samples


def sprite(name: str, pixels: int, rows: bytes) -> core.Texture:
    picture = core.Texture(name)
    picture.setup_2d_texture(pixels, pixels, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    picture.set_ram_image(rows)
    picture.minfilter = picture.magfilter = core.SamplerState.FT_linear
    picture.wrap_u = picture.wrap_v = core.SamplerState.WM_clamp
    return picture
