"""Gives a Windows program that has no console of its own somewhere to speak.

It borrows the console that started it. Started from Explorer, it shows a failure in a message box.
"""

import ctypes
import io
import os
import sys
from collections.abc import Callable
from typing import TextIO

assert sys.platform == "win32"

_PARENT = -1
_ERROR_ICON = 0x10


def run(main: Callable[[], int]) -> int:
    """A stream that was redirected to a file or a pipe is left as it is."""
    wanting = None in (sys.stdout, sys.stderr)
    console = wanting and bool(ctypes.WinDLL("kernel32").AttachConsole(_PARENT))
    unseen = io.StringIO()
    sys.stdout = sys.stdout or _writer("CONOUT$" if console else os.devnull)
    sys.stderr = sys.stderr or (_writer("CONOUT$") if console else unseen)
    try:
        status = main()
    except SystemExit as stop:  # a shortcut with a wrong option
        status = int(stop.code or 0)
    if status and (lines := unseen.getvalue().splitlines()):
        message = lines[-1].removeprefix("oxs: ")
        ctypes.WinDLL("user32").MessageBoxW(
            None, message[:1].upper() + message[1:], "OXS stopped", _ERROR_ICON
        )
    return status


def _writer(device: str) -> TextIO:
    return open(device, "w", buffering=1, encoding="utf-8")  # noqa: PTH123
