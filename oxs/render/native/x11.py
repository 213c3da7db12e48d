"""The window on X11. Under Wayland the game is an XWayland client.

The engine is never asked to change the window. Whatever it is asked, it also wipes the state that the window
manager keeps there; and after a change of size it draws nothing until it has had an answer.
"""

import ctypes
import os
import select
import time
from array import array
from ctypes import POINTER, byref, c_int, c_ulong, c_void_p
from functools import cached_property

from panda3d import core

from oxs.render.batch import engine_path
from oxs.render.native.base import Cursor, NativeWindow
from oxs.render.native.xim import InputMethod
from oxs.render.native.xlib import XConnection, XEvent, connection, engine_display
from oxs.render.placing import Shape
from oxs.ui.geometry import Rect

_WATCHED = 1 << 15 | 1 << 21 | 1 << 22  # ExposureMask, FocusChangeMask and PropertyChangeMask
_SELECTION_NOTIFY = 31
_POINTER_ROOT = 1  # the focus when no window manager gives it out
_STATE_HINT, _URGENCY_HINT, _NORMAL_STATE = 2, 256, 1
_FROM_AN_APPLICATION, _FOR_THE_USER = 1, 2
_FULLSCREEN = "_NET_WM_STATE_FULLSCREEN"
_MAXIMISED = ("_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ")
_FRAME = (8, 48)  # across and down, at a guess: nothing tells before the window is open
# Xlib draws these shapes of the cursor font from the desktop's theme, at the desktop's size.
_CURSORS = {Cursor.HAND: 60, Cursor.BLOCKED: 24, Cursor.TEXT: 152}
_CLIPBOARD_PATIENCE = 1.0


class X11Window(NativeWindow):
    def __init__(self, window: core.GraphicsWindow) -> None:
        super().__init__(window)
        self._link = link = connection()
        self._cursors = {
            name: link.x.XCreateFontCursor(link.display, code) for name, code in _CURSORS.items()
        }
        self._unmanaged_box: Rect | None = None  # to return to from fullscreen, with no manager to keep it
        self._input_method = InputMethod(self._handle, self._keys)
        self._held_keys_stay_down = False
        self._on_broken_link = ctypes.CFUNCTYPE(None, c_void_p)(lambda _: self._lose_display())
        link.x.XSetIOErrorHandler(self._on_broken_link)
        link.x.XSelectInput(link.display, self._handle, _WATCHED)
        link.set_property(self._handle, "_NET_WM_ICON", "CARDINAL", _emblem())

    @staticmethod
    def rooms(zoom: float) -> list[Rect]:
        link = connection()
        desktop = Rect(*(link.numbers(link.root, "_NET_WORKAREA")[:4] or (0, 0, *link.size(link.root))))
        across, down = (length * zoom if _is_managed(link) else 0 for length in _FRAME)
        # Some managers give the work area of one monitor alone.
        areas = (each if desktop.overlap(each).empty else desktop.overlap(each) for each in _monitors(link))
        return [Rect(x, y, width - across, height - down) for x, y, width, height in areas]

    def shape(self) -> Shape:
        link, window = self._link, self._handle
        states = link.numbers(window, "_NET_WM_STATE")
        left, _, top, _ = link.numbers(window, "_NET_FRAME_EXTENTS") or (0, 0, 0, 0)
        x, y = self.origin()
        return Shape(
            Rect(x - left, y - top, *link.size(window)),
            fullscreen=link.atom(_FULLSCREEN) in states or self._unmanaged_box is not None,
            maximised=all(link.atom(name) in states for name in _MAXIMISED),
        )

    def set_fullscreen(self, on: bool) -> None:
        link = self._link
        if _is_managed(link) and self._unmanaged_box is None:
            self._ask_for_state(on, _FULLSCREEN)
            return
        box = self.shape().box
        monitors = _monitors(link)
        wanted = self._unmanaged_box or next((m for m in monitors if m.contains(*box.centre)), monitors[0])
        self._unmanaged_box = box if on else None
        link.x.XMoveResizeWindow(link.display, self._handle, *map(round, wanted))
        # As a manager would, which also tells `poll` when the size stays as it was.
        link.set_property(self._handle, "_NET_WM_STATE", "ATOM", [link.atom(_FULLSCREEN)] if on else [])

    def maximise(self) -> None:
        self._ask_for_state(True, *_MAXIMISED)

    def bring_forward(self) -> None:
        self._link.ask_manager(self._handle, "_NET_ACTIVE_WINDOW", _FOR_THE_USER)

    def call_for_attention(self, on: bool) -> None:
        # Some taskbars watch the one, and some the other.
        self._ask_for_state(on, "_NET_WM_STATE_DEMANDS_ATTENTION")
        hints = [_STATE_HINT | (_URGENCY_HINT if on else 0), 0, _NORMAL_STATE, 0, 0, 0, 0, 0, 0]
        self._link.set_property(self._handle, "WM_HINTS", "WM_HINTS", hints)

    def set_cursor(self, cursor: Cursor) -> None:
        link = self._link
        link.x.XDefineCursor(link.display, self._handle, self._cursors.get(cursor, 0))
        link.x.XFlush(link.display)

    def set_title(self, title: str) -> None:
        for name in ("_NET_WM_NAME", "WM_NAME"):
            self._link.set_property(self._handle, name, "UTF8_STRING", title.encode())

    def has_focus(self) -> bool:
        """The engine also counts it as lost while the desktop takes a key, such as a volume key."""
        focus, revert = c_ulong(), c_int()
        self._link.x.XGetInputFocus(self._link.display, byref(focus), byref(revert))
        return focus.value in (self._handle, _POINTER_ROOT)

    def origin(self) -> tuple[int, int]:
        """After a resize the engine gives the window's place in its frame, not on the screen."""
        return self._link.origin(self._handle)

    def poll(self) -> bool:
        link, changed = self._link, False
        if not self._held_keys_stay_down and (display := engine_display()):
            # Or X repeats a key as a release and a press, and a frame may fall between the two.
            link.x.XkbSetDetectableAutoRepeat(display, True, None)
            self._held_keys_stay_down = True
        while link.x.XPending(link.display):
            link.x.XNextEvent(link.display, byref(XEvent()))
            changed = True
        return changed

    def clipboard_answers(self) -> bool:
        """On X11 what was copied stays with the program that copied it, which may have hung."""
        link, asker = self._link, self._clipboard_asker
        clipboard, until = link.atom("CLIPBOARD"), time.perf_counter() + _CLIPBOARD_PATIENCE
        link.x.XConvertSelection(link.display, clipboard, link.atom("TARGETS"), clipboard, asker, 0)
        while not link.x.XCheckTypedWindowEvent(link.display, asker, _SELECTION_NOTIFY, byref(XEvent())):
            if (left := until - time.perf_counter()) <= 0:
                return False
            select.select([link.x.XConnectionNumber(link.display)], [], [], left)
        return True

    def compose_at(self, field: Rect | None) -> None:
        self._input_method.compose_at(field)

    def wait_for_events(self, seconds: float) -> bool:
        if display := engine_display():
            select.select([self._link.x.XConnectionNumber(display)], [], [], seconds)
        return bool(display)

    def pump_text(self) -> None:
        self._input_method.pump()

    def engine_can_close(self) -> bool:
        """It would wait for ever to take leave of an input method that has ended."""
        return not self._input_method.has_ended()

    def close(self) -> None:
        self._link.x.XSetIOErrorHandler(None)

    @cached_property
    def _clipboard_asker(self) -> int:
        link = self._link
        window: int = link.x.XCreateSimpleWindow(link.display, link.root, 0, 0, 1, 1, 0, 0, 0)
        return window

    def _ask_for_state(self, on: bool, first: str, second: str = "") -> None:
        link = self._link
        states = link.atom(first), link.atom(second) if second else 0
        link.ask_manager(self._handle, "_NET_WM_STATE", on, *states, _FROM_AN_APPLICATION)

    def _lose_display(self) -> None:
        self.on_end(f"the connection to the X server at {os.environ.get('DISPLAY')} was lost")


class _Monitor(ctypes.Structure):
    """XRRMonitorInfo."""

    _fields_ = (
        ("name", c_ulong),
        ("primary", c_int),
        ("unused", c_int * 2),
        ("box", c_int * 4),
        ("millimetres", c_int * 2),
        ("outputs", c_void_p),
    )


def _monitors(link: XConnection) -> list[Rect]:
    whole_screen = [Rect(0, 0, *link.size(link.root))]
    try:
        randr = ctypes.CDLL("libXrandr.so.2")
    except OSError:
        return whole_screen
    randr.XRRGetMonitors.restype, count = POINTER(_Monitor), c_int()
    found = randr.XRRGetMonitors(link.display, c_ulong(link.root), True, byref(count))
    monitors = [Rect(*each.box) for each in sorted(found[: count.value], key=lambda each: not each.primary)]
    link.x.XFree(found)
    return monitors or whole_screen


def _is_managed(link: XConnection) -> bool:
    return link.atom(_FULLSCREEN) in link.numbers(link.root, "_NET_SUPPORTED")


def _emblem() -> list[int]:
    """The icon's width and height, then its pixels from the top row down."""
    image, texture = core.PNMImage(engine_path("icons/oxs-128.png")), core.Texture()
    image.flip(False, True, False)
    texture.load(image)
    return [image.get_x_size(), image.get_y_size(), *array("I", texture.get_ram_image().get_data())]
