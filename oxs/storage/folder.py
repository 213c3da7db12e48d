"""The data folder: one lock for all programs, and what has gone wrong in it."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from oxs.storage.disk import DamagedError, spare_name

# A save takes milliseconds, so a lock held for longer belongs to a program that is stuck.
LOCK_PATIENCE = 2.0
_LOCK_NAME = ".lock"


class Folder:
    """The folder, and what the player has yet to be told about it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._told: set[str] = set()
        self._notices: list[str] = []
        self._owed: dict[str, Callable[[], None]] = {}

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

    def save(self, name: str, write: Callable[[], None]) -> None:
        """Runs `write` under the lock. If that fails, the player is told and it is kept for `save_owed`."""
        try:
            with self.locked():
                write()
        except (OSError, ValueError) as error:
            self._owed[name] = write
            self.notice(f"{name} could not be saved ({_reason(error)}). Changes last until you quit.")
        else:
            self._owed.pop(name, None)

    def save_owed(self) -> None:
        for name, write in list(self._owed.items()):
            self.save(name, write)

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
