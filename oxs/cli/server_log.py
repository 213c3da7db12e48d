"""A room server's output. A thread writes it, so that play never waits for whoever should be reading."""

import logging
import os
import sys
import threading
from contextlib import suppress
from queue import Full, Queue
from typing import TextIO

_MOST_LINES_WAITING = 1000
_PARTING_SECONDS = 0.5


class Outlet(logging.Handler):
    """Lines that find no room are counted and dropped."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream
        self._lines: Queue[str | None] = Queue(_MOST_LINES_WAITING)
        self._dropped = 0
        self._writer = threading.Thread(target=self._write_lines, daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        self.say(self.format(record))

    def say(self, line: str) -> None:
        gap = f"{self._dropped} lines were dropped, because nobody was reading\n" if self._dropped else ""
        try:
            self._lines.put_nowait(f"{gap}{line}\n")
            self._dropped = 0
        except Full:
            self._dropped += 1

    def finish(self) -> None:
        with suppress(Full):
            self._lines.put_nowait(None)
        self._writer.join(_PARTING_SECONDS)

    def _write_lines(self) -> None:
        """Past the stream's buffer: Python would wait for its lock, or fail to flush it, on the way out."""
        for line in iter(self._lines.get, None):
            with suppress(OSError, AttributeError):  # it has been closed, or was never open
                data = line.encode(self._stream.encoding or "utf-8", "backslashreplace")
                while data:
                    data = data[os.write(self._stream.fileno(), data) :]


def start_server_log() -> Outlet:
    outlet = Outlet(sys.stderr)
    outlet.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logger = logging.getLogger("oxs")
    logger.addHandler(outlet)
    logger.setLevel(logging.INFO)
    return outlet
