"""The game's one window, or the buffer that stands in for it when there is no display."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from oxs.errors import FatalError
from oxs.render.native import Native
from oxs.render.native.base import NativeWindow
from oxs.render.placing import DEFAULT_SIZE, PlacementTracker, first_placement, restored_placement
from oxs.stderr import stderr_silenced
from oxs.storage.window import WindowPlace
from oxs.ui.geometry import Rect, Viewport

TITLE = "OXS"
_OPENGL = (3, 3)  # for simplepbr's shaders, which fail without a word on less


def configure_display(offscreen: bool, vsync: bool) -> None:
    """Call before the ShowBase is made."""
    lines = [
        "gl-version {} {}".format(*_OPENGL),  # macOS gives modern GLSL only when asked
        "textures-power-2 none",
        "auto-flip 1",  # or a frame would show only when the next is drawn, which may be never
        "depth-bits 0",
        "framebuffer-depth 0",
        "x-wm-class OXS",
        "x-wm-class-name oxs",
        "dpi-aware 1",
        "dpi-window-resize 1",
        "paste-emit-keystrokes 0",  # or Windows would paste twice
        f"sync-video {int(vsync)}",
    ]
    if offscreen and sys.platform == "linux":
        lines.append("load-display p3headlessgl")
    core.load_prc_file_data("", "\n".join(lines))


def open_buffer(base: ShowBase, size: tuple[int, int] | None) -> core.GraphicsOutput:
    with stderr_silenced():
        return _open(base, _make_pipe(), core.WindowProperties(size=size or DEFAULT_SIZE), "offscreen")


def viewport_of(output: core.GraphicsOutput) -> Viewport:
    return Viewport(max(1, output.get_x_size()), max(1, output.get_y_size()))


def save_picture(output: core.GraphicsOutput, path: Path) -> None:
    image, stream = core.PNMImage(), core.StringStream()
    output.get_screenshot(image)
    image.remove_alpha()
    image.write(stream, "picture.png")
    try:
        path.write_bytes(stream.get_data())
    except OSError as error:
        raise FatalError(f"cannot write {path}: {error.strerror}") from None


class Window:
    """Its attributes tell how the real window was at the last `poll`, whoever made it so."""

    def __init__(self, base: ShowBase, size: tuple[int, int] | None, last: WindowPlace | None) -> None:
        # Left to itself the engine would try display 0, which may be someone else's.
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            raise FatalError("there is no display; run OXS from a desktop, or set DISPLAY")
        with stderr_silenced():
            pipe = _make_pipe()
            zoom = pipe.get_display_zoom()
            rooms = Native.rooms(zoom)
            place = restored_placement(last, rooms) if last else first_placement(rooms, zoom, size)
            wanted = core.WindowProperties(title=TITLE, origin=place[:2], size=place[2:4])
            output = _open(base, pipe, wanted, "onscreen")
        assert isinstance(output, core.GraphicsWindow)
        self.output = output
        self.native: NativeWindow = Native(output)
        self.native.move(Rect(*place[:4]))
        if place.maximised:
            self.native.maximise()
        self.fullscreen, self.attended, self.minimised = False, True, False
        self.on_change: Callable[[], None] = lambda: None
        self._tracker = PlacementTracker(place, rooms)
        self._changed = True
        self._close_requests = 0
        base.dataRoot.get_children().detach()  # the keyboard reads the window's events itself
        output.set_close_request_event("close-request")
        base.accept("close-request", self._request_close)
        base.accept("window-event", lambda _: self.note_change())

    @property
    def placement(self) -> WindowPlace:
        return self._tracker.placement

    def note_change(self) -> None:
        self._changed = True

    def poll(self) -> None:
        if not (self.native.poll() or self._changed):
            return
        self._changed, self.minimised = False, self.output.get_properties().minimized is True
        self.attended = self.native.has_focus() and not self.minimised
        if not self.minimised:
            shape = self.native.shape()
            self.fullscreen = shape.fullscreen
            self._tracker.note(shape)
        self.on_change()

    def take_close_request(self) -> bool:
        requested = self._close_requests > 0
        self._close_requests -= requested
        return requested

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """The engine shows a window as it makes it, so what must come first is done with it hidden again."""
        self.native.set_visible(False)
        try:
            yield
        finally:
            self.native.set_visible(True)

    def _request_close(self) -> None:
        self._close_requests += 1


def _make_pipe() -> core.GraphicsPipe:
    module = core.ConfigVariableString("load-display").get_word(0)
    pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
    if pipe is None or not pipe.is_valid():
        raise FatalError(f"cannot open a window; check the display, and {_driver_advice()}")
    return pipe


def _open(
    base: ShowBase, pipe: core.GraphicsPipe, wanted: core.WindowProperties, kind: str
) -> core.GraphicsOutput:
    base.pipe = pipe
    base.open_main_window(props=wanted, type=kind, makeCamera=False, requireWindow=False)  # type: ignore[arg-type]
    if base.win is None:
        raise FatalError(f"cannot open a window; check the display, and {_driver_advice()}")
    base.win.set_active(False)
    driver = base.win.get_gsg()
    version = driver.driver_version_major, driver.driver_version_minor
    if version < _OPENGL or not driver.supports_glsl:
        raise FatalError("the graphics driver has OpenGL {}.{}; {}".format(*version, _driver_advice()))
    return base.win


def _driver_advice() -> str:
    libraries = (
        " (on Debian or Ubuntu: libgl1, libegl1 and libgl1-mesa-dri)" if sys.platform == "linux" else ""
    )
    return "install a driver for OpenGL {}.{} or later{}".format(*_OPENGL, libraries)
