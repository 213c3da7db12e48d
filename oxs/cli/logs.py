"""The log in the data folder, bounded in size. Notices, and a lost display, go to standard error too."""

import logging
import sys
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

_BYTES_A_FILE = 256 * 1024
_OLD_FILES = 2


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # the terminal that started the game may have gone
            print(f"oxs: {record.getMessage()}", file=sys.stderr)


class _LogFile(logging.Handler):
    """It opens with the first record. Most runs have none, and `logging.handlers` is slow to import."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    @cached_property
    def _file(self) -> logging.Handler:
        from logging.handlers import RotatingFileHandler

        file = RotatingFileHandler(
            self._path, "a", _BYTES_A_FILE, _OLD_FILES, "utf-8", errors="backslashreplace"
        )
        file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        return file

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            self._file.handle(record)


_NOTICES = _Notices(logging.WARNING)


@cache
def start_log(folder: Path) -> Path | None:
    """Returns where it is, or None if the folder cannot be written to."""
    path = folder / "logs" / "oxs.log"
    logger = logging.getLogger("oxs")
    logger.setLevel(logging.INFO)
    for name in ("oxs.systems.storage", "oxs.app"):
        logging.getLogger(name).addHandler(_NOTICES)
    logging.raiseExceptions = False  # a full disk must not print tracebacks
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("a").close()
    except OSError:
        logger.addHandler(logging.NullHandler())
        return None
    logger.addHandler(_LogFile(path))
    return path
