"""Draws only what changed.

The scene is kept in a buffer from frame to frame. The backdrop is drawn over the changed rectangles alone,
and marks them in the depth buffer; everything else is drawn only where it finds that mark. The window then
gets a copy of the buffer, with the particles on top.
"""

import math
from functools import reduce

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from oxs.errors import FatalError
from oxs.render.batch import SHARED, Batch, Node, new_scene, quad
from oxs.render.fonts import Fonts
from oxs.render.particles import ParticleBatch
from oxs.render.pictures import Pictures
from oxs.render.sheet import Sheet
from oxs.ui.colour import BLACK, Rgba
from oxs.ui.geometry import Rect, Viewport
from oxs.ui.shapes import Transform

# Past this many, the overlaps among changed rectangles cost more than one that holds them all.
_MOST_RECTANGLES = 24


class Canvas:
    def __init__(self, base: ShowBase, window: core.GraphicsOutput, fonts: Fonts) -> None:
        self._engine, self._window, self._fonts = base.graphics_engine, window, fonts
        self._pictures = Pictures(base)
        self._viewport = Viewport(0, 0)
        self._lens = core.OrthographicLens()
        self._lens.set_near_far(-1, 1)

        picture = core.Texture("canvas")
        picture.set_minfilter(core.SamplerState.FT_nearest)
        picture.set_magfilter(core.SamplerState.FT_nearest)
        self._buffer = _make_buffer(window, picture)
        self._scene = self._film(self._buffer, "scene")
        self._scene.set_attrib(core.DepthTestAttrib.make(core.RenderAttrib.M_less_equal))
        self._backdrop = Batch(self._scene, "backdrop", None)
        self._backdrop.path.set_attrib(core.DepthTestAttrib.make(core.RenderAttrib.M_greater))
        self._backdrop.path.set_depth_write(True)

        front = self._film(window, "front")
        self._copy = Batch(front, "copy", picture)
        for opaque in (self._backdrop, self._copy):
            opaque.path.set_bin("background", 0)
            opaque.path.set_attrib(core.ColorBlendAttrib.make_off())
        self.particles = ParticleBatch(front)

        self._arrangement: list[tuple[Sheet, Transform]] = []
        self._colours = (BLACK, BLACK)
        self._all_changed = self._exposed = True
        window.disable_clears()
        window.set_active(False)

    def new_sheet(self) -> Sheet:
        return Sheet(self._fonts, self._pictures)

    @property
    def draw_calls(self) -> int:
        """For a frame that changes the scene: one a batch, one to copy it, and one for particles."""
        return len(self._scene.find_all_matches("**/+GeomNode")) + 2

    def expose(self) -> None:
        """The window may have lost its picture."""
        self._exposed = True

    def resize(self, viewport: Viewport) -> None:
        if viewport == self._viewport:
            return
        self._viewport, self._all_changed = viewport, True
        width, height = viewport
        self._buffer.set_size(width, height)
        self._lens.set_film_size(width, height)
        self._lens.set_film_offset(width / 2, -height / 2)
        corners = ((0, 0, 0, 1), (width, 0, 1, 1), (width, height, 1, 0), (0, height, 0, 0))
        self._copy.fill(quad(corners, bytes(SHARED.size)))

    def arrange(self, sheets: list[tuple[Sheet, Transform]], background: Rgba, halo: Rgba) -> None:
        """Sets what shows, from the back."""
        if sheets == self._arrangement and (background, halo) == self._colours:
            return
        for sheet, _ in self._arrangement:
            sheet.root.detach_node()
        self._arrangement, self._colours, self._all_changed = sheets, (background, halo), True
        width, height = self._viewport
        for sheet, (across, _, scale, _, opacity) in sheets:
            shift = round(across * self._viewport.scale)
            sheet.root.set_pos(shift + width * (1 - scale) / 2, 0, -height * (1 - scale) / 2)
            sheet.root.set_scale(scale)
            sheet.root.set_alpha_scale(opacity)
            if opacity > 0:
                sheet.root.reparent_to(self._scene)

    def draw(self, now: float, particles: bool) -> bool:
        """Returns whether a frame was needed."""
        damage = [rect for height, (sheet, _) in enumerate(self._arrangement) for rect in sheet.flush(height)]
        if self._all_changed:
            damage = [Rect(0, 0, *self._viewport)]
        if particles:
            self.particles.show(now, self._viewport.scale)
        elif not (self.particles.clear() or damage or self._exposed):
            return False
        if damage:
            self._mark(damage)
        self._buffer.set_active(bool(damage))
        self._window.set_active(True)
        self._engine.render_frame()
        # The engine draws every active output whenever it is asked for the window's events.
        self._buffer.set_active(False)
        self._window.set_active(False)
        self._all_changed = self._exposed = False
        return True

    def _mark(self, damage: list[Rect]) -> None:
        width, height = self._viewport
        whole = reduce(Rect.union, damage)
        shared = SHARED.pack(0, 0, 0, 0, *self._colours[0], *self._colours[1], 0, 0)
        vertices = b""
        for rect in damage if len(damage) <= _MOST_RECTANGLES else [whole]:
            left, top, right, bottom = _whole_pixels(rect)
            points = ((left, top), (right, top), (right, bottom), (left, bottom))
            vertices += quad(tuple((x, y, 2 * x / width - 1, 2 * y / height - 1) for x, y in points), shared)
        self._backdrop.fill(vertices)
        left, top, right, bottom = _whole_pixels(whole)
        self._scene.set_attrib(
            core.ScissorAttrib.make(left / width, right / width, 1 - bottom / height, 1 - top / height)
        )

    def _film(self, output: core.GraphicsOutput, name: str) -> Node:
        scene = new_scene(name)
        region = output.make_display_region()
        region.set_camera(scene.attach_new_node(core.Camera(name, self._lens)))
        return scene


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
    buffer.set_clear_depth_active(True)
    buffer.set_clear_depth(0)
    buffer.set_active(False)
    return buffer


def _whole_pixels(rect: Rect) -> tuple[int, int, int, int]:
    return (
        math.floor(rect.x) - 1,
        math.floor(rect.y) - 1,
        math.ceil(rect.right) + 1,
        math.ceil(rect.bottom) + 1,
    )
