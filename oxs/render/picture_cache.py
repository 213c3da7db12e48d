"""Keeps lit pictures on disk between runs, so that a launch need not start the studio.

Nothing here matters to the player: any file may be missing, damaged or unwritable.
"""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_MOST_FILES = 96


class PictureCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def fetch(self, name: str, size: int, make: Callable[[], bytes]) -> bytes:
        """The `size` bytes kept under this name, or else those from `make`, which are then kept."""
        path = self._folder / name
        with suppress(OSError, zlib.error):
            unpacker = zlib.decompressobj()
            kept = unpacker.decompress(path.read_bytes(), size + 1)
            if unpacker.eof and len(kept) == size:  # at its end, zlib has checked the sum
                return kept
        made = make()
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(zlib.compress(made, 1))
            by_age = sorted(os.scandir(self._folder), key=lambda entry: entry.stat().st_mtime)
            for entry in by_age[:-_MOST_FILES]:
                Path(entry).unlink()
        return made
