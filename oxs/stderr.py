"""Keeps C libraries from printing. Xlib, ALSA and the engine's .dc parser do, whatever their settings."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_STDERR = 2


@contextmanager
def stderr_silenced() -> Iterator[None]:
    with ExitStack() as undo:
        with suppress(OSError):  # a program started from a desktop may have no standard error
            saved = os.dup(_STDERR)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, _STDERR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), _STDERR)
        yield
