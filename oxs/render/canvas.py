"""Draws only what changed.

The scene is kept in a buffer from frame to frame. The backdrop is drawn over the changed patches alone, and
stamps them with this frame's depth; everything else is drawn only where it finds that stamp. The window then
gets a copy of the buffer, with the particles on top.
"""

from functools import lru_cache, reduce
from operator import or_
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from oxs.errors import FatalError
from oxs.render.batch import SHARED, Batch, Node, new_scene, upright_quad
from oxs.render.fonts import Fonts
from oxs.render.frames import Target, draw_frame
from oxs.render.particles import ParticleBatch
from oxs.render.patches import Area, Patches
from oxs.render.pictures import Pictures
from oxs.render.quads import RenderContext
from oxs.render.sheet import Sheet
from oxs.render.shots import Shot
from oxs.ui.colour import BLACK, CLEAR, Rgba
from oxs.ui.geometry import Rect, Viewport
from oxs.ui.shapes import Drawing, Mesh, Placement

_STAMPS = 1024
# A driver may learn of a new size only at the next swap, and so lose the first frame after a change.
_WHOLE_FRAMES_AFTER_A_CHANGE = 2


class Canvas:
    def __init__(self, base: ShowBase, window: core.GraphicsOutput, fonts: Fonts, cache_folder: Path) -> None:
        self._engine, self._window = base.graphics_engine, Target(window)
        self._viewport = Viewport(0, 0)
        self._context = RenderContext(1, Patches(Viewport(1, 1)), fonts, Pictures(base, cache_folder))
        # Only Mesa's software renderer is known to keep the window's last frame, and only it needs to.
        self._window_keeps_frame = window.get_gsg().driver_renderer.startswith("llvmpipe")
        self._lens = core.OrthographicLens()
        self._lens.set_near_far(-1, 1)

        picture = core.Texture("canvas")
        picture.set_minfilter(core.SamplerState.FT_nearest)
        picture.set_magfilter(core.SamplerState.FT_nearest)
        self._buffer = _make_buffer(window, picture)
        self._kept = Target(self._buffer)
        self._scene = self._film(self._buffer, "scene")
        self._scene.set_attrib(core.DepthTestAttrib.make(core.RenderAttrib.M_less_equal))
        self._camera, self._stamp = self._scene.find("+Camera"), 0
        self._backdrop = Batch(self._scene, "backdrop", None)
        self._backdrop.path.set_attrib(core.DepthTestAttrib.make(core.RenderAttrib.M_greater))
        self._backdrop.path.set_depth_write(True)
        self._backdrop.path.set_y(1 / _STAMPS)  # half a step behind the rest, clear of any rounding

        front = self._film(window, "front")
        self._copy = Batch(front, "copy", picture)
        for opaque in (self._backdrop, self._copy):
            opaque.path.set_bin("background", 0)
            opaque.path.set_attrib(core.ColorBlendAttrib.make_off())
        self.particles = ParticleBatch(front, picture)

        self._arrangement: list[tuple[Sheet, Placement]] = []
        self._colours = (BLACK, BLACK)
        self._all_changed = True
        self._whole_frames_owed = 0
        self.warm = False
        self.live_meshes = 0  # how many the last frame lit
        window.disable_clears()

    @property
    def draw_calls(self) -> int:
        """For a frame that draws everything: one a material or mesh, backdrop, copy, two for particles."""
        shots = self._shots(self._context.patches.everything)
        return sum(sheet.material_count for sheet, _ in self._arrangement) + len(set(shots)) + 4

    def paint(self, sheet: Sheet, entity: int, drawing: Drawing) -> None:
        sheet.put(entity, drawing, self._context)

    def warm_up(self) -> None:
        """Starts the studio and compiles its shaders, so that the first piece to move does not stutter.

        It lights one unseen piece, and is then `warm`, unless it raised FrameSkippedError.
        """
        corner, sheet = Rect(0, 0, 8, 8), Sheet()
        unseen = Mesh("o", corner, CLEAR, (0, 0), (0, 0, 0), (1, 1, 1))
        self.paint(sheet, 0, Drawing([unseen], corner.centre, corner, Placement()))
        sheet.root.reparent_to(self._scene)
        studio, area = self._context.pictures.studio, sheet.take_damage()
        sheet.show(area, studio.stage(sheet.shots(area)))
        self._all_changed = True
        try:
            draw_frame(self._engine, studio.samples, self._kept)
        finally:
            sheet.root.detach_node()
        self.warm = True

    def expose(self) -> None:
        """The window may have lost its picture."""
        self._whole_frames_owed = _WHOLE_FRAMES_AFTER_A_CHANGE

    def resize(self, viewport: Viewport) -> None:
        if viewport == self._viewport:
            return
        self._viewport, self._all_changed = viewport, True
        self.expose()
        width, height = viewport
        self._buffer.set_size(width, height)
        self._backdrop.path.set_shader_input("window_size", (width, height))
        self._lens.set_film_size(width, height)
        self._lens.set_film_offset(width / 2, -height / 2)
        self._context = self._context._replace(scale=viewport.scale, patches=Patches(viewport))

    def arrange(self, sheets: list[tuple[Sheet, Placement]], background: Rgba, halo: Rgba) -> None:
        """Sets what shows, from the back."""
        if sheets == self._arrangement and (background, halo) == self._colours:
            return
        for sheet, _ in self._arrangement:
            sheet.root.detach_node()
        self._arrangement, self._colours, self._all_changed = sheets, (background, halo), True
        self._backdrop.path.set_shader_inputs(background=background[:3], halo=halo[:3])
        width, height = self._viewport
        for sheet, (across, _, scale, opacity) in sheets:
            shift = round(across * self._viewport.scale)
            sheet.root.set_pos(shift + width * (1 - scale) / 2, 0, -height * (1 - scale) / 2)
            sheet.root.set_scale(scale)
            sheet.root.set_alpha_scale(opacity)
            if opacity > 0:
                sheet.root.reparent_to(self._scene)

    def draw(self, now: float, particles: bool) -> bool:
        """Returns whether a frame was needed. After a FrameSkippedError, the next call draws everything."""
        patches = self._context.patches
        damage = reduce(or_, (sheet.take_damage() for sheet, _ in self._arrangement), 0)
        if self._all_changed or (damage and any(each != Placement() for _, each in self._arrangement)):
            damage = patches.everything
        if particles:
            self.particles.show(now, self._viewport.scale)
        uncovered = (not particles and self.particles.clear()) or self._whole_frames_owed > 0
        if not (damage or uncovered or particles):
            return False
        self.live_meshes = 0
        buffers = self._prepare(damage) if damage else []
        self._copy.fill(
            _cover(patches, damage if self._window_keeps_frame and not uncovered else patches.everything)
        )
        self._all_changed = True  # until the frame is known to have been drawn
        draw_frame(self._engine, *buffers, self._window)
        self._all_changed, self._whole_frames_owed = False, max(0, self._whole_frames_owed - 1)
        return True

    def _prepare(self, damage: Area) -> list[Target]:
        """Readies what meets the damage, and returns the buffers that draw it."""
        self._next_stamp()
        self._backdrop.fill(_cover(self._context.patches, damage))
        self._scene.set_attrib(_scissor(self._context.patches, damage))
        pictures, shots = self._context.pictures, self._shots(damage)
        places = pictures.studio.stage(shots) if shots else {}
        self.live_meshes = len(places)
        for height, (sheet, _) in enumerate(self._arrangement):
            if self._all_changed:
                sheet.tidy(height)
            sheet.show(damage, places)
        return [pictures.studio.samples, self._kept] if shots else [self._kept]

    def _shots(self, area: Area) -> list[Shot]:
        return [shot for sheet, _ in self._arrangement for shot in sheet.shots(area)]

    def _next_stamp(self) -> None:
        """Each frame lies a little deeper than the last, so the depth buffer seldom needs clearing."""
        self._stamp = 1 if self._all_changed or self._stamp == _STAMPS - 1 else self._stamp + 1
        self._buffer.set_clear_depth_active(self._stamp == 1)
        self._camera.set_y(1 - 2 * self._stamp / _STAMPS)

    def _film(self, output: core.GraphicsOutput, name: str) -> Node:
        scene = new_scene(name)
        region = output.make_display_region()
        region.set_camera(scene.attach_new_node(core.Camera(name, self._lens)))
        return scene


@lru_cache(maxsize=4)  # a pulse changes the same area frame after frame
def _cover(patches: Patches, area: Area) -> bytes:
    return b"".join([upright_quad(edges, edges, bytes(SHARED.size)) for edges in patches.rectangles(area)])


def _scissor(patches: Patches, area: Area) -> core.RenderAttrib:
    """A software renderer would otherwise look for the stamp under the whole of each large quad."""
    (left, top, right, bottom), (width, height) = patches.box_round(area), patches.viewport
    left, top, right, bottom = left - 2, top - 2, right + 2, bottom + 2  # clear of the engine's rounding
    return core.ScissorAttrib.make(left / width, right / width, 1 - bottom / height, 1 - top / height)


def _make_buffer(window: core.GraphicsOutput, picture: core.Texture) -> core.GraphicsBuffer:
    wanted = core.FrameBufferProperties()
    wanted.set_rgba_bits(8, 8, 8, 8)
    wanted.set_depth_bits(16)
    pipe = core.GraphicsPipe
    flags = pipe.BF_refuse_window | pipe.BF_resizeable | pipe.BF_refuse_parasite
    size = core.WindowProperties(size=window.size)
    buffer = window.get_engine().make_output(
        window.get_pipe(), "canvas", -1, wanted, size, flags, window.get_gsg(), window
    )
    if not isinstance(buffer, core.GraphicsBuffer):
        raise FatalError("the graphics driver has no offscreen buffers; update it")
    buffer.add_render_texture(picture, core.GraphicsOutput.RTM_bind_or_copy, core.GraphicsOutput.RTP_color)
    buffer.disable_clears()
    buffer.set_clear_depth(0)
    return buffer
