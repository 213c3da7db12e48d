"""The parts of Xlib that the game uses. The engine has already loaded the library."""

import ctypes
from array import array
from collections.abc import Sequence
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_ulong, c_void_p
from functools import cache

CLIENT_MESSAGE = 33
_TO_THE_WINDOW_MANAGER = 1 << 19 | 1 << 20  # SubstructureNotifyMask and SubstructureRedirectMask
_SIGNATURES = {
    "XOpenDisplay": (c_void_p, c_char_p),
    "XConnectionNumber": (c_int, c_void_p),
    "XDefaultRootWindow": (c_ulong, c_void_p),
    "XCreateSimpleWindow": (c_ulong, c_void_p, c_ulong, *[c_int] * 5, c_ulong, c_ulong),
    "XSelectInput": (c_int, c_void_p, c_ulong, c_long),
    "XInternAtom": (c_ulong, c_void_p, c_char_p, c_int),
    "XPending": (c_int, c_void_p),
    "XFlush": (c_int, c_void_p),
    "XNextEvent": (c_int, c_void_p, c_void_p),
    "XPeekEvent": (c_int, c_void_p, c_void_p),
    "XCheckTypedEvent": (c_int, c_void_p, c_int, c_void_p),
    "XCheckTypedWindowEvent": (c_int, c_void_p, c_ulong, c_int, c_void_p),
    "XSendEvent": (c_int, c_void_p, c_ulong, c_int, c_long, c_void_p),
    "XConvertSelection": (c_int, c_void_p, *[c_ulong] * 5),
    "XChangeProperty": (c_int, c_void_p, *[c_ulong] * 3, c_int, c_int, c_void_p, c_int),
    "XGetWindowProperty": (c_int, c_void_p, *[c_ulong] * 4, c_int, c_ulong, *[c_void_p] * 5),
    "XGetGeometry": (c_int, c_void_p, c_ulong, *[c_void_p] * 7),
    "XTranslateCoordinates": (c_int, c_void_p, c_ulong, c_ulong, c_int, c_int, *[c_void_p] * 3),
    "XMoveResizeWindow": (c_int, c_void_p, c_ulong, *[c_int] * 4),
    "XGetInputFocus": (c_int, *[c_void_p] * 3),
    "XCreateFontCursor": (c_ulong, c_void_p, c_int),
    "XDefineCursor": (c_int, c_void_p, c_ulong, c_ulong),
    "XkbSetDetectableAutoRepeat": (c_int, c_void_p, c_int, c_void_p),
    "XSetIOErrorHandler": (c_void_p, c_void_p),
    "XSetLocaleModifiers": (c_char_p, c_char_p),
    "XOpenIM": (c_void_p, *[c_void_p] * 4),
    "XCreateIC": (c_void_p, c_void_p),
    "XSetICValues": (c_void_p, c_void_p),
    "XVaCreateNestedList": (c_void_p, c_int),
    "XSetICFocus": (None, c_void_p),
    "XUnsetICFocus": (None, c_void_p),
    "Xutf8ResetIC": (c_void_p, c_void_p),
    "XFilterEvent": (c_int, c_void_p, c_ulong),
    "Xutf8LookupString": (c_int, *[c_void_p] * 3, c_int, c_void_p, c_void_p),
    "XFree": (c_int, c_void_p),
}


class XEvent(ctypes.Structure):
    """XEvent. What follows the common head is given in longs."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("sent", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("rest", c_ulong * 19),
    )


@cache
def xlib() -> ctypes.CDLL:
    library = ctypes.CDLL("libX11.so.6")
    for name, (result, *arguments) in _SIGNATURES.items():
        getattr(library, name).restype, getattr(library, name).argtypes = result, arguments
    return library


def engine_display() -> c_void_p:
    """The engine's own connection, on which the window's events come. Null until it has drawn."""
    return c_void_p(_gl().glXGetCurrentDisplay())


@cache
def _gl() -> ctypes.CDLL:
    gl = ctypes.CDLL("libGL.so.1")
    gl.glXGetCurrentDisplay.restype = c_void_p
    return gl


class XConnection:
    """One of the game's own, since the engine would take the events from its."""

    def __init__(self) -> None:
        self.x = xlib()
        self.display = c_void_p(self.x.XOpenDisplay(None))
        if not self.display:
            raise OSError("cannot open the display")
        self.root: int = self.x.XDefaultRootWindow(self.display)

    def atom(self, name: str) -> int:
        atom: int = self.x.XInternAtom(self.display, name.encode(), False)
        return atom

    def numbers(self, window: int, name: str) -> list[int]:
        """A property made of 32-bit values. It is empty if there is none."""
        kind, bits, count, rest, data = c_ulong(), c_int(), c_ulong(), c_ulong(), POINTER(c_long)()
        answers = map(byref, (kind, bits, count, rest, data))
        self.x.XGetWindowProperty(self.display, window, self.atom(name), 0, 1024, False, 0, *answers)
        found = data[: count.value] if bits.value == 32 else []
        self.x.XFree(data)
        return found

    def set_property(self, window: int, name: str, kind: str, value: bytes | Sequence[int]) -> None:
        # Xlib wants each 32-bit value in a long.
        bits, items = (8, array("B", value)) if isinstance(value, bytes) else (32, array("L", value))
        where = (self.display, window, self.atom(name))
        self.x.XChangeProperty(*where, self.atom(kind), bits, 0, *items.buffer_info())
        self.x.XFlush(self.display)

    def ask_manager(self, window: int, request: str, *details: int) -> None:
        event = XEvent(type=CLIENT_MESSAGE, window=window)
        event.rest[: 2 + len(details)] = self.atom(request), 32, *details
        self.x.XSendEvent(self.display, self.root, False, _TO_THE_WINDOW_MANAGER, byref(event))
        self.x.XFlush(self.display)

    def size(self, window: int) -> tuple[int, int]:
        root, (x, y, width, height, border, depth) = c_ulong(), (c_int() for _ in range(6))
        self.x.XGetGeometry(self.display, window, *map(byref, (root, x, y, width, height, border, depth)))
        return width.value, height.value

    def origin(self, window: int) -> tuple[int, int]:
        x, y, child = c_int(), c_int(), c_ulong()
        self.x.XTranslateCoordinates(self.display, window, self.root, 0, 0, *map(byref, (x, y, child)))
        return x.value, y.value


connection = cache(XConnection)
