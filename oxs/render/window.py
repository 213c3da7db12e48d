"""The game's one window, or the buffer that stands in for it when there is no display."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, chdir, contextmanager, nullcontext
from enum import Enum
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from oxs.assets import asset
from oxs.errors import FatalError
from oxs.quiet import quietly
from oxs.render.batch import engine_path
from oxs.render.native import set_visible
from oxs.ui.geometry import Viewport

TITLE = "OXS"
DEFAULT_SIZE = (1280, 720)
_CENTRED, _UNMOVED = (-2, -2), (-1, -1)
_EMBLEM = "oxs.ico"
# On Windows the engine cannot read an icon or a cursor from a path with accents, and stops at a message box.
# It remembers what it has read, so each is read once, by its bare name, from within its folder.
_ICONS_BY_NAME = sys.platform == "win32"


class Cursor(Enum):
    ARROW = None
    HAND = "pointer.cur"
    BLOCKED = "blocked.cur"
    TEXT = "text.cur"


def configure_display(offscreen: bool, vsync: bool) -> None:
    """Call before the ShowBase is made."""
    lines = [
        "gl-version 3 2",  # macOS gives GLSL 150 only when asked
        "textures-power-2 none",
        "auto-flip 1",  # or a frame would show only when the next is drawn, which may be never
        "depth-bits 0",
        "framebuffer-depth 0",
        "x-wm-class OXS",
        "x-wm-class-name oxs",
        "dpi-aware 1",
        "paste-emit-keystrokes 0",  # or Windows would paste twice
        f"sync-video {int(vsync)}",
    ]
    if offscreen and sys.platform == "linux":
        lines.append("load-display p3headlessgl")
    core.load_prc_file_data("", "\n".join(lines))


class Window:
    def __init__(
        self, base: ShowBase, size: tuple[int, int] | None, fullscreen: bool, offscreen: bool
    ) -> None:
        self._base = base
        self._windowed = core.WindowProperties(size=size or DEFAULT_SIZE)
        self._fullscreen = False
        self._cursor = Cursor.ARROW
        self._closing = False
        self.on_change: Callable[[], None] = lambda: None
        self.was_uncovered: Callable[[], bool] = lambda: False
        with quietly(), _among_the_icons():
            self.output = self._open(offscreen, sized=size is not None)
            self.real = self.output if isinstance(self.output, core.GraphicsWindow) else None
            self.output.set_active(False)
            for cursor in reversed(Cursor) if _ICONS_BY_NAME else ():
                self.set_cursor(cursor)
                base.graphics_engine.render_frame()
        if not self.output.get_gsg().supports_glsl:
            raise FatalError("the graphics driver has no GLSL; install one for OpenGL 3.2 or later")
        if self.real:
            base.dataRoot.get_children().detach()  # the keyboard reads the window's events itself
            base.task_mgr.add(self._redraw_if_uncovered, "uncovered")
            self.real.set_close_request_event("close-request")
            base.accept("close-request", self._request_close)
            base.accept("window-event", lambda _: self.on_change())
        self.set_fullscreen(fullscreen)

    @property
    def viewport(self) -> Viewport:
        return Viewport(max(1, self.output.get_x_size()), max(1, self.output.get_y_size()))

    @property
    def handle(self) -> int:
        """The platform's own name for the window."""
        assert self.real
        return self.real.get_window_handle().get_int_handle()

    def is_attended(self) -> bool:
        """Whether it has the keyboard's focus."""
        return self.real is not None and self.real.get_properties().foreground is not False

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """The engine shows a window as it makes it, so what must come first is done with it hidden again."""
        set_visible(self.handle, False)
        try:
            yield
        finally:
            set_visible(self.handle, True)

    def take_close_request(self) -> bool:
        closing, self._closing = self._closing, False
        return closing

    def set_fullscreen(self, on: bool) -> None:
        if on == self._fullscreen or self.real is None:
            return
        self._fullscreen = on
        if on:
            self._windowed = core.WindowProperties(size=self.real.size)
            # On X11 the window manager puts the window back, and the engine's idea of its place is unsound.
            origin = self.real.get_properties().origin if sys.platform != "linux" else None
            self._windowed.set_origin(*(origin or _UNMOVED))
        pipe = self.real.get_pipe()
        # Without the display's own size, fullscreen would change its resolution.
        display = core.WindowProperties(size=(pipe.get_display_width(), pipe.get_display_height()))
        wanted = display if on else core.WindowProperties(self._windowed)
        wanted.set_fullscreen(on)
        self.real.request_properties(wanted)

    def set_cursor(self, cursor: Cursor) -> None:
        if cursor is not self._cursor and self.real:
            self._cursor = cursor
            wanted = core.WindowProperties()
            wanted.set_cursor_filename(_icon(cursor.value) if cursor.value else core.Filename())
            self.real.request_properties(wanted)

    def save_picture(self, path: Path) -> None:
        image, stream = core.PNMImage(), core.StringStream()
        self.output.get_screenshot(image)
        image.remove_alpha()
        image.write(stream, "picture.png")
        try:
            path.write_bytes(stream.get_data())
        except OSError as error:
            raise FatalError(f"cannot write {path}: {error.strerror}") from None

    def _redraw_if_uncovered(self, _: object) -> int:
        if self.was_uncovered():
            self.on_change()
        return core.AsyncTask.DS_cont

    def _request_close(self) -> None:
        self._closing = True

    def _open(self, offscreen: bool, sized: bool) -> core.GraphicsOutput:
        base = self._base
        # Left to itself the engine would try display 0, which may be someone else's.
        if sys.platform == "linux" and not offscreen and not os.environ.get("DISPLAY"):
            raise FatalError("there is no display; run OXS from a desktop, or set DISPLAY")
        pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe(_display_module())
        if pipe is None or not pipe.is_valid():
            raise FatalError(_no_window_advice())
        wanted = core.WindowProperties(self._windowed)
        if not offscreen:
            wanted.set_title(TITLE)
            wanted.set_icon_filename(_icon(_EMBLEM))
            wanted.set_origin(*_CENTRED)
            if not sized:
                wanted.set_size(*_size_for(pipe.get_display_width(), pipe.get_display_height()))
        base.pipe = pipe
        base.open_main_window(
            props=wanted, type="offscreen" if offscreen else "onscreen", makeCamera=False, requireWindow=False
        )
        if base.win is None:
            raise FatalError(_no_window_advice())
        return base.win


def emblem_pixels() -> tuple[int, bytes]:
    """The side of the window's icon, and its BGRA rows from the top down."""
    image, texture = core.PNMImage(engine_path("icons/oxs-128.png")), core.Texture()
    image.flip(False, True, False)
    texture.load(image)
    return image.get_x_size(), bytes(texture.get_ram_image().get_data())


def _icon(name: str) -> core.Filename:
    return core.Filename(name) if _ICONS_BY_NAME else engine_path(f"icons/{name}")


def _among_the_icons() -> AbstractContextManager[None]:
    if not _ICONS_BY_NAME:
        return nullcontext()
    core.get_model_path().prepend_directory(".")
    return chdir(asset(f"icons/{_EMBLEM}").parent)


def _size_for(width: int, height: int) -> tuple[int, int]:
    """The default size would be a postage stamp on a dense display, and hang off a small one."""
    zoom = max(1, min(width // 1920, height // 1080))
    across, down = (length * zoom for length in DEFAULT_SIZE)
    return min(across, width or across), min(down, height or down)


def _display_module() -> str:
    return core.ConfigVariableString("load-display").get_word(0)


def _no_window_advice() -> str:
    libraries = (
        " (on Debian or Ubuntu: libgl1, libegl1 and libgl1-mesa-dri)" if sys.platform == "linux" else ""
    )
    return f"cannot open a window; check the display, and install a driver for OpenGL 3.2{libraries}"
