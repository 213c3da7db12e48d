"""What the engine leaves out on X11: the clipboard, the window's icon and place, and word of being uncovered.

It uses the Xlib that the engine has already loaded, through a connection of its own.
Under Wayland the game is an XWayland client, and the compositor joins the two clipboards.
"""

import ctypes
import select
import time
from array import array
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_ulong, c_void_p

_EXPOSE, _PROPERTY_NOTIFY, _SELECTION_REQUEST, _SELECTION_NOTIFY = 12, 28, 30, 31
_EXPOSURE_MASK, _PROPERTY_CHANGE_MASK = 1 << 15, 1 << 22
_ATOM, _CARDINAL, _STRING = 4, 6, 31
_MOST_WORDS = 1024  # of four bytes, read from the start of a paste
_BRIEF_WAIT = 0.03  # most owners answer within it, which keeps a paste ahead of the keys that follow
_SIGNATURES = {
    "XOpenDisplay": (c_void_p, c_char_p),
    "XConnectionNumber": (c_int, c_void_p),
    "XDefaultRootWindow": (c_ulong, c_void_p),
    "XCreateSimpleWindow": (c_ulong, c_void_p, c_ulong, *[c_int] * 5, c_ulong, c_ulong),
    "XSelectInput": (c_int, c_void_p, c_ulong, c_long),
    "XInternAtom": (c_ulong, c_void_p, c_char_p, c_int),
    "XPending": (c_int, c_void_p),
    "XNextEvent": (c_int, c_void_p, c_void_p),
    "XSendEvent": (c_int, c_void_p, c_ulong, c_int, c_long, c_void_p),
    "XSetSelectionOwner": (c_int, c_void_p, *[c_ulong] * 3),
    "XConvertSelection": (c_int, c_void_p, *[c_ulong] * 5),
    "XChangeProperty": (c_int, c_void_p, *[c_ulong] * 3, c_int, c_int, c_void_p, c_int),
    "XGetWindowProperty": (
        c_int,
        c_void_p,
        c_ulong,
        c_ulong,
        c_long,
        c_long,
        c_int,
        c_ulong,
        *[c_void_p] * 5,
    ),
    "XDeleteProperty": (c_int, c_void_p, c_ulong, c_ulong),
    "XTranslateCoordinates": (c_int, c_void_p, c_ulong, c_ulong, c_int, c_int, *[c_void_p] * 3),
    "XFree": (c_int, c_void_p),
}


class _Event(ctypes.Structure):
    """XEvent. After the common head, the fields of each event used here are all as wide as a long."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("sent", c_int),
        ("display", c_void_p),
        ("fields", c_ulong * 20),
    )


class X11:
    def __init__(self, window: int) -> None:
        """Raises OSError if there is no Xlib or no display."""
        self._x = x = ctypes.CDLL("libX11.so.6")
        for name, (result, *arguments) in _SIGNATURES.items():
            getattr(x, name).restype, getattr(x, name).argtypes = result, arguments
        self._display = display = x.XOpenDisplay(None)
        if not display:
            raise OSError("cannot open the display")
        self._box = x.XCreateSimpleWindow(display, x.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)
        x.XSelectInput(display, self._box, _PROPERTY_CHANGE_MASK)
        x.XSelectInput(display, window, _EXPOSURE_MASK)
        self._clipboard, self._utf8, self._targets, self._in_parts = (
            x.XInternAtom(display, name, 0) for name in (b"CLIPBOARD", b"UTF8_STRING", b"TARGETS", b"INCR")
        )
        self._window = window
        self._copied = ""
        self._pasted: str | None = None
        self._parts_read: int | None = None
        self._exposed = False

    def take_exposure(self) -> bool:
        """Call it every frame: it also answers the programs that paste from us."""
        self._serve()
        exposed, self._exposed = self._exposed, False
        return exposed

    def set_icon(self, side: int, pixels: bytes) -> None:
        """A square picture in BGRA, from the top row down."""
        words = array("L", [side, side, *array("I", pixels)])  # Xlib wants each 32 bits in a long
        name = self._x.XInternAtom(self._display, b"_NET_WM_ICON", 0)
        self._x.XChangeProperty(self._display, self._window, name, _CARDINAL, 32, 0, *words.buffer_info())

    def origin(self) -> tuple[int, int]:
        """After a resize the engine gives the window's place in its frame, not on the screen."""
        root, x, y, child = self._x.XDefaultRootWindow(self._display), c_int(), c_int(), c_ulong()
        self._x.XTranslateCoordinates(self._display, self._window, root, 0, 0, *map(byref, (x, y, child)))
        return x.value, y.value

    def copy(self, text: str) -> None:
        self._copied = text
        self._x.XSetSelectionOwner(self._display, self._clipboard, self._box, 0)
        self._serve()

    def ask(self) -> None:
        self._pasted = self._parts_read = None
        self._convert(self._utf8)
        deadline = time.monotonic() + _BRIEF_WAIT
        self._serve()
        while self._pasted is None and (left := deadline - time.monotonic()) > 0:
            select.select([self._x.XConnectionNumber(self._display)], [], [], left)
            self._serve()

    def answer(self) -> str | None:
        pasted, self._pasted = self._pasted, None
        return pasted

    def _convert(self, target: int) -> None:
        self._x.XConvertSelection(self._display, self._clipboard, target, self._clipboard, self._box, 0)

    def _serve(self) -> None:
        while self._x.XPending(self._display):
            event = _Event()
            self._x.XNextEvent(self._display, byref(event))
            if event.type == _EXPOSE:
                self._exposed = True
            elif event.type == _SELECTION_REQUEST:
                self._give(*event.fields[1:6])
            elif event.type == _SELECTION_NOTIFY:
                self._receive(*event.fields[2:4])
            elif event.type == _PROPERTY_NOTIFY and not c_int(event.fields[3]).value:  # a new value
                self._receive_part()

    def _give(self, requestor: int, selection: int, target: int, place: int, when: int) -> None:
        x, display, place = self._x, self._display, place or target
        if target == self._targets:
            offered = (c_ulong * 3)(self._targets, self._utf8, _STRING)
            x.XChangeProperty(display, requestor, place, _ATOM, 32, 0, offered, len(offered))
        elif target in (self._utf8, _STRING):
            data = self._copied.encode(_encoding(target), "replace")
            x.XChangeProperty(display, requestor, place, target, 8, 0, data, len(data))
        else:
            place = 0
        reply = _Event(type=_SELECTION_NOTIFY)
        reply.fields[:5] = requestor, selection, target, place, when
        x.XSendEvent(display, requestor, 0, 0, byref(reply))

    def _receive(self, target: int, place: int) -> None:
        if not place and target == self._utf8:
            self._convert(_STRING)
            return
        kind, text = self._take_property() if place else (0, "")
        if kind == self._in_parts:
            self._parts_read = 0
        else:
            self._pasted = text

    def _receive_part(self) -> None:
        """Only the first part of a huge paste is wanted, but its owner is stuck until all are taken."""
        if self._parts_read is not None:
            _, text = self._take_property()
            if self._parts_read == 0:
                self._pasted = text
            self._parts_read = self._parts_read + 1 if text else None

    def _take_property(self) -> tuple[int, str]:
        x, where = self._x, (self._display, self._box, self._clipboard)
        kind, bits, count, rest, data = c_ulong(), c_int(), c_ulong(), c_ulong(), POINTER(ctypes.c_char)()
        x.XGetWindowProperty(*where, 0, _MOST_WORDS, 0, 0, *map(byref, (kind, bits, count, rest, data)))
        raw = ctypes.string_at(data, count.value) if data and bits.value == 8 else b""
        x.XFree(data)
        x.XDeleteProperty(*where)
        return kind.value, raw.decode(_encoding(kind.value), "ignore")


def _encoding(kind: int) -> str:
    return "latin-1" if kind == _STRING else "utf-8"
