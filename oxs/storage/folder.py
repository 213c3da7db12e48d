"""The data folder: one lock for all programs, and what has gone wrong in it."""

import errno
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from oxs.storage.disk import DamagedError, spare_name
from oxs.text import N_, _

# A save takes milliseconds, so a lock held for longer belongs to a program that is stuck.
LOCK_PATIENCE = 2.0
_LOCK_NAME = ".lock"
# Some network drives have no locks, and saving without one beats not saving.
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)
_USUAL_REASONS = N_("no space left on device"), N_("permission denied"), N_("read-only file system")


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

    def notice_problem(self, name: str, problem: str) -> None:
        # Translators: the problem is a clause, such as "line 3 was not understood, so it was ignored".
        self.notice(_("{file}: {problem}.", file=name, problem=problem))

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def notice_unread(self, name: str, error: DamagedError | OSError) -> None:
        if isinstance(error, DamagedError):
            # Translators: the problem is a clause, such as "stats.json is damaged".
            self.notice(_("{problem}, so it was not read. It will be kept.", problem=error.about(name)))
        else:
            self.notice(_("{file} could not be read ({reason}).", file=name, reason=_reason(error)))

    def save(self, name: str, write: Callable[[], None]) -> None:
        """Runs `write` under the lock. If that fails, the player is told and it is kept for `save_owed`."""
        try:
            with self.locked():
                write()
        except (OSError, ValueError) as error:
            self._owed[name] = write
            self.notice(
                _(
                    "{file} could not be saved ({reason}). Changes last until you quit.",
                    file=name,
                    reason=_reason(error),
                )
            )
        else:
            self._owed.pop(name, None)

    def save_owed(self) -> None:
        for name, write in list(self._owed.items()):
            self.save(name, write)

    def set_aside(self, name: str, error: DamagedError) -> None:
        """Makes way for a new file. Hold the lock."""
        kept = spare_name(self.path / name)
        (self.path / name).rename(kept)
        # Translators: the problem is a clause, such as "stats.json is damaged".
        self.notice(_("{problem}. It is kept as {copy}.", problem=error.about(name), copy=kept.name))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Makes the folder and shuts other writers out. The system frees the lock of a killed program."""
        import filelock

        self.path.mkdir(parents=True, exist_ok=True)
        # Release 1.0.0 takes the same lock, and would not notice if the file were deleted under it.
        lock = filelock.FileLock(self.path / _LOCK_NAME, preserve_lock_file=True)
        with ExitStack() as held:
            try:
                held.enter_context(lock.acquire(LOCK_PATIENCE, poll_interval=0.002))
            except filelock.Timeout:
                raise OSError(errno.EBUSY, N_("another copy of the game is using the folder")) from None
            except OSError as error:
                if error.errno not in _NO_LOCKS:
                    raise
            yield


def _reason(error: Exception) -> str:
    """The system's reasons come in English, as ours do. Ours and `_USUAL_REASONS` are translated."""
    text = getattr(error, "strerror", None) or str(error)
    reason = text[:1].lower() + text[1:]
    return _(reason)
