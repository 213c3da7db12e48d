"""The studio's lamps as a cube map, which glossy models mirror. Its axes are those of `art.shapes`."""

import numpy as np
from panda3d import core

from art.shapes import brick, length, smoothstep

SIZE = 64


def _softbox(rays: np.ndarray, towards: tuple[float, ...], half: tuple[float, float]) -> np.ndarray:
    axis = np.array(towards) / np.linalg.norm(towards)
    across = np.cross(axis, (0, 0, 1))
    across /= np.linalg.norm(across)
    spot = np.stack([rays @ across, rays @ np.cross(across, axis)], axis=-1)
    return smoothstep(0.12, -0.14, brick((0, 0), half, min(half))(spot)) * (rays @ axis > 0)


def _brightness(rays: np.ndarray) -> np.ndarray:
    # A flat top on the board mirrors (0, 0.69, 0.72): no lamp stands there, so tiles keep their colour.
    key = 17 * _softbox(rays, (-0.72, 0.66, 0.3), (0.46, 0.27))
    bounce = 1.5 * _softbox(rays, (0.75, -0.6, -0.1), (0.7, 0.3))
    sky = 2.2 * smoothstep(0.35, -0.45, rays[..., 2]) * smoothstep(-0.3, 0.8, rays[..., 1])
    # Silhouettes mirror what is behind the model at full strength, which would draw a bright fringe.
    return (key + bounce + sky + 0.03) * smoothstep(-0.75, 0.05, rays[..., 2]) ** 2


def cube_map() -> core.Texture:
    s, t = np.meshgrid(*[(np.arange(SIZE) + 0.5) * 2 / SIZE - 1] * 2)
    one = np.ones_like(s)
    faces = [(one, -t, -s), (-one, -t, s), (s, one, t), (s, -one, -t), (s, -t, one), (-s, -t, -one)]
    rays = np.moveaxis(np.array(faces), 1, -1)
    light = _brightness(rays / length(rays)[..., None])
    texture = core.Texture("lamps")
    texture.setup_cube_map(SIZE, core.Texture.T_half_float, core.Texture.F_rgb16)
    texture.set_ram_image(np.repeat(light[..., None], 3, axis=-1).astype("<f2").tobytes())
    texture.minfilter = texture.magfilter = core.SamplerState.FT_linear
    return texture
