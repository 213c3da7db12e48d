"""Hides and shows the window on Windows and macOS, which the engine cannot do."""

import ctypes
import sys


def set_visible(handle: int, visible: bool) -> None:
    """`handle` is an HWND or an NSView."""
    if sys.platform == "win32":
        hide, show = 0, 5
        ctypes.WinDLL("user32").ShowWindow(ctypes.c_void_p(handle), show if visible else hide)
    elif sys.platform == "darwin":
        _send(_send(handle, b"window"), b"makeKeyAndOrderFront:" if visible else b"orderOut:", None)


def _send(receiver: int | None, selector: bytes, *arguments: int | None) -> int | None:
    """Calls an Objective-C method whose arguments and result are objects."""
    runtime, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
    register = ctypes.CFUNCTYPE(pointer, ctypes.c_char_p)(("sel_registerName", runtime))
    # On Apple Silicon the call must be made with the method's exact signature.
    send = ctypes.CFUNCTYPE(pointer, *[pointer] * (2 + len(arguments)))(("objc_msgSend", runtime))
    result: int | None = send(receiver, register(selector), *arguments)
    return result
