"""What xdotool cannot do. Run as a program, it covers the display that it is given."""

import ctypes
import signal
import sys


class _Image(ctypes.Structure):
    _fields_ = (
        ("place", ctypes.c_short * 2),
        ("size", ctypes.c_ushort * 2),
        ("hotspot", ctypes.c_ushort * 2),
        ("serial", ctypes.c_ulong),
        ("pixels", ctypes.POINTER(ctypes.c_ulong)),
    )


def _connect(display):
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    return xlib, ctypes.c_void_p(xlib.XOpenDisplay(display.encode()))


def cursor_picture(display):
    """A picture of the screen leaves the cursor out."""
    xlib, connection = _connect(display)
    fixes = ctypes.CDLL("libXfixes.so.3")
    fixes.XFixesGetCursorImage.restype = ctypes.POINTER(_Image)
    pointer = fixes.XFixesGetCursorImage(connection)
    width, height = pointer.contents.size
    picture = (width, height, tuple(pointer.contents.pixels[: width * height]))
    xlib.XFree(pointer)
    xlib.XCloseDisplay(connection)
    return picture


def cover(display):
    """Like a menu or a tooltip, it takes no focus, so what lies beneath hears nothing but the uncovering."""
    xlib, connection = _connect(display)
    root, white = ctypes.c_ulong(xlib.XDefaultRootWindow(connection)), ctypes.c_ulong(0xFFFFFF)
    window = ctypes.c_ulong(xlib.XCreateSimpleWindow(connection, root, 0, 0, 4000, 4000, 0, white, white))
    attributes = (ctypes.c_long * 14)()
    attributes[11] = True  # override_redirect
    xlib.XChangeWindowAttributes(connection, window, ctypes.c_ulong(1 << 9), attributes)
    xlib.XMapRaised(connection, window)
    xlib.XFlush(connection)
    signal.pause()


if __name__ == "__main__":
    cover(sys.argv[1])
