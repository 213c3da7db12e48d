"""Lights models with simplepbr: once into a picture that is reused, or in every frame while they move.

Both share one buffer of samples, one camera, the lamps and shaders/develop.frag. Models are
stored posed to fit the square from -1 to 1. Take pictures between frames; any may raise FrameSkippedError.
"""

import math

import simplepbr
from direct.showbase.ShowBase import ShowBase
from panda3d import core

from oxs.assets import asset
from oxs.errors import FatalError
from oxs.render.batch import SHARED, Batch, Node, engine_path, upright_quad
from oxs.render.frames import Target, draw_frame
from oxs.render.shots import SHADOW_PIXELS, SHADOW_SPAN, Places, Shot, load_model, sprite
from oxs.ui.shapes import Triple

_SHADOW_BLUR = 5.0
_CAMERA_DISTANCE = 4000  # in samples, like everything in the studio
# Each new size of buffer leaves a hole in memory, so it keeps this one while it can, and takes large
# pictures in strips. It grows in steps that are never a power of two (see SHADOW_PIXELS).
_LEAST_WIDTH, _LEAST_HEIGHT, _BUFFER_STEP = 672, 240, 48
_ROW_SAMPLES = 4000
_FILTER_SAMPLES = 2  # how far from a pixel's middle its samples are read
# Soft light from the upper left. Its strength on a surface is _AMBIENT + _KEY · normal.
_AMBIENT = 0.42
_KEY = core.LVector3(-0.24, 0.44, 0.46)
_DIFFUSE_SHARE = 0.96  # simplepbr mirrors the rest


class Studio:
    def __init__(self, base: ShowBase) -> None:
        self._engine = base.graphicsEngine
        self._film = core.Texture("studio")
        self._output = _open_buffer(base, self._film)
        self._scene = core.NodePath("studio")
        self._scene.set_depth_test(True)
        self._scene.set_depth_write(True)
        self._lens = core.OrthographicLens()
        self._lens.set_near_far(0, 2 * _CAMERA_DISTANCE)
        camera = self._scene.attach_new_node(core.Camera("studio", self._lens))
        camera.set_pos_hpr((0, 0, _CAMERA_DISTANCE), (0, -90, 0))
        self._output.make_display_region().camera = camera
        pipeline = simplepbr.init(
            render_node=self._scene,
            window=self._output,
            camera_node=camera,
            taskmgr=base.task_mgr,
            msaa_samples=0,
            max_lights=1,
            enable_shadows=False,
            use_emission_maps=False,
            use_hardware_skinning=False,
        )
        # simplepbr expects to run every frame and to follow the window, and has no switch for either.
        base.task_mgr.remove("simplepbr update")
        pipeline._filtermgr.ignore_all()
        self._buffer: core.GraphicsBuffer = pipeline._filtermgr.buffers[0]
        self._buffer.set_clear_color((0, 0, 0, 0))
        self.samples, self._developed = Target(self._buffer), Target(self._output)
        self.lit = self._buffer.get_texture()
        self.lit.wrap_u = self.lit.wrap_v = core.SamplerState.WM_clamp
        self.lit.minfilter = self.lit.magfilter = core.SamplerState.FT_linear
        # simplepbr's last pass has a film curve, which shifts colours and cannot reach a pure one.
        last_pass = pipeline._post_process_quad
        last_pass.node().remove_all_geoms()
        last_pass.set_two_sided(True)
        last_pass.clear_color()
        self._develop = Batch(last_pass, "develop", self.lit)
        lighting = self._scene.get_shader().get_text(core.Shader.ST_fragment)
        # There are no point lights, but a software renderer would still pay for the loop over them.
        lighting = lighting.replace("p3d_LightSource.length()", "0")
        posing = asset("shaders/model.vert").read_text("utf-8")
        self._scene.set_shader(core.Shader.make(core.Shader.SL_GLSL, posing, lighting))
        self._subjects = self._scene.attach_new_node("subjects")
        _set_lamps(self._scene)
        # Its 2 MB table of reflectance would otherwise be held three times over.
        simplepbr.textures.clear()
        pipeline._BRDF_LUT.keep_ram_image = False

    def stage(self, shots: list[Shot]) -> Places:
        """Stands them side by side, to be lit when `samples` is next drawn. Twins share one place."""
        self._subjects.node().remove_all_children()
        places: Places = {}
        left = bottom = width = height = 0
        for shot in dict.fromkeys(shots):
            half = shot.reach + _FILTER_SAMPLES
            if left + 2 * half > _ROW_SAMPLES:
                left, bottom = 0, height
            places[shot] = left + half, bottom + half
            self._stand(shot, places[shot], shot.samples(live=True))
            left += 2 * half
            width, height = max(width, left), max(height, bottom + 2 * half)
        self._make_room(width, height)
        return places

    def light(self, model: str, colour: Triple, pixels: int) -> core.Texture:
        """A square, premultiplied picture of the model, whose main surface shows the sRGB `colour`."""
        return sprite(model, pixels, self._shoot(Shot(model, colour, pixels), pixels))

    def shadow(self, model: str) -> core.Texture:
        """The model's blurred black silhouette, covering `SHADOW_SPAN` times the square of `light`."""
        shot = Shot(model, (0, 0, 0), round(SHADOW_PIXELS / SHADOW_SPAN))
        sharp = sprite(model, SHADOW_PIXELS, self._shoot(shot, SHADOW_PIXELS))
        image = core.PNMImage()
        sharp.store(image)
        image.gaussian_filter(_SHADOW_BLUR)
        across = range(SHADOW_PIXELS)
        rows = bytearray(4 * SHADOW_PIXELS**2)
        rows[3::4] = bytes(image.get_alpha_val(x, y) for y in reversed(across) for x in across)
        return sprite(f"{model} shadow", SHADOW_PIXELS, bytes(rows))

    def _shoot(self, shot: Shot, pixels: int) -> bytes:
        """The rows of a picture `pixels` wide, from the bottom up, in Panda3D's order of channels."""
        samples = shot.samples(live=False)
        rows = min(pixels, _LEAST_HEIGHT // samples)
        width, height = pixels * samples, rows * samples
        self._output.set_size(pixels, rows)
        self._make_room(width, height)
        shared = SHARED.pack(0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, shot.exposure, samples)
        self._develop.fill(upright_quad((-1, -1, 1, 1), (0, height, width, 0), shared))
        strips = []
        for bottom in range(0, width, height):
            self._subjects.node().remove_all_children()
            self._stand(shot, (width / 2, width / 2 - bottom), samples)
            draw_frame(self._engine, self.samples, self._developed)
            strips.append(bytes(self._film.get_ram_image()))
        return b"".join(strips)[: 4 * pixels**2]

    def _stand(self, shot: Shot, place: tuple[float, float], samples: int) -> None:
        subject, matrix = load_model(shot.mesh).path.copy_to(self._subjects), core.LMatrix4
        pitch, yaw, roll = shot.rotation
        turned = matrix.rotate_mat(roll, (0, 0, 1)) * matrix.rotate_mat(yaw, (0, 1, 0))
        turned *= matrix.rotate_mat(pitch, (1, 0, 0))
        placed = matrix.scale_mat(shot.pixels * samples / 2) * matrix.translate_mat(*place, 0)
        subject.set_mat(turned * matrix.scale_mat(*shot.scale) * subject.get_mat() * placed)
        subject.set_color_scale(core.LColor(core.LVector3(*map(_linear, shot.colour)) / shot.exposure, 1))

    def _make_room(self, width: int, height: int) -> None:
        width = max(_LEAST_WIDTH, math.ceil(width / _BUFFER_STEP) * _BUFFER_STEP)
        height = max(_LEAST_HEIGHT, math.ceil(height / _BUFFER_STEP) * _BUFFER_STEP)
        wide, high = self._buffer.size
        if width > wide or height > high or wide * high > 2 * width * height:
            self._buffer.set_size(width, height)
            self._lens.set_film_size(width, height)
            self._lens.set_film_offset(width / 2, height / 2)


def _open_buffer(base: ShowBase, film: core.Texture) -> core.GraphicsBuffer:
    wanted = core.FrameBufferProperties()
    wanted.set_rgba_bits(8, 8, 8, 8)
    flags = core.GraphicsPipe.BF_refuse_window | core.GraphicsPipe.BF_resizeable
    size = core.WindowProperties(size=(1, 1))
    host = base.win
    buffer = host and base.graphicsEngine.make_output(
        host.pipe, "studio", -5, wanted, size, flags, host.get_gsg(), host
    )
    if not isinstance(buffer, core.GraphicsBuffer):
        raise FatalError("the graphics driver cannot draw off screen; update it")
    buffer.add_render_texture(film, core.GraphicsOutput.RTM_copy_ram)
    return buffer


def _set_lamps(scene: Node) -> None:
    """All light comes from the surroundings: spherical harmonics to shade, and a cube map to mirror."""
    # With no light at all, Panda3D would supply a white one.
    darkness = core.AmbientLight("darkness")
    darkness.set_color((0, 0, 0, 1))
    scene.set_light(scene.attach_new_node(darkness))
    harmonics = core.PTA_LVecBase3f()
    terms = (_AMBIENT / 0.282095, _KEY.x / 0.488603, _KEY.z / 0.488603, _KEY.y / 0.488603, 0, 0, 0, 0, 0)
    for term in terms:
        harmonics.push_back(core.LVecBase3f(term * math.pi / _DIFFUSE_SHARE))
    lamps = core.Texture("lamps")
    if not lamps.read(engine_path("models/lamps.txo")):
        raise FatalError("the file models/lamps.txo is damaged; reinstall OXS")
    scene.set_shader_input("sh_coeffs", harmonics)
    scene.set_shader_input("filtered_env_map", lamps)
    scene.set_shader_input("max_reflection_lod", 0.0)
    scene.set_shader_input("camera_world_position", core.LVector3(0, 0, _CAMERA_DISTANCE))


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else math.pow((channel + 0.055) / 1.055, 2.4)
