"""The square, premultiplied picture that the studio makes and the renderer draws."""

from panda3d import core

# Not a power of two, for which a software renderer compiles the shaders a second time.
SHADOW_PIXELS = 60


def sprite(name: str, pixels: int, rows: bytes) -> core.Texture:
    picture = core.Texture(name)
    picture.setup_2d_texture(pixels, pixels, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    picture.set_ram_image(rows)
    picture.minfilter = picture.magfilter = core.SamplerState.FT_linear
    picture.wrap_u = picture.wrap_v = core.SamplerState.WM_clamp
    return picture
