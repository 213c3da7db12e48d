"""The data folder on disk: bounded reads, writes that are whole or absent, and one lock for all programs."""

import codecs
import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

SIZE_LIMIT = 5_000_000
# A save takes milliseconds, so a lock held for longer belongs to a program that is stuck.
LOCK_PATIENCE = 2.0
_LOCK_NAME = ".lock"


class DamagedError(Exception):
    """The file cannot be understood. The message completes a sentence that opens with the file's name."""


class Folder:
    """The folder, and what the player has yet to be told about it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._told: set[str] = set()
        self._notices: list[str] = []

    def notice(self, text: str) -> None:
        """Each notice is given once, however often its cause is met."""
        if text not in self._told:
            self._told.add(text)
            self._notices.append(text)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def notice_unread(self, name: str, error: DamagedError | OSError) -> None:
        if isinstance(error, DamagedError):
            self.notice(f"{name} {error}, so it was not read. It will be kept.")
        else:
            self.notice(f"{name} could not be read ({_reason(error)}).")

    def notice_unsaved(self, name: str, error: Exception) -> None:
        self.notice(f"{name} could not be saved ({_reason(error)}). Changes last until you quit.")

    def set_aside(self, name: str, error: DamagedError) -> None:
        """Makes way for a new file. Hold the lock."""
        kept = spare_name(self.path / name)
        (self.path / name).rename(kept)
        self.notice(f"{name} {error}. It is kept as {kept.name}.")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Makes the folder and shuts other writers out. The system frees the lock of a killed program."""
        self.path.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self.path / _LOCK_NAME, os.O_RDWR | os.O_CREAT, 0o666)
        try:
            give_up_at = time.monotonic() + LOCK_PATIENCE
            while not _try_lock(descriptor):
                if time.monotonic() > give_up_at:
                    raise OSError(errno.EBUSY, "another copy of the game is using the folder")
                time.sleep(0.002)
            try:
                yield
            finally:
                _unlock(descriptor)
        finally:
            os.close(descriptor)


def _reason(error: Exception) -> str:
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]


def stamp(path: Path) -> tuple[int, ...]:
    """Differs once the file has been written, by any program."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def size_of(path: Path, limit: int) -> int | None:
    """None when there is no such file. Raises DamagedError for one that should not be opened."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    if not stat.S_ISREG(status.st_mode):
        raise DamagedError("is not an ordinary file")
    if status.st_size > limit:
        raise DamagedError(f"is over {limit // 1_000_000} MB")
    return status.st_size


def read_bytes(path: Path) -> bytes | None:
    return None if size_of(path, SIZE_LIMIT) is None else _patiently(path.read_bytes)


def read_lines(path: Path, limit: int) -> list[bytes]:
    """Trimmed, less the blank ones. Each is left to be decoded by itself."""
    if size_of(path, limit) is None:
        return []
    with _patiently(lambda: path.open("rb", buffering=1 << 16)) as file:
        opening = file.read(4)
        file.seek(0)
        marked = is_wide(opening) or opening.startswith(codecs.BOM_UTF8)
        lines = as_utf8(file.read()).splitlines() if marked else file
        # A power cut can leave zeros where a line should be.
        return [trimmed for line in lines if (trimmed := line.strip(b" \t\r\n\0"))]


def is_wide(opening: bytes) -> bool:
    """Whether a file that opens so is in UTF-16 or UTF-32."""
    return _encoding(opening) != "utf-8"


def as_utf8(data: bytes) -> bytes:
    """Without a byte-order mark. Damage stays where it is, and spoils nothing else."""
    if is_wide(data):
        data = data.decode(_encoding(data), errors="replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def decode(data: bytes) -> str:
    """Text in whichever encoding an editor saved it, with plain line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        if b"\0" in data:
            raise DamagedError("is not text") from None
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text or (data and not data.strip(b"\0")):
        raise DamagedError("is not text")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, data: bytes, private: bool = False) -> None:
    """Replaces the file in one step, so a kill or a full disk leaves the old one. Hold the lock."""
    path = Path(os.path.realpath(path))  # a link into someone's dotfiles stays a link
    draft = path.with_name(f".{path.name}.part")
    mode = 0o666
    if path.exists():
        mode = stat.S_IMODE(path.stat().st_mode)
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "it is read-only")
    try:
        draft.unlink(missing_ok=True)
        with open(
            draft, "xb", opener=lambda name, how: os.open(name, how, 0o600 if private else mode)
        ) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def spare_name(path: Path) -> Path:
    """An unused name under which to keep a file: `stats.kept-1.json`."""
    names = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Every stored file opens with ASCII, in which UTF-16 makes every other byte zero.
    zeros = [byte == 0 for byte in data[:4]]
    if zeros == [True, False, True, False]:
        return "utf-16-be"
    return "utf-16-le" if zeros == [False, True, False, True] else "utf-8"


def _patiently(action: Callable[[], T]) -> T:
    # Windows refuses to replace a file that a reader or a virus scanner has open for a moment.
    for _ in range(20 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return action()
        time.sleep(0.01)
    return action()


if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            # Wine gives no error number for a taken lock. EINVAL is a drive that has no locks.
            return error.errno == errno.EINVAL
        return True

    def _unlock(descriptor: int) -> None:
        with suppress(OSError):
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:
            pass  # some network drives have no locks, and saving without one beats not saving
        return True

    def _unlock(descriptor: int) -> None:
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_UN)
