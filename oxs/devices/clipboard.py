"""The system's clipboard. Another program holds what is pasted and may be slow, so asking does not wait."""

import ctypes
import logging
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any, Protocol

_BRIEF_WAIT = 0.03  # most answers come within it, which keeps a paste ahead of the keys that follow
_MOST_CHARACTERS = 4096
_log = logging.getLogger(__name__)


class Clipboard(Protocol):
    def copy(self, text: str) -> None: ...

    def ask(self) -> None: ...

    def answer(self) -> str | None:
        """The text that was asked for, once, when it has come."""


class Background:
    """Makes a clipboard of two calls that may block."""

    def __init__(self, read: Callable[[], str], write: Callable[[str], None]) -> None:
        self._read, self._write = read, write
        self._answers: list[str] = []

    def copy(self, text: str) -> None:
        _run_briefly(lambda: self._write(text))

    def ask(self) -> None:
        answers = self._answers = []  # a late answer to an earlier question goes nowhere
        _run_briefly(lambda: answers.append(self._read()))

    def answer(self) -> str | None:
        return self._answers.pop() if self._answers else None


def _run_briefly(job: Callable[[], None]) -> None:
    def guarded() -> None:
        try:
            job()
        except OSError as error:
            _log.warning("The clipboard failed: %s", error)

    thread = Thread(target=guarded, daemon=True)
    thread.start()
    thread.join(_BRIEF_WAIT)


def mac_clipboard() -> Clipboard:
    def read() -> str:
        return _run_mac("pbpaste", b"")[: _MOST_CHARACTERS * 4].decode("utf-8", "ignore")

    def write(text: str) -> None:
        _run_mac("pbcopy", text.encode("utf-8", "replace"))

    return Background(read, write)


def _run_mac(program: str, given: bytes) -> bytes:
    import subprocess  # launch does not wait for it

    # A program started from the Finder has no locale, and these two would then speak Mac Roman.
    env = {**os.environ, "LANG": "en_US.UTF-8", "LC_ALL": "en_US.UTF-8"}
    try:
        return subprocess.run(
            [program], input=given, env=env, capture_output=True, timeout=5, check=True
        ).stdout
    except subprocess.SubprocessError as error:
        raise OSError(error) from error


def windows_clipboard(window: int) -> Clipboard:
    board = _Windows(window)
    return Background(board.read, board.write)


class _Windows:
    _UNICODE_TEXT, _MOVEABLE = 13, 2

    def __init__(self, window: int) -> None:
        self._window = ctypes.c_void_p(window)
        self._user: Any
        self._kernel: Any
        if sys.platform == "win32":
            self._user, self._kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
        user, kernel = self._user, self._kernel
        for returns_handle in (user.GetClipboardData, kernel.GlobalAlloc, kernel.GlobalLock):
            returns_handle.restype = ctypes.c_void_p
        kernel.GlobalSize.restype = ctypes.c_size_t

    def read(self) -> str:
        with self._opened():
            memory = ctypes.c_void_p(self._user.GetClipboardData(self._UNICODE_TEXT))
            if not memory:
                return ""
            with self._locked(memory) as address:
                data = ctypes.string_at(address, min(self._kernel.GlobalSize(memory), _MOST_CHARACTERS * 2))
        return data.decode("utf-16-le", "ignore").partition("\0")[0]

    def write(self, text: str) -> None:
        data = f"{text}\0".encode("utf-16-le", "replace")
        with self._opened():
            memory = ctypes.c_void_p(self._kernel.GlobalAlloc(self._MOVEABLE, ctypes.c_size_t(len(data))))
            with self._locked(memory) as address:
                ctypes.memmove(address, data, len(data))
            self._user.EmptyClipboard()
            if not self._user.SetClipboardData(self._UNICODE_TEXT, memory):
                self._kernel.GlobalFree(memory)

    @contextmanager
    def _opened(self) -> Iterator[None]:
        for _ in range(20):  # programs that watch the clipboard each hold it for a moment
            if self._user.OpenClipboard(self._window):
                break
            time.sleep(0.02)
        else:
            raise OSError("another program is holding it")
        try:
            yield
        finally:
            self._user.CloseClipboard()

    @contextmanager
    def _locked(self, memory: ctypes.c_void_p) -> Iterator[int]:
        address = self._kernel.GlobalLock(memory)
        if not address:
            raise OSError("its memory cannot be reached")
        try:
            yield address
        finally:
            self._kernel.GlobalUnlock(memory)
