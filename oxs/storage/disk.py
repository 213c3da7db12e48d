"""Files as bytes: reads that are bounded, and writes that are whole or absent."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from oxs.text import N_, _

T = TypeVar("T")

SIZE_LIMIT = 5_000_000


class DamagedError(Exception):
    """The file cannot be understood. `problem` is a message about `{file}`, with any other `fields`."""

    def __init__(self, problem: str, **fields: object) -> None:
        super().__init__(problem)
        self._problem, self._fields = problem, fields

    def about(self, file: str) -> str:
        return _(self._problem, file=file, **self._fields)


def stamp(path: Path) -> tuple[int, ...]:
    """Differs once the file has been written, by any program."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def size_of(path: Path, limit: int | None = None) -> int | None:
    """None when there is no such file. Raises DamagedError for one that should not be opened."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    if not stat.S_ISREG(status.st_mode):
        raise DamagedError(N_("{file} is not an ordinary file"))
    if limit and status.st_size > limit:
        raise DamagedError(N_("{file} is over {size} MB"), size=limit // 1_000_000)
    return status.st_size


def read_bytes(path: Path) -> bytes | None:
    return None if size_of(path, SIZE_LIMIT) is None else patiently(path.read_bytes)


def write_whole(path: Path, data: bytes, private: bool = False) -> None:
    """Replaces the file in one step, so a kill or a full disk leaves the old one. Hold the lock."""
    path = Path(os.path.realpath(path))  # a link into someone's dotfiles stays a link
    draft = path.with_name(f".{path.name}.part")
    mode = 0o666
    if path.exists():
        mode = stat.S_IMODE(path.stat().st_mode)
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, N_("it is read-only"))
    try:
        draft.unlink(missing_ok=True)
        with open(
            draft, "xb", opener=lambda name, how: os.open(name, how, 0o600 if private else mode)
        ) as file:
            file.write(data)
            file.flush()
            sync(file.fileno())
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def sync(descriptor: int) -> None:
    """Waits until what was written is on the disk. Some shared drives cannot, and are saved to regardless."""
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS):
            raise


def spare_name(path: Path) -> Path:
    """An unused name under which to keep a file: `stats.kept-1.json`."""
    names = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def patiently(action: Callable[[], T]) -> T:
    # Windows refuses to replace a file that a reader or a virus scanner has open for a moment.
    for _attempt in range(20 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return action()
        time.sleep(0.01)
    return action()
